import ExcelJS from "@protobi/exceljs";
import { fromFile } from "../../src/taskpane/import/sources";
import { importing } from "../import/support";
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
    const [{ material }]: any[] = await fromFile(new File([file as BlobPart], "realm.xlsx"));
    return importing(material.grid);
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
