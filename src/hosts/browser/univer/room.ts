import { type IRange, VerticalAlign, type Worksheet } from "@univerjs/core";
import { DataValidationModel, UpdateDataValidationMutation, UpdateRuleType } from "@univerjs/data-validation";
import { SetWorksheetColumnCountMutation, SetWorksheetRowCountMutation } from "@univerjs/sheets";
import { ConditionalFormattingRuleModel, SetConditionalRuleMutation } from "@univerjs/sheets-conditional-formatting";
import type { Book } from "./book";

/** A Univer sheet has a set size, and costs time by it, so a sheet starts small and grows ahead of its content. */
export const NEW_SHEET = {
  rowCount: 1000,
  columnCount: 40,
  defaultStyle: { vt: VerticalAlign.MIDDLE, pd: { l: 5, r: 5 } },
};
export const SPARE = { rows: 500, columns: 10 };

/** Excel's own size, so that whatever is here fits there. */
export const LARGEST = { rows: 1_048_576, columns: 16_384 };

/** For a change to a drop-down, after which Univer would otherwise measure the height of every row. */
export const QUIETLY = { source: "patched" };

export const hasRoom = (sheet: Worksheet, range: IRange): boolean =>
  range.endRow < sheet.getRowCount() && range.endColumn < sheet.getColumnCount();

/** Grows a sheet to hold a range, with some room left below and beside it. */
export function makeRoom(book: Book, sheet: Worksheet, { endRow, endColumn }: IRange): void {
  if (endRow >= LARGEST.rows || endColumn >= LARGEST.columns) {
    throw new Error("A sheet holds at most 1,048,576 rows and 16,384 columns.");
  }
  if (endColumn + 1 >= sheet.getColumnCount()) {
    const columnCount = Math.min(endColumn + SPARE.columns, LARGEST.columns);
    book.run(SetWorksheetColumnCountMutation, sheet, { columnCount });
  }
  const foot = sheet.getRowCount() - 1;
  if (endRow + SPARE.rows / 10 <= foot) return;
  const rowCount = Math.min(endRow + SPARE.rows, LARGEST.rows);
  book.run(SetWorksheetRowCountMutation, sheet, { rowCount });
  extendRules(book, sheet, foot, rowCount - 1);
}

/** Drop-downs and highlights that ran to the foot of the sheet still do. */
function extendRules(book: Book, sheet: Worksheet, oldFoot: number, endRow: number): void {
  const atFoot = (range: IRange): boolean => range.endRow === oldFoot;
  const extended = (ranges: IRange[]): IRange[] => ranges.map((one) => (atFoot(one) ? { ...one, endRow } : one));

  for (const { uid, ranges } of book.services.get(DataValidationModel).getRules(book.id, sheet.getSheetId())) {
    const payload = { type: UpdateRuleType.RANGE, payload: extended(ranges) };
    if (ranges.some(atFoot)) book.run(UpdateDataValidationMutation, sheet, { ruleId: uid, payload, ...QUIETLY });
  }
  const highlights = book.services.get(ConditionalFormattingRuleModel).getSubunitRules(book.id, sheet.getSheetId());
  for (const rule of [...(highlights ?? [])]) {
    const longer = { ...rule, ranges: extended(rule.ranges) };
    if (rule.ranges.some(atFoot)) book.run(SetConditionalRuleMutation, sheet, { rule: longer });
  }
}
