import { now, type Sheet, type Table } from "./book";
import { isColour, isFlag, looksOf } from "./looks";
import { Range } from "./range";
import { bottom, overlap } from "./rect";
import { demand, unmodelled } from "./refusals";
import type { EventName, Replica } from "./replica";

const A1 = { row: 0, column: 0, rows: 1, columns: 1 };
const EVENTS: EventName[] = ["DataChanged", "Calculated", "Added", "Deleted", "SelectionChanged", "Activated"];

function tableObject(replica: Replica, table: Table) {
  const { book } = replica;
  const sheet = book.sheet(table.sheetId);
  const members = {
    Id: table.name,
    ShowTotals: table.showTotals,
    get Name() {
      return table.name;
    },
    set Name(name: string) {
      const isAddress = /^([a-z]{1,3}\d+|r\d*c\d*|r|c)$/i.test(name);
      demand(/^[\p{L}_\\][\p{L}\d_.]{0,254}$/u.test(name) && !isAddress, `${name} is no name for a table.`);
      demand((book.findTable(name) ?? table) === table, `There is already a table ${name}.`, "ItemAlreadyExists");
      table.name = name;
      book.version++;
    },
    GetRange: () => new Range(replica, sheet, table.rect),
    Resize({ sheet: other, rect }: Range) {
      replica.demandUnprotected(sheet);
      const isInPlace = other === sheet && rect.row === table.rect.row && overlap(rect, table.rect);
      demand(isInPlace && rect.rows > 1, "The headers must stay in their row, over some of the table and above a row.");
      if (JSON.stringify(rect) === JSON.stringify(table.rect)) return;
      if (table.showTotals && rect.rows !== table.rect.rows) throw unmodelled("moving a Total Row by resizing");
      book.reshape(table, rect);
    },
    ClearFilters() {
      replica.demandFocus();
      table.filteredRows = [];
    },
    Columns: {
      GetItemAt: (at: number) => ({
        Filter: {
          ApplyValuesFilter(kept: string[]) {
            const { row: header, column } = table.rect;
            const body = Array.from({ length: bottom(table.rect) - header - 1 }, (_, n) => header + 1 + n);
            table.filteredRows = body.filter((row) => !kept.includes(String(sheet.cells[row]?.[column + at]?.value)));
          },
        },
      }),
    },
  };
  const isStyle = (style) => /^TableStyle(Light|Medium|Dark)\d\d?$/.test(style);
  return looksOf(replica, sheet, table.rect).settable("Table", { Style: isStyle, ShowBandedRows: isFlag }, members);
}

function addTable(replica: Replica, sheet: Sheet, range: Range, hasHeaders: boolean) {
  const { book } = replica;
  if (!hasHeaders || range.rect.rows < 2) throw unmodelled("a table that needs cells moved for its header or body");
  demand(range.sheet === sheet, "The range is on another sheet.");
  replica.demandUnprotected(sheet);
  let n = 1;
  while (book.findTable(`Table${n}`)) n++;
  const table = {
    name: `Table${n}`,
    sheetId: sheet.id,
    rect: range.rect,
    showTotals: false,
    filteredRows: [],
    stamp: 0,
  };
  book.reshape(table, range.rect);
  book.tables.push(table);
  return tableObject(replica, table);
}

function sheetObject(replica: Replica, sheet: Sheet) {
  const { book } = replica;
  const looks = looksOf(replica, sheet);
  function used(valuesOnly: boolean) {
    if (!valuesOnly) throw unmodelled("a used range that counts formats");
    return replica.calculation.usedRect(sheet);
  }
  const leave = () => replica.selection.sheet === sheet && replica.activateAny();
  const members = {
    Id: sheet.id,
    get Name() {
      return sheet.name;
    },
    set Name(name: string) {
      demand(/^(?!'|history$)[^\\/?*:[\]]{1,31}(?<!')$/i.test(name), `${name} is no name for a sheet.`);
      demand((book.findSheet(name) ?? sheet) === sheet, `There is already a sheet ${name}.`, "ItemAlreadyExists");
      Object.assign(sheet, { name, stamp: now() });
      book.version++;
    },
    set Position(position: number) {
      demand(position >= 0 && position < book.sheets.length, `No sheet can stand at ${position}.`);
      book.sheets.splice(position, 0, ...book.sheets.splice(book.sheets.indexOf(sheet), 1));
    },
    get Visibility() {
      return sheet.hidden ? "Hidden" : "Visible";
    },
    set Visibility(visibility: string) {
      demand(["Hidden", "Visible"].includes(visibility), `A sheet cannot be ${visibility}.`);
      if (visibility === "Hidden") book.demandAnotherVisible(sheet);
      Object.assign(sheet, { hidden: visibility === "Hidden", stamp: now() });
      if (replica.switches.undo === "desktop") replica.undoSteps = [];
      if (sheet.hidden) leave();
    },
    FreezePanes: looks.freezePanes(),
    PageLayout: looks.pageLayout(),
    Charts: looks.charts(),
    Tables: { Add: (range: Range, hasHeaders: boolean) => addTable(replica, sheet, range, hasHeaders) },
    GetRangeByIndexes: (row, column, rows, columns) => new Range(replica, sheet, { row, column, rows, columns }),
    GetUsedRange: (valuesOnly: boolean) => new Range(replica, sheet, used(valuesOnly) ?? A1),
    GetUsedRangeOrNullObject(valuesOnly: boolean) {
      const rect = used(valuesOnly);
      return rect ? new Range(replica, sheet, rect) : null;
    },
    Activate() {
      replica.demandFocus();
      demand(!sheet.hidden, "A hidden sheet cannot be activated.", "InvalidOperation");
      if (replica.selection.sheet !== sheet) replica.selection = { sheet, rect: A1 };
      replica.raised.add("Activated");
    },
    Delete() {
      replica.demandFocus("InvalidSelection");
      book.demandAnotherVisible(sheet);
      replica.undoSteps = [];
      book.deleteSheet(sheet);
      leave();
      replica.raised.add("Deleted");
    },
  };
  return looks.settable("Sheet", { Gridlines: isFlag, TabColor: isColour }, members);
}

/** Excel.Workbook and what hangs from it, with members named as office.js names them in a request. */
export const workbookObject = (replica: Replica) => ({
  Worksheets: {
    items: () => replica.book.sheets.map((sheet) => sheetObject(replica, sheet)),
    GetItem: (key: string) => sheetObject(replica, replica.book.sheet(key)),
    Add(name: string) {
      replica.demandFocus();
      const sheet = replica.book.addSheet(name);
      replica.raised.add("Added");
      return sheetObject(replica, sheet);
    },
    ...Object.fromEntries(EVENTS.map((name) => [`_Register${name}Event`, () => void replica.registered.add(name)])),
  },
  Tables: {
    items: () => replica.book.tables.map((table) => tableObject(replica, table)),
    GetItem: (name: string) => tableObject(replica, replica.book.table(name)),
  },
  Functions: { Error_Type: (range: Range) => ({ Value: range.errorType() }) },
  GetSelectedRange() {
    replica.demandFocus("InvalidSelection");
    const { sheet, rect, several } = replica.selection;
    demand(!several, "The selection is not one range.", "InvalidSelection");
    return new Range(replica, sheet, rect);
  },
  GetActiveCell: () => new Range(replica, replica.selection.sheet, { ...replica.selection.rect, rows: 1, columns: 1 }),
  Application: {
    CreateWorkbook: (base64: string) => ({
      Open: () => void replica.copies.push(Uint8Array.from(Buffer.from(base64, "base64"))),
    }),
  },
});
