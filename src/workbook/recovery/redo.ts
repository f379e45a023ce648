import { MONTHS } from "../../ledger/tables/history";
import { Editors } from "../tables/editor";
import type { Edit } from "../sheets/workbook";
import { addedCells, movesIn, removedRow, type Step } from "../records/log";
import { type Finders, valueIn } from "../records/steps";

export const isPosting = ({ Table }: Step): boolean => Table === MONTHS.name;

function carryOut(steps: readonly Step[], finders: Finders): Edit[] {
  const editors = new Editors();
  const [moves, made] = [movesIn(steps), new Set<Step>()];
  for (const each of steps) {
    const finder = finders.of(each.Table);
    const editor = editors.of(finder.table);
    const arrival = moves.get(each);
    const moved = arrival && (finder.named(arrival)[0] ?? finder.find(each));
    if (moved) {
      const cells = addedCells(arrival);
      for (const header of new Set([...Object.keys(cells), ...finder.table.columns.keys()])) {
        if (valueIn(finder.table, moved, header) !== (cells[header] ?? ""))
          editor.set(moved.row, header, cells[header] ?? "");
      }
      made.add(each).add(arrival);
    }
    if (made.has(each)) continue;
    if (each.Action === "add") {
      const cells = addedCells(each);
      const written = finder.findWritten(each, cells);
      if (!written) editor.append(cells);
      else
        for (const header of new Set([...Object.keys(cells), ...finder.table.columns.keys()])) {
          editor.set(written.row, header, cells[header] ?? "");
        }
      continue;
    }
    const held = finder.find(each);
    if (held && each.Action === "set") editor.set(held.row, each.Column, each.After);
    if (each.Action === "remove") editor.clear(held ?? finder.findWritten(each, removedRow(each).cells));
  }
  return editors.edits();
}

/** The edits that carry out a close's steps, Months last. They give the same cells however many were made before. */
export const redoEdits = (steps: readonly Step[], finders: Finders): Edit[] => [
  ...carryOut(
    steps.filter((each) => !isPosting(each)),
    finders,
  ),
  ...carryOut(steps.filter(isPosting), finders),
];
