import { isError } from "../../../src/core/cell";
import { BY_THE_BOOK } from "../../../src/core/house-rules";
import { addReadySheet } from "../../../src/workbook/books/adventuring/add";
import { SimulatedExcel } from "../../support/excel";

const A1 = { sheet: "Sheet1", row: 0, column: 0 };
const area = (rows, columns, row = 0) => ({ ...A1, row, rows, columns });
const cells = (rows, row = 0, column = 0) => ({ kind: "cells", at: { ...A1, row, column }, cells: rows }) as const;
const valuesOf = async ({ workbook }, of) => (await workbook.read([of]))[0].values;
const settled = () => new Promise((resolve) => setTimeout(resolve));
const largest = ({ trips }) => Math.max(...trips.flatMap(({ request, response }) => [request, response]));

async function withTable(switches = {}) {
  const excel = new SimulatedExcel(switches);
  const rows = [["Hex", "People"], ...["a", "b", "c"].map((hex, at) => [hex, at + 1])];
  await excel.workbook.write([cells(rows), { kind: "addTable", table: "Land", area: area(4, 2) }]);
  return excel;
}

async function tripsOf(excel, work) {
  excel.trips = [];
  await work();
  return excel.trips.length;
}

describe("round trips", () => {
  test("an outline takes two at first, then one, and finds a sheet that was renamed since", async () => {
    const excel = await withTable();
    expect(await tripsOf(excel, excel.workbook.outline)).toBe(2);
    expect(await tripsOf(excel, excel.workbook.outline)).toBe(1);
    excel.user.renameSheet("Sheet1", "Our land");
    expect((await excel.workbook.outline()).tables[0].area.sheet).toBe("Our land");
  });

  test.each([true, false])("an append takes one, where tables grow by themselves: %s", async (tablesGrow) => {
    const excel = await withTable({ tablesGrow });
    const append = [cells([["d", 4]], 4), { kind: "growTable", table: "Land", area: area(5, 2) } as const];
    expect(await tripsOf(excel, () => excel.workbook.write(append))).toBe(1);
    expect(excel.contents().Land).toEqual(area(5, 2));
  });

  test("a read of many areas takes one, and a second only the first time that it must tell an error from text", async () => {
    const excel = await withTable();
    const read = () => excel.workbook.read([area(4, 2), area(1, 1), area(9, 9)], { formulas: true });
    expect(await tripsOf(excel, read)).toBe(1);
    excel.user.type(A1, { error: "#BUSY!" });
    expect([await tripsOf(excel, read), await tripsOf(excel, read)]).toEqual([2, 1]);
  });

  test("a large area's formulas are fetched only once it is known to have one", async () => {
    const excel = new SimulatedExcel();
    await excel.workbook.write([cells(Array(5000).fill(["=1", 2]))]);
    const formulas = async () => (await excel.workbook.read([area(5000, 2)], { formulas: true }))[0].formulas.flat();
    expect((await formulas()).filter(Boolean)).toEqual([]);
    expect(excel.trips.at(-1).response).toBeLessThan(5000 * '["=1",2],'.length + 1000);
    excel.user.type({ ...A1, row: 4000 }, "=1+1");
    expect((await formulas()).indexOf("=1+1")).toBe(8000);
    expect(await tripsOf(excel, formulas)).toBe(1);
  });
});

describe("size", () => {
  const journal = Array.from({ length: 60_000 }, (_, n) => [
    n,
    "Þórshöfn",
    "Taxes",
    `${n} people × 0.1 gp`.repeat(3),
    0.5,
  ]);

  test("a long Journal goes out and comes back whole, with nothing near 4 MB either way", async () => {
    const excel = new SimulatedExcel();
    await excel.workbook.write([cells(journal)]);
    const [block] = await excel.workbook.read([area(journal.length, 5)], { formulas: true });
    expect(JSON.stringify(block.values) === JSON.stringify(journal)).toBe(true);
    expect(largest(excel)).toBeGreaterThan(3_000_000);
    expect(largest(excel)).toBeLessThan(4_000_000);
  });

  test("so do many small edits", async () => {
    const excel = new SimulatedExcel();
    await excel.workbook.write(Array.from({ length: 9000 }, (_, row) => cells([[row]], row)));
    expect(await valuesOf(excel, area(1, 1, 8999))).toEqual([[8999]]);
    expect(largest(excel)).toBeLessThan(4_000_000);
  });

  test("a light sheet is read in one trip once its weight is known", async () => {
    const excel = new SimulatedExcel();
    await excel.workbook.write([cells(Array(20_000).fill([1, 2, 3, 4, 5, 6, 7, 8]))]);
    const read = () => excel.workbook.read([area(20_000, 8)]);
    expect([await tripsOf(excel, read), await tripsOf(excel, read)]).toEqual([2, 1]);
  });

  test("text far longer than could be guessed is read in smaller parts once Excel refuses it", async () => {
    const excel = new SimulatedExcel();
    const essays = Array.from({ length: 400 }, (_, n) => [`${n}`.padEnd(30_000, ".")]);
    await excel.workbook.write([cells(essays)]);
    expect(JSON.stringify(await valuesOf(excel, area(400, 1))) === JSON.stringify(essays)).toBe(true);
  });
});

