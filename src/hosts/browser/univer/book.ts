import {
  type ICommandInfo,
  ICommandService,
  type IExecutionOptions,
  type Injector,
  type IRange,
  type Workbook as Model,
  type Worksheet,
} from "@univerjs/core";
import { SetTriggerFormulaCalculationStartMutation } from "@univerjs/engine-formula";
import type { Area, Unsubscribe } from "../../../workbook/sheets/workbook";

/** The parameters that most of Univer's sheet commands share. */
export interface OnSheet {
  readonly unitId?: string;
  readonly subUnitId?: string;
}

/** An open Univer workbook, with the few ways in which this host talks to it. */
export class Book {
  readonly id: string;
  readonly commands: ICommandService;

  constructor(
    readonly services: Injector,
    readonly model: Model,
  ) {
    this.id = model.getUnitId();
    this.commands = services.get(ICommandService);
  }

  /** Sheet names match in any case, as in Excel. */
  findSheet(name: string): Worksheet | undefined {
    return this.model.getSheets().find((sheet) => sheet.getName().toLowerCase() === name.toLowerCase());
  }

  sheet(name: string): Worksheet {
    const sheet = this.findSheet(name);
    if (!sheet) throw new Error(`There is no sheet named "${name}".`);
    return sheet;
  }

  sheetWithId(id: string): Worksheet {
    return this.model.getSheetBySheetId(id) as Worksheet;
  }

  run(command: { readonly id: string }, sheet: Worksheet | null, params: object = {}): void {
    const where = { unitId: this.id, subUnitId: sheet?.getSheetId() };
    if (!this.commands.syncExecuteCommand(command.id, { ...where, ...params })) {
      throw new Error(`The grid refused ${command.id}${sheet ? ` on ${sheet.getName()}` : ""}.`);
    }
  }

  /** For cells whose formulas Univer does not know to be out of date. */
  recalculate(cells: readonly { sheetId: string; row: number; column: number }[]): void {
    const dirtyRanges = cells.map(({ sheetId, row, column }) => ({
      unitId: this.id,
      sheetId,
      range: rangeOf({ row, column, rows: 1, columns: 1 }),
    }));
    if (cells.length) this.run(SetTriggerFormulaCalculationStartMutation, null, { dirtyRanges });
  }

  onCommand(listener: (command: ICommandInfo, options?: IExecutionOptions) => void): Unsubscribe {
    const subscription = this.commands.onCommandExecuted(listener);
    return () => subscription.dispose();
  }

  /** Fires for each step that changes what is stored, which leaves out calculated results. */
  onEdit(listener: (id: string, params: OnSheet) => void): Unsubscribe {
    return this.onCommand(({ id, params }, options) => {
      const stored = id.includes(".mutation.") && !id.startsWith("formula.") && !options?.onlyLocal;
      if (stored && (params as OnSheet | undefined)?.unitId === this.id) listener(id, params as OnSheet);
    });
  }
}

export const rangeOf = ({ row, column, rows, columns }: Omit<Area, "sheet">): IRange => ({
  startRow: row,
  startColumn: column,
  endRow: row + rows - 1,
  endColumn: column + columns - 1,
});

export const areaOf = (sheet: Worksheet, range: IRange): Area => ({
  sheet: sheet.getName(),
  row: range.startRow,
  column: range.startColumn,
  rows: range.endRow - range.startRow + 1,
  columns: range.endColumn - range.startColumn + 1,
});

/** One action is many commands: the listener hears of it once, when they are all done. */
export function oncePerTurn(listener: () => void): () => void {
  let due = false;
  return () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      listener();
    });
  };
}
