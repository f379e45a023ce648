import { createHash } from "node:crypto";
import ExcelJS from "@protobi/exceljs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { openFile, openXlsx } from "../../src/hosts/browser/xlsx/open/open";
import { saveXlsx } from "../../src/hosts/browser/xlsx/save/save";
import { enter, formulasAt, partOf, useWorkbooks, valuesAt, withParts } from "./support";

const { opened } = useWorkbooks();

const SHEET = "xl/worksheets/sheet1.xml";

async function fileOf(fill: (sheet, book) => void = () => {}) {
  const book = new ExcelJS.Workbook();
  fill(book.addWorksheet("Mine"), book);
  return new Uint8Array(await book.xlsx.writeBuffer());
}

/** A file whose rows are spelt out, each as the XML of its cells. */
const fileWithRows = async (...rows: string[]) =>
  withParts(await fileOf(), {
    [SHEET]: (xml) =>
      xml.replace(
        "<sheetData/>",
        () => `<sheetData>${rows.map((cells, at) => `<row r="${at + 1}">${cells}</row>`).join("")}</sheetData>`,
      ),
  });

describe("formulas as Excel stores them", () => {
  test.each([
    ['_xldudf_REEVE_PORTFEE("D",2,3,11)', '=REEVE.PORTFEE("D",2,3,11)', 132],
    ["_xlfn.SINGLE(_xldudf_REEVE_NETINCOME(10000))", "=REEVE.NETINCOME(10000)", 7000],
    ["_xludf.reeve.overhead(7000)", "=REEVE.OVERHEAD(7000)", 4200],
    ['_xlfn.CONCAT("_xldudf_REEVE_X(",1)', '=CONCAT("_xldudf_REEVE_X(",1)', "_xldudf_REEVE_X(1"],
  ])("%s is worked out afresh", async (stored, typed, gives) => {
    const { workbook, losses } = await opened(
      await fileWithRows(`<c r="A1" cm="1"><f t="array" ref="A1">${stored}</f><v>1</v></c>`),
    );
    expect([await formulasAt(workbook, "Mine!A1"), await valuesAt(workbook, "Mine!A1"), losses]).toEqual([
      [[typed]],
      [[gives]],
      [],
    ]);
  });

  test("a spill's stored results neither block it nor outlive it", async () => {
    const { workbook } = await opened(
      await fileWithRows(
        '<c r="A1" cm="1"><f t="array" ref="A1:A3">_xlfn.SEQUENCE(B1)</f><v>7</v></c><c r="B1"><v>2</v></c>',
        '<c r="A2"><v>8</v></c>',
        '<c r="A3"><f ca="1"/><v>9</v></c>',
        '<c r="A4"><v>10</v></c>',
      ),
    );
    expect((await valuesAt(workbook, "Mine!A1:A4")).flat()).toEqual([1, 2, null, 10]);
  });

  test("a formula that was filled down is stored once, and each cell gets its own", async () => {
    const call = '_xldudf_REEVE_NETINCOME(A1*$A$1)+LEN("A1")+LOG10(A1)+SUM(A:A)*0';
    const { workbook } = await opened(
      await fileWithRows(
        `<c r="A1"><v>100</v></c><c r="B1"><f t="shared" ref="B1:C2" si="0">${call}</f><v>0</v></c>`,
        '<c r="A2"><v>10</v></c><c r="B2"><f t="shared" si="0"/><v>0</v></c><c r="C2"><f t="shared" si="0"/><v>0</v></c>',
      ),
    );
    expect(await formulasAt(workbook, "Mine!B2:C2")).toEqual([
      [
        '=REEVE.NETINCOME(A2*$A$1)+LEN("A1")+LOG10(A2)+SUM(A:A)*0',
        '=REEVE.NETINCOME(B2*$A$1)+LEN("A1")+LOG10(B2)+SUM(B:B)*0',
      ],
    ]);
    expect(await valuesAt(workbook, "Mine!B1:B2")).toEqual([[7004], [703]]);
  });

  test("rounding needs no number of digits, as in other spreadsheets", async () => {
    const cells = ["ROUND(7/2)", "ROUNDUP(SUM(1,0.2))", "ROUNDDOWN(2.78,1)"].map(
      (f, at) => `<c r="${"ABC"[at]}1"><f>${f}</f></c>`,
    );
    const { workbook, losses } = await opened(await fileWithRows(cells.join("")));
    expect([await valuesAt(workbook, "Mine!A1:C1"), losses]).toEqual([[[4, 2, 2.7]], []]);
  });

  test("a formula that only Google Sheets has is said to be frozen", async () => {
    const { workbook, losses } = await opened(
      await fileWithRows('<c r="A1"><f>IFERROR(__xludf.DUMMYFUNCTION("QUERY(C1:D9)"),7.0)</f><v>7</v></c>'),
    );
    expect([await valuesAt(workbook, "Mine!A1"), losses]).toEqual([[[7]], [expect.stringMatching(/frozen.*Mine!A1/)]]);
  });

  test("any other formula that fails only here is listed with its error", async () => {
    const { losses } = await opened(
      await fileWithRows('<c r="A1"><f>CEILING(2.5)</f><v>3</v></c><c r="B1" t="e"><f>1/0</f><v>#DIV/0!</v></c>'),
    );
    expect(losses).toEqual(["Formulas that had no error in the file are kept but show #N/A here: Mine!A1."]);
  });

  test("what cannot work here is named, and kept for the way back where it can be", async () => {
    const formulas = ["SUM(_xlfn.ANCHORARRAY(E1))", "_xldudf_OTHER_PRICE(1)+_xlfn.NEWEST(2)", "[1]Prices!A1*2"];
    const cells = formulas.map((formula, at) => `<c r="${"ABC"[at]}1"><f>${formula}</f><v>4</v></c>`);
    const { workbook, losses } = await opened(await fileWithRows(cells.join("")));
    expect(losses).toEqual([
      expect.stringMatching(/name a spill.*Mine!A1/),
      expect.stringMatching(/no function OTHER.PRICE.*Mine!B1/),
      expect.stringMatching(/no function NEWEST.*Mine!B1/),
      expect.stringMatching(/another file become their last values: Mine!C1/),
    ]);
    expect(await valuesAt(workbook, "Mine!C1")).toEqual([[4]]);
    const saved = partOf((await saveXlsx(workbook)).xlsx, SHEET);
    for (const formula of formulas.slice(0, 2)) expect(saved).toContain(`>${formula}</f>`);
  });
});

