import type { Nullable, Worksheet } from "@univerjs/core";
import {
  FormulaExecutedStateType,
  IDefinedNamesService,
  IDependencyManagerService,
  IFormulaCurrentConfigService,
  type IFormulaData,
  type IFormulaDatasetConfig,
  IFormulaDependencyGenerator,
  type ISetFormulaCalculationNotificationMutation,
  SetFormulaCalculationNotificationMutation,
} from "@univerjs/engine-formula";
import { MoveRangeMutation, SetWorksheetActiveOperation } from "@univerjs/sheets";
import { KEPT_NOTES } from "../../../workbook/domain-sheets/find";
import { type Book, rangeOf } from "./book";
import { REPORT_FORMULAS, TABLES_REPORTED } from "./report-ranges";
import type { SheetWatch } from "./sheet-watch";
import type { Tables } from "./tables";

interface Generator {
  readonly _dependencyTreeCache: ReadonlyMap<number, unknown>;
  _registerFormulas(units: string[], formulas: IFormulaData, ...rest: unknown[]): void;
}

const formulasOn = (cells: Nullable<object>): string[] =>
  Object.values(cells ?? {}).flatMap((row: Record<number, { f?: string } | null>) =>
    Object.values(row).map((cell) => cell?.f ?? ""),
  );

const searchable = (texts: readonly string[]): string => texts.join().replaceAll("'", "").toUpperCase();

/** The front sheet and the checks count too. Any input may bear on them. */
const isDomainSheet = (sheet: Nullable<Worksheet>): boolean => KEPT_NOTES.includes(sheet?.getCellRaw(1, 0)?.v);

/**
 * The Statement, Year and the domains' sheets would be most of the cost of an edit and of a close. So they are left
 * out of calculations while nothing can see them, and catch up when they are shown, read or saved.
 */
export class UnseenReports {
  /** By sheet, how the reported tables stood when it was last worked out. */
  private readonly workedOutAt = new Map<string, string>();
  /** The sheets that have been left out since then. */
  private readonly skipped = new Set<string>();
  /** The sheets that have been edited or asked for since then, each with a count of the times. */
  private readonly wanted = new Map<string, number>();
  /** Of the calculation that is under way, or was the last. */
  private current = { state: "", taken: [] as string[], leftOut: [] as string[], wanted: new Map(this.wanted) };

  constructor(
    private readonly book: Book,
    private readonly tables: Tables,
    private readonly watch: SheetWatch,
  ) {
    const config = book.services.get(IFormulaCurrentConfigService);
    const load = config.load.bind(config);
    config.load = (given) => load(this.begin(given));
    this.hideFromGenerator();
    book.onEdit((id, { subUnitId }) =>
      this.want(id === MoveRangeMutation.id ? [...this.workedOutAt.keys()] : subUnitId ? [subUnitId] : []),
    );
    book.onCommand(({ id, params }) => {
      if (id === SetWorksheetActiveOperation.id) queueMicrotask(() => this.catchUp([book.model.getActiveSheet()]));
      if (id !== SetFormulaCalculationNotificationMutation.id) return;
      const { functionsExecutedState } = params as ISetFormulaCalculationNotificationMutation;
      if (functionsExecutedState === FormulaExecutedStateType.SUCCESS) this.end();
    });
  }

  /** Starts to work out those of the sheets that are behind. */
  catchUp(sheets: readonly Worksheet[]): void {
    const behind = [...new Set(sheets.map((sheet) => sheet.getSheetId()))].filter((id) => this.isBehind(id));
    this.want(behind);
    this.book.recalculate(behind.map((sheetId) => ({ sheetId, row: 0, column: 0 })));
  }

  private want(sheetIds: readonly string[]): void {
    for (const id of sheetIds) this.wanted.set(id, (this.wanted.get(id) ?? 0) + 1);
  }

  private isBehind(sheetId: string): boolean {
    if (!this.skipped.has(sheetId)) return false;
    return isDomainSheet(this.book.model.getSheetBySheetId(sheetId)) || this.workedOutAt.get(sheetId) !== this.state();
  }