describe("a person at the keyboard", () => {
  test.each(["InvalidOperationInCellEditMode", "InvalidOperation"] as const)(
    "calls wait for a cell edit that Excel reports as %s, and say so once",
    async (cellEditCode) => {
      const excel = new SimulatedExcel({ cellEditCode });
      const heard = [];
      excel.workbook.onWaiting((waiting) => heard.push(waiting));
      const finish = excel.user.startEditing();
      const calls = Promise.all([excel.workbook.write([cells([[1]])]), excel.workbook.outline()]);
      await settled();
      expect([heard, excel.contents()]).toEqual([[true], {}]);
      finish();
      await calls;
      expect([heard, excel.contents()]).toEqual([[true, false], { "Sheet1!A1": 1 }]);
    },
  );

  test("another invalid operation is not taken for a cell edit, and is not sent twice", async () => {
    const excel = new SimulatedExcel();
    const heard = jest.fn();
    excel.workbook.onWaiting(heard);
    const edits = [cells([[1]]), { kind: "deleteSheet", sheet: "Sheet1" } as const];
    await expect(excel.workbook.write(edits)).rejects.toThrow(/needs one visible sheet/);
    expect([heard.mock.calls, excel.steps]).toEqual([[], 2]);
  });

  test("a block written over filtered rows lands where it should", async () => {
    const excel = await withTable();
    excel.user.filterTable("Land", ([hex]) => hex !== "b");
    await excel.workbook.outline();
    await excel.workbook.write([cells([[7], [8], [null], [10], [11]], 1, 1)]);
    expect((await valuesOf(excel, area(5, 2, 1))).map((row) => row[1])).toEqual([7, 8, 3, 10, 11]);
  });

  test.each([
    ["blank rows at the foot of a table", []],
    ["rows that the table has given up", [{ kind: "shrinkTable", table: "Land", area: area(2, 2) } as const]],
  ])("so does one written over filtered %s", async (_, more) => {
    const excel = await withTable();
    excel.user.filterTable("Land", ([hex]) => hex !== "b");
    await excel.workbook.outline();
    await excel.workbook.write([cells(Array(2).fill(["", ""]), 2), ...more]);
    await excel.workbook.outline();
    await excel.workbook.write([cells([["x"], ["y"], ["z"]], 2)]);
    expect((await valuesOf(excel, area(3, 1, 2))).flat()).toEqual(["x", "y", "z"]);
  });

  test("rows are deleted from a filtered table", async () => {
    const excel = await withTable();
    excel.user.filterTable("Land", ([hex]) => hex !== "b");
    await excel.workbook.write([{ kind: "deleteRows", table: "Land", area: area(2, 2, 1) }]);
    expect((await valuesOf(excel, area(2, 1, 1))).flat()).toEqual(["c", null]);
  });

  test("a Total Row is no part of a table's area", async () => {
    const excel = await withTable();
    excel.user.showTotalRow("Land");
    expect((await excel.workbook.outline()).tables).toEqual([{ name: "Land", area: area(4, 2), hasTotalRow: true }]);
  });

  test("a protected sheet is refused with what to do", async () => {
    const excel = new SimulatedExcel();
    excel.user.protect("Sheet1");
    await expect(excel.workbook.write([cells([[1]])])).rejects.toThrow(/Unprotect it on the Review tab/);
  });

  test("with several areas selected, the selection is the active cell", async () => {
    const excel = new SimulatedExcel();
    excel.user.select({ ...A1, row: 3 }, { several: true });
    expect(await excel.workbook.selection()).toEqual(area(1, 1, 3));
  });

  test("their edits and selections are heard, and a co-author's edits once merged", async () => {
    const excel = new SimulatedExcel();
    const [coAuthor, heard] = [excel.clone(), []];
    excel.workbook.onChange(() => heard.push("change"));
    excel.workbook.onSelect(() => heard.push("select"));
    for (const act of [
      () => excel.user.type(A1, 1),
      () => excel.user.select(A1),
      () => coAuthor.user.type(A1, 2),
      () => excel.merge(coAuthor),
    ]) {
      await settled();
      act();
    }
    await settled();
    expect(heard).toEqual(["change", "select", "change"]);
  });
});

