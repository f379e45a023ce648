import { type Filled, type Rename, Renamer } from "../../ledger/amendments/renamer";
import { type Cell, isError, textOf } from "../../core/cell";
import { identityKey } from "../../ledger/tables/changes";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { BOOKS } from "../../edition";
import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { isBegin } from "../records/log";
import { pack } from "../records/packing";
import { postedMonths } from "../records/posted";
import { MonthTally, Tally } from "../records/seal";
import { type Difference, forgetSeen, recordsIn } from "../records/input-snapshot";
import { loadLedger } from "../records/ledger-tables";
import { TableEditor } from "../tables/editor";
import { footOf, type HeldRow, type HeldTable, isFilled } from "../tables/held-table";
import { CHANGES, SEEN } from "../tables/records";
import { eachChunk, monthOf } from "../tables/scan";
import type { Edit, Workbook } from "../sheets/workbook";

export type { Rename };

/** A table's edits in two lots: new checksums, which are written first, and the names. */
class Rewriting {
  readonly seals: TableEditor;
  readonly names: TableEditor;

  constructor(readonly table: HeldTable) {
    [this.seals, this.names] = [new TableEditor(table), new TableEditor(table)];
  }

  put(held: HeldRow, cells: Filled): void {
    for (const [header, cell] of Object.entries(cells)) {
      if (cell !== null && cell !== undefined && !isError(cell) && cell !== this.table.cell(held, header))
        this.names.set(held.row, header, cell);
    }
  }

  /** Visits the filled rows of a long table. */
  async visit(workbook: Workbook, each: (held: HeldRow, cells: Filled) => void): Promise<void> {
    const isOurs = (held: HeldRow): boolean => held.row < footOf(this.table.site) && isFilled(held);
    await eachChunk(workbook, this.table, (rows) =>
      rows.filter(isOurs).forEach((held) => each(held, this.table.record(held))),
    );
  }
}

const postingKey = ({ Month, Domain }: Filled): string => identityKey([textOf(Month), textOf(Domain)]);

/** Renames in the Journal and Months, and gives each row of Months its checksum from now on. */
async function renamePostings(
  workbook: Workbook,
  renamer: Renamer,
  journal: Rewriting,
  months: Rewriting,
): Promise<Map<string, Cell>> {
  const tallies = new Map<string, [before: MonthTally, after: MonthTally]>();
  await journal.visit(workbook, (held, cells) => {
    const month = monthOf(journal.table, held);
    const pair = tallies.get(month) ?? [new MonthTally(), new MonthTally()];
    const renamed = renamer.line(cells);
    tallies.set(month, pair);
    pair[0].add({ ...cells, Domain: renamed.Domain });
    pair[1].add(renamed);
    journal.put(held, renamed);
  });
  for (const held of months.table.body) months.put(held, { Domain: renamer.domain(months.table.cell(held, "Domain")) });

  const checksums = new Map<string, Cell>();
  for (const { month, rows, entries } of postedMonths(months.table)) {
    const [before, after] = tallies.get(month) ?? [new MonthTally(), new MonthTally()];
    const renamed = entries.map((cells) => renamer.row(MONTHS.name, cells));
    const broken = new Set(before.broken(renamed));
    after.sealed(renamed).forEach((sealed, at) => {
      const [held, old = {}] = [rows[at], renamed[at]];
      // A seal that was already broken stays so, or a rename would hide an edit.
      const Checksum = broken.has(old) ? (old.Checksum ?? null) : sealed.Checksum;
      if (held && Checksum !== old.Checksum) months.seals.set(held.row, "Checksum", sealed.Checksum);
      checksums.set(postingKey(old), Checksum);
    });
  }
  return checksums;
}

/** A row's key, as Changes and Seen hold it. */
function renamedKey(renamer: Renamer, table: string, key: Cell, about: Filled): Cell | undefined {
  const header = TABLE_LIST.find(({ name }) => name === table)?.key ?? "";
  return renamer.row(table, { [header]: key }, about)[header];
}

