import { readFileSync } from "node:fs";
import { openXlsx } from "../../src/hosts/browser/xlsx/open/open";
import type { Edit, Workbook } from "../../src/workbook/sheets/workbook";
import { headlessWorkbook } from "../support/univer";

export const fixtureFile = (name: string, format = 1) => readFileSync(`tests/fixtures/format-${format}/${name}.xlsx`);

/** The edits that give another workbook the same sheets, tables, values and formulas. The Budget's spill stays out. */
export async function editsToCopy(workbook: Workbook): Promise<Edit[]> {
  const { sheets, tables } = await workbook.outline();
  const areas = sheets.map(({ name, rows, columns }) => ({
    ...{ sheet: name, row: 0, column: 0 },
    ...(name === "Budget" ? { rows: 3, columns: 1 } : { rows, columns }),
  }));
  const blocks = await workbook.read(areas, { formulas: true });
  const cells = (pick) =>
    blocks.map(({ values, formulas }, at): Edit => ({
      ...{ kind: "cells", at: { sheet: areas[at].sheet, row: 0, column: 0 } },
      cells: values.map((line, row) => line.map((value, column) => pick(value, formulas[row][column]))),
    }));
  return [
    ...sheets.map(({ name }): Edit => ({ kind: "addSheet", sheet: name })),
    ...cells((value, formula) => (formula ? null : value)),
    ...tables.map(({ name, area }): Edit => ({ kind: "addTable", table: name, area })),
    // Excel takes a formula only once the tables that it names exist.
    ...cells((_, formula) => formula && { formula }),
  ];
}

/** The edits that lay a format 1 fixture out in any workbook. */
export async function fixtureEdits(name: string): Promise<Edit[]> {
  const { workbook, close } = headlessWorkbook((await openXlsx(fixtureFile(name))).stored);
  return editsToCopy(workbook).finally(close);
}
