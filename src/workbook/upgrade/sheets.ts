import { isError } from "../../core/cell";
import { DOMAINS } from "../../ledger/tables/domains";
import { MONTHS } from "../../ledger/tables/history";
import { BUDGET_NOTE, budgetCell, standingCell, standingFormula, standingSpill } from "../layout/budget-sheet";
import { areaOf, cellsIn, type Corner, partEdits } from "../layout/formula-parts";
import { corners, noteOf, sheetsToSearch } from "../layout/noted-sheets";
import { STATEMENT, YEAR } from "../layout/reports";
import { monthDropDown } from "../layout/statement";
import { PARTS } from "../layout/statement-formulas";
import { rebound } from "../repair/calls";
import { isShifted } from "../repair/overwritten";
import { freeSheetName, put } from "../sheets/sheet";
import type { Block, Content, Edit, Outline, Workbook } from "../sheets/workbook";
import type { Loaded } from "../tables/load";

/** What an upgrade does to the sheets that Reeve lays out. */
export interface SheetUpgrade {
  /** The Statement's cells that it replaces, as they were. */
  readonly statement: readonly (Corner & { readonly before: Content })[];
  /** Whether the Budget's formula is given the standing in place of Months. */
  readonly standing: boolean;
  /** The name of the Year sheet that it adds. */
  readonly yearSheet?: string;
}

interface Found {
  readonly sheet: string;
  readonly block: Block;
}

/** The Statement counts as absent once rows or columns were inserted in it, after which its cells may be the GM's own. */
async function ourSheets(
  workbook: Workbook,
  outline: Outline,
): Promise<{ budget?: Found; statement?: Found; year?: Found }> {
  const tops = (await corners(workbook, sheetsToSearch(outline))).map(([{ sheet }, block]) => ({ sheet, block }));
  const noted = (note: string): Found | undefined => tops.find(({ block }) => noteOf(block) === note);
  const statement = noted(STATEMENT.note);
  return {
    budget: noted(BUDGET_NOTE),
    statement: statement && !isShifted(statement.block) ? statement : undefined,
    year: noted(YEAR.note),
  };
}

const STATEMENT_CELLS = cellsIn(PARTS);
const ALL_MONTHS = `${MONTHS.excelName}[#All]`;

/** The Statement's cells that are not today's. A figure that was typed over is for Repair. */
function outdatedIn({ values, formulas }: Block): SheetUpgrade["statement"] {
  const bare = (content: Content): unknown =>
    typeof content === "object" ? content.formula.replace(/\s/g, "") : content;
  return STATEMENT_CELLS.flatMap(({ row, column, content }) => {
    const [formula, value] = [formulas?.[row]?.[column], values[row]?.[column]];
    const before = formula ? { formula } : isError(value) ? value.error : (value ?? "");
    return (formula || column >= PARTS.workings.column) && bare(before) !== bare(content)
      ? { row, column, before }
      : [];
  });
}

function budgetFormulaIn({ sheet, block }: Found): string {
  const { row, column } = budgetCell(sheet);
  return rebound(block.formulas?.[row]?.[column] ?? "") ?? "";
}

export async function planSheets(workbook: Workbook, outline: Outline): Promise<SheetUpgrade> {
  const { budget, statement, year } = await ourSheets(workbook, outline);
  const width = outline.sheets.find(({ name }) => name === budget?.sheet)?.columns ?? 0;
  return {
    statement: statement ? outdatedIn(statement.block) : [],
    standing: budget !== undefined && width < standingCell("").column && budgetFormulaIn(budget).includes(ALL_MONTHS),
    yearSheet: year ? undefined : freeSheetName(outline, YEAR.name),
  };
}

const withFormula = (budget: Found, from: string, to: string): Edit =>
  put(budgetCell(budget.sheet), [[{ formula: budgetFormulaIn(budget).replace(from, to) }]]);

/** Removes the Year sheet that the upgrade made or began. One that a GM has since made under that name stays. */
function withoutYear({ sheets }: Outline, { yearSheet }: SheetUpgrade, year: Found | undefined): Edit[] {
  const sheet = year?.sheet ?? sheets.find(({ name, rows }) => name === yearSheet && rows <= 1)?.name;
  return yearSheet && sheet ? [{ kind: "deleteSheet", sheet }] : [];
}

export async function upgradingEdits(workbook: Workbook, loaded: Loaded, upgrade: SheetUpgrade): Promise<Edit[]> {
  const { budget, statement, year } = await ourSheets(workbook, loaded.outline);
  const edits = withoutYear(loaded.outline, upgrade, year);
  if (statement && upgrade.statement.length > 0) {
    const outdated = STATEMENT_CELLS.filter((cell) =>
      upgrade.statement.some(({ row, column }) => row === cell.row && column === cell.column),
    );
    edits.push(scattered(statement.sheet, outdated), monthDropDown(statement.sheet));
  }
  if (budget && upgrade.standing && budgetFormulaIn(budget))
    edits.push(standingFormula(budget.sheet), withFormula(budget, ALL_MONTHS, standingSpill()));
  if (upgrade.yearSheet) {
    const domains = loaded.get(DOMAINS.name);
    const isFree = edits[0]?.kind === "deleteSheet" && edits[0].sheet === upgrade.yearSheet;
    const sheet = isFree ? upgrade.yearSheet : freeSheetName(loaded.outline, upgrade.yearSheet);
    edits.push(
      ...YEAR.layout(sheet, domains.place(domains.site.area.row, DOMAINS.key), ""),
      ...partEdits(sheet, YEAR.parts),
    );
  }
  return edits;
}

export async function restoringEdits(workbook: Workbook, upgrade: SheetUpgrade): Promise<Edit[]> {
  const outline = await workbook.outline();
  const { budget, statement, year } = await ourSheets(workbook, outline);
  const edits = withoutYear(outline, upgrade, year);
  if (statement && upgrade.statement.length > 0) {
    const { sheet } = statement;
    const latest = areaOf(sheet, PARTS.history);
    const cells = upgrade.statement.map(({ before, ...at }) => ({ ...at, content: before }));
    edits.push(
      scattered(sheet, cells),
      monthDropDown(sheet, { ...latest, row: latest.row + 1, rows: latest.rows - 1, columns: 1 }),
    );
  }
  if (budget && upgrade.standing) {
    const corner = standingCell(budget.sheet);
    if (budgetFormulaIn(budget)) edits.push(withFormula(budget, standingSpill(), ALL_MONTHS));
    edits.push(put({ ...corner, row: corner.row - 1 }, [[""], [""]]));
  }
  return edits;
}

/** One edit for cells that are scattered over a sheet. */
function scattered(sheet: string, cells: readonly (Corner & { content: Content })[]): Edit {
  const [rows, columns] = (["row", "column"] as const).map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
  const grid = Array.from({ length: rows ?? 0 }, () => Array<Content | null>(columns ?? 0).fill(null));
  for (const { row, column, content } of cells) (grid[row] as (Content | null)[])[column] = content;
  return put({ sheet, row: 0, column: 0 }, grid);
}