function renamedStep(renamer: Renamer, cells: Filled, checksums: ReadonlyMap<string, Cell>): Filled {
  const { Action, Key = null, Domain = null, Before = null, After = null } = cells;
  const [table, column] = [textOf(cells.Table), textOf(cells.Column)];
  const about = { Domain, Month: cells.Dated };
  const renamed = { ...cells, Key: renamedKey(renamer, table, Key, about), Domain: renamer.domain(Domain) };
  if (Action === "set") {
    return {
      ...renamed,
      Before: renamer.row(table, { [column]: Before }, about)[column],
      After: renamer.row(table, { [column]: After }, about)[column],
    };
  }
  try {
    if (Action === "remove") {
      const removed = JSON.parse(String(Before));
      return {
        ...renamed,
        Before: JSON.stringify({
          ...removed,
          cells: renamer.row(table, removed.cells, { ...removed.cells, ...about }),
        }),
      };
    }
    if (Action !== "add") return renamed;
    const written = JSON.parse(String(After));
    const added = renamer.row(table, written, { ...written, ...about });
    const Checksum = table === MONTHS.name ? checksums.get(postingKey(added)) : undefined;
    return { ...renamed, After: JSON.stringify(Checksum ? { ...added, Checksum } : added) };
  } catch {
    // The row was edited by hand, and its close already fails its checksum.
    return renamed;
  }
}

async function renameLogs(
  workbook: Workbook,
  renamer: Renamer,
  changes: Rewriting,
  checksums: ReadonlyMap<string, Cell>,
): Promise<void> {
  const logs = new Map<string, { begin?: HeldRow; before: Tally; after: Tally }>();
  await changes.visit(workbook, (held, cells) => {
    const log = logs.get(textOf(cells.Close)) ?? { before: new Tally(), after: new Tally() };
    logs.set(textOf(cells.Close), isBegin(cells) ? { ...log, begin: held } : log);
    if (isBegin(cells)) return;
    const renamed = renamedStep(renamer, cells, checksums);
    log.before.add(cells);
    log.after.add(renamed);
    changes.put(held, renamed);
  });
  for (const { begin, before, after } of logs.values()) {
    const isStale =
      begin && changes.table.cell(begin, "After") === before.checksum() && before.checksum() !== after.checksum();
    if (isStale) changes.seals.set(begin.row, "After", after.checksum());
  }
}

/** Renames in Seen, so that the next close does not list every row of a renamed domain as new. */
function seenEdits(renamer: Renamer, seen: HeldTable): Edit[] {
  const editor = new TableEditor(seen);
  for (const { rows, difference } of recordsIn(seen)) {
    const renamed = difference.map(([name, cells]): Difference[number] => {
      const [table = "", key = "", domain = "", dated = ""] = name.split("\n");
      const about = { ...cells, Domain: domain, Month: dated };
      const parts = [renamedKey(renamer, table, key, about), renamer.domain(domain), dated].map(textOf);
      return [`${table}\n${identityKey(parts)}`, cells && (renamer.row(table, cells, about) as typeof cells)];
    });
    if (JSON.stringify(renamed) === JSON.stringify(difference)) continue;
    const parts = pack(renamed);
    const Month = rows[0] && monthOf(seen, rows[0]);
    rows.forEach(({ row }, at) => editor.set(row, "Record", parts[at] ?? ""));
    parts.slice(rows.length).forEach((Record, at) => editor.append({ Month, Part: rows.length + at + 1, Record }));
  }
  return editor.edits();
}

/**
 * Carries a new name into the Journal, Months, Changes and Seen, and seals again the months that were sound.
 * The input tables are the caller's to change. New checksums go first, so if this stops, calling it again finishes it.
 */
export async function renameInHistory(workbook: Workbook, rename: Rename): Promise<void> {
  const renamer = new Renamer(rename, BOOKS);
  const loaded = await loadLedger(workbook, "closing");
  const [journal, months, changes] = [JOURNAL, MONTHS, CHANGES].map(({ name }) => new Rewriting(loaded.get(name))) as [
    Rewriting,
    Rewriting,
    Rewriting,
  ];
  await renameLogs(workbook, renamer, changes, await renamePostings(workbook, renamer, journal, months));
  const seen = loaded.find(SEEN.name);
  forgetSeen(workbook);
  await workbook.write([
    ...[months, changes].flatMap(({ seals }) => seals.edits()),
    ...[journal, months, changes].flatMap(({ names }) => names.edits()),
    ...(seen ? seenEdits(renamer, seen) : []),
  ]);
}
