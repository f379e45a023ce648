import { isError } from "../../core/cell";
import { corners, noteOf, sheetsToSearch } from "../layout/noted-sheets";
import { REPORTS } from "../layout/reports";
import { eventually, isCalculated } from "../sheets/calculating";
import type { Finding } from "../sheets/finding";
import { showPlace } from "../sheets/sheet";
import type { Area, Place, Workbook } from "../sheets/workbook";
import { blockedSpill, blockersIn, isBlocked, showBlockers } from "./spills";

/** So many formulas' results are read back. */
const MOST_READ = 500;

/**
 * The first of some formulas, just entered, that shows an error.
 * @param size How many cells a result fills, where that is known.
 */
export async function faultAmong(
  workbook: Workbook,
  places: readonly Place[],
  size?: Pick<Area, "rows" | "columns">,
): Promise<Finding | undefined> {
  const areas = places.slice(0, MOST_READ).map((place) => ({ ...place, rows: 1, columns: 1 }));
  const values = await eventually(
    async () => (areas.length > 0 ? await workbook.read(areas) : []).map((block) => block.values[0]?.[0]),
    (cells) => cells.every((cell) => cell === null || isCalculated(cell)),
  );
  // The charts take #N/A for a month with no figure.
  const at = values.findIndex((cell) => isError(cell) && cell.error !== "#N/A");
  const [place, value] = [places[at], values[at]];
  if (!place || !isError(value)) return undefined;
  const shows = `${showPlace(place)} shows ${value.error}.`;
  if (!isBlocked(value)) return { place, message: `${shows} ${workbook.errorMessage(place) ?? ""}`.trim() };
  const blockers = size ? await blockersIn(workbook, { ...place, ...size }) : [];
  const what = blockers.length > 0 ? showBlockers(blockers) : "what is below or beside it";
  return {
    place: blockers[0]?.place ?? place,
    message: `${shows} Its result needs more cells: move or clear ${what}.`,
  };
}

/** What is still wrong after a repair that entered formulas in `places`. */
export async function faultAfterRepair(workbook: Workbook, places: readonly Place[]): Promise<Finding | undefined> {
  const outline = await workbook.outline();
  const fault = await faultAmong(workbook, places);
  const known = (await blockedSpill(workbook, outline)) ?? fault;
  if (known) return known;
  // A deleted row or column leaves a report's formulas with nothing to refer to, and in other cells than ours.
  for (const [{ sheet }, block] of await corners(workbook, sheetsToSearch(outline))) {
    const row = block.formulas?.findIndex((line) => line.some((formula) => formula?.includes("#REF!"))) ?? -1;
    if (row < 0 || !REPORTS.some(({ note }) => note === noteOf(block))) continue;
    const message = `${sheet} has lost cells that its formulas need. Delete that sheet and repair again, and Reeve makes it afresh.`;
    return { message, place: { sheet, row, column: 0 } };
  }
  return undefined;
}
