import { columnLetters } from "../../core/cell";
import { fingerprint } from "../../core/hash";
import type { PageRow } from "../../ledger/campaign/domain-page";
import { sheetPrefix } from "../../ledger/page/inputs";
import { type Format, Slot, withAddresses } from "../../ledger/page/slots";
import { COLORS, headerStyle, HELP, PROBLEM, titleStyle, TOTAL } from "../sheets/look";
import { styled } from "../sheets/sheet";
import type { Content, Edit, Style } from "../sheets/workbook";

/** Labels stand in this column beside the page, with their cells to the right. Then come each row's own workings. */
export const ASIDE = 10;
const ROW_WORKINGS = 13;

/** In characters: enough to keep the workings out of sight on most screens. */
const GAP_WIDTH = 60;

/** Reeve writes nothing further right than this. */
export const WIDTH = 24;

/** The first rows beside the page, by which a sheet is known and kept. */
export const MARKS = { madeFor: 1, nowCalled: 2, layout: 3, doubt: 4 };

export const STATUS_ROW = 2;

const LOOKS = {
  title: titleStyle("result"),
  help: HELP,
  status: { color: COLORS.result, fill: COLORS.totalFill },
  header: headerStyle("result"),
  section: { bold: true, color: COLORS.result },
  part: { color: COLORS.quiet },
  sum: { bold: true },
  total: TOTAL,
} satisfies Record<string, Style>;

const PLAIN: Style = { bold: false, italic: false, color: "#000000", fill: "#ffffff", numberFormat: "General" };

const NUMBER_FORMATS: Readonly<Record<Format, string | undefined>> = {
  whole: '#,##0;-#,##0;"–"',
  money: '#,##0.00;-#,##0.00;"–"',
  rate: "#,##0.00##",
  share: "0.0#%",
  text: undefined,
};

export interface PlannedRow {
  readonly cells: PageRow;
  readonly look?: keyof typeof LOOKS;
  /** For some of its cells, by column. */
  readonly styles?: Readonly<Record<number, Style>>;
}

/** A sheet whose formulas have no addresses yet. */
export interface SheetPlan {
  readonly sheet: string;
  readonly madeFor: string;
  readonly nowCalled?: Slot;
  readonly doubt: Slot;
  readonly rows: readonly PlannedRow[];
  /** Those that stand in no row go beside the page. */
  readonly workings: Iterable<readonly [Slot, string]>;
  /** The columns that are printed. */
  readonly columns: readonly { readonly width: number; readonly style?: Style }[];
}

export interface LaidSheet {
  readonly sheet: string;
  /** A null is filled by the formula above it. */
  readonly cells: (Content | null)[][];
  /** Its length and a fingerprint of its looks. While that stands, only cells need writing. */
  readonly layout: string;
  /** @param rowsBefore How many rows may have the looks of an earlier layout. */
  looks(rowsBefore: number): Edit[];
  rowOf(slot: Slot): number;
}

type Placed = Map<number, { sheet: string; row: number; column: number }>;

function place(plan: SheetPlan, placed: Placed): (Slot | undefined)[][] {
  const grid: (Slot | undefined)[][] = [];
  const set = (row: number, column: number, cell: PageRow[number]): void => {
    if (cell === undefined) return;
    const isAgain = cell instanceof Slot && placed.has(cell.id);
    const slot = isAgain
      ? new Slot({ native: String(cell) }, cell.format)
      : cell instanceof Slot
        ? cell
        : new Slot(cell);
    placed.set(slot.id, { sheet: plan.sheet, row, column });
    (grid[row] ??= [])[column] = slot;
  };
  const printed = plan.columns.length;
  plan.rows.forEach(({ cells }, row) =>
    cells.forEach((cell, at) => set(row, at < printed ? at : at - printed + ROW_WORKINGS, cell)),
  );
  const beside: (readonly [PageRow[number], string])[] = [
    [undefined, "Workings. Leave these as they are."],
    [plan.madeFor, "Made for"],
    [plan.nowCalled, "Now called"],
    [undefined, "Layout"],
    [plan.doubt, "Doubt"],
    ...[...plan.workings].filter(([slot]) => !placed.has(slot.id)),
  ];
  beside.forEach(([cell, label], row) => (set(row, ASIDE, label), set(row, ASIDE + 1, cell)));
  return Array.from({ length: Math.max(grid.length, plan.rows.length) }, (_, row) => grid[row] ?? []);
}

