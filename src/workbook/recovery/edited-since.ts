import type { Value } from "../../core/cell";
import { quoted } from "../../core/words";
import { MADE_FOR } from "../../ledger/tables/spec";
import type { Finding } from "../sheets/finding";
import { footOf, type HeldRow, type HeldTable, isEmpty } from "../tables/held-table";
import { showRow } from "../tables/row-name";
import { rowsOfMonth } from "../tables/scan";
import { addedCells, MOVED, removedRow, type Step } from "../records/log";
import { isPosting } from "./redo";
import type { Scene } from "./scene";
import { valueIn } from "../records/steps";

const shown = (value: Value): string => (value === "" ? "blank" : quoted(value));

/** What the GM typed in columns of their own, in a row that is to be cleared. */
function notesIn(table: HeldTable, held: HeldRow): Finding[] {
  return [...table.ownColumns()]
    .filter(([, at]) => !isEmpty(held.cells[at]) && !held.formulas?.[at])
    .map(([header, at]) => ({
      message: `${table.spec.name} has your own ${header} on a row that will be cleared.`,
      place: { ...table.place(held.row), column: table.site.area.column + at },
    }));
}

function editsToRow(table: HeldTable, held: HeldRow, added: Step, rivals: readonly Step[]): Finding[] {
  // A row that was only handed over keeps what has been typed in it.
  if (added.Column === MOVED) return [];
  const written = rivals.map(addedCells);
  // An upgrade marks the rows that a format 1 close added.
  const edited = Object.entries(table.record(held)).filter(
    ([header, cell]) => !(header in MADE_FOR) && written.every((w) => w[header] !== cell),
  );
  const findings = edited.map(([header]) => ({
    message: `${showRow(added.Table, added)} was added when the month closed and will be cleared, but its ${header} has been edited since.`,
    place: table.place(held.row, header),
  }));
  return [...findings, ...notesIn(table, held)];
}

function editsToCell(table: HeldTable, held: HeldRow, set: Step, rivals: readonly Step[]): Finding[] {
  const [value, formula] = [valueIn(table, held, set.Column), table.formula(held, set.Column)];
  const isKnown = ({ Before, After, Formula }: Step): boolean =>
    formula ? formula === Formula : value === Before || value === After;
  if (rivals.some(isKnown)) return [];
  const was = `Closing the month changed it from ${shown(set.Formula || set.Before)} to ${shown(set.After)}.`;
  const message = `${showRow(set.Table, set)}, ${set.Column} is now ${shown(formula ?? value)}. ${was}`;
  return [{ message, place: table.place(held.row, set.Column) }];
}

/** Whether any edit of a close has yet to be made. If none has, whatever differs from the close was typed since. */
export function hasEditsLeft({ copy, finders }: Scene): boolean {
  return (copy?.log.steps ?? []).some((each) => {
    if (isPosting(each) || !finders.loaded.find(each.Table)) return false;
    const finder = finders.of(each.Table);
    const { table } = finder;
    if (each.Action === "column") return !table.columns.has(each.Column);
    if (each.Action === "remove")
      return (finder.find(each) ?? finder.findWritten(each, removedRow(each).cells)) !== undefined;
    if (each.Action === "set") {
      const held = finder.find(each);
      return held !== undefined && valueIn(table, held, each.Column) === each.Before;
    }
    const held = finder.findWritten(each, addedCells(each));
    return (
      !held ||
      held.row >= footOf(table.site) ||
      Object.keys(addedCells(each)).some((header) => isEmpty(table.cell(held, header)))
    );
  });
}

/** What has been typed since a close in the cells that undoing or finishing it would overwrite. */
export function editedSince({ month, logs, finders, records, reachedMonths }: Scene): Finding[] {
  const byCell = new Map<string, [Step, ...Step[]]>();
  for (const each of logs.flatMap(({ steps }) => steps)) {
    if (isPosting(each) || each.Action === "column" || each.Action === "remove") continue;
    const key = JSON.stringify([each.Table, each.Key, each.Domain, each.Dated, each.Column]);
    byCell.set(key, [each, ...(byCell.get(key) ?? [])]);
  }
  const findings = [...byCell.values()].flatMap((rivals): Finding[] => {
    const [first] = rivals;
    const finder = finders.loaded.find(first.Table) && finders.of(first.Table);
    const held = first.Action === "add" ? finder?.findWritten(first, addedCells(first)) : finder?.find(first);
    if (finder && held) return (first.Action === "add" ? editsToRow : editsToCell)(finder.table, held, first, rivals);
    if (first.Action === "add" && !reachedMonths) return [];
    return [
      { message: `${showRow(first.Table, first)} has been renamed or removed since, and will be left as it is.` },
    ];
  });
  const notes = records.flatMap((table) => rowsOfMonth(table, month).flatMap((held) => notesIn(table, held)));
  const lost = reachedMonths && !logs.some(({ isWhole }) => isWhole);
  const warning = `The record of what ${month} changed is missing or was edited, so no input can be put back.`;
  return [...(lost ? [{ message: warning }] : []), ...findings, ...notes];
}
