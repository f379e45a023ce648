import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import { endsYear, writeMonth } from "../src/core/calendar";
import type { Cell, Value } from "../src/core/cell";
import { fingerprint } from "../src/core/hash";
import { seededRoller } from "../src/core/random";
import type { Campaign } from "../src/ledger/campaign/campaign";
import type { Draft } from "../src/ledger/campaign/draft";
import { TABLE_LIST } from "../src/ledger/campaign/table-list";
import { drawRolls } from "../src/ledger/close/close";
import { addRow, type Cells, type Change } from "../src/ledger/tables/changes";
import { EVENTS, PAYMENTS } from "../src/ledger/tables/dated";
import { LOANS } from "../src/ledger/tables/loans";
import { PROJECTS } from "../src/ledger/tables/projects";
import { FORMAT } from "../src/ledger/tables/settings";
import type { TableSpec } from "../src/ledger/tables/spec";
import { applyChanges, checkHistory, createCampaign, postClose, previewClose } from "../src/workbook";
import { settledLedger } from "../src/workbook/reading/settled";
import { put } from "../src/workbook/sheets/sheet";
import type { Edit, Workbook } from "../src/workbook/sheets/workbook";
import { findTable } from "../src/workbook/tables/held-table";
import { LISTS } from "../src/workbook/tables/lists";
import { ValueStore } from "./value-store";

export const TWENTY_YEARS = 20 * 12;

const CACHE = ".cache/bench";

/** A campaign as it was set up, and its tables after some months of play, each from its header row down. */
export interface Workload {
  readonly draft: Draft;
  readonly tables: Readonly<Record<string, readonly (readonly Cell[])[]>>;
}

/** What the GM types in a month. Each domain has an event and a payment about once a year, and a project and a loan in five. */
function happenings({ domains, calendar, month }: Campaign): Change[] {
  const Month = writeMonth(calendar, month);
  const roller = seededRoller(["happenings", Month]);
  const roll = (sides: number): number => roller({ count: 1, sides });
  return domains.flatMap(({ name: Domain, facts: { Liege } }) => {
    const onceIn = (months: number, table: TableSpec, cells: Cells): Change[] =>
      roll(months) === 1 ? [addRow(table, { ...cells, Domain })] : [];
    const terms = { Principal: 1000 * roll(5), Interest: 0.01, Instalment: 200 };
    return [
      ...onceIn(12, EVENTS, { Event: `Mishap ${roll(40)}`, Month, Cost: 10 * roll(50), Confidence: roll(11) - 6 }),
      ...onceIn(12, PAYMENTS, { Payment: "Gift", Month, Kind: "cost", Amount: 10 * roll(30), To: Liege }),
      ...onceIn(60, PROJECTS, {
        Project: `Tower of ${Month}`,
        From: Month,
        Cost: 1000 * roll(6),
        "Monthly payment": 250,
      }),
      ...onceIn(60, LOANS, { Loan: `Loan of ${Month}`, Month, Lender: Liege, ...terms }),
    ];
  });
}

/** Plays months as the pane does: it enters rows, stores the year end's dice, previews and posts. The first is quiet. */
async function play(draft: Draft, months: number): Promise<Workload["tables"]> {
  const store = new ValueStore();
  const workbook = store as unknown as Workbook;
  await createCampaign(workbook, draft);
  const dice = seededRoller(["year ends"]);
  let { campaign } = await settledLedger(workbook);
  for (let played = 0; played < months; played++, campaign = { ...campaign, month: campaign.month + 1 }) {
    if (played > 0) await applyChanges(workbook, happenings(campaign));
    if (endsYear(campaign.calendar, campaign.month)) {
      ({ campaign } = await settledLedger(workbook));
      await applyChanges(workbook, drawRolls(campaign, { dice }));
      process.stdout.write(".");
    }
    await postClose(workbook, await previewClose(workbook));
  }
  const [finding] = (await checkHistory(workbook)).findings;
  if (finding) throw new Error(`The workload fails Check history. ${finding.message}`);
  const tables = [...store.tables].filter(([name]) => name !== LISTS.excelName);
  return Object.fromEntries(
    tables.map(([name, { sheet, row }]) => [name, store.sheets.get(sheet)?.rows.slice(row) ?? []]),
  );
}

/** A draft after some months of play. It is played once, and then kept under .cache until that is deleted. */
export async function played(draft: Draft, months: number): Promise<Workload> {
  const file = path.join(CACHE, fingerprint([draft, months, FORMAT], 12));
  if (!existsSync(file)) {
    console.log(`  Playing ${months} months of ${draft.rows.Hexes?.length} hex rows, to be kept in ${file}`);
    const tables = await play(draft, months);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${file}.part`, serialize(tables));
    renameSync(`${file}.part`, file);
  }
  return { draft, tables: deserialize(readFileSync(file)) as Workload["tables"] };
}

export const rowsIn = ({ tables }: Workload, table: string): number => (tables[table]?.length ?? 1) - 1;

/** The campaign as play left it, without the records that no budget reads. */
export function lastDraftOf({ draft, tables }: Workload): Draft {
  const rows = TABLE_LIST.map(({ name, excelName }) => {
    const [headers = [], ...body] = tables[excelName] ?? [];
    return [
      name,
      body.map((cells) => Object.fromEntries(headers.map((header, at) => [header, cells[at] ?? undefined]))),
    ];
  });
  return { settings: draft.settings, rows: Object.fromEntries(rows) };
}

/** Makes the campaign as the pane does, and gives each table the rows that play left in it. */
export async function layOut(workbook: Workbook, { draft, tables }: Workload): Promise<void> {
  await createCampaign(workbook, draft);
  const outline = await workbook.outline();
  const edits: Edit[] = [];
  for (const [table, [headers = [], ...rows]] of Object.entries(tables)) {
    const area = findTable(outline, table)?.area;
    if (!area || rows.length === 0) continue;
    const [today = []] = (await workbook.read([{ ...area, rows: 1 }]))[0]?.values ?? [];
    const all = [...new Set([...today, ...headers])];
    const from = all.map((header) => headers.indexOf(header));
    // A claim stands far to the right of its table.
    const body = rows.map((cells) =>
      [...from.map((at) => cells[at]), ...cells.slice(headers.length)].map((cell) => cell ?? null),
    );
    edits.push(put(area, [all, ...body] as (Value | null)[][]), {
      kind: "growTable",
      table,
      area: { ...area, rows: rows.length + 1, columns: all.length },
    });
  }
  await workbook.write(edits);
}
