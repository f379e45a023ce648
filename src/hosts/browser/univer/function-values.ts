import type { Nullable } from "@univerjs/core";
import {
  ArrayValueObject,
  type BaseReferenceObject,
  type BaseValueObject,
  BooleanValueObject,
  type ErrorType,
  ErrorValueObject,
  type FunctionVariantType,
  NullValueObject,
  NumberValueObject,
  StringValueObject,
} from "@univerjs/engine-formula";
import type { Cell, Grid, Value } from "../../../core/cell";
import { type CellMatrix, cellOf, gridIn, hasFormula } from "./cells";

function cellOfValue(value: Nullable<BaseValueObject>): Cell {
  if (!value || value.isNull()) return null;
  return value.isError() ? { error: String(value.getValue()) } : value.getValue();
}

/** Reads stored cells directly: Univer's own way makes several objects for each cell of a range. */
function gridOfReference(reference: BaseReferenceObject): Cell | Grid {
  const stored = reference.getCurrentActiveSheetData()?.cellData.getMatrix();
  if (!stored) return { error: "#REF!" };
  const spills = [reference.getCurrentActiveArrayFormulaRange(), reference.getCurrentRuntimeActiveArrayFormulaRange()];
  const direct = !reference.isCurrentRowForRange() && spills.every((ranges) => !Object.keys(ranges ?? {}).length);
  return gridIn(stored as CellMatrix, reference.getRangePosition(), (data, row, column) =>
    cellOf(direct && !hasFormula(data) ? data : reference.getCellData(row, column)),
  );
}

/** An argument as Reeve takes it, with its blanks still blank. */
export function argumentOf(variant: FunctionVariantType): Cell | Grid {
  if (variant.isReferenceObject()) {
    const reference = variant as BaseReferenceObject;
    return reference.isMultiArea() ? argumentOf(reference.toArrayValueObject()) : gridOfReference(reference);
  }
  const value = variant as BaseValueObject;
  return value.isArray() ? value.getArrayValue().map((row) => row.map(cellOfValue)) : cellOfValue(value);
}

export function valueObjectOf(value: Cell): BaseValueObject {
  if (value === null) return NullValueObject.create();
  if (typeof value === "object") return ErrorValueObject.create(value.error as ErrorType);
  if (typeof value === "string") return StringValueObject.create(value);
  return typeof value === "number" ? NumberValueObject.create(value) : BooleanValueObject.create(value);
}

export const arrayOf = (rows: BaseValueObject[][]): ArrayValueObject =>
  ArrayValueObject.create({
    calculateValueList: rows,
    rowCount: rows.length,
    columnCount: rows[0]?.length ?? 0,
    unitId: "",
    sheetId: "",
    row: -1,
    column: -1,
  });

/** The cells of the last long spill. They are slow to make, and an edit changes few of them. */
let lastCells = new Map<Value, BaseValueObject>();
const LONG_SPILL = 100;

/** A result as Univer takes it. Text is marked as text, or "1-2" would become a date. */
export function resultOf(value: Value | Value[][]): BaseValueObject {
  if (!Array.isArray(value)) return valueObjectOf(value);
  const cells = new Map<Value, BaseValueObject>();
  const objectOf = (each: Value): BaseValueObject => {
    let cell = cells.get(each);
    if (!cell) cells.set(each, (cell = lastCells.get(each) ?? valueObjectOf(each)));
    return cell;
  };
  const rows = value.map((row) => row.map(objectOf));
  if (rows.length >= LONG_SPILL) lastCells = cells;
  return arrayOf(rows);
}
