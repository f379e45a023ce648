import {
  AbsoluteRefType,
  DataValidationErrorStyle,
  DataValidationRenderMode,
  DataValidationType,
  generateRandomId,
  type IRange,
  Rectangle,
  type Worksheet,
} from "@univerjs/core";
import {
  AddDataValidationMutation,
  DataValidationModel,
  RemoveDataValidationMutation,
} from "@univerjs/data-validation";
import { serializeRangeWithSheet } from "@univerjs/engine-formula";
import {
  DeleteRangeMoveUpCommand,
  InsertSheetCommand,
  RemoveRowByRangeCommand,
  RemoveSheetCommand,
  SetFrozenMutation,
  SetRangeValuesCommand,
  SetRangeValuesMutation,
  SetWorksheetActiveOperation,
  SetWorksheetColWidthMutation,
  SetWorksheetHideCommand,
  SetWorksheetHideMutation,
  SetWorksheetNameCommand,
} from "@univerjs/sheets";
import { AddConditionalRuleMutation, CFRuleType, CFSubRuleType } from "@univerjs/sheets-conditional-formatting";
import type { Area, Edit, Span } from "../../../workbook/sheets/workbook";
import { type Book, rangeOf } from "./book";
import { type CellMatrix, dataOf } from "./cells";
import type { Table } from "./extents";
import { fileSettingsOf, setFileSettings } from "./file-settings";
import { makeRoom, NEW_SHEET, QUIETLY } from "./room";
import { applyStyle, fitRows, styleDataOf } from "./styles";
import type { Tables } from "./tables";
import { columnLetters } from "../../../core/cell";

type EditOf<Kind extends Edit["kind"]> = Extract<Edit, { kind: Kind }>;

/** Excel's measure of a column, for the grid's 11 point Arial. */
const pixelsOf = (characters: number): number => Math.round(characters * 7.2 + 10);

/** Applies the Workbook interface's edits to a Univer workbook. */
export class Editor {
  constructor(
    private readonly book: Book,
    private readonly tables: Tables,
  ) {}

  /** One cell can be undone like typing. Anything larger ends the undo history: half a close must not be undone. */
  async apply(edits: readonly Edit[]): Promise<void> {
    const [first] = edits;
    if (!first) return;
    if (edits.length === 1 && first.kind === "cells" && first.cells.length === 1 && first.cells[0]?.length === 1) {
      return this.cells(first, true);
    }
    try {
      await this.applyAll(edits);
    } finally {
      this.tables.forgetHistory();
    }
  }

  /** Cells and looks are written by mutations, which Undo never sees. A change to the sheets themselves ends it. */
  async applyAside(edits: readonly Edit[]): Promise<void> {
    if (!edits.some(({ kind }) => kind.endsWith("Sheet"))) return this.applyAll(edits);
    const active = this.book.model.getActiveSheet();
    await this.apply(edits);
    const isThere = this.book.model.getSheets().includes(active) && !active.isSheetHidden();
    if (isThere && this.book.model.getActiveSheet() !== active) this.book.run(SetWorksheetActiveOperation, active);
  }

  private async applyAll(edits: readonly Edit[]): Promise<void> {
    for (const edit of edits) {
      if (edit.kind === "deleteRows") await this.deleteRows(edit);
      else (this[edit.kind] as (edit: Edit) => void)(edit);
    }
    for (const edit of edits) {
      const tall = edit.kind === "style" && edit.span.rows !== "all" && (edit.style.size ?? edit.style.wrap);
      if (tall && this.book.findSheet(edit.span.sheet)) fitRows(this.book, ...this.reach(edit.span));
    }
  }

  addSheet({ sheet: name, gridlines = true, tabColor, position }: EditOf<"addSheet">): void {
    if (this.book.findSheet(name)) throw new Error(`There is already a sheet named "${name}".`);
    const sheet = { name, showGridlines: Number(gridlines), tabColor: tabColor ?? "", ...NEW_SHEET };
    this.book.run(InsertSheetCommand, null, { sheet, index: position });
  }

  renameSheet({ sheet, to }: EditOf<"renameSheet">): void {
    this.book.run(SetWorksheetNameCommand, this.book.sheet(sheet), { name: to });
  }

  deleteSheet({ sheet }: EditOf<"deleteSheet">): void {
    this.book.run(RemoveSheetCommand, this.book.sheet(sheet));
  }

  hideSheet({ sheet: name, hidden }: EditOf<"hideSheet">): void {
    const sheet = this.book.sheet(name);
    if (Boolean(sheet.isSheetHidden()) === hidden) return;
    const active = this.book.model.getActiveSheet();
    if (hidden) this.book.run(SetWorksheetHideCommand, sheet);
    else this.book.run(SetWorksheetHideMutation, sheet, { hidden: 0 });
    // Univer turns to any sheet that is shown again, and to the neighbour of one that is hidden.
    if (active !== sheet) this.book.run(SetWorksheetActiveOperation, active);
  }

  cells({ at, cells }: EditOf<"cells">, undoable = false): void {
    const cellValue: CellMatrix = {};
    let columns = 1;
    cells.forEach((contents, down) => {
      columns = Math.max(columns, contents.length);
      contents.forEach((content, across) => {
        if (content !== null) (cellValue[at.row + down] ??= {})[at.column + across] = dataOf(content);
      });
    });
    const [sheet, range] = this.reach({ ...at, rows: cells.length, columns });
    if (!Object.keys(cellValue).length) return;
    if (undoable) this.book.run(SetRangeValuesCommand, sheet, { range, value: cellValue });
    else this.book.run(SetRangeValuesMutation, sheet, { cellValue });
  }

