import { BooleanNumber, type ICellData, type Worksheet } from "@univerjs/core";
import {
  BaseFunction,
  type BaseValueObject,
  ErrorType,
  ErrorValueObject,
  FunctionType,
  type FunctionVariantType,
  IDescriptionService,
  type IFunctionInfo,
  IFunctionService,
} from "@univerjs/engine-formula";
import { asPassed, call, type Outcome } from "../../../functions/call";
import { CATALOGUE } from "../../../edition/catalogue";
import { type Declaration, NAMESPACE, type Offered } from "../../../functions/declare";
import { type Book, rangeOf } from "./book";
import type { Calculation } from "./calculation";
import { argumentOf, resultOf } from "./function-values";
import { hasRoom, makeRoom } from "./room";

type Answered = (sheetId: string, row: number, column: number, outcome: Outcome) => void;

class ReeveFunction extends BaseFunction {
  override needsReferenceObject = true;

  constructor(
    private readonly declaration: Offered,
    private readonly answered: Answered,
  ) {
    super(`${NAMESPACE}.${declaration.name}`);
  }

  override calculate(...variants: FunctionVariantType[]): BaseValueObject {
    const outcome = this.outcomeOf(variants);
    this.answered(this.subUnitId ?? "", this.row, this.column, outcome);
    return "message" in outcome ? ErrorValueObject.create(ErrorType.VALUE) : resultOf(outcome.value);
  }

  /** An exception would stall every later formula in the workbook. */
  private outcomeOf(variants: FunctionVariantType[]): Outcome {
    try {
      return call(this.declaration, asPassed(this.declaration, variants.map(argumentOf)));
    } catch (error) {
      console.error(error);
      return { message: `This is a fault in Reeve, not in your figures: ${String(error)}` };
    }
  }
}

const descriptionOf = ({ name, summary, args }: Declaration): IFunctionInfo => ({
  functionName: `${NAMESPACE}.${name}`,
  functionType: FunctionType.User,
  description: summary,
  abstract: summary,
  functionParameter: Object.entries(args).map(([label, { help, optional, form }]) => ({
    name: label,
    detail: help,
    example: "",
    require: optional ? BooleanNumber.FALSE : BooleanNumber.TRUE,
    repeat: form === "ranges" ? BooleanNumber.TRUE : BooleanNumber.FALSE,
  })),
});

/** Reeve's functions in a Univer workbook, and the messages behind their errors, for which Univer has no place. */
export class Functions {
  /** Kept by the cell's own object, which moves with it when rows are inserted. */
  private readonly failures = new WeakMap<ICellData, { message: string; formula: ICellData["f"]; run: number }>();

  constructor(
    private readonly book: Book,
    private readonly calculation: Calculation,
  ) {
    const answered: Answered = (sheetId, row, column, outcome) => {
      const sheet = book.model.getSheetBySheetId(sheetId);
      const cell = sheet?.getCellRaw(row, column);
      if (!sheet || !cell) return;
      this.record(cell, outcome);
      if ("value" in outcome && Array.isArray(outcome.value)) this.fitSpill(sheet, row, column, outcome.value);
    };
    book.services.get(IFunctionService).registerExecutors(...CATALOGUE.map((one) => new ReeveFunction(one, answered)));
    book.services.get(IDescriptionService).registerDescriptions(CATALOGUE.map(descriptionOf));
  }

  messageOf(cell: ICellData): string | undefined {
    const failure = this.failures.get(cell);
    return cell.v === ErrorType.VALUE && failure?.formula === cell.f ? failure?.message : undefined;
  }

  /** Of several calls in one formula, the first to fail is the cause. */
  private record(cell: ICellData, outcome: Outcome): void {
    const { run } = this.calculation;
    if (this.failures.get(cell)?.run === run) return;
    if ("message" in outcome) this.failures.set(cell, { message: outcome.message, formula: cell.f, run });
    else this.failures.delete(cell);
  }

  /** A Univer sheet has only so many rows, and a spill past the last gives #SPILL!. */
  private fitSpill(sheet: Worksheet, row: number, column: number, spill: unknown[][]): void {
    const needed = rangeOf({ row, column, rows: spill.length, columns: spill[0]?.length ?? 1 });
    if (hasRoom(sheet, needed)) return;
    queueMicrotask(() => {
      makeRoom(this.book, sheet, needed);
      this.book.recalculate([{ sheetId: sheet.getSheetId(), row, column }]);
    });
  }
}