  private state(): string {
    const stateOf = (name: string): unknown => {
      const table = this.tables.find(name);
      const sheet = table && this.book.model.getSheetBySheetId(table.sheetId);
      return sheet && [table.range, this.watch.revisionOf(sheet)];
    };
    return JSON.stringify(TABLES_REPORTED.map(stateOf));
  }

  /** Chooses the sheets to leave out, and has any other that is behind worked out whole. */
  private begin(given: IFormulaDatasetConfig): IFormulaDatasetConfig {
    const { id: unitId, model, services } = this.book;
    const sheets = model.getSheets().map((sheet) => {
      const formulas = formulasOn(given.formulaData[unitId]?.[sheet.getSheetId()]);
      const isReport = formulas.length > 0 && formulas.every((formula) => REPORT_FORMULAS.has(formula));
      return { sheet, id: sheet.getSheetId(), formulas, isReport, text: isReport ? "" : searchable(formulas) };
    });
    const names = Object.values(services.get(IDefinedNamesService).getDefinedNameMap(unitId) ?? {});
    const inNames = searchable(names.map(({ formulaOrRefString }) => formulaOrRefString));
    /** Some sheets that read only each other, if nothing else can see any of them. */
    const ifUnseen = (group: typeof sheets): typeof sheets => {
      const others = [inNames, ...sheets.flatMap((each) => (group.includes(each) ? [] : each.text))];
      const isSeen = ({ sheet, id }: (typeof sheets)[number]): boolean =>
        sheet === model.getActiveSheet() ||
        this.wanted.has(id) ||
        !this.workedOutAt.has(id) ||
        ["INDIRECT(", `${searchable([sheet.getName()])}!`].some((sign) => others.some((text) => text.includes(sign)));
      return given.forceCalculate || group.some(isSeen) ? [] : group;
    };
    const unseen = [
      ...sheets.flatMap((each) => (each.isReport ? ifUnseen([each]) : [])),
      ...ifUnseen(sheets.filter(({ sheet, formulas }) => isDomainSheet(sheet) && formulas.length > 0)),
    ];
    const taken = sheets.filter((each) => !unseen.includes(each));
    const whole = taken
      .filter(({ id }) => this.isBehind(id))
      .map(({ sheet, id: sheetId }) => {
        const range = rangeOf({ row: 0, column: 0, rows: sheet.getRowCount(), columns: sheet.getColumnCount() });
        return { unitId, sheetId, range };
      });
    for (const { id } of unseen) this.skipped.add(id);
    this.current = {
      state: this.state(),
      taken: taken.filter(({ formulas }) => formulas.length > 0).map(({ id }) => id),
      leftOut: unseen.map(({ id }) => id),
      wanted: new Map(this.wanted),
    };
    return { ...given, dirtyRanges: [...given.dirtyRanges, ...whole] };
  }

  private end(): void {
    for (const id of this.current.taken) {
      this.workedOutAt.set(id, this.current.state);
      this.skipped.delete(id);
      if (this.wanted.get(id) === this.current.wanted.get(id)) this.wanted.delete(id);
    }
  }

  /** Univer keeps its index of what their formulas read, so a search of it must pass them over too. */
  private hideFromGenerator(): void {
    const { id: unitId, services } = this.book;
    const generator = services.get(IFormulaDependencyGenerator) as unknown as Generator;
    const register = generator._registerFormulas.bind(generator);
    generator._registerFormulas = (units, formulas, ...rest) => {
      const kept = Object.entries(formulas[unitId] ?? {}).filter(([id]) => !this.current.leftOut.includes(id));
      register(units, { ...formulas, [unitId]: Object.fromEntries(kept) }, ...rest);
    };
    const index = services.get(IDependencyManagerService);
    const search = index.searchDependency.bind(index);
    index.searchDependency = (...given) => {
      const found = search(...given);
      if (this.current.leftOut.length > 0)
        for (const id of found) if (!generator._dependencyTreeCache.has(id)) found.delete(id);
      return found;
    };
  }
}
