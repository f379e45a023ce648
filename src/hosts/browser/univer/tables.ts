import {
  CommandType,
  type IRange,
  IUndoRedoService,
  ObjectMatrix,
  Rectangle,
  RedoCommandId,
  UndoCommandId,
} from "@univerjs/core";
import {
  type IMoveRangeMutationParams,
  type IMoveRowsMutationParams,
  InsertColMutation,
  InsertRowMutation,
  type ISetRangeValuesMutationParams,
  MoveColsMutation,
  MoveRangeMutation,
  MoveRowsMutation,
  RemoveColMutation,
  RemoveRowMutation,
  SetRangeValuesMutation,
} from "@univerjs/sheets";
import type { Book, OnSheet } from "./book";
import { type CellMatrix, hasContent, mapRange } from "./cells";
import { afterInsert, afterMove, afterRemove, type Axis, grown, type Table } from "./extents";
import { makeRoom } from "./room";
import { TableNames } from "./table-names";

const SET_TABLES = { id: "reeve.mutation.set-tables" };

type Shift = IMoveRowsMutationParams & { range: IRange };
const SHIFTS: Record<string, (table: IRange, shift: Shift) => IRange | undefined> = {
  [InsertRowMutation.id]: (table, { range }) => afterInsert(table, "Row", range),
  [InsertColMutation.id]: (table, { range }) => afterInsert(table, "Column", range),
  [RemoveRowMutation.id]: (table, { range }) => afterRemove(table, "Row", range),
  [RemoveColMutation.id]: (table, { range }) => afterRemove(table, "Column", range),
  [MoveRowsMutation.id]: (table, move) => afterMove(table, "Row", move.sourceRange, move.targetRange),
  [MoveColsMutation.id]: (table, move) => afterMove(table, "Column", move.sourceRange, move.targetRange),
};

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The workbook's tables. Univer's formulas can name a table, but it neither grows, moves nor stores one. */
export class Tables {
  /** As they stood after the last step that can be undone. */
  private checkpoint: readonly Table[];

  /** @param tables It keeps those of deleted sheets too, for Undo to bring back. */
  constructor(
    private readonly book: Book,
    private tables: readonly Table[],
  ) {
    this.checkpoint = tables;
    const names = new TableNames(book);
    names.publish(this.all());
    book.onEdit((id, params) => {
      this.follow(id, params);
      names.publish(this.all());
    });
    this.joinUndoHistory();
  }

  all(): Table[] {
    return this.tables.filter(({ sheetId }) => this.book.model.getSheetBySheetId(sheetId));
  }

  find(name: string): Table | undefined {
    return this.all().find((table) => table.name.toLowerCase() === name.toLowerCase());
  }

  set(table: Table): void {
    if (this.overlaps(table)) throw new Error(`The table ${table.name} would overlap another.`);
    const at = this.tables.findIndex(({ name }) => name.toLowerCase() === table.name.toLowerCase());
    const tables = at < 0 ? [...this.tables, table] : this.tables.map((old, index) => (index === at ? table : old));
    this.book.run(SET_TABLES, null, { tables });
  }

  rename(table: Table, name: string): void {
    if (this.find(name)) throw new Error(`There is already a table named ${name}.`);
    const others = this.tables.filter((each) => each !== table && each.name.toLowerCase() !== name.toLowerCase());
    this.book.run(SET_TABLES, null, { tables: [...others, { ...table, name }] });
  }

  /** Undo goes back no further than this. */
  forgetHistory(): void {
    this.book.services.get(IUndoRedoService).clearUndoRedo(this.book.id);
    this.checkpoint = this.tables;
  }

  private overlaps({ name, sheetId, range }: Table): boolean {
    return this.tables.some(
      (one) => one.name !== name && one.sheetId === sheetId && Rectangle.intersects(one.range, range),
    );
  }