/** One style for each stretch of rows that share it. */
function stretches(sheet: string, column: number, columns: number, styles: readonly (Style | undefined)[]): Edit[] {
  const keys = styles.map((style) => JSON.stringify(style));
  return styles.flatMap((style, row) => {
    if (!style || keys[row] === keys[row - 1]) return [];
    let rows = 1;
    while (keys[row + rows] === keys[row]) rows++;
    return styled({ sheet, row, column, rows, columns }, style);
  });
}

function looksOf({ sheet, rows, columns }: SheetPlan, grid: readonly (Slot | undefined)[][]): Edit[] {
  const body = { sheet, row: STATUS_ROW + 1, rows: Math.max(1, rows.length - STATUS_ROW - 1), columns: 1 };
  const formatAt = (row: number, column: number): Style | undefined => {
    const numberFormat = NUMBER_FORMATS[grid[row]?.[column]?.format ?? "text"];
    const own = rows[row]?.styles?.[column];
    return numberFormat ? { numberFormat, ...own } : own;
  };
  const gap = Array<number>(ASIDE - columns.length).fill(GAP_WIDTH / (ASIDE - columns.length));
  return [
    { kind: "widths", sheet, column: 0, widths: [...columns.map(({ width }) => width), ...gap, 26, 14, 2] },
    ...columns.flatMap(({ style }, column) => (style ? styled({ ...body, column }, style) : [])),
    ...stretches(
      sheet,
      0,
      columns.length,
      rows.map(({ look }) => look && LOOKS[look]),
    ),
    ...columns.flatMap((_, column) =>
      stretches(
        sheet,
        column,
        1,
        rows.map((_, row) => formatAt(row, column)),
      ),
    ),
    { kind: "print", sheet, orientation: "portrait", extent: { rows: rows.length, columns: columns.length } },
  ];
}

/** The looks that a sheet is given once: its status turns red, and its figures pale, while there is doubt. */
export function firstLooks(sheet: string, columns: number): Edit[] {
  const when = { formula: `=$${columnLetters(ASIDE + 1)}$${MARKS.doubt + 1}<>""` };
  const status = { sheet, row: STATUS_ROW, column: 0, rows: 1, columns };
  return [
    { kind: "highlight", span: status, when, style: { ...PROBLEM, bold: true } },
    { kind: "highlight", span: { ...status, row: STATUS_ROW + 1, rows: "all" }, when, style: { color: COLORS.rule } },
    styled({ sheet, row: 0, column: ASIDE, rows: "all", columns: WIDTH - ASIDE }, { color: COLORS.quiet }),
    { kind: "freeze", sheet, rows: STATUS_ROW + 1, columns: 0 },
  ];
}

/** Gives every slot of some sheets its address, and writes that into the formulas that name it. */
export function layOut(plans: readonly SheetPlan[]): LaidSheet[] {
  const placed: Placed = new Map();
  const grids = plans.map((plan) => place(plan, placed));
  const placeOf = (id: number): NonNullable<ReturnType<Placed["get"]>> => {
    const at = placed.get(id);
    if (!at) throw new Error("A formula names a cell that is on no sheet.");
    return at;
  };
  return plans.map((plan, index) => {
    const [{ sheet }, grid = []] = [plan, grids[index]];
    const addressOf = (id: number): string => {
      const at = placeOf(id);
      return `${at.sheet === sheet ? "" : sheetPrefix(at.sheet)}$${columnLetters(at.column)}$${at.row + 1}`;
    };
    const contentOf = (content: Slot["content"] = ""): Content | null =>
      content !== null && typeof content === "object"
        ? { formula: `=${withAddresses(content.native, addressOf)}` }
        : content;
    const cells = grid.map((slots) => Array.from({ length: WIDTH }, (_, column) => contentOf(slots[column]?.content)));
    const looks = looksOf(plan, grid);
    const filled = cells.map((line) => line.flatMap((cell, column) => (cell === null ? column : [])).join());
    const layout = `${cells.length} rows, ${fingerprint([JSON.stringify(looks).replaceAll(JSON.stringify(sheet), ""), filled], 8)}`;
    (cells[MARKS.layout] as Content[])[ASIDE + 1] = layout;
    const all = (rows: number): Edit =>
      styled({ sheet, row: 0, column: 0, rows: Math.max(rows, plan.rows.length), columns: plan.columns.length }, PLAIN);
    return { sheet, cells, layout, looks: (rows) => [all(rows), ...looks], rowOf: ({ id }) => placeOf(id).row };
  });
}
