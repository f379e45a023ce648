import { type Cell, textOf } from "../../core/cell";
import { identityKey } from "../../ledger/tables/changes";
import type { TableSpec } from "../../ledger/tables/spec";
import { quoted } from "../../core/words";
import { type HeldRow, type HeldTable, isFilled } from "./held-table";
import { keyOf } from "../../core/names";
import { remembered } from "../../core/remembered";

/** A row's identity, which finds it again however its table has been sorted. */
export interface RowName {
  readonly Key: string;
  readonly Domain: string;
  readonly Dated: string;
}

/** @param soleDomain Stands in for a blank Domain, so that the row is still found once there is a second domain. */
export function rowName(spec: TableSpec, cellIn: (header: string) => Cell | undefined, soleDomain = ""): RowName {
  const has = (header: string): boolean => header !== spec.key && spec.identity.includes(header);
  return {
    Key: textOf(cellIn(spec.key)),
    Domain: has("Domain") ? textOf(cellIn("Domain")) || soleDomain : "",
    Dated: has("Month") ? textOf(cellIn("Month")) : "",
  };
}

export const nameKey = ({ Key, Domain, Dated }: RowName): string => identityKey([Key, Domain, Dated]);

/** For messages: `Projects "Keep" (Gullhaven)`. */
export function showRow(table: string, { Key, Domain, Dated }: RowName): string {
  const scope = [Domain, Dated].filter(Boolean).join(", ");
  return `${table} ${quoted(Key)}${scope ? ` (${scope})` : ""}`;
}

const rowsByKey = remembered((table: HeldTable): Map<string, HeldRow[]> => {
  const rows = new Map<string, HeldRow[]>();
  let last: { cell: Cell; key: string } | undefined;
  for (const row of table.rows.filter(isFilled)) {
    const cell = table.cell(row, table.spec.key);
    if (last?.cell !== cell) last = { cell, key: keyOf(textOf(cell)) };
    if (!rows.get(last.key)?.push(row)) rows.set(last.key, [row]);
  }
  return rows;
});

/** Finds the rows of a table, and those stranded below it, by name. */
export class RowFinder {
  private readonly byKey: ReadonlyMap<string, readonly HeldRow[]>;
  private readonly byName = new Map<string, HeldRow[]>();
  private readonly indexed = new Set<string>();
  /** A half-written row may fit several names. It goes to the first that asks. */
  private readonly partsGiven = new Map<HeldRow, string>();

  constructor(readonly table: HeldTable) {
    this.byKey = rowsByKey(table);
  }

  /** The rows of exactly that name. Only rows with its key are named in full, so a long table costs little. */
  named(name: RowName): readonly HeldRow[] {
    const { table, indexed, byName } = this;
    const key = keyOf(name.Key);
    for (const row of indexed.has(key) ? [] : (this.byKey.get(key) ?? [])) {
      const whole = nameKey(rowName(table.spec, (header) => table.cell(row, header)));
      if (!byName.get(whole)?.push(row)) byName.set(whole, [row]);
    }
    indexed.add(key);
    return byName.get(nameKey(name)) ?? [];
  }

  /** The row of that name, or else the one that leaves its Domain blank. */
  find(name: RowName): HeldRow | undefined {
    return this.named(name)[0] ?? this.named({ ...name, Domain: "" })[0];
  }

  /** The row that was written with `cells`, even if the writing or the clearing of it stopped half-way. */
  findWritten(name: RowName, cells: Readonly<Record<string, unknown>>): HeldRow | undefined {
    const whole = this.named(rowName(this.table.spec, (header) => cells[header] as Cell))[0] ?? this.named(name)[0];
    if (whole) return whole;
    const key = nameKey(name);
    const fits = (row: HeldRow): boolean =>
      (this.partsGiven.get(row) ?? key) === key &&
      Object.entries(this.table.record(row)).every(([header, cell]) => cell === cells[header]);
    const partNames = [{ Domain: "" }, { Dated: "" }, { Domain: "", Dated: "" }];
    const part = partNames.flatMap((blanks) => this.named({ ...name, ...blanks })).find(fits);
    if (part) this.partsGiven.set(part, key);
    return part;
  }
}
