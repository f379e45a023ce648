import ExcelJS from "@protobi/exceljs";
import { openXlsx } from "../../src/hosts/browser/xlsx/open/open";
import { saveXlsx } from "../../src/hosts/browser/xlsx/save/save";
import { enter, everythingIn, partOf, useWorkbooks } from "./support";
import { strToU8, unzipSync } from "fflate";
import { Cursor } from "../../src/hosts/browser/xlsx/open/cursor";
import { Packer } from "../../src/workbook/files/zip";
import { unpackXlsx } from "../../src/workbook/files/parts";
import { writeXlsx } from "../../src/workbook/files/copy";
import { gridsIn, loadXlsx } from "../../src/workbook/files/read-xlsx";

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

describe.each([true, false])("where the platform packs and unpacks: %s", (isNative) => {
  const streams = { CompressionStream, DecompressionStream };
  beforeAll(
    () =>
      void (isNative || Object.assign(globalThis, { CompressionStream: undefined, DecompressionStream: undefined })),
  );
  afterAll(() => void Object.assign(globalThis, streams));

  test("a long part comes back whole, and one wrong bit in it is refused", async () => {
    const part = strToU8(Array.from({ length: 200_000 }, (_, at) => at * 7).join());
    const packer = new Packer();
    await packer.add("long.xml", [part.subarray(0, 500), part.subarray(500)]);
    const zip = await packer.end();
    expect(Buffer.compare(unzipSync(zip)["long.xml"], part)).toBe(0);
    expect(Buffer.compare((await unpackXlsx(zip))["long.xml"], part)).toBe(0);
    zip[zip.length >> 1] ^= 4;
    await expect(unpackXlsx(zip)).rejects.toThrow(/damaged/);
  });
});

test("a number is read from bytes as it is from text", () => {
  const texts = ["0", "-0.5", "18647.3", "0.1", "1234567890123.45", "0.30000000000000004", "1E-7", "5.", ".5", "1e+21"];
  const read = (text) => new Cursor(strToU8(`${text}</v>`)).number();
  expect(texts.map(read)).toEqual(texts.map(Number));
  expect(["", "-", "1.2.3", "12a"].map(read)).toEqual([NaN, NaN, NaN, NaN]);
});

test("a long copy has every row, with its column's format", async () => {
  const columns = [
    { header: "Line", form: "text" },
    { header: "Amount", form: "money" },
    { header: "Other", form: "any" },
  ] as const;
  const xlsx = await writeXlsx([{ sheet: "Long", title: "Long", help: "", purpose: "record", columns, rows: ROWS }]);
  const book = await loadXlsx(xlsx);
  expect(gridsIn(book)[0].grid.slice(3)).toEqual(ROWS);
  const {
    worksheets: [sheet],
  } = book;
  for (const column of [1, 2]) expect(sheet.getCell(400, column).numFmt).toBe(sheet.getCell(5, column).numFmt);
  expect(sheet.getCell(400, 2).numFmt).toContain("0.00");
});
