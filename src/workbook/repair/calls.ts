import { type Cell, isError, type Value } from "../../core/cell";
import { tokensOf } from "../sheets/formula-tokens";
import type { Area, Block, Place } from "../sheets/workbook";

/** A cell, and the formula to enter in it. */
export interface Mend {
  readonly place: Place;
  readonly formula: string;
  /** For a cell that holds no formula. */
  readonly label?: Value;
  /** "sound" is a call that shows no fault, though it may not be bound to this add-in. */
  readonly state: "unbound" | "overwritten" | "failing" | "sound";
}

const REEVE_CALL = /^(?:_xldudf_REEVE_|(?:_xludf\.|_xll\.)?REEVE\.)([A-Z]+)\($/i;

/** A formula with each Reeve call spelt as it is typed, however a file spells it, or undefined if it has none. */
export function rebound(formula: string): string | undefined {
  if (!/REEVE[._][A-Z]/i.test(formula)) return undefined;
  const tokens = tokensOf(formula);
  const names = tokens.map(({ kind, text }) => (kind === "call" ? REEVE_CALL.exec(text)?.[1] : undefined));
  if (!names.some(Boolean)) return undefined;
  const spelt = tokens.map(({ text }, at) =>
    names[at] ? `REEVE.${names[at].toUpperCase()}(` : text === "@" && names[at + 1] ? "" : text,
  );
  return spelt.join("");
}

export const isNameError = (cell: Cell | undefined): boolean => isError(cell) && cell.error === "#NAME?";

export function callsIn({ sheet, row, column }: Area, { values, formulas = [] }: Block): Mend[] {
  const calls: Mend[] = [];
  formulas.forEach((line, down) =>
    line.forEach((found, across) => {
      const formula = found && rebound(found);
      if (!found || !formula) return;
      const state =
        isNameError(values[down]?.[across]) || (/_xldudf_REEVE_/i.test(found) && !/_xldudf_REEVE_/i.test(formula))
          ? "unbound"
          : "sound";
      calls.push({ place: { sheet, row: row + down, column: column + across }, formula, state });
    }),
  );
  return calls;
}
