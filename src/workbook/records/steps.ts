import { isError, type Value } from "../../core/cell";
import type { Cells, Change } from "../../ledger/tables/changes";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import type { TableSpec } from "../../ledger/tables/spec";
import { storedCells, storedValue, TOO_LONG } from "../tables/columns";
import { Refusal } from "../sheets/refusal";
import { type HeldRow, type HeldTable, isEmpty } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import { RowFinder, type RowName, rowName, showRow } from "../tables/row-name";
import { type Content, LONGEST_TEXT, type Place } from "../sheets/workbook";
import { MOVED, type Removed, type Step, step } from "./log";

/** Finds the rows that steps name, in tables that were read whole. */
export class Finders {
  private readonly made = new Map<string, RowFinder>();

  constructor(readonly loaded: Loaded) {}

  of(table: string): RowFinder {
    const finder = this.made.get(table) ?? new RowFinder(this.loaded.get(table));
    this.made.set(table, finder);
    return finder;
  }
}

export function valueIn(table: HeldTable, row: HeldRow, column: string): Value {
  const cell = table.cell(row, column);
  return isError(cell) ? cell.error : (cell ?? "");
}

/** All of a row, the GM's own columns and formulas included. */
function wholeRow(table: HeldTable, held: HeldRow): Removed {
  const cells: Record<string, Content> = {};
  for (const [header, at] of [...table.columns, ...table.ownColumns()]) {
    const [cell, formula] = [held.cells[at], held.formulas?.[at]];
    if (formula) cells[header] = { formula };
    else if (!isEmpty(cell)) cells[header] = isError(cell) ? cell.error : cell;
  }
  return { number: held.row - table.site.area.row, cells };
}

/** Turns a close's changes into steps that name no address and hold all that it takes to reverse them. */
export function stepsFor(changes: readonly Change[], finders: Finders, soleDomain: string): Step[] {
  const newColumns = new Map<string, Step>();
  const need = (table: HeldTable, Column: string): void => {
    const Table = table.spec.name;
    if (!table.columns.has(Column)) newColumns.set(`${Table}\n${Column}`, step({ Action: "column", Table, Column }));
  };
  const refuseTwin = (table: HeldTable, name: RowName, twin: HeldRow): never => {
    const message = `${showRow(table.spec.name, name)} would be there twice. Rename or remove this row, then close again.`;
    throw new Refusal(message, table.place(twin.row));
  };

  const adding = (spec: TableSpec, given: Cells): Step => {
    const finder = finders.of(spec.name);
    const cells = storedCells(spec, given);
    const name = rowName(spec, (header) => cells[header], soleDomain);
    const twin = finder.findWritten(name, cells);
    if (twin) refuseTwin(finder.table, name, twin);
    for (const header of Object.keys(cells)) need(finder.table, header);
    return step({ Action: "add", Table: spec.name, ...name, After: JSON.stringify(cells) });
  };

  const locate = (raw: RawRow): { table: HeldTable; held: HeldRow; name: RowName } => {
    const finder = finders.of(raw.spec.name);
    const { table } = finder;
    const name = rowName(raw.spec, (header) => cellOf(raw, header), soleDomain);
    const held = finder.find(name);
    if (!held) throw new Error(`A close names ${showRow(raw.spec.name, name)}, which it did not read`);
    if (held !== table.rows[raw.index - 1]) refuseTwin(table, name, held);
    return { table, held, name };
  };

  /** A cell of Changes must hold all that the close takes away. */
  const kept = <T extends Value>(before: T, place: Place): T => {
    if (String(before).length <= LONGEST_TEXT) return before;
    throw new Refusal(`Closing the month keeps a copy of this, but it is ${TOO_LONG}. Shorten its text.`, place);
  };

  /** A row that changes its name or its domain is logged under each, so that a later rename follows the right half. */
  const moving = (raw: RawRow, sets: Cells): Step[] => {
    const { table, held, name } = locate(raw);
    const Column = Object.keys(sets).find((header) => table.formula(held, header)) ?? "";
    const before = Object.fromEntries([...table.columns.keys()].map((each) => [each, valueIn(table, held, each)]));
    const Before = kept(JSON.stringify(wholeRow(table, held)), table.place(held.row));
    return [
      step({
        Action: "remove",
        Table: raw.spec.name,
        ...name,
        Column,
        Before,
        Formula: table.formula(held, Column) ?? "",
      }),
      { ...adding(raw.spec, { ...before, ...sets }), Column: MOVED },
    ];
  };

  const sets = changes.filter((change) => change.kind === "set");
  const moved = new Map<RawRow, Record<string, Value>>(
    sets.filter(({ row, column }) => row.spec.identity.includes(column)).map(({ row }) => [row, {}]),
  );
  for (const { row, column, value } of sets) Object.assign(moved.get(row) ?? {}, { [column]: value });

  const inPlace = changes.filter((change) => change.kind === "add" || !moved.has(change.row));
  const steps = inPlace.map((change): Step => {
    if (change.kind === "add") return adding(change.table, change.cells);
    const { table, held, name } = locate(change.row);
    const Table = table.spec.name;
    if (change.kind === "remove") {
      return step({
        Action: "remove",
        Table,
        ...name,
        Before: kept(JSON.stringify(wholeRow(table, held)), table.place(held.row)),
      });
    }
    const [Column, After] = [change.column, storedValue(table.spec, change.column, change.value)];
    if (After !== "") need(table, Column);
    const place = table.place(held.row, Column);
    const [Before, Formula] = [
      kept(valueIn(table, held, Column), place),
      kept(table.formula(held, Column) ?? "", place),
    ];
    return step({ Action: "set", Table, ...name, Column, Before, After, Formula });
  });
  steps.push(...[...moved].flatMap(([raw, cells]) => moving(raw, cells)));
  return [...newColumns.values(), ...steps];
}
