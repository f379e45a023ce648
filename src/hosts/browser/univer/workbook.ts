import {
  generateRandomId,
  type ICellData,
  IResourceManagerService,
  IUniverInstanceService,
  type IWorkbookData,
  type Univer,
  UniverInstanceType,
  type Workbook as Model,
  type Worksheet,
} from "@univerjs/core";
import { FormulaDataModel } from "@univerjs/engine-formula";
import { SetSelectionsOperation, SetWorksheetActiveOperation, SheetsSelectionsService } from "@univerjs/sheets";
import { SHEET_CONDITIONAL_FORMATTING_PLUGIN } from "@univerjs/sheets-conditional-formatting";
import type {
  Area,
  Block,
  Edit,
  Outline,
  Place,
  ReadOptions,
  SheetOutline,
  Unsubscribe,
  Workbook,
} from "../../../workbook/sheets/workbook";
import { areaOf, Book, oncePerTurn, rangeOf } from "./book";
import { Calculation } from "./calculation";
import { type CellMatrix, cellOf, gridIn, hasFormula } from "./cells";
import { Editor } from "./edits";
import type { Table } from "./extents";
import { skipSheetsWithoutFormulas } from "./formula-search";
import { Functions } from "./functions";
import { Highlights } from "./highlights";
import { makeRoom, NEW_SHEET } from "./room";
import { countRowsUncopied, keepParsedFormulas, knowReportRanges } from "./report-ranges";
import { reachOf, SheetWatch } from "./sheet-watch";
import { inheritNumberFormats } from "./styles";
import { Tables } from "./tables";
import { listHiddenRowsAtOnce, searchEachTextOnce, storeSpillsUncopied } from "./long-sheets";
import { UnseenReports } from "./unseen-reports";

/** All that there is to a campaign in this host. */
export interface StoredWorkbook {
  readonly snapshot: Partial<IWorkbookData>;
  readonly tables: readonly Table[];
}

export function emptyWorkbook(): StoredWorkbook {
  const id = generateRandomId();
  const sheets = { [id]: { id, name: "Sheet1", ...NEW_SHEET } };
  return { snapshot: { sheetOrder: [id], sheets }, tables: [] };
}

const isHighlights = ({ name }: { name: string }): boolean => name === SHEET_CONDITIONAL_FORMATTING_PLUGIN;

const A1 = rangeOf({ row: 0, column: 0, rows: 1, columns: 1 });

/** The Workbook over Univer. It needs no page, so tests and benchmarks run it in Node. */
export class BrowserWorkbook implements Workbook {
  readonly host = "browser";
  readonly book: Book;
  readonly tables: Tables;
  readonly calculation: Calculation;
  private readonly functions: Functions;
  private readonly editor: Editor;
  private readonly watch: SheetWatch;
  private readonly reports: UnseenReports;

  /** @param univer One with no workbook open yet, set to calculate every formula on opening. */
  constructor(
    univer: Univer,
    { snapshot, tables }: StoredWorkbook,
    readonly openCopy: Workbook["openCopy"],
  ) {
    const model = univer.createUnit<IWorkbookData, Model>(UniverInstanceType.UNIVER_SHEET, {
      ...snapshot,
      resources: snapshot.resources?.filter((resource) => !isHighlights(resource)),
    });
    this.book = new Book(univer.__getInjector(), model);
    this.book.services.get(IUniverInstanceService).focusUnit(this.book.id);
    this.watch = new SheetWatch(this.book);
    this.calculation = new Calculation(this.book);
    this.functions = new Functions(this.book, this.calculation);
    this.tables = new Tables(this.book, tables);
    this.editor = new Editor(this.book, this.tables);
    inheritNumberFormats(this.book);
    skipSheetsWithoutFormulas(this.book);
    knowReportRanges(this.book);
    keepParsedFormulas(this.book);
    countRowsUncopied(this.book);
    listHiddenRowsAtOnce(this.book);
    storeSpillsUncopied(this.book);
    searchEachTextOnce(this.book);
    this.reports = new UnseenReports(this.book, this.tables, this.watch);
    new Highlights(this.book, (sheet, row, column) =>
      cellOf(this.spilledOn(sheet)[row]?.[column] ?? sheet.getCellRaw(row, column)),
    );
    // Only now, or Univer would set out to calculate them its own way.
    this.book.services
      .get(IResourceManagerService)
      .loadResources(this.book.id, snapshot.resources?.filter(isHighlights));
  }