  addTable({ table, area }: EditOf<"addTable">): void {
    if (this.tables.find(table)) throw new Error(`There is already a table named ${table}.`);
    this.placeTable(table, area);
  }

  renameTable({ table, to }: EditOf<"renameTable">): void {
    this.tables.rename(this.table(table), to);
  }

  growTable({ table, area }: EditOf<"growTable">): void {
    this.resizeTable(table, area, (old, wanted) => Rectangle.union(old, wanted));
  }

  shrinkTable({ table, area }: EditOf<"shrinkTable">): void {
    this.resizeTable(table, area, (_, wanted) => wanted);
  }

  async deleteRows({ table, area }: EditOf<"deleteRows">): Promise<void> {
    const [sheet, range] = this.reach(area);
    const old = this.table(table);
    // Whole rows go far faster, where nothing stands beside the table.
    if (range.startColumn === 0 && sheet.getLastColumnWithContent() <= range.endColumn) {
      this.book.run(RemoveRowByRangeCommand, sheet, { range });
    } else {
      this.book.run(SetWorksheetActiveOperation, sheet);
      await this.book.commands.executeCommand(DeleteRangeMoveUpCommand.id, { range });
    }
    this.tables.set({ ...old, range: { ...old.range, endRow: old.range.endRow - area.rows } });
  }

  style({ span, style }: EditOf<"style">): void {
    applyStyle(this.book, this.reach(span)[0], span, style);
  }

  highlight({ span, when, style }: EditOf<"highlight">): void {
    const [sheet, range] = this.reach(span);
    const test = { type: CFRuleType.highlightCell, subType: CFSubRuleType.formula, value: when.formula };
    const rule = {
      cfId: generateRandomId(),
      ranges: [range],
      stopIfTrue: false,
      rule: { ...test, style: styleDataOf(style) },
    };
    this.book.run(AddConditionalRuleMutation, sheet, { rule });
  }

  widths({ sheet: name, column, widths }: EditOf<"widths">): void {
    const [sheet, range] = this.reach({ sheet: name, row: 0, column, rows: "all", columns: widths.length });
    const colWidth = Object.fromEntries(widths.map((width, at) => [column + at, pixelsOf(width)]));
    this.book.run(SetWorksheetColWidthMutation, sheet, { ranges: [range], colWidth });
  }

  freeze({ sheet, rows, columns }: EditOf<"freeze">): void {
    const freeze = { ySplit: rows, xSplit: columns, startRow: rows || -1, startColumn: columns || -1 };
    this.book.run(SetFrozenMutation, this.book.sheet(sheet), freeze);
  }

  print({ sheet: name, orientation, extent }: EditOf<"print">): void {
    const sheet = this.book.sheet(name);
    const settings = fileSettingsOf(sheet);
    // The library puts a $ before each column, and LibreOffice wants one before each row too.
    const area = extent && { printArea: `A$1:${columnLetters(extent.columns - 1)}$${extent.rows}` };
    const pageSetup = { ...settings.pageSetup, ...area, orientation, fitToPage: true, fitToWidth: 1, fitToHeight: 0 };
    setFileSettings(this.book, sheet, { ...settings, pageSetup });
  }

  dropDown({ span, source }: EditOf<"dropDown">): void {
    const [sheet, range] = this.reach(span);
    const fixed = { startAbsoluteRefType: AbsoluteRefType.ALL, endAbsoluteRefType: AbsoluteRefType.ALL };
    const rule = {
      uid: generateRandomId(),
      ranges: [range],
      type: DataValidationType.LIST,
      formula1: `=${serializeRangeWithSheet(source.sheet, { ...this.reach(source)[1], ...fixed })}`,
      allowBlank: true,
      showErrorMessage: false,
      errorStyle: DataValidationErrorStyle.INFO,
      renderMode: DataValidationRenderMode.TEXT,
    };
    const replaced = this.book.services
      .get(DataValidationModel)
      .getRules(this.book.id, sheet.getSheetId())
      .filter(({ ranges }) => ranges.every((each: IRange) => Rectangle.contains(range, each)));
    for (const { uid } of replaced) this.book.run(RemoveDataValidationMutation, sheet, { ruleId: uid, ...QUIETLY });
    this.book.run(AddDataValidationMutation, sheet, { rule, ...QUIETLY });
  }

  /** Univer's open edition has no charts. */
  chart(): void {}

  /** A span's sheet and range, after the sheet has grown to hold it. */
  private reach(span: Span): [Worksheet, IRange] {
    const sheet = this.book.sheet(span.sheet);
    makeRoom(this.book, sheet, rangeOf({ ...span, rows: span.rows === "all" ? 1 : span.rows }));
    return [sheet, rangeOf({ ...span, rows: span.rows === "all" ? sheet.getRowCount() - span.row : span.rows })];
  }

  private placeTable(name: string, area: Area, rangeFor = (wanted: IRange) => wanted): void {
    const [sheet, wanted] = this.reach(area);
    this.tables.set({ name, sheetId: sheet.getSheetId(), range: rangeFor(wanted) });
  }

  private resizeTable(name: string, area: Area, rangeFor: (old: IRange, wanted: IRange) => IRange): void {
    const table = this.table(name);
    this.placeTable(table.name, area, (wanted) => rangeFor(table.range, wanted));
  }

  private table(name: string): Table {
    const table = this.tables.find(name);
    if (!table) throw new Error(`There is no table named ${name}.`);
    return table;
  }
}
