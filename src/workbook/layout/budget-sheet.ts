import { cellAddress } from "../../core/cell";
import { MOST_STANDING_ROWS } from "../../ledger/reader/standing";
import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { MONTHS } from "../../ledger/tables/history";
import { COLORS, FORMATS, HELP, headerStyle, PROBLEM, TOTAL } from "../sheets/look";
import { HEADER_ROW, put, styled, titledSheet } from "../sheets/sheet";
import type { Edit, Place, Span, Workbook } from "../sheets/workbook";

export const BUDGET_SHEET = "Budget";

export const BUDGET_COLUMNS = 6;

/** Each domain's last closed month stands here, so that only a close, and no edit, sends all of Months to a function. */
const STANDING_AT = { row: HEADER_ROW, column: 26 };

const inStanding = (row: number, column: number): string =>
  cellAddress(STANDING_AT.row + row, STANDING_AT.column + column);

/** The cells that it fills. Univer has no AA3#. */
export function standingSpill(): string {
  const [corner, rows, columns] = [inStanding(0, 0), MOST_STANDING_ROWS, 51];
  const upTo = (row: number, column: number): string => `${corner}:${inStanding(row, column)}`;
  return `${corner}:INDEX(${upTo(rows, columns)}, COUNTA(${upTo(rows, 0)}), COUNTA(${upTo(0, columns)}))`;
}

export const STANDING_FORMULA = `=REEVE.STANDING(${MONTHS.excelName}[#All])`;

const RANGES = TABLE_LIST.map((spec) => (spec === MONTHS ? standingSpill() : `${spec.excelName}[#All]`));

export const BUDGET_FORMULA = `=REEVE.BUDGET("*", ${RANGES.join(", ")})`;

/** The first words of the note, by which the sheet can be known under another name. Reeve 1.0 went on differently. */
export const BUDGET_NOTE_START = "The open month, live.";

export const BUDGET_NOTE = `${BUDGET_NOTE_START} If it shows #NAME?, open Reeve's pane and press Repair formulas.`;

/** Excel takes no number format for a whole column, and there is no table here to carry one down. */
const MOST_LINES = 10_000;

export const budgetCell = (sheet: string): Place => ({ sheet, row: HEADER_ROW, column: 0 });

export const standingCell = (sheet: string): Place => ({ sheet, ...STANDING_AT });

/** The Budget sheet without its formula, which Excel refuses until every table that it names exists. */
export function budgetSheet(sheet: string, host: Workbook["host"]): Edit[] {
  const header = { sheet, row: HEADER_ROW, column: 0, rows: 1, columns: BUDGET_COLUMNS };
  const lines: Span = { ...header, row: HEADER_ROW + 1, rows: "all" };
  const formatted: Span = host === "excel" ? { ...lines, rows: MOST_LINES } : lines;
  const amounts = { ...formatted, column: 3, columns: 1 };
  const sectionIs = (...names: string[]): { formula: string } => ({
    formula: `=${names.map((name) => `($B${lines.row + 1}="${name}")`).join("+")}`,
  });
  return [
    ...titledSheet(sheet, { title: BUDGET_SHEET, help: BUDGET_NOTE, purpose: "result", gridlines: false }),
    { kind: "widths", sheet, column: 0, widths: [16, 12, 30, 14, 6, 70] },
    styled(header, headerStyle("result")),
    styled({ ...amounts, row: HEADER_ROW, rows: 1 }, { align: "right" }),
    styled(amounts, { numberFormat: FORMATS.money, align: "right" }),
    styled({ ...formatted, column: 4, columns: 2 }, { color: COLORS.quiet }),
    { kind: "highlight", span: lines, when: sectionIs("Total"), style: TOTAL },
    { kind: "highlight", span: lines, when: sectionIs("Problem"), style: PROBLEM },
    {
      kind: "highlight",
      span: lines,
      when: sectionIs("Target", "Notes"),
      style: { italic: true, color: COLORS.quiet },
    },
    styled({ ...standingCell(sheet), row: HEADER_ROW - 1, rows: 1, columns: 1 }, HELP),
    { kind: "freeze", sheet, rows: HEADER_ROW + 1, columns: 0 },
  ];
}

const STANDING_NOTE = "Where each domain stood at its last close. The Budget reads this: leave it as it is.";

export const standingFormula = (sheet: string): Edit =>
  put({ ...standingCell(sheet), row: HEADER_ROW - 1 }, [[STANDING_NOTE], [{ formula: STANDING_FORMULA }]]);

/** The Budget's formula, and that of the standing which it reads. */
export function budgetFormula(sheet: string): Edit {
  const gap = Array<null>(STANDING_AT.column - 1).fill(null);
  return put({ ...budgetCell(sheet), row: HEADER_ROW - 1 }, [
    [null, ...gap, STANDING_NOTE],
    [{ formula: BUDGET_FORMULA }, ...gap, { formula: STANDING_FORMULA }],
  ]);
}
