import type { Edit } from "../../workbook/sheets/workbook";
import { BATCH_BYTES, bytesOf } from "./batches";
import type { Hiding } from "./outline";

type Cells = Extract<Edit, { kind: "cells" }>;

/** More than office.js needs to name a range, and to carry an edit of any other kind. */
const BYTES_A_RANGE = 1000;
const BYTES_AN_EDIT = 8000;
/** An apostrophe, and a share of the ranges into which office.js cuts a large block. */
const BYTES_A_CELL = 3;

export const widthOf = ({ cells }: Cells): number => cells.reduce((widest, row) => Math.max(widest, row.length), 0);

const someRows = (edit: Cells, from: number, to?: number): Cells => ({
  ...edit,
  at: { ...edit.at, row: edit.at.row + from },
  cells: edit.cells.slice(from, to),
});

const oneByOne = ({ at, cells }: Cells): Cells[] =>
  cells.flat().map((cell, offset) => ({ kind: "cells", at: { ...at, column: at.column + offset }, cells: [[cell]] }));

/** Excel is reported to put a block's values in the wrong cells where a filter hides part of it, but not a row's. */
function aroundFilters(edit: Cells, hiding: Hiding): Cells[] {
  const hidden = hiding.get(edit.at.sheet);
  if (!hidden) return [edit];
  const atRisk = hidden.columnsToo ? edit.cells.length : Math.max(0, hidden.rows - edit.at.row);
  const rows = edit.cells.slice(0, atRisk).map((_, at) => someRows(edit, at, at + 1));
  return [...(hidden.columnsToo ? rows.flatMap(oneByOne) : rows), someRows(edit, atRisk)].filter(({ cells }) =>
    cells.some((row) => row.some((cell) => cell !== null)),
  );
}

/** A block with its weight, or where it is too heavy for one request, its rows in order as several. */
function* weighed(edit: Cells): Generator<[Edit, number]> {
  const columns = widthOf(edit);
  let [first, bytes] = [0, BYTES_A_RANGE];
  for (const [at, row] of edit.cells.entries()) {
    const more = bytesOf(row) + columns * BYTES_A_CELL + (columns - row.length) * "null,".length;
    if (at > first && bytes + more > BATCH_BYTES) {
      yield [someRows(edit, first, at), bytes];
      [first, bytes] = [at, BYTES_A_RANGE];
    }
    bytes += more;
  }
  yield [someRows(edit, first), bytes];
}

/** Cuts edits, in order, into as few requests as Excel can safely take. */
export function requestsOf(edits: readonly Edit[], hiding: Hiding): Edit[][] {
  const pieces = edits.flatMap((edit): [Edit, number][] =>
    edit.kind === "cells"
      ? aroundFilters(edit, hiding).flatMap((part) => [...weighed(part)])
      : [[edit, BYTES_AN_EDIT + (edit.kind === "widths" ? edit.widths.length * BYTES_A_RANGE : 0)]],
  );
  const requests: Edit[][] = [];
  let room = 0;
  for (const [edit, bytes] of pieces) {
    if (bytes > room) {
      requests.push([]);
      room = BATCH_BYTES;
    }
    requests.at(-1)?.push(edit);
    room -= bytes;
  }
  return requests;
}
