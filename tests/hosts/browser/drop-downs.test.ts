import { DataValidationModel } from "@univerjs/data-validation";
import { headlessWorkbook } from "../../support/univer";

test("a drop-down replaces the one that was on its column", async () => {
  const { workbook, close } = headlessWorkbook();
  const span = { sheet: "Forces", row: 3, column: 2, rows: "all", columns: 1 } as const;
  const list = (column) => ({ sheet: "Forces", row: 0, column, rows: 2, columns: 1 });
  await workbook.write([
    { kind: "addSheet", sheet: "Forces" },
    { kind: "dropDown", span, source: list(7) },
    { kind: "dropDown", span: { ...span, column: 3 }, source: list(8) },
  ]);
  await workbook.write([{ kind: "dropDown", span, source: list(9) }]);
  const { book } = workbook;
  const rules = book.services.get(DataValidationModel).getRules(book.id, book.sheet("Forces").getSheetId());
  expect(rules.map(({ formula1 }) => formula1)).toEqual(["=Forces!$I$1:$I$2", "=Forces!$J$1:$J$2"]);
  await close();
});