  private follow(id: string, params: OnSheet): void {
    const shift = SHIFTS[id];
    if (shift) this.reshape(params.subUnitId, ({ range }) => shift(range, params as Shift));
    if (id === SetRangeValuesMutation.id) {
      this.growInto(params.subUnitId, (params as ISetRangeValuesMutationParams).cellValue as CellMatrix);
    }
    if (id === MoveRangeMutation.id) this.followCut(params as IMoveRangeMutationParams);
  }

  private reshape(sheetId: string | undefined, rangeOf: (table: Table) => IRange | undefined): void {
    this.tables = this.tables.flatMap((table) => {
      const range = table.sheetId === sheetId ? rangeOf(table) : table.range;
      return range ? [{ ...table, range }] : [];
    });
  }

  private growInto(sheetId: string | undefined, written: CellMatrix | undefined): void {
    const sheet = this.book.model.getSheetBySheetId(sheetId ?? "");
    if (!sheet || !written) return;
    const touches = ({ startRow, endRow, startColumn, endColumn }: IRange, axis: Axis): boolean =>
      axis === "Row"
        ? Object.keys(written[endRow + 1] ?? {}).some((column) => +column >= startColumn && +column <= endColumn)
        : Object.entries(written).some(([row, cells]) => +row >= startRow && +row <= endRow && endColumn + 1 in cells);

    this.reshape(sheetId, (table) => {
      const joins = (strip: IRange): boolean =>
        mapRange(strip, (row, column) => hasContent(sheet.getCellRaw(row, column))).some((row) => row.includes(true)) &&
        !this.overlaps({ ...table, range: strip });
      const longer = touches(table.range, "Row") ? grown(table.range, "Row", joins) : table.range;
      return touches(longer, "Column") ? grown(longer, "Column", joins) : longer;
    });
    for (const table of this.tables) if (table.sheetId === sheetId) makeRoom(this.book, sheet, table.range);
  }

  /** A table that is cut and pasted whole goes with its cells. */
  private followCut({ from, to }: IMoveRangeMutationParams): void {
    const [source, target] = [from, to].map(({ value }) => new ObjectMatrix(value).getStartEndScope()) as [
      IRange,
      IRange,
    ];
    const [right, down] = [target.startColumn - source.startColumn, target.startRow - source.startRow];
    this.tables = this.tables.map((table) =>
      table.sheetId === from.subUnitId && Rectangle.contains(source, table.range)
        ? { ...table, sheetId: to.subUnitId, range: Rectangle.moveOffset(table.range, right, down) }
        : table,
    );
    this.growInto(to.subUnitId, to.value as CellMatrix);
  }

  /** Typing, pasting and filling each build their own undo step, so the extents are added where all steps meet. */
  private joinUndoHistory(): void {
    this.book.commands.registerCommand({
      ...SET_TABLES,
      type: CommandType.MUTATION,
      handler: (_, params) => Boolean((this.tables = (params as { tables: Table[] }).tables)),
    });
    const step = (tables: readonly Table[]): { id: string; params: object } => ({
      ...SET_TABLES,
      params: { unitId: this.book.id, tables },
    });
    const history = this.book.services.get(IUndoRedoService);
    const push = history.pushUndoRedo.bind(history);
    const pushWithTables: typeof push = (item) => {
      if (item.unitID !== this.book.id || same(this.checkpoint, this.tables)) return push(item);
      const undoMutations = [...item.undoMutations, step(this.checkpoint)];
      this.checkpoint = this.tables;
      push({ ...item, undoMutations, redoMutations: [...item.redoMutations, step(this.tables)] });
    };
    // The service is a proxy that remembers its methods, so a plain assignment would go unseen.
    Object.defineProperty(history, "pushUndoRedo", { value: pushWithTables });
    this.book.onCommand(({ id }) => {
      if (id === UndoCommandId || id === RedoCommandId) this.checkpoint = this.tables;
    });
  }
}
