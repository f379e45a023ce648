import { writeMonth } from "../../core/calendar";
import type { Value } from "../../core/cell";
import { asTyped, type Field, isNone, isNumeric, NONE, type Reading } from "../../core/fields";
import { attempt, RuleError } from "../../core/errors";
import { inCoins } from "../../core/money";
import { cleaned } from "../../core/names";
import { tidy } from "../../core/rounding";

/** What was typed in an input, as a clean value and as the cell that would read back to it. */
export interface Entry<T> {
  readonly value: T;
  readonly cell: Value;
}

/** A cell as its input shows it. A rate's input counts in percent. */
export function typedFor(field: Field<unknown>, cell: Value | undefined): string {
  if (isNumeric(field) && isNone(cell)) return "0";
  if (typeof cell === "boolean") return cell ? "yes" : "";
  return String(field.form === "rate" && typeof cell === "number" ? tidy(cell * 100) : (cell ?? ""));
}

function cellFor(field: Field<unknown>, text: string): Value {
  if (!isNumeric(field) || !/^[+-]?(\d+\.?\d*|\.\d+)$/.test(text)) return text;
  if (Number(text) === 0 && field.zeroIsNone) return NONE;
  return field.form === "rate" ? tidy(Number(text) / 100) : Number(text);
}

/** Reads an input through its field, so that a form accepts just what the field's cell would. */
export function readEntry<T>(field: Field<T>, typed: string, reading: Reading): Entry<T> | RuleError {
  const cell = cellFor(field, cleaned(typed));
  const value = attempt(() => asTyped(field).read(cell, reading));
  if (value instanceof RuleError) return value;
  if (typeof value !== "number" || cell === "" || isNone(cell)) return { value, cell };
  if (field.form === "month" && reading.calendar && Number.isFinite(value))
    return { value, cell: writeMonth(reading.calendar, value) };
  if (!isNumeric(field) || typeof cell === "number") return { value, cell };
  if (value === 0 && field.zeroIsNone) return { value, cell: NONE };
  return { value, cell: field.form === "money" ? inCoins(value) : value };
}
