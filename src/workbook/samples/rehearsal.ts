import type { Cell } from "../../core/cell";
import { put } from "../sheets/sheet";
import type { Area, Block, Content, Edit, Outline, ReadOptions, Unsubscribe, Workbook } from "../sheets/workbook";

/** By row and then column, with holes. */
type Contents = (Content | undefined)[][];

interface Sheet {
  hidden: boolean;
  revision: number;
  readonly contents: Contents;
  /** Those of its cells that have been written since the start. */
  written: Contents;
}

const valueOf = (content: Content | undefined): Cell =>
  content === undefined || content === "" || typeof content === "object" ? null : content;

const formulaOf = (content: Content | undefined): string | null =>
  typeof content === "object" ? content.formula : null;

function reachOf(contents: Contents): { rows: number; columns: number } {
  let [rows, columns] = [0, 0];
  contents.forEach((line, row) => {
    let filled = line.length;
    while (filled > 0 && (line[filled - 1] ?? "") === "") filled--;
    if (filled > 0) [rows, columns] = [row + 1, Math.max(columns, filled)];
  });
  return { rows, columns };
}

/** One edit for all that was written to a sheet. */
function blockOf(sheet: string, written: Contents): Edit[] {
  const top = written.findIndex(Boolean);
  if (top < 0) return [];
  const length = written.reduce((most, line) => Math.max(most, line.length), 0);
  const cells = Array.from(written.slice(top), (line) => Array.from({ length }, (_, at) => line?.[at] ?? null));
  return [put({ sheet, row: top, column: 0 }, cells)];
}

const never = (): Unsubscribe => () => {};

/**
 * Sheets that are in no workbook yet, on which a long job can be done with no round trip and no recalculation. What
 * the job comes to is then written once. No formula is worked out here, and nothing can be deleted or renamed.
 */
export class Rehearsal implements Workbook {
  readonly host = "browser";
  private readonly sheets = new Map<string, Sheet>();
  private readonly tables = new Map<string, Area>();
  private readonly resized = new Map<string, Edit[]>();
  private readonly others: Edit[] = [];

  /**
   * @param taken The names of the real workbook's sheets, which a new one must not have.
   * @param start The edits that lay out the sheets.
   */
  constructor(taken: readonly string[], start: readonly Edit[]) {
    for (const sheet of taken) this.apply({ kind: "addSheet", sheet });
    for (const edit of start) this.apply(edit);
    for (const sheet of this.sheets.values()) sheet.written = [];
    this.resized.clear();
    this.others.length = 0;
  }

  /** The edits that take the sheets from the start to how they now stand. */
  edits(): Edit[] {
    const ofKind = (kind: Edit["kind"]): Edit[] => this.others.filter((edit) => edit.kind === kind);
    return [
      ...ofKind("addSheet"),
      ...[...this.sheets].flatMap(([name, { written }]) => blockOf(name, written)),
      ...ofKind("addTable"),
      ...[...this.resized.values()].flat(),
      ...this.others.filter(({ kind }) => kind !== "addSheet" && kind !== "addTable"),
    ];
  }

  async outline(): Promise<Outline> {
    return {
      sheets: [...this.sheets].map(([name, { hidden, contents }]) => ({ name, hidden, ...reachOf(contents) })),
      tables: [...this.tables].map(([name, area]) => ({ name, area, hasTotalRow: false })),
    };
  }

  async read(areas: readonly Area[], { formulas }: ReadOptions = {}): Promise<Block[]> {
    return areas.map(({ sheet, row, column, rows, columns }) => {
      const { contents } = this.sheet(sheet);
      const grid = <T>(pick: (content: Content | undefined) => T): T[][] =>
        Array.from({ length: rows }, (_, down) => {
          const line = contents[row + down] ?? [];
          const cells: T[] = [];
          for (let across = 0; across < columns; across++) cells.push(pick(line[column + across]));
          return cells;
        });
      return { values: grid(valueOf), ...(formulas && { formulas: grid(formulaOf) }) };
    });
  }

  async write(edits: readonly Edit[]): Promise<void> {
    for (const edit of edits) this.apply(edit);
  }

  revisionOf = (sheet: string): number => this.sheet(sheet).revision;
  selection = (): Promise<Area> => Promise.reject(new Error("A rehearsal has no selection."));
  select = (): Promise<void> => Promise.resolve();
  errorMessage = (): undefined => undefined;
  openCopy = (): Promise<void> => Promise.reject(new Error("A rehearsal cannot open a file."));
  onChange = never;
  onSelect = never;
  onWaiting = never;

  private sheet(name: string): Sheet {
    const sheet = this.sheets.get(name);
    if (!sheet) throw new Error(`There is no sheet named "${name}".`);
    return sheet;
  }

  private resize(edit: Extract<Edit, { kind: "growTable" | "shrinkTable" }>): void {
    const { table, kind } = edit;
    const old = this.tables.get(table) ?? edit.area;
    const grown = { rows: Math.max(old.rows, edit.area.rows), columns: Math.max(old.columns, edit.area.columns) };
    const area = { ...edit.area, ...(kind === "growTable" && grown) };
    const hasShrunk = kind === "shrinkTable" || this.resized.get(table)?.some((each) => each.kind === "shrinkTable");
    this.tables.set(table, area);
    this.resized.set(table, [
      { kind: "growTable", table, area },
      ...(hasShrunk ? [{ kind: "shrinkTable", table, area } as const] : []),
    ]);
  }

  private apply(edit: Edit): void {
    switch (edit.kind) {
      case "cells": {
        const { row, column } = edit.at;
        const sheet = this.sheet(edit.at.sheet);
        sheet.revision++;
        return edit.cells.forEach((line, down) =>
          line.forEach((content, across) => {
            if (content === null) return;
            for (const each of [sheet.contents, sheet.written]) (each[row + down] ??= [])[column + across] = content;
          }),
        );
      }
      case "growTable":
      case "shrinkTable":
        return this.resize(edit);
      case "deleteSheet":
      case "renameSheet":
      case "deleteRows":
      case "renameTable":
        throw new Error(`A rehearsal cannot take the edit ${edit.kind}.`);
      case "addSheet":
        this.sheets.set(edit.sheet, { hidden: false, revision: 0, contents: [], written: [] });
        break;
      case "addTable":
        this.tables.set(edit.table, edit.area);
        break;
      case "hideSheet":
        this.sheet(edit.sheet).hidden = edit.hidden;
    }
    this.others.push(edit);
  }
}
