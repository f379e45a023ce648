import type { Cell } from "../../src/core/cell";
import { headlessWorkbook } from "../../tests/support/univer";
import { apart } from "../child";
import { empireOf } from "../empire";
import { atMost, type Figure, type Part, shown } from "../figure";
import { nativeWorkbook } from "../native";
import { closes, edits, openEmpire, sheetOf } from "../sitting";
import { played, TWENTY_YEARS } from "../workload";

const TOTALS = ["Gross income", "Overhead", "Closing treasury"];

const inCents = (amount: Cell | undefined): number => Math.round(Math.abs(Number(amount)) * 100);

const withReeve = apart(async (hexes: number, months: number, count: number) => {
  const workbook = await openEmpire(hexes, months);
  const edit = await edits(workbook, count);
  const rows = await sheetOf(workbook, "Budget");
  const totals = TOTALS.flatMap((total) =>
    rows.filter((cells) => cells[2] === total).map((cells) => inCents(cells[3])),
  );
  return { edit, totals, close: hexes === 1_000 ? (await closes(workbook)).time : NaN };
});

const withNative = apart(async (hexes: number, count: number) => {
  const { workbook } = headlessWorkbook();
  await workbook.write(nativeWorkbook(await played(empireOf(hexes), 1)));
  const edit = await edits(workbook, count, false);
  const [headers = [], ...rows] = await sheetOf(workbook, "Budget");
  return { edit, totals: TOTALS.flatMap((total) => rows.map((cells) => inCents(cells[headers.indexOf(total)]))) };
});

async function measure(): Promise<Figure[]> {
  const [young, old] = [await withReeve(1_000, 1, 40), await withReeve(1_000, TWENTY_YEARS, 40)];
  const large = await withReeve(4_000, 1, 20);
  const sizes = [
    {
      at: "1,000 hexes, 20 years",
      limit: 1,
      edit: old.edit,
      totals: young.totals,
      native: await withNative(1_000, 40),
    },
    { at: "4,000 hexes, one month", limit: 0.35, ...large, native: await withNative(4_000, 20) },
  ];
  const against = (ours: number, other: number): string => `${shown(ours)} ms against ${shown(other)} ms`;
  const figures = sizes.flatMap(({ at, limit, edit, totals, native }) => {
    if (String(totals) !== String(native.totals))
      throw new Error(`At ${at} the totals differ.\nReeve: ${totals}\nNative: ${native.totals}`);
    const detail = `${shown(edit.calculating)} ms and ${shown(edit.rereading)} ms in the pane, against ${shown(native.edit.time)} ms`;
    const share = `${shown(edit.inFunctions)} ms of ${shown(edit.calculating)} ms`;
    return [
      atMost(`An edit, as a ratio to native formulas: ${at}`, edit.time / native.edit.time, limit, "", detail),
      atMost(`Reeve's share of the recalculation: ${at}`, (100 * edit.inFunctions) / edit.calculating, 20, "%", share),
    ];
  });
  const calls = Math.max(...[young, old, large].map(({ edit }) => edit.calls));
  return [
    atMost(
      "An edit after 20 years, against one month",
      old.edit.time / young.edit.time,
      1.2,
      "×",
      against(old.edit.time, young.edit.time),
    ),
    atMost(
      "A close after 20 years, against one month",
      old.close / young.close,
      1.2,
      "×",
      against(old.close, young.close),
    ),
    ...figures,
    atMost("Custom function calls for one edit", calls, 12, "", "the most in any edit"),
    atMost("Their depth", calls, 2, "", "an upper bound: no chain is longer than the count of calls"),
  ];
}

export const part: Part = {
  title: "Daily work",
  method:
    "In Univer's engine without a page, at 1,000 hexes unless a line says otherwise. An edit is a head count typed into " +
    "one hex, the recalculation, and the pane's re-read. A close is the preview, the posting, the recalculation and the " +
    "re-read. The median counts, after warming up. The native workbook must give the same totals as Reeve's after one month.",
  measure,
};
