import { writeMonth } from "../src/core/calendar";
import type { Cells } from "../src/ledger/tables/changes";
import { closeMonth, journalRows, monthsRows } from "../src/ledger/close/close";
import type { Draft } from "../src/ledger/campaign/draft";
import { JOURNAL, MONTHS } from "../src/ledger/tables/history";
import { inCoins } from "../src/core/money";
import { seededRoller } from "../src/core/random";
import { MonthTally } from "../src/workbook/records/seal";
import { createCampaign } from "../src/workbook/setup/create";
import { storedCells } from "../src/workbook/tables/columns";
import { put } from "../src/workbook/sheets/sheet";
import { findTable, headerArea } from "../src/workbook/tables/held-table";
import type { Workbook } from "../src/workbook/sheets/workbook";
import { readDraft } from "../src/edition/drafts";

export const EMPIRE_HEXES = 10_000;
const HEXES_A_DOMAIN = 100;
const HEXES_A_SETTLEMENT = 5;
const DOMAINS_A_DUCHY = 10;
const MONTHS_CLOSED = 20 * 12;

/** A campaign with a past. Its Journal is apart, since that is longer than a draft's table may be. */
export interface Chronicle {
  readonly draft: Draft;
  readonly journal: readonly Cells[];
}

/** A realm under Heard, the same for the same size. Each liege is listed above its vassals. */
function realmOf(hexes: number): Draft {
  const roller = seededRoller(["empire"]);
  const roll = (sides: number): number => roller({ count: 1, sides });
  const oneOf = <T>(...choices: T[]): T => choices[roll(choices.length) - 1] as T;
  const domainOf = (hex: number): string => `Domain ${Math.floor(hex / HEXES_A_DOMAIN) + 1}`;
  const codeOf = (hex: number): string => [Math.floor(hex / 100), hex % 100].map((at) => String(at + 101)).join("");

  const Domains = Array.from({ length: hexes / HEXES_A_DOMAIN }, (_, at) => ({
    Domain: `Domain ${at + 1}`,
    Rulebook: "heard",
    Liege: at === 0 ? "outside" : `Domain ${at % DOMAINS_A_DUCHY === 0 ? 1 : at - (at % DOMAINS_A_DUCHY) + 1}`,
    "Opening treasury": roll(100) * 100,
  }));
  const Hexes = Array.from({ length: hexes }, (_, at) => ({
    Hex: codeOf(at),
    Domain: domainOf(at),
    Category: oneOf("suburban", "rural", "rural", "rural", "borderland", "borderland", "wilderness", "wilderness"),
    Terrain: oneOf("plains", "plains", "plains", "hills", "hills", "mountains", "swamp", "steppe", "desert"),
    Features: [
      oneOf("", "", "light forest", "heavy forest"),
      oneOf("", "", "river", "coast"),
      oneOf("", "road", "trail"),
    ]
      .filter(Boolean)
      .join(", "),
    People: oneOf(undefined, roll(900) + 1),
  }));
  const Settlements = Array.from({ length: hexes / HEXES_A_SETTLEMENT }, (_, at) => ({
    Settlement: `Town ${at + 1}`,
    Domain: domainOf(at * HEXES_A_SETTLEMENT),
    Hex: codeOf(at * HEXES_A_SETTLEMENT + roll(HEXES_A_SETTLEMENT) - 1),
    People: 50 + roll(oneOf(400, 400, 900, 900, 900, 4_000, 4_000, 20_000)),
  }));
  return { settings: { Name: "Empire" }, rows: { Domains, Hexes, Settlements } };
}

/**
 * Twenty years of history: the draft's first month, really closed and then repeated with a running treasury.
 * A close checks only the latest month's checksums, so the earlier months carry copies of those.
 */
export function chronicleOf(draft: Draft): Chronicle {
  const close = closeMonth(readDraft(draft));
  const lines = journalRows(close).map((cells) => storedCells(JOURNAL, cells));
  const totals = monthsRows(close);
  const months = Array.from({ length: MONTHS_CLOSED }, (_, past) => {
    const Month = writeMonth(close.campaign.calendar, close.month + past);
    const standings = close.budgets.map(({ domain, balance }, at) => {
      const [Opening, Treasury] = [past, past + 1].map((count) => inCoins(domain.opening.treasury + count * balance));
      return storedCells(MONTHS, { ...totals[at], Month, Opening, Treasury, Close: `c${1e11 + past}` });
    });
    return { lines: lines.map((line) => ({ ...line, Month })), standings };
  });
  const last = months.at(-1);
  const seals = new MonthTally(last?.lines).sealed(last?.standings ?? []);
  const Months = months.flatMap(({ standings }) => standings.map((row, at) => ({ ...seals[at], ...row })));
  return { draft: { ...draft, rows: { ...draft.rows, Months } }, journal: months.flatMap((month) => month.lines) };
}

/** Every table is in proportion to the hexes. */
export const empireOf = (hexes: number): Chronicle => chronicleOf(realmOf(hexes));

/** Makes the campaign as the pane does, and fills in its Journal. */
export async function layOut(workbook: Workbook, { draft, journal }: Chronicle): Promise<void> {
  await createCampaign(workbook, draft);
  const site = findTable(await workbook.outline(), JOURNAL.excelName);
  if (!site) throw new Error("The campaign has no Journal.");
  const [block] = await workbook.read([headerArea(site)]);
  const headers = block?.values[0]?.map(String) ?? [];
  const { area } = site;
  await workbook.write([
    put(
      { ...area, row: area.row + 1 },
      journal.map((line) => headers.map((header) => line[header] ?? null)),
    ),
    { kind: "growTable", table: JOURNAL.excelName, area: { ...area, rows: journal.length + 1 } },
  ]);
}
