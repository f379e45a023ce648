import { type Cell, isError } from "../../core/cell";
import type { Area, Block, Place } from "../sheets/workbook";

/** A cell, and the formula to enter in it. */
export interface Mend {
  readonly place: Place;
  readonly formula: string;
  /** "sound" is a call that shows no fault, though it may not be bound to this add-in. */
  readonly state: "unbound" | "overwritten" | "failing" | "sound";
}

/** A call, however a file spells it; or text, a sheet name, a column name or any other word, which are passed over. */
const TOKEN = /"[^"]*"|'[^']*'|\[[^[\]]*\]|@?(?:_xldudf_REEVE_|(?:_xludf\.|_xll\.)?REEVE\.)([A-Z]+)\(|[\w.]+/gi;

/** A formula with each Reeve call spelt as it is typed, or undefined if it has none. */
export function rebound(formula: string): string | undefined {
  let calls = 0;
  const spelt = formula.replace(TOKEN, (whole, name?: string) =>
    name && ++calls ? `REEVE.${name.toUpperCase()}(` : whole,
  );
  return calls > 0 ? spelt : undefined;
}

export const isNameError = (cell: Cell | undefined): boolean => isError(cell) && cell.error === "#NAME?";

export function callsIn({ sheet, row, column }: Area, { values, formulas = [] }: Block): Mend[] {
  return formulas.flatMap((line, down) =>
    line.flatMap((found, across): Mend[] => {
      const formula = found && rebound(found);
      if (!found || !formula) return [];
      const state =
        isNameError(values[down]?.[across]) || (/_xldudf_REEVE_/i.test(found) && !/_xldudf_REEVE_/i.test(formula))
          ? "unbound"
          : "sound";
      return [{ place: { sheet, row: row + down, column: column + across }, formula, state }];
    }),
  );
}
