import ExcelJS from "@protobi/exceljs";
import { strFromU8, unzipSync } from "fflate";
import { saveXlsx } from "../../src/hosts/browser/xlsx/save/save";
import { checkHistory, createCampaign } from "../../src/workbook";
import { brokenFormulas, repairFormulas } from "../../src/workbook/repair/repair";
import { areaAt } from "../browser/support/tab";
import { close, reopen, rowsIn } from "../workbook/ledger/support";
import { SimulatedExcel } from "../support/excel";
import { EXPECTED, gullhavenStory } from "../support/gullhaven";
import { enter, formulasAt, useWorkbooks, valuesAt } from "./support";

const { blank } = useWorkbooks();

/** The simulated Excel with a file's cells and tables, each formula spelt as the file has it and so not bound. */
async function inExcel(xlsx) {
  const { workbook } = new SimulatedExcel();
  const tableParts = Object.values(unzipSync(xlsx, { filter: ({ name }) => name.startsWith("xl/tables/") }))
    .map((part) => strFromU8(part))
    .join();
  // Excel takes a formula only once the tables that it names exist.
  const later = [];
  for (const sheet of (await new ExcelJS.Workbook().xlsx.load(xlsx, { ignoreNodes: ["dataValidations"] }))
    .worksheets as any[]) {
    const { name } = sheet;
    if (name !== "Sheet1") await workbook.write([{ kind: "addSheet", sheet: name }]);
    const cells = Array.from({ length: sheet.rowCount }, (_, row) =>
      Array.from({ length: sheet.columnCount }, (_, column) => {
        const { formula, value } = sheet.getCell(row + 1, column + 1);
        return formula ? { formula: `=${formula}` } : value;
      }),
    );
    const tables = sheet.getTables().map(({ table }) => {
      const [, ref] = new RegExp(`displayName="${table.name}" ref="(.*?)"`).exec(tableParts);
      return { kind: "addTable", table: table.name, area: areaAt(`${name}!${ref}`) };
    });
    const isFormula = (cell) => Boolean(cell?.formula);
    await enter(
      workbook,
      `${name}!A1`,
      cells.map((row) => row.map((cell) => (isFormula(cell) ? null : cell))),
    );
    await workbook.write(tables);
    later.push(() =>
      enter(
        workbook,
        `${name}!A1`,
        cells.map((row) => row.map((cell) => (isFormula(cell) ? cell : null))),
      ),
    );
  }
  for (const enterFormulas of later) await enterFormulas();
  return workbook;
}

test("in the simulated Excel, a browser-saved file is offered a repair, and carries on after it", async () => {
  const browser = blank();
  await createCampaign(browser, gullhavenStory("silver"));
  await enter(browser, "Sheet1!A1", [[{ formula: '=REEVE.PORTFEE("D",2,3,11)' }]]);
  await close(browser);
  const excel = await inExcel((await saveXlsx(browser)).xlsx);

  const broken = await brokenFormulas(excel, await excel.outline());
  expect(broken.map(({ place }) => place.sheet)).toEqual(expect.arrayContaining(["Sheet1", "Budget", "By hand"]));
  await repairFormulas(excel);
  expect(await brokenFormulas(excel, await excel.outline())).toEqual([]);
  expect(await formulasAt(excel, "Budget!A3")).toEqual(await formulasAt(browser, "Budget!A3"));
  expect(await valuesAt(excel, "Sheet1!A1")).toEqual([[132]]);
  expect(await valuesAt(excel, "Budget!C4:D60")).toContainEqual(["Gross income", EXPECTED.silver.gross[1]]);

  expect(await checkHistory(excel)).toMatchObject({ months: 1, findings: [] });
  await reopen(excel);
  await close(excel, 2);
  expect((await rowsIn(excel, "Months")).map((row) => row.Treasury)).toEqual(EXPECTED.silver.treasury.slice(0, 2));
});
