import { columnLetters } from "../../core/cell";
import { put } from "../sheets/sheet";
import type { Area, Content, Edit, Formula } from "../sheets/workbook";

export interface Corner {
  readonly row: number;
  readonly column: number;
}

/** Cells side by side and one below another, from a corner. */
export interface Part extends Corner {
  readonly cells: readonly (readonly (Content | null)[])[];
}

export const is = (formula: string): Formula => ({ formula: `=${formula}` });

export const below = ({ row, column }: Corner, rows: number, across = 0): string =>
  `$${columnLetters(column + across)}$${row + rows + 1}`;

/** Counts from 1. */
export const times = <T>(length: number, each: (number: number) => T): T[] =>
  Array.from({ length }, (_, at) => each(at + 1));

/** A column of the numbers from 0, taken from the rows of an empty column of the sheet. */
export function fromZero(count: number, emptyColumn: number): string {
  const top = { row: 0, column: emptyColumn };
  return `(ROW(${below(top, 0)}:${below(top, count - 1)})-ROW(${below(top, 0)}))`;
}

export const areaOf = (sheet: string, { row, column, cells }: Part): Area => ({
  ...{ sheet, row, column },
  ...{ rows: cells.length, columns: cells[0]?.length ?? 1 },
});

export const partEdits = (sheet: string, parts: Readonly<Record<string, Part>>): Edit[] =>
  Object.values(parts).map(({ row, column, cells }) => {
    const width = Math.max(...cells.map(({ length }) => length));
    return put(
      { sheet, row, column },
      cells.map((line) => times(width, (number) => line[number - 1] ?? null)),
    );
  });

/** Each filled cell of some parts, with its place. */
export const cellsIn = (parts: Readonly<Record<string, Part>>): (Corner & { content: Content })[] =>
  Object.values(parts).flatMap(({ row, column, cells }) =>
    cells.flatMap((line, down) =>
      line.flatMap((content, across) =>
        content === null ? [] : { row: row + down, column: column + across, content },
      ),
    ),
  );

/** A column of labelled steps, each of which has its formula to the right of its label. */
export class Workings<Step extends string> {
  constructor(
    private readonly at: Corner,
    private readonly steps: readonly Step[],
  ) {}

  /** A step's cell, in the first column of formulas or a later one. */
  readonly step = (name: Step, column = 1): string => below(this.at, this.steps.indexOf(name), column);

  part(...columns: Readonly<Record<Step, string>>[]): Part {
    return { ...this.at, cells: this.steps.map((name) => [name, ...columns.map((formulas) => is(formulas[name]))]) };
  }
}
