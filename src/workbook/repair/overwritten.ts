import { BUDGET_FORMULA, BUDGET_NOTE, budgetCell, STANDING_FORMULA, standingCell } from "../layout/budget-sheet";
import { MONTHS } from "../../ledger/tables/history";
import type { Block } from "../sheets/workbook";
import { type Mend, rebound } from "./calls";
import { callsBudget } from "./failing-calls";
import { noteOf } from "../layout/noted-sheets";
import { STATEMENT_NOTE } from "../layout/statement";
import { PARTS } from "../layout/statement-formulas";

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

const STATEMENT_CELLS = Object.values(PARTS).flatMap(({ row, column, cells }) =>
  cells.flatMap((line, down) => line.map((content, across) => ({ content, row: row + down, column: column + across }))),
);

/** Once rows or columns are inserted, a cell of the Statement may be the GM's own. The workings' labels show whether. */
export const isShifted = ({ values }: Block): boolean =>
  STATEMENT_CELLS.some(
    ({ content, row, column }) =>
      column >= PARTS.workings.column && typeof content === "string" && values[row]?.[column] !== content,
  );

function lostFromStatement(sheet: string, block: Block): Mend[] {
  if (isShifted(block)) return [];
  return STATEMENT_CELLS.flatMap(({ content, row, column }): Mend[] =>
    content && typeof content === "object" && !block.formulas?.[row]?.[column]
      ? [{ place: { sheet, row, column }, formula: content.formula, state: "overwritten" }]
      : [],
  );
}

/** Our own formulas that someone has cleared or typed over. */
export function overwrittenIn(sheet: string, block: Block): Mend[] {
  if (noteOf(block) === BUDGET_NOTE) return lostFromBudget(sheet, block);
  return noteOf(block) === STATEMENT_NOTE ? lostFromStatement(sheet, block) : [];
}