describe("what only Excel shows", () => {
  const looks = (excel, what) => excel.replica.book.sheets[0].looks.filter((look) => look.what === what);

  test("a chart plots the series, with the first column as labels even where it holds numbers", async () => {
    const excel = new SimulatedExcel();
    await excel.workbook.write([
      { kind: "chart", type: "line", title: "Treasury", data: area(13, 3), over: area(9, 5, 20) },
    ]);
    expect(looks(excel, "Chart")[0].value).toMatchObject({ type: "Line", data: { column: 1, columns: 2, rows: 13 } });
    expect(looks(excel, "Chart.Categories")[0].value).toEqual({ row: 1, column: 0, rows: 12, columns: 1 });
  });

  test("a drop-down covers its entire column, and raises no alert", async () => {
    const excel = new SimulatedExcel();
    const source = { sheet: "Reeve's lists", row: 1, column: 27, rows: 5, columns: 1 };
    await excel.workbook.write([
      { kind: "addSheet", sheet: source.sheet },
      { kind: "dropDown", span: { ...area(1, 1, 4), rows: "all" }, source },
    ]);
    expect(looks(excel, "Validation.Rule")).toMatchObject([
      { rect: { row: 0, rows: 1_048_576 }, value: { list: { source: "='Reeve''s lists'!$AB$2:$AB$6" } } },
    ]);
    expect(looks(excel, "Validation.ErrorAlert")[0].value.showAlert).toBe(false);
  });

  test("a style for all rows reaches past the last value, but not to the foot of the sheet", async () => {
    const excel = new SimulatedExcel();
    const span = { ...area(1, 1, 1), column: 3, rows: "all" } as const;
    await excel.workbook.write([cells([[1]], 1999), { kind: "style", span, style: { bold: true } }]);
    expect(looks(excel, "Format.Font.Bold")[0].rect).toEqual({ row: 1, column: 3, rows: 2499, columns: 1 });
  });

  test("a highlight on a wide table stays within the cells that one operation may touch", async () => {
    const excel = new SimulatedExcel();
    const span = { ...area(1, 50, 1), rows: "all" } as const;
    await excel.workbook.write([{ kind: "highlight", span, when: { formula: "=$A2>0" }, style: { bold: true } }]);
    expect(looks(excel, "Highlight.Formula")[0].rect.rows).toBe(671_080);
  });

  test("a copy opens with every byte", async () => {
    const excel = new SimulatedExcel();
    const file = Uint8Array.from({ length: 100_000 }, (_, at) => at % 256);
    await excel.workbook.openCopy("Players.xlsx", file);
    expect(excel.replica.copies.map((copy) => Buffer.compare(copy, file))).toEqual([0]);
  });
});

test.each(["Party", "Workshop"] as const)(
  "the %s sheet is laid out in Excel, and its formulas answer",
  async (kind) => {
    const { workbook } = new SimulatedExcel({ blank: 0 });
    const sheet = await addReadySheet(workbook, kind, true, BY_THE_BOOK);
    const { rows, columns } = (await workbook.outline()).sheets.find(({ name }) => name === sheet);
    const [{ values, formulas }] = await workbook.read([{ ...area(rows, columns), sheet }], { formulas: true });
    const answers = values.flat().filter((_, at) => formulas.flat()[at]?.startsWith("=REEVE."));
    expect(answers.filter((answer) => !isError(answer)).length).toBeGreaterThan(0);
    // The simulator cannot work out the native functions in some arguments.
    expect(answers.filter(isError).filter(({ error }) => error !== "#UNMODELLED!")).toEqual([]);
  },
);