test("text is the same whether it is shared, inline, in runs or escaped", async () => {
  const { workbook } = await opened(
    await fileWithRows(
      '<c r="A1" t="inlineStr"><is><t>=1+1</t></is></c><c r="B1" t="inlineStr"><is><r><t>01</t></r><r><t>01</t></r></is></c>' +
        '<c r="C1" t="str"><v>a&amp;b</v></c><c r="D1" t="e"><v>#N/A</v></c><c r="E1" t="b"><v>0</v></c>',
    ),
  );
  expect(await valuesAt(workbook, "Mine!A1:E1")).toEqual([["=1+1", "0101", "a&b", { error: "#N/A" }, false]]);
});

test("the GM's looks, names, checks and highlights go in and come out again", async () => {
  const look = {
    font: { bold: true, name: "Georgia", size: 14, color: { argb: "FF112233" } },
    fill: { type: "pattern", pattern: "solid", fgColor: { argb: "FFFFEEDD" } },
    border: { bottom: { style: "double", color: { argb: "FF000000" } } },
    alignment: { horizontal: "center", wrapText: true },
    numFmt: "0.0%",
  };
  const list = { type: "list", formulae: ['"imp,orc"'], showErrorMessage: true, errorStyle: "stop" };
  const file = await fileOf((sheet, book) => {
    Object.assign(sheet.getCell("A1"), { value: 0.5, style: look, name: "Share" });
    sheet.getCell("A2").value = { formula: "Share*10" };
    sheet.getCell("A3").dataValidation = list;
    sheet.mergeCells("C1:D2");
    sheet.getColumn(2).hidden = true;
    sheet.getColumn(1).width = 20;
    sheet.views = [{ state: "frozen", ySplit: 1 }];
    const rule = { type: "cellIs", operator: "lessThan", formulae: [0], style: { font: { italic: true } } };
    sheet.addConditionalFormatting({ ref: "A1:A9", rules: [rule] });
    book.addWorksheet("Plots", { state: "hidden" });
  });
  const { workbook, losses } = await opened(file);
  expect([losses, await valuesAt(workbook, "Mine!A2")]).toEqual([[], [[5]]]);

  const [sheet, plots]: any[] = (await new ExcelJS.Workbook().xlsx.load((await saveXlsx(workbook)).xlsx as any))
    .worksheets;
  expect(sheet.getCell("A1")).toMatchObject({ style: look, name: "Share" });
  expect(sheet.getCell("A3").dataValidation).toMatchObject(list);
  expect(sheet.conditionalFormattings).toMatchObject([
    { ref: "A1:A9", rules: [{ formulae: ["A1<0"], style: { font: { italic: true } } }] },
  ]);
  expect([sheet.getCell("D2").master.address, sheet.getColumn(1).width, sheet.getColumn(2).hidden]).toEqual([
    "C1",
    20,
    true,
  ]);
  expect([sheet.views[0].ySplit, plots.state]).toEqual([1, "hidden"]);
});

