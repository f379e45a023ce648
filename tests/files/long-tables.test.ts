import ExcelJS from "@protobi/exceljs";
import { openXlsx } from "../../src/hosts/browser/xlsx/open/open";
import { saveXlsx } from "../../src/hosts/browser/xlsx/save/save";
import { enter, everythingIn, partOf, useWorkbooks } from "./support";

const { blank, opened } = useWorkbooks();

const TEXTS = ["plain", "=1+1", "0101", " a <b> & c ", "two\nlines", "_x000A_", "bell\u0007", "$& ünï 😀", "TRUE"];
const ROWS = Array.from({ length: 400 }, (_, at) => [TEXTS[at % 9], at % 7 ? at / 8 - 3 : null, at % 50 ? 1e-7 : true]);
const area = { sheet: "Sheet1", row: 0, column: 0, rows: ROWS.length + 1, columns: 3 };

async function long() {
  const workbook = blank();
  await enter(workbook, "Sheet1!A1", [["Line", "Amount", "Other"], ...ROWS]);
  await enter(workbook, "Sheet1!C150", [[{ formula: "=B150*2" }]]);
  await workbook.write([
    { kind: "addTable", table: "ReeveJournal", area },
    { kind: "style", span: { ...area, row: 1, column: 1, rows: "all", columns: 1 }, style: { numberFormat: "0.00" } },
    { kind: "style", span: { ...area, row: 300, rows: 3, columns: 2 }, style: { bold: true } },
  ]);
  return workbook;
}

test("the plain rows of a long table, written without the library, are read by it as they were", async () => {
  const { xlsx } = await saveXlsx(await long());
  expect(partOf(xlsx, "xl/worksheets/sheet1.xml")).toMatch(/<row r="399"><c r="A399"[^>]*><v>\d+<\/v><\/c><c s=/);
  const sheet = (await new ExcelJS.Workbook().xlsx.load(xlsx as any, { ignoreNodes: ["tableParts"] })).worksheets[0];
  for (let at = 200; at < ROWS.length; at++)
    expect([1, 2, 3].map((column) => sheet.getCell(at + 2, column).value)).toEqual(ROWS[at]);
  expect([300, 301, 303, 304].map((row) => Boolean(sheet.getCell(row, 1).font?.bold))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(sheet.getCell(302, 2)).toMatchObject({ numFmt: "0.00", font: { bold: true } });
});

test("a long table comes back with its values, formulas and looks", async () => {
  const first = await long();
  const { xlsx } = await saveXlsx(first);
  const { workbook, losses } = await opened(xlsx);
  expect(losses).toEqual([]);
  expect(await everythingIn(workbook)).toEqual(await everythingIn(first));
  const { sheets, styles } = (await openXlsx(xlsx)).stored.snapshot;
  const { cellData } = Object.values(sheets)[0];
  expect([299, 300, 301, 302, 303].map((row) => styles[cellData[row][1]?.s as string]?.bl ?? 0)).toEqual([
    0, 1, 1, 1, 0,
  ]);
});
