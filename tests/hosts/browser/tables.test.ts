import { RedoCommandId, UndoCommandId } from "@univerjs/core";
import { headlessWorkbook } from "../../support/univer";

let host;
const at = (row, column, sheet = "Land") => ({ sheet, row, column });
const range = (startRow, endRow, startColumn, endColumn) => ({ startRow, endRow, startColumn, endColumn });
const rows = (first, last = first) => ({ ...range(first, last, 0, 39), rangeType: 1 });
const columns = (first, last = first) => ({ ...range(0, 999, first, last), rangeType: 2 });

/** Runs a command as the grid's menus do, on the sheet with the table. */
async function user(id, params = {}) {
  const { book } = host.workbook;
  const where = { unitId: book.id, subUnitId: book.model.getActiveSheet().getSheetId() };
  expect(await book.commands.executeCommand(id, { ...where, ...params })).toBe(true);
}
const type = (row, column, v) => user("sheet.command.set-range-values", { value: { [row]: { [column]: { v } } } });
const insertRows = (...span: [number]) =>
  user("sheet.command.insert-row-by-range", { range: rows(...span), direction: 0 });
const removeRows = (first, last?) => user("sheet.command.remove-row-by-range", { range: rows(first, last) });

/** The table's top, left, rows and columns, and what formulas on another sheet make of it. */
async function seen() {
  const { area } = (await host.workbook.outline()).tables[0] ?? {};
  const [[height, width, people]] = (await host.workbook.read([{ ...at(0, 0, "Sheet1"), rows: 1, columns: 3 }]))[0]
    .values;
  if (area) expect([height, width]).toEqual([area.rows, area.columns]);
  return { extent: area && [area.row, area.column, area.rows, area.columns], people };
}

const AT_FIRST = { extent: [2, 1, 4, 2], people: 7 };

beforeEach(async () => {
  host = headlessWorkbook();
  const cells = [
    ["Hex", "People"],
    ["a", 1],
    ["b", 2],
    ["c", 4],
  ];
  const formulas = ["=ROWS(Land[#All])", "=COLUMNS(Land[#All])", "=SUM(Land[People])"].map((formula) => ({ formula }));
  await host.workbook.write([
    { kind: "addSheet", sheet: "Land" },
    { kind: "cells", at: at(2, 1), cells },
    { kind: "addTable", table: "Land", area: { ...at(2, 1), rows: 4, columns: 2 } },
    { kind: "cells", at: at(0, 0, "Sheet1"), cells: [formulas] },
  ]);
  await host.workbook.select(at(0, 0));
  expect(await seen()).toEqual(AT_FIRST);
});
afterEach(() => host.close());

test.each([
  ["a row typed below", () => type(6, 2, 8), [2, 1, 5, 2], 15],
  ["a column typed beside", () => type(2, 3, "Notes"), [2, 1, 4, 3], 7],
  ["a cell typed after a gap", () => type(7, 2, 8), [2, 1, 4, 2], 7],
  ["a cell typed below and to the side", () => type(6, 3, 8), [2, 1, 4, 2], 7],
  ["a row inserted above", () => insertRows(2), [3, 1, 4, 2], 7],
  ["a row inserted within", () => insertRows(3), [2, 1, 5, 2], 7],
  ["a row inserted below", () => insertRows(6), [2, 1, 4, 2], 7],
  ["its last row removed", () => removeRows(5), [2, 1, 3, 2], 3],
  ["its whole body removed", () => removeRows(3, 8), [2, 1, 2, 2], 0],
  [
    "a column inserted within",
    () => user("sheet.command.insert-col-by-range", { range: columns(2), direction: 3 }),
    [2, 1, 4, 3],
    7,
  ],
  [
    "its first column removed",
    () => user("sheet.command.remove-col-by-range", { range: columns(0, 1) }),
    [2, 0, 4, 1],
    7,
  ],
  [
    "its columns swapped",
    () => user("sheet.command.move-cols", { range: columns(2), fromRange: columns(2), toRange: columns(1) }),
    [2, 1, 4, 2],
    7,
  ],
  [
    "a row dragged out",
    () => user("sheet.command.move-rows", { range: rows(3), fromRange: rows(3), toRange: rows(10) }),
    [2, 1, 3, 2],
    6,
  ],
  [
    "cells shifted down",
    () => user("sheet.command.insert-range-move-down", { range: range(4, 4, 1, 2) }),
    [2, 1, 5, 2],
    7,
  ],
  [
    "being cut and pasted",
    () => user("sheet.command.move-range", { fromRange: range(2, 5, 1, 2), toRange: range(10, 13, 4, 5) }),
    [10, 4, 4, 2],
    7,
  ],
  ["its sheet renamed", () => user("sheet.command.set-worksheet-name", { name: "Fields" }), [2, 1, 4, 2], 7],
  ["its sheet deleted", () => user("sheet.command.remove-sheet"), undefined, { error: "#REF!" }],
])("a table follows %s, and its undoing and redoing", async (_, act, extent, people) => {
  await act();
  expect(await seen()).toEqual({ extent, people });
  await user(UndoCommandId);
  expect(await seen()).toEqual(AT_FIRST);
  await user(RedoCommandId);
  expect(await seen()).toEqual({ extent, people });
});

test("an edit in a row that was just taken in is calculated too", async () => {
  await type(6, 1, "d");
  await seen();
  await type(6, 2, 8);
  expect((await seen()).people).toBe(15);
});

test("filling a gap takes in the rows beyond it", async () => {
  await type(7, 2, 16);
  await type(6, 2, 8);
  expect(await seen()).toEqual({ extent: [2, 1, 6, 2], people: 31 });
});

test("a table never grows into another", async () => {
  await host.workbook.write([
    { kind: "cells", at: at(7, 1), cells: [["Other"], ["x"]] },
    { kind: "addTable", table: "Other", area: { ...at(7, 1), rows: 2, columns: 1 } },
  ]);
  await type(6, 2, 8);
  expect(await seen()).toEqual({ extent: [2, 1, 5, 2], people: 15 });
});

test("the sheet grows ahead of a table, so that there is always a row to type in", async () => {
  await host.workbook.write([{ kind: "cells", at: at(6, 1), cells: Array.from({ length: 994 }, () => ["x", 1]) }]);
  await type(1000, 2, 1);
  expect(await seen()).toEqual({ extent: [2, 1, 999, 2], people: 7 + 995 });
});

test("a write of one cell can be undone, and a larger one ends the undo history", async () => {
  await host.workbook.write([{ kind: "cells", at: at(6, 2), cells: [[8]] }]);
  await user(UndoCommandId);
  expect(await seen()).toEqual(AT_FIRST);

  await insertRows(3);
  await host.workbook.write([{ kind: "cells", at: at(3, 1), cells: [["d", 8]] }]);
  expect(await host.workbook.book.commands.executeCommand(UndoCommandId)).toBe(false);
});
