import ExcelJS from "@protobi/exceljs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { openXlsx } from "../../src/hosts/browser/xlsx/open/open";
import { fromFile } from "../../src/taskpane/import/sources";
import { fileAs, importing } from "../import/support";
import { withParts } from "./support";

// What only an .xlsx can do to a table. The layouts that it shares with text are in tests/import.

const TABLES = {
  Hexes: { headers: ["Hex", "People", "Category"], row: ["0101", 1200, "rural"] },
  Settlements: { headers: ["Settlement", "People", "Fishers"], row: ["Wrack", 1200, 150] },
};

describe.each(Object.entries(TABLES))("%s, where People is", (_, { headers, row }) => {
  async function imported(cell: object, rewrite = (xml) => xml) {
    const book = new ExcelJS.Workbook();
    const sheet = book.addWorksheet("Realm");
    sheet.addRows([headers, row]);
    Object.assign(sheet.getCell("B2"), cell);
    const file = withParts(await book.xlsx.writeBuffer(), { "xl/worksheets/sheet1.xml": rewrite });
    return importing(await fileAs("realm.xlsx", file));
  }
  const spelt = (cell) => (xml) => xml.replace(/<c r="B2".*?<\/c>/, cell);

  test.each<[string, object, any?]>([
    ["shown in thousands", { numFmt: '0.0,"k"' }],
    ["shown with a word", { numFmt: '0 "souls and maids"' }],
    ["stored as text", { value: "1200", numFmt: "@" }],
    ["in two colours", { value: { richText: [{ text: "12", font: { bold: true } }, { text: "00" }] } }],
    ["a link with a note", { value: { text: "1200", hyperlink: "https://example.org" }, note: "Roughly" }],
    ["a formula", { value: { formula: "12*100", result: 1200 } }],
    ["inline text", {}, spelt('<c r="B2" t="inlineStr"><is><t>1200</t></is></c>')],
    ["text and then a run", {}, spelt('<c r="B2" t="inlineStr"><is><t>12</t><r><t>00</t></r></is></c>')],
    [
      "text with a reading aid",
      {},
      spelt('<c r="B2" t="inlineStr"><is><t><![CDATA[1200]]></t><rPh sb="0" eb="1"><t>9</t></rPh></is></c>'),
    ],
    ["in a sheet with no addresses", {}, (xml) => xml.replace(/ r="\w+"/g, "")],
    [
      "in a sheet whose elements have a prefix",
      {},
      (xml) => xml.replace(/<(\/?)(?=\w)/g, "<$1x:").replace("xmlns=", "xmlns:x="),
    ],
    ["in scientific notation", {}, spelt('<c r="B2" t="n"><v>1.2E3</v></c>')],
  ])("%s, is read", async (__, cell, rewrite = undefined) => {
    expect((await imported(cell, rewrite)).added).toMatchObject([{ [headers[0]]: row[0], People: 1200 }]);
  });

  test.each<[string, object, string]>([
    ["turned into a date", { value: new Date("2026-01-02") }, '"2026-01-02" is not a number'],
    ["an error", { value: { error: "#REF!" } }, "#REF!"],
    ["a formula never worked out", { value: { formula: "12*100" } }, "saved with no result"],
  ])("%s, is refused", async (__, cell, reason) => {
    expect((await imported(cell)).refused).toEqual([{ line: 2, reason: expect.stringContaining(reason) }]);
  });
});

async function townsFile(fill: (sheet, book) => void = () => {}) {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet("Towns");
  sheet.addRows([
    ["Settlement", "People", "Size"],
    ["Stow", 800],
  ]);
  fill(sheet, book);
  return new Uint8Array(await book.xlsx.writeBuffer());
}
const STOW = { Settlement: "Stow", Domain: "Vale", People: 800 };

test("a formula that gives empty text is a blank", async () => {
  const file = withParts(await townsFile(), {
    "xl/worksheets/sheet1.xml": (xml) =>
      xml.replace("<v>800</v></c>", '$&<c r="C2" t="str"><f>IF(B2&gt;999,"big","")</f><v></v></c>'),
  });
  expect(importing(await fileAs("a.xlsx", file)).added).toEqual([STOW]);
});

test("the first sheet that shows comes first, and a hidden one says so", async () => {
  const file = await townsFile((sheet, book) => {
    sheet.state = "hidden";
    book.addWorksheet("Now").addRow(["Settlement"]);
  });
  expect((await fromFile(new File([file], "a.xlsx"))).map(({ name }) => name)).toEqual(["Now", "Towns (hidden)"]);
});

test("a file's parts may have any names", async () => {
  const renamed = (text) =>
    text
      .replace(/worksheets\/sheet1/g, "Pages/first")
      .replace(/sharedStrings\.xml/g, "words.xml")
      .replace(/workbook\.xml/g, "main.xml");
  const parts = Object.entries(unzipSync(await townsFile())).map(([path, part]) => [
    renamed(path),
    strToU8(renamed(strFromU8(part))),
  ]);
  const file = zipSync(Object.fromEntries(parts));
  expect(importing(await fileAs("a.xlsx", file)).added).toEqual([STOW]);
  expect(Object.values((await openXlsx(file)).stored.snapshot.sheets)).toMatchObject([
    { cellData: { 1: { 0: { v: "Stow" } } } },
  ]);
});
