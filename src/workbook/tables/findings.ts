import { mentionsTotal } from "../../core/totals";
import { messageOf, type Problem, type RawRow } from "../../ledger/tables/rows";
import { counted } from "../../core/words";
import type { Finding } from "../sheets/finding";
import { footOf, type HeldTable, isEmpty } from "./held-table";
import type { Loaded } from "./load";
import type { Place } from "../sheets/workbook";

export function placeIn(loaded: Loaded, raw: RawRow | undefined, column?: string): Place | undefined {
  const table = raw && raw.source >= 0 ? loaded.find(raw.spec.name) : undefined;
  return raw && table?.place(table.site.area.row + raw.index, table.columns.has(column ?? "") ? column : raw.spec.key);
}

export const findingOf = (loaded: Loaded, problem: Problem): Finding => ({
  message: messageOf(problem),
  place: placeIn(loaded, problem.raw, problem.column),
  problem,
});

/**
 * Rows below a table, which no formula sees. They block the close, unless they look like a note:
 * one cell each, set apart from the table.
 */
export function strandedRows(table: HeldTable): (Finding & { blocks: boolean }) | undefined {
  const { name, key } = table.spec;
  const rows = table.stranded.filter((row) => {
    const label = table.cell(row, key);
    const words = Object.values(table.record(row)).filter((cell) => typeof cell === "string");
    if (!isEmpty(table.cell(row, "Made for"))) return true;
    return !isEmpty(label) && (words.length > 1 || !mentionsTotal(label));
  });
  const [first] = rows;
  if (!first) return undefined;
  const they = rows.length === 1 ? "it is" : "they are";
  return {
    message: `${name} has ${counted(rows.length, "row")} below its table, where ${they} not counted.`,
    place: table.place(first.row, key),
    strandedBelow: table.spec,
    blocks: first.row === footOf(table.site) || rows.some((row) => Object.keys(table.record(row)).length > 1),
  };
}
