import { type Cell, isError } from "../../core/cell";
import { counted, listed } from "../../core/words";
import { corners, sheetsToSearch } from "../layout/noted-sheets";
import type { Mend } from "../sheets/finding";
import { put, showPlace } from "../sheets/sheet";
import type { Area, Block, Content, Edit, Outline, Place, Workbook } from "../sheets/workbook";
import { isEmpty } from "../tables/held-table";
import { rebound } from "./calls";
import { BUDGET_COLUMNS } from "../layout/budget-sheet";

const MOST_NAMED = 3;

export interface Blocker {
  readonly place: Place;
  readonly content: Content;
}

/** A formula of the Budget sheet that has no room for its result. */
export interface BlockedSpill {
  readonly message: string;
  readonly place: Place;
  readonly mends: readonly Mend[];
}

export const isBlocked = (cell: Cell | undefined): boolean => isError(cell) && cell.error === "#SPILL!";

function filledIn({ sheet, row, column }: Area, { values, formulas }: Block): Blocker[] {
  return values.flatMap((line, down) =>
    line.flatMap((cell, across) => {
      const formula = formulas?.[down]?.[across];
      if (!formula && isEmpty(cell)) return [];
      const content = formula ? { formula } : isError(cell) ? cell.error : (cell ?? "");
      return { place: { sheet, row: row + down, column: column + across }, content };
    }),
  );
}

/** What stands in the area that the blocked formula in its corner would fill. */
export async function blockersIn(workbook: Workbook, area: Area): Promise<Blocker[]> {
  const [block] = await workbook.read([area], { formulas: true });
  return block ? filledIn(area, block).slice(1) : [];
}

export function showBlockers(blockers: readonly Blocker[]): string {
  const named = blockers.slice(0, MOST_NAMED).map(({ place }) => showPlace(place));
  return listed(blockers.length > MOST_NAMED ? [...named, counted(blockers.length - MOST_NAMED, "more cell")] : named);
}

const clearing = (blockers: readonly Blocker[]): Edit[] => blockers.map(({ place }) => put(place, [[""]]));

/** Each goes to the first free cell of its own row, from the column `first` on. */
async function move(workbook: Workbook, blockers: readonly Blocker[], first: number): Promise<void> {
  for (const blocker of blockers) {
    const { sheet, row } = blocker.place;
    const { columns = 0 } = (await workbook.outline()).sheets.find(({ name }) => name === sheet) ?? {};
    const beside = { sheet, row, column: first, rows: 1, columns: Math.max(1, columns + 1 - first) };
    const [block] = await workbook.read([beside], { formulas: true });
    const free = block?.values[0]?.findIndex((cell, at) => isEmpty(cell) && !block.formulas?.[0]?.[at]) ?? 0;
    await workbook.write([put({ sheet, row, column: first + free }, [[blocker.content]]), ...clearing([blocker])]);
  }
}

/** The first of the Budget's formulas that typing has blocked. */
export async function blockedSpill(workbook: Workbook, outline: Outline): Promise<BlockedSpill | undefined> {
  const withoutTables = sheetsToSearch(outline).filter(
    ({ name }) => !outline.tables.some(({ area }) => area.sheet === name),
  );
  for (const [top, block] of await corners(workbook, withoutTables)) {
    if (!block.values.some((line) => line.some(isBlocked))) continue;
    const calls = filledIn(top, block).flatMap(({ place, content }) => {
      const name =
        typeof content === "object" &&
        /^=REEVE\.(?:TABLE)?(BUDGET|STANDING)\(/.exec(rebound(content.formula) ?? "")?.[1];
      return name ? { ...place, name } : [];
    });
    const blocked = calls.find(({ row, column }) => isBlocked(block.values[row]?.[column]));
    const sheet = outline.sheets.find(({ name }) => name === top.sheet);
    if (!blocked || !sheet) continue;
    const columns = blocked.name === "BUDGET" ? BUDGET_COLUMNS : sheet.columns - blocked.column;
    const blockers = await blockersIn(workbook, { ...blocked, rows: sheet.rows - blocked.row, columns });
    const [first] = blockers;
    if (!first) continue;
    const it = blockers.length > 1 ? "them" : "it";
    const aside = (calls.find(({ name }) => name === "BUDGET")?.column ?? 0) + BUDGET_COLUMNS + 1;
    return {
      message: `The sheet cannot show the budget while there is typing in ${showBlockers(blockers)}. To change a figure, override its line on the Month tab.`,
      place: first.place,
      mends: [
        { label: `Move ${it} aside`, run: (book) => move(book, blockers, aside) },
        { label: `Clear ${it}`, run: (book) => book.write(clearing(blockers)) },
      ],
    };
  }
  return undefined;
}
