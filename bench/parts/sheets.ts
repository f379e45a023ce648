import type { Draft } from "../../src/ledger/campaign/draft";
import { refreshSheets } from "../../src/workbook/domain-sheets/keeper";
import { headlessWorkbook } from "../../tests/support/univer";
import { apart } from "../child";
import { empireOf } from "../empire";
import { atMost, type Figure, type Part, shown } from "../figure";
import { edits, sheetOf } from "../sitting";
import { costOf } from "../timing";
import { layOut, played } from "../workload";

const DOMAINS = 4;

/** The empire's land, shared evenly among a liege and three vassals. */
function fourDomains(hexes: number): Draft {
  const { settings, rows } = empireOf(hexes);
  const shared = (table: string): Draft["rows"][string] =>
    (rows[table] ?? []).map((row, at, all) => ({
      ...row,
      Domain: `Domain ${Math.floor((at * DOMAINS) / all.length) + 1}`,
    }));
  const Domains = (rows.Domains ?? []).slice(0, DOMAINS);
  return { settings, rows: { ...rows, Domains, Hexes: shared("Hexes"), Settlements: shared("Settlements") } };
}

const editAt = apart(async (hexes: number, hasSheets: boolean) => {
  const { workbook } = headlessWorkbook();
  await layOut(workbook, await played(fourDomains(hexes), 1));
  if (!hasSheets) return { edit: (await edits(workbook, 40)).time, making: NaN, catchingUp: NaN };

  const making = await costOf(() => refreshSheets(workbook));
  const { time } = await edits(workbook, 40);
  const catchingUp = await costOf(async () => {
    const [difference] = await refreshSheets(workbook);
    if (difference) throw new Error(difference.message);
  });
  const status = (await sheetOf(workbook, "Domain 1"))[2]?.[0];
  if (!String(status).includes("this page follows")) throw new Error(`The liege's sheet is not live: ${status}`);
  return { edit: time, making: making.time, catchingUp: catchingUp.time };
});

async function measure(): Promise<Figure[]> {
  const [bare, full] = [await editAt(1_000, false), await editAt(1_000, true)];
  const [largeBare, largeFull] = [await editAt(4_000, false), await editAt(4_000, true)];
  const against = (ours: number, other: number): string => `${shown(ours)} ms against ${shown(other)} ms`;
  return [
    atMost(
      "An edit at 1,000 hexes with four sheets, against none",
      full.edit / bare.edit,
      2,
      "×",
      against(full.edit, bare.edit),
    ),
    atMost("The same at 4,000 hexes", largeFull.edit / largeBare.edit, 2, "×", against(largeFull.edit, largeBare.edit)),
    atMost("Catching up at 1,000 hexes", full.catchingUp / 1000, 1, " s", "once, after any number of edits"),
    atMost(
      "Four times the rows: catching up",
      largeFull.catchingUp / full.catchingUp,
      4,
      "×",
      against(largeFull.catchingUp, full.catchingUp),
    ),
    atMost(
      "Four times the rows: making the sheets",
      largeFull.making / full.making,
      4,
      "×",
      against(largeFull.making, full.making),
    ),
  ];
}

export const part: Part = {
  title: "Domain sheets",
  method:
    "In Univer's engine without a page. Four domains share the hexes, and each has a live sheet. An edit is a head count " +
    "typed into a vassal's hex, the recalculation, and the pane's re-read. The median counts, after warming up. Sheets " +
    "that are out of sight wait, and catch up when one is shown or saved, or after ten quiet seconds. That works all four " +
    "out and compares them with the ledger.",
  measure,
};
