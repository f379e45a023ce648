import type { Cell } from "../../core/cell";
import { eventually, isCalculated } from "../sheets/calculating";
import type { Area, Content, Edit, Outline, SheetOutline, TableOutline, Workbook } from "../sheets/workbook";

const SHEET = "Reeve check";
const TABLE = "ReeveCheck_";

/** Throws unless two pieces of plain data are alike. */
export function same(what: string, found: unknown, expected: unknown): void {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor?.name === "Object" ? Object.fromEntries(Object.entries(value).sort()) : value;
  const [got, wanted] = [found, expected].map((each) => JSON.stringify(each, sorted) ?? "nothing") as [string, string];
  if (got === wanted) return;
  const from = Math.max(0, [...wanted].findIndex((letter, at) => letter !== got[at]) - 100);
  throw new Error(`${what}: expected ${wanted.slice(from, from + 300)} but found ${got.slice(from, from + 300)}`);
}

export const isScratchSheet = (name: string): boolean => name.startsWith(SHEET);

/** One empty sheet to try things on, with names for a second sheet and a table that nothing else has. */
export class Scratch {
  readonly sheet: string;
  /** Not yet added. Its name is one that a formula must quote. */
  readonly otherSheet: string;
  readonly table: string;

  constructor(
    readonly workbook: Workbook,
    { sheets, tables }: Outline,
  ) {
    const taken = new Set([...sheets, ...tables].map(({ name }) => name.toLowerCase()));
    const namesOf = (n: number): [string, string, string] => [`${SHEET} ${n}`, `${SHEET} ${n}'s twin`, `${TABLE}${n}`];
    let n = 1;
    while (namesOf(n).some((name) => taken.has(name.toLowerCase()))) n++;
    [this.sheet, this.otherSheet, this.table] = namesOf(n);
  }

  /** From "B2" or "B2:D5", within columns A to Z. */
  area(address: string, sheet = this.sheet): Area {
    const [from = "", to = from] = address.split(":");
    const [row, column] = [Number(from.slice(1)) - 1, from.charCodeAt(0) - 65];
    return { sheet, row, column, rows: Number(to.slice(1)) - row, columns: to.charCodeAt(0) - 64 - column };
  }

  cells(address: string, cells: readonly (readonly (Content | null)[])[], sheet = this.sheet): Edit {
    const { row, column } = this.area(address);
    return { kind: "cells", at: { sheet, row, column }, cells };
  }

  write(...edits: Edit[]): Promise<void> {
    return this.workbook.write(edits);
  }

  put(address: string, cells: readonly (readonly (Content | null)[])[]): Promise<void> {
    return this.write(this.cells(address, cells));
  }

  /** A table over A1:B4, of a, b and c with 1, 2 and 3. */
  addTable(): Promise<void> {
    const rows = [["Item", "Tally"], ...["a", "b", "c"].map((item, at) => [item, at + 1])];
    return this.write(this.cells("A1", rows), this.tableEdit("addTable", "A1:B4"));
  }

  tableEdit(kind: "addTable" | "growTable" | "shrinkTable" | "deleteRows", address: string): Edit {
    return { kind, table: this.table, area: this.area(address) };
  }

  async values(address: string): Promise<Cell[][]> {
    const [block] = await this.workbook.read([this.area(address)]);
    return block?.values ?? [];
  }

  /** The values of an area, once the formula at its top left has an answer. */
  calculated(address: string): Promise<Cell[][]> {
    return eventually(
      () => this.values(address),
      (values) => isCalculated(values[0]?.[0]),
    );
  }

  async sheetOutline(sheet = this.sheet): Promise<SheetOutline | undefined> {
    return (await this.workbook.outline()).sheets.find(({ name }) => name === sheet);
  }

  async tableOutline(): Promise<TableOutline | undefined> {
    return (await this.workbook.outline()).tables.find(({ name }) => name === this.table);
  }
}

/** Runs `work` on a new sheet, and removes its sheets however it ends. */
export async function onScratch<T>(workbook: Workbook, work: (scratch: Scratch) => Promise<T>): Promise<T> {
  const scratch = new Scratch(workbook, await workbook.outline());
  await scratch.write({ kind: "addSheet", sheet: scratch.sheet });
  try {
    return await work(scratch);
  } finally {
    const { sheets } = await workbook.outline();
    const ours = sheets.filter(({ name }) => name === scratch.sheet || name === scratch.otherSheet);
    await workbook.write(ours.map(({ name }) => ({ kind: "deleteSheet", sheet: name })));
  }
}

/** One promise that every Workbook keeps. `run` throws if this one breaks it. */
export interface Case {
  readonly name: string;
  /** What a stand-in for a spreadsheet may lack: formulas that calculate, with Reeve's functions among them. */
  readonly calculates?: true;
  run(scratch: Scratch): Promise<void>;
}

export const outcomeOf = (work: Promise<unknown>): Promise<"refused" | "accepted"> =>
  work.then(
    () => "accepted",
    () => "refused",
  );
