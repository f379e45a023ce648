import { type Cell, textOf, type Value } from "../../core/cell";
import type { HeldRow, HeldTable } from "../tables/held-table";
import type { RowName } from "../tables/row-name";
import type { Content } from "../sheets/workbook";
import { checksumOf, type Entry } from "./seal";

/** One thing that a close does to a table, as a row of Changes holds it. */
export type Step = RowName & {
  readonly Action: "set" | "add" | "remove" | "column";
  readonly Table: string;
  readonly Column: string;
  /** For "remove", a `Removed` as JSON. */
  readonly Before: Value;
  /** For "add", the row's cells as JSON. */
  readonly After: Value;
  readonly Formula: string;
};

export interface Removed {
  /** Its row below the header, to which it returns if that is still blank. */
  readonly number: number;
  readonly cells: Readonly<Record<string, Content>>;
}

/** All that one close does, or as much of it as reached the workbook. */
export interface Log {
  readonly id: string;
  readonly steps: readonly Step[];
  readonly isWhole: boolean;
}

export function step(given: Pick<Step, "Action" | "Table"> & Partial<Step>): Step {
  const {
    Key = "",
    Domain = "",
    Dated = "",
    Column = "",
    Before = "",
    After = "",
    Formula = "",
    Action,
    Table,
  } = given;
  return { Key, Domain, Dated, Column, Before, After, Formula, Action, Table };
}

export const addedCells = ({ After }: Step): Record<string, Value> => JSON.parse(String(After));

export const removedRow = ({ Before }: Step): Removed => JSON.parse(String(Before));

/** In the Column of an "add" step: it is the row of the "remove" step before it, which stays where it is on its sheet. */
export const MOVED = "(moved)";

/** Each step that adds a moved row, by the step that removes it. */
export const movesIn = (steps: readonly Step[]): Map<Step, Step> =>
  new Map(
    steps.flatMap((each, at) => {
      const before = steps[at - 1];
      return each.Action === "add" && each.Column === MOVED && before?.Action === "remove" ? [[before, each]] : [];
    }),
  );

/** The rows of Changes for a close: a begin row with the checksum of the rest, then a row for each step. */
export function logRows(month: string, id: string, steps: readonly Step[]): Record<string, Value>[] {
  const rows = steps.map((each, at) => ({ Month: month, Close: id, Step: at + 1, ...each }));
  return [{ Month: month, Close: id, Step: 0, Action: "begin", After: checksumOf(rows) }, ...rows];
}

export const isBegin = (entry: Entry): boolean => entry.Action === "begin";

function stepOf(entry: Readonly<Record<string, Cell>>): Step {
  const text = (header: string): string => String(entry[header] ?? "");
  return {
    Action: text("Action") as Step["Action"],
    Table: text("Table"),
    Key: text("Key"),
    Domain: text("Domain"),
    Dated: text("Dated"),
    Column: text("Column"),
    Before: (entry.Before ?? "") as Value,
    After: (entry.After ?? "") as Value,
    Formula: text("Formula"),
  };
}

/** The logs among one month's rows of Changes. One that fails its checksum has no steps, since none can be trusted. */
export function logsIn(changes: HeldTable, rows: readonly HeldRow[]): Log[] {
  const entries = rows.map((row) => changes.record(row));
  const ids = new Set(entries.map(({ Close }) => textOf(Close)).filter(Boolean));
  return [...ids].map((id) => {
    const own = entries.filter(({ Close }) => Close === id);
    const rest = own.filter((entry) => !isBegin(entry)).sort((a, b) => Number(a.Step) - Number(b.Step));
    const isWhole = own.find(isBegin)?.After === checksumOf(rest);
    return { id, isWhole, steps: isWhole ? rest.map(stepOf) : [] };
  });
}
