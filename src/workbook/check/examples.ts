import { type Cell, type Grid, isError } from "../../core/cell";
import { eventually, isCalculated } from "../sheets/calculating";
import type { Scratch } from "./scratch";

/** A formula, and the cells that it should fill. */
export interface Trial {
  readonly name: string;
  readonly formula: string;
  readonly gives: Grid;
}

export interface Result {
  readonly name: string;
  /** Absent if it passed. */
  readonly fault?: string;
}

function agrees(found: Cell, expected: Cell): boolean {
  if (typeof found === "number" && typeof expected === "number")
    return Math.abs(found - expected) <= 1e-9 * Math.max(1, Math.abs(expected));
  return (found ?? "") === (expected ?? "");
}

const shown = (cell: Cell): string => (isError(cell) ? cell.error : cell === null ? "nothing" : JSON.stringify(cell));

function faultOf({ formula, gives }: Trial, found: Grid, message: string | undefined): string | undefined {
  for (const [row, line] of found.entries()) {
    for (const [column, cell] of line.entries()) {
      const expected = gives[row]?.[column] ?? null;
      if (agrees(cell, expected)) continue;
      const where = row || column ? ` in row ${row + 1}, column ${column + 1}` : "";
      return `${formula} gave ${shown(cell)}${where}, not ${shown(expected)}. ${message ?? ""}`.trim();
    }
  }
  return undefined;
}

/** Enters every formula, one below another, with an empty row and column round each to catch a spill that is too large. */
export async function runTrials({ workbook, sheet }: Scratch, trials: readonly Trial[]): Promise<Result[]> {
  let next = 0;
  const placed = trials.map((trial) => {
    const area = {
      sheet,
      row: next,
      column: 0,
      rows: trial.gives.length + 1,
      columns: (trial.gives[0]?.length ?? 0) + 1,
    };
    next += area.rows;
    return { trial, area };
  });
  await workbook.write(
    placed.map(({ trial, area }) => ({ kind: "cells", at: area, cells: [[{ formula: trial.formula }]] })),
  );

  const blocks = await eventually(
    () => workbook.read(placed.map(({ area }) => area)),
    (read) => read.every(({ values }, at) => isCalculated(values[0]?.[0]) || trials[at]?.gives[0]?.[0] === ""),
  );
  return placed.map(({ trial, area }, at) => ({
    name: trial.name,
    fault: faultOf(trial, blocks[at]?.values ?? [[null]], workbook.errorMessage(area)),
  }));
}