test("print settings and table styles go in and come out again, and the rest of a page's layout is listed", async () => {
  const pageSetup = { orientation: "landscape", paperSize: 9, scale: 80, showGridLines: true, printTitlesRow: "1:2" };
  const margins = { left: 1, right: 1, top: 2, bottom: 2, header: 0.5, footer: 0.5 };
  const { workbook, losses } = await opened(
    await fileOf((sheet) => {
      Object.assign(sheet.pageSetup, pageSetup, { margins, printArea: "A$1:B$2" });
      sheet.headerFooter.oddFooter = "Page &P";
      const style = { theme: "TableStyleDark3", showRowStripes: true };
      sheet.addTable({ name: "Loot", ref: "A1", style, columns: [{ name: "Foe" }], rows: [["imp"]] });
      sheet.getRow(2).addPageBreak();
    }),
  );
  expect(losses).toEqual(["Page breaks are left out: Mine."]);
  const { xlsx } = await saveXlsx(workbook);
  const [sheet] = (await new ExcelJS.Workbook().xlsx.load(xlsx as any)).worksheets;
  expect(sheet).toMatchObject({ pageSetup: { ...pageSetup, margins }, headerFooter: { oddFooter: "Page &P" } });
  expect(sheet.pageSetup.printArea).toBe("A1:B2");
  expect(partOf(xlsx, "xl/tables/table1.xml")).toMatch(/name="TableStyleDark3"[^>]*showRowStripes="1"/);
});

test("a print area in several blocks is listed as left out", async () => {
  const file = await fileOf((sheet) => void (sheet.pageSetup.printArea = "A$1:B$2"));
  const twice = (xml) => xml.replace(/>([^<]*\$B\$2)</, ">$1,$1<");
  const { losses } = await opened(withParts(file, { "xl/workbook.xml": twice }));
  expect(losses).toEqual(["A print area that is not one block of cells is left out: Mine."]);
});

test("a sheet that is set to print one page wide is saved so", async () => {
  const { workbook } = await opened(await fileOf());
  await workbook.write([{ kind: "print", sheet: "Mine", orientation: "landscape" }]);
  const saved = partOf((await saveXlsx(workbook)).xlsx, SHEET);
  expect(saved).toContain('<pageSetUpPr fitToPage="1"/>');
  expect(saved).toMatch(/<pageSetup [^>]*orientation="landscape"[^>]*fitToWidth="1" fitToHeight="0"/);
});

