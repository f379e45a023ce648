import { type Cell, isError } from "../../core/cell";
import { eventually, isCalculated } from "../sheets/calculating";
import { put } from "../sheets/sheet";
import type { Area, Block, Edit, Place, Workbook } from "../sheets/workbook";
import { callsIn, isNameError, type Mend } from "./calls";

/*
 * BUDGET has a repeating argument, which some builds of Excel have failed on. TABLEBUDGET gives the same without one.
 */

const USUAL = "REEVE.BUDGET(";
const SPARE = "REEVE.TABLEBUDGET(";

export const callsBudget = (formula: string): boolean => formula.includes(USUAL) || formula.includes(SPARE);

/** Not a spill that something blocks, which no other function would mend. */
const isFailure = (cell: Cell | undefined): boolean => isError(cell) && cell.error !== "#SPILL!";

/** The Budget's call where Excel gives an error of its own for it. Bad tables give one with a message of Reeve's. */
export function failingBudget(workbook: Workbook, area: Area, block: Block): Mend[] {
  return callsIn(area, block).flatMap((call): Mend[] => {
    const value = block.values[call.place.row - area.row]?.[call.place.column - area.column];
    const isExcels = isFailure(value) && isCalculated(value) && !workbook.errorMessage(call.place);
    return call.state === "sound" && call.formula.includes(USUAL) && isExcels ? [{ ...call, state: "failing" }] : [];
  });
}

/** The cells' values once they are worked out, after entering again as the user would any that Excel did not bind. */
async function boundValues(workbook: Workbook, places: readonly Place[]): Promise<(Cell | undefined)[]> {
  const areas = places.map((place) => ({ ...place, rows: 1, columns: 1 }));
  const answers = (): Promise<(Cell | undefined)[]> =>
    eventually(
      async () => (await workbook.read(areas)).map(({ values }) => values[0]?.[0]),
      (values) => values.every((value) => value === null || isCalculated(value)),
    );
  const values = await answers();
  const unbound = places.filter((_, at) => isNameError(values[at]));
  if (unbound.length === 0) return values;
  await workbook.retype?.(unbound);
  return answers();
}

/** Sees that Excel works out calls that were just entered, and turns the Budget to TABLEBUDGET if only that works. */
export async function confirmCalls(
  workbook: Workbook,
  calls: readonly Pick<Mend, "place" | "formula">[],
): Promise<void> {
  if (workbook.host !== "excel" || calls.length === 0) return;
  const values = await boundValues(
    workbook,
    calls.map(({ place }) => place),
  );
  for (const [at, { place, formula }] of calls.entries()) {
    if (!formula.includes(USUAL) || !isFailure(values[at]) || isNameError(values[at])) continue;
    for (const tried of [formula.replace(USUAL, SPARE), formula]) {
      await workbook.write([put(place, [[{ formula: tried }]])]);
      if (!isFailure((await boundValues(workbook, [place]))[0])) break;
    }
  }
}

/** The Reeve calls that some edits enter. */
export const callsEnteredBy = (edits: readonly Edit[]): Pick<Mend, "place" | "formula">[] =>
  edits.flatMap((edit) =>
    edit.kind !== "cells"
      ? []
      : edit.cells.flatMap((line, down) =>
          line.flatMap((content, across) =>
            content && typeof content === "object" && content.formula.includes("REEVE.")
              ? { ...content, place: { ...edit.at, row: edit.at.row + down, column: edit.at.column + across } }
              : [],
          ),
        ),
  );
