import { budgetSheet } from "../../../src/workbook/layout/budget-sheet";
import { headlessWorkbook } from "../../support/univer";

test("the Budget marks its totals, problems and notes, and leaves other lines plain", async () => {
  const { workbook, close } = headlessWorkbook();
  const cells = [["Income"], ["Total"], ["Problem"], ["Notes"]];
  await workbook.write([
    ...budgetSheet("Budget", "browser"),
    { kind: "cells", at: { sheet: "Budget", row: 3, column: 1 }, cells },
  ]);
  const looks = cells.map((_, at): any => workbook.book.sheet("Budget").getCell(3 + at, 1)?.s ?? {});
  await close();
  expect(looks.map(({ bl, it }) => [Boolean(bl), Boolean(it)]).filter((_, at) => at !== 2)).toEqual([
    [false, false],
    [true, false],
    [false, true],
  ]);
  expect(looks[2].bg).not.toEqual(looks[1].bg);
});
