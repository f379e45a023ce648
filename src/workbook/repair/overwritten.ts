import { BUDGET_FORMULA, BUDGET_NOTE, budgetCell, STANDING_FORMULA, standingCell } from "../layout/budget-sheet";
import { MONTHS } from "../../ledger/tables/history";
import type { Block } from "../sheets/workbook";
import { type Mend, rebound } from "./calls";
import { callsBudget } from "./failing-calls";
import { CORNER, noteOf } from "../layout/noted-sheets";
import { cellsIn } from "../layout/formula-parts";
import { type Report, REPORTS } from "../layout/reports";

function lostFromBudget(sheet: string, { formulas = [] }: Block): Mend[] {
  const calls = formulas.flat().flatMap((formula) => (formula && rebound(formula)) ?? []);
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

/** Once rows or columns are inserted, a cell of a report may be the GM's own. Its landmarks show whether. */
export const isShifted = (block: Block): boolean =>
  reportIn(block)?.landmarks.some(({ row, column, cells }) => block.values[row]?.[column] !== cells[0]?.[0]) ?? false;

const CELLS = new Map(REPORTS.map((report) => [report, cellsIn(report.parts)]));

/** Workings to the right of the block are not looked at. Deleting the sheet has it made afresh. */
function lostFromReport(sheet: string, block: Block): Mend[] {
  const report = reportIn(block);
  if (!report || isShifted(block)) return [];
  return (CELLS.get(report) ?? []).flatMap(({ content, row, column }): Mend[] =>
    typeof content === "object" && row < CORNER.rows && column < CORNER.columns && !block.formulas?.[row]?.[column]
      ? [{ place: { sheet, row, column }, formula: content.formula, state: "overwritten" }]
      : [],
  );
}

/** Our own formulas that someone has cleared or typed over. */
export const overwrittenIn = (sheet: string, block: Block): Mend[] =>
  noteOf(block) === BUDGET_NOTE ? lostFromBudget(sheet, block) : lostFromReport(sheet, block);