  async outline(): Promise<Outline> {
    await this.calculation.settled();
    return {
      sheets: this.book.model.getSheets().map((sheet) => this.outlineOf(sheet)),
      tables: this.tables.all().map(({ name, sheetId, range }) => ({
        name,
        area: areaOf(this.book.sheetWithId(sheetId), range),
        hasTotalRow: false,
      })),
    };
  }

  async read(areas: readonly Area[], options: ReadOptions = {}): Promise<Block[]> {
    await (options.mayLag ? this.calculation.settled() : this.workedOut(areas.map(({ sheet }) => sheet)));
    return areas.map((area) => {
      const sheet = this.book.sheet(area.sheet);
      const stored = sheet.getCellMatrix().getMatrix() as CellMatrix;
      const spilled = this.spilledOn(sheet);
      let anyFormula = false;
      const values = gridIn(stored, rangeOf(area), (data, row, column) => {
        anyFormula ||= hasFormula(data);
        return cellOf(spilled[row]?.[column] ?? data);
      });
      if (!options.formulas) return { values };
      const formulaAt = (data: ICellData | undefined, row: number, column: number): string | null =>
        hasFormula(data)
          ? (this.formulaData.getFormulaStringByCell(row, column, sheet.getSheetId(), this.book.id) ?? null)
          : null;
      const none = Array<null>(area.columns).fill(null);
      const formulas = anyFormula ? gridIn(stored, rangeOf(area), formulaAt) : values.map(() => none);
      return { values, formulas };
    });
  }

  /** Resolves once every formula on these sheets has its result. */
  async workedOut(sheets: readonly string[]): Promise<void> {
    await this.calculation.settled();
    this.reports.catchUp(sheets.map((name) => this.book.sheet(name)));
    await this.calculation.settled();
  }

  write(edits: readonly Edit[], options: { readonly isAside?: boolean } = {}): Promise<void> {
    return options.isAside ? this.editor.applyAside(edits) : this.editor.apply(edits);
  }

  revisionOf(name: string): number | undefined {
    const sheet = this.book.sheet(name);
    // A spill changes with no edit.
    return Object.keys(this.spilledOn(sheet)).length > 0 ? undefined : this.watch.revisionOf(sheet);
  }

  async selection(): Promise<Area> {
    const sheet = this.book.model.getActiveSheet();
    const selections = this.book.services.get(SheetsSelectionsService).getWorkbookSelections(this.book.id);
    return areaOf(sheet, selections.getSelectionsOfWorksheet(sheet.getSheetId()).at(-1)?.range ?? A1);
  }

  async select({ sheet: name, row, column }: Place): Promise<void> {
    const sheet = this.book.sheet(name);
    const range = rangeOf({ row, column, rows: 1, columns: 1 });
    makeRoom(this.book, sheet, range);
    this.editor.hideSheet({ kind: "hideSheet", sheet: name, hidden: false });
    this.book.run(SetWorksheetActiveOperation, sheet);
    const primary = { ...range, actualRow: row, actualColumn: column, isMerged: false, isMergedMainCell: false };
    this.book.run(SetSelectionsOperation, sheet, { selections: [{ range, primary, style: null }], reveal: true });
  }

  errorMessage({ sheet, row, column }: Place): string | undefined {
    const cell = this.book.findSheet(sheet)?.getCellRaw(row, column);
    return cell ? this.functions.messageOf(cell) : undefined;
  }

  onChange(listener: () => void): Unsubscribe {
    return this.book.onEdit(oncePerTurn(listener));
  }

  onSelect(listener: () => void): Unsubscribe {
    const notify = oncePerTurn(listener);
    return this.book.onCommand(({ id }) => {
      if (id === SetSelectionsOperation.id || id === SetWorksheetActiveOperation.id) notify();
    });
  }

  /** Nothing here waits for a cell that is being edited. */
  onWaiting(): Unsubscribe {
    return () => {};
  }

  private get formulaData(): FormulaDataModel {
    return this.book.services.get(FormulaDataModel);
  }

  private spilledOn(sheet: Worksheet): CellMatrix {
    return (this.formulaData.getArrayFormulaCellData()[this.book.id]?.[sheet.getSheetId()] ?? {}) as CellMatrix;
  }

  private outlineOf(sheet: Worksheet): SheetOutline {
    const { rows, columns } = reachOf(sheet, this.spilledOn(sheet), this.watch.reachOf(sheet));
    return { name: sheet.getName(), hidden: Boolean(sheet.isSheetHidden()), rows, columns };
  }
}
