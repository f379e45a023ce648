import { BUDGET_FORMULA, BUDGET_NOTE, budgetCell, STANDING_FORMULA, standingCell } from "../layout/budget-sheet";
import { MONTHS } from "../../ledger/tables/history";
import type { Block } from "../sheets/workbook";
import { type Mend, rebound } from "./calls";
import { callsBudget } from "./failing-calls";
import { hasMoved, lostAmong } from "./report-cells";
import { CORNER, noteOf } from "../layout/noted-sheets";
import { cellsIn } from "../layout/formula-parts";
import { type Report, REPORTS } from "../layout/reports";
import { joined } from "../../core/lists";

function lostFromBudget(sheet: string, { formulas = [] }: Block): Mend[] {
  const calls = joined(formulas, (line) => line.filter((formula) => formula !== null)).flatMap(
    (formula) => rebound(formula) ?? [],
  );
  const budget = calls.find(callsBudget);
  const hasStanding = calls.some((formula) => formula.includes("REEVE.STANDING("));
  const lost = [
    ...(budget ? [] : [{ place: budgetCell(sheet), formula: BUDGET_FORMULA }]),
    // A formula that passes Months itself needs no standing.
    ...(hasStanding || budget?.includes(MONTHS.excelName)
      ? []
      : [{ place: standingCell(sheet), formula: STANDING_FORMULA }]),
  ];
  return lost.map((mend) => ({ ...mend, state: "overwritten" }));
}

const reportIn = (block: Block): Report | undefined => REPORTS.find(({ note }) => note === noteOf(block));

/** Workings to the right of the block are not looked at. Deleting the sheet has it made afresh. */
const CELLS = new Map(
  REPORTS.map((report) => [
    report,
    cellsIn(report.parts).filter(({ row, column }) => row < CORNER.rows && column < CORNER.columns),
  ]),
);

/** Once rows or columns are inserted, a cell of a report may be the GM's own. Its landmarks show whether. */
export function isShifted(block: Block): boolean {
  const report = reportIn(block);
  if (!report) return false;
  return report.landmarks.some(({ row, column, cells }) =>
    hasMoved({ row, column, content: cells[0]?.[0] ?? null }, CELLS.get(report) ?? [], block),
  );
}

function lostFromReport(sheet: string, block: Block): Mend[] {
  const report = reportIn(block);
  return !report || isShifted(block) ? [] : lostAmong(sheet, CELLS.get(report) ?? [], block);
}

/** Our own formulas that someone has cleared or typed over. */
export const overwrittenIn = (sheet: string, block: Block): Mend[] =>
  noteOf(block) === BUDGET_NOTE ? lostFromBudget(sheet, block) : lostFromReport(sheet, block);