test("new rows of Reeve's tables get the formats that Excel would have carried down", async () => {
  const { workbook } = await opened(
    await fileOf((sheet) => {
      sheet.addTable({ name: "ReeveHexes", ref: "A1", columns: [{ name: "Hex" }], rows: [["0101"]] });
      sheet.getCell("A2").numFmt = "@";
    }),
  );
  expect(workbook.book.sheet("Mine").getComposedCellStyle(700, 0).n).toEqual({ pattern: "@" });
});

test("a table's Total Row goes on adding up", async () => {
  const columns = [{ name: "Foe" }, { name: "Gold", totalsRowFunction: "sum" }];
  const { workbook, losses } = await opened(
    await fileOf((sheet) => {
      sheet.addTable({
        name: "Loot",
        ref: "A1",
        totalsRow: true,
        columns,
        rows: [
          ["imp", 10],
          ["orc", 20],
        ],
      });
      sheet.getCell("E1").value = { formula: "Loot[[#Totals],[Gold]]*2" };
    }),
  );
  await enter(workbook, "Mine!B2", [[15]]);
  expect(await valuesAt(workbook, "Mine!E1")).toEqual([[70]]);
  expect(losses).toEqual(["Total Rows become plain cells under their tables: Loot."]);
});

test("notes, links and pictures are named before they are left out", async () => {
  const { workbook, losses } = await opened(
    await fileOf((sheet, book) => {
      Object.assign(sheet.getCell("A1"), {
        value: { text: "Wiki", hyperlink: "https://example.org" },
        note: "Ask Ann",
      });
      sheet.addImage(book.addImage({ base64: "AAAA", extension: "png" }), "C1:D4");
    }),
  );
  expect(await valuesAt(workbook, "Mine!A1")).toEqual([["Wiki"]]);
  expect(losses).toEqual([
    "Charts, pictures and shapes are left out: Mine.",
    "Links become plain text: Mine.",
    "Notes and comments are left out: Mine.",
  ]);
});

describe("a file is refused", () => {
  const sound = () => fileOf((sheet) => sheet.addRow(["Treasury", 12000]));
  const without = (file, path) => zipSync(unzipSync(file, { filter: ({ name }) => name !== path }));
  function withOneDigitChanged(file) {
    const stored = Buffer.from(zipSync(unzipSync(file), { level: 0 }));
    stored.write("92000", stored.indexOf("12000"));
    return stored;
  }

  test.each<[string, (file) => Uint8Array]>([
    ["empty", () => new Uint8Array()],
    ["text", () => strToU8("Hex,People\n1,700")],
    ["a zip of something else", () => zipSync({ "a.txt": strToU8("a") })],
    ["cut short", (file) => file.slice(0, file.length / 2)],
    ["wrong in one digit", withOneDigitChanged],
    ["missing a sheet", (file) => without(file, SHEET)],
    ["missing its text", (file) => without(file, "xl/sharedStrings.xml")],
    ["missing the end of a sheet", (file) => withParts(file, { [SHEET]: (xml) => xml.slice(0, xml.indexOf("12000")) })],
  ])("when it is %s", async (_, spoil) => {
    await expect(openXlsx(spoil(await sound()))).rejects.toThrow("This file is damaged");
  });

  test("when it is past 50 MB, unread", async () => {
    await expect(openFile({ size: 50 * 2 ** 20 + 1 } as File)).rejects.toThrow("past the limit of 50 MB");
  });

  test("when it would unpack to more than 500 MB", async () => {
    // A part long enough that its stated size is possible, and that is never unpacked.
    const noise = createHash("shake256", { outputLength: 600_000 }).digest();
    const file = Buffer.from(zipSync({ ...unzipSync(await sound()), "xl/huge.xml": noise }));
    const sizeInDirectory = file.lastIndexOf("xl/huge.xml") - 22;
    file.writeUInt32LE(500 * 2 ** 20, sizeInDirectory);
    await expect(openXlsx(file)).rejects.toThrow("limit of 500 MB");
  });
});
