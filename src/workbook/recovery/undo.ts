import { MONTHS } from "../../ledger/tables/history";
import { clearRows, dropColumns } from "../tables/clear";
import { Editors } from "../tables/editor";
import { type HeldRow, isFilled } from "../tables/held-table";
import { load } from "../tables/load";
import { rowsOfMonth } from "../tables/scan";
import type { Edit, Workbook } from "../sheets/workbook";
import { addedCells, movesIn, removedRow, type Step } from "../records/log";
import { flagEdits } from "../records/claims";
import { postedMonths, rankOf } from "../records/posted";
import { CLAIMS } from "../tables/records";
import { isPosting } from "./redo";
import type { Scene } from "./scene";
import { type Finders, valueIn } from "../records/steps";

/** Puts back what the steps changed. Doing so twice, or where a step was never carried out, does no harm. */
export function restoringEdits(steps: readonly Step[], finders: Finders): Edit[] {
  const editors = new Editors();
  const sets: [Step, HeldRow][] = [];
  const place = (each: Step): number => (each.Action === "remove" ? removedRow(each).number : 0);
  const undone = new Set<Step>();
  for (const [departure, arrival] of movesIn(steps)) {
    const finder = finders.loaded.find(arrival.Table) && finders.of(arrival.Table);
    const held = finder && (finder.named(arrival)[0] ?? finder.find(departure));
    if (!held) continue;
    const [{ cells: before }, after] = [removedRow(departure), addedCells(arrival)];
    for (const header of finder.table.columns.keys()) {
      if (before[header] !== after[header]) editors.of(finder.table).set(held.row, header, before[header] ?? "");
    }
    undone.add(departure).add(arrival);
  }
  for (const each of [...steps].sort((a, b) => place(a) - place(b))) {
    if (!finders.loaded.find(each.Table) || undone.has(each)) continue;
    const finder = finders.of(each.Table);
    const editor = editors.of(finder.table);
    if (each.Action === "add") editor.clear(finder.findWritten(each, addedCells(each)));
    if (each.Action === "remove") {
      const { number, cells } = removedRow(each);
      const old = finder.table.body[number - 1];
      const held = finder.findWritten(each, cells) ?? (old && !isFilled(old) ? old : undefined);
      if (!held) editor.append(cells);
      else for (const [header, content] of Object.entries(cells)) editor.set(held.row, header, content);
    }
    const held = each.Action === "set" && finder.find(each);
    if (held) sets.push([each, held]);
  }
  // Where two closes set one cell, the one whose value stands there has the last word.
  const stands = ([{ Table, Column, After }, held]: [Step, HeldRow]): number =>
    Number(valueIn(finders.of(Table).table, held, Column) === After);
  for (const [{ Table, Column, Before, Formula }, held] of sets.sort((a, b) => stands(a) - stands(b))) {
    editors.of(finders.of(Table).table).set(held.row, Column, Formula ? { formula: Formula } : Before);
  }
  return editors.edits();
}

async function columnEdits(workbook: Workbook, added: readonly Step[], finders: Finders): Promise<Edit[]> {
  const specs = [...new Set(added.flatMap(({ Table }) => finders.loaded.find(Table)?.spec ?? []))];
  const loaded = await load(workbook, specs, false);
  return specs.flatMap(({ name }) => {
    const headers = added.filter(({ Table }) => Table === name).map(({ Column }) => Column);
    return dropColumns(loaded.get(name), new Set(headers));
  });
}

/**
 * Takes back all that was written for a month, in the reverse of the order in which a close writes it. Months goes
 * first and the logs last, so wherever this stops the month is an unfinished close that can still be undone.
 */
export async function undoMonth(workbook: Workbook, { month, logs, finders, records }: Scene): Promise<void> {
  const months = finders.loaded.get(MONTHS.name);
  const steps = logs.flatMap((log) => log.steps);
  const restoring = [
    ...clearRows(months, rowsOfMonth(months, month)),
    ...restoringEdits(
      steps.filter((each) => !isPosting(each)),
      finders,
    ),
  ];
  const previous = postedMonths(months)
    .filter((each) => rankOf(each.month) < rankOf(month))
    .at(-1);
  const forgetting = [...records]
    .reverse()
    .flatMap((table) => [
      ...(table.spec === CLAIMS ? flagEdits(table, previous, true) : []),
      ...clearRows(table, rowsOfMonth(table, month)),
    ]);
  const added = steps.filter(({ Action }) => Action === "column");
  if (added.length === 0) return workbook.write([...restoring, ...forgetting]);
  await workbook.write(restoring);
  await workbook.write([...(await columnEdits(workbook, added, finders)), ...forgetting]);
}
