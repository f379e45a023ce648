import type { Cell, Value } from "../../core/cell";
import { put } from "../sheets/sheet";
import { TableEditor } from "../tables/editor";
import { headerArea, heldRows, type HeldTable } from "../tables/held-table";
import { tailArea } from "../tables/load";
import { monthOf, rowsOfMonth } from "../tables/scan";
import type { Edit, Workbook } from "../sheets/workbook";
import type { Log, Step } from "./log";
import { pack, unpack } from "./packing";
import type { Posted } from "./posted";

/*
 * Two people who close one month at once append to the same cells, and the later erases the earlier's log, though not
 * its edits. So each close first fills cells of a row that its id picks. Each digit of the id marks a cell of its own,
 * so any two closes leave a mark each and no clash goes unseen. Two copies of the steps follow, which say how to undo
 * the close, and one of the lines, from which a damaged Journal is put back.
 *
 * A close also flags itself as the last, and clears the flag of the one before. A flag on an earlier month is therefore
 * a close that reached the workbook late, even one from the same inputs.
 */

const DIGITS = 12;
const BASE = 16;
const SLOTS = 250;

/** How many of the latest closes are watched for a rival that arrives late. */
export const WATCHED_CLAIMS = 4;

type Line = Readonly<Record<string, Value>>;

/** A claim's cells by what they hold. The first copy of the steps has no label. */
type Claim = Map<"" | "last" | "after" | "mark" | "again" | "lines", string[]>;

/** The gap of one column keeps Excel from taking a claim into the table. */
const FIRST_COLUMN = 2;

/** Sets or clears the flag of a closed month's claim. */
export function flagEdits(claims: HeldTable | undefined, posted: Posted | undefined, isLast: boolean): Edit[] {
  const [id = ""] = posted?.ids ?? [];
  const [held] = rowsOfMonth(claims, posted?.month ?? "");
  if (!claims || !posted || !held || !claimsOn(claims, posted.month).get(id)?.has("mark")) return [];
  const at = claims.place(held.row);
  return [put({ ...at, column: at.column + FIRST_COLUMN }, [[isLast ? `${id}/last ${posted.month}` : ""]])];
}

interface Closing {
  readonly month: string;
  readonly id: string;
  readonly steps: readonly Step[];
  readonly lines: readonly Line[];
  /** The month that was closed before it. */
  readonly previous?: Posted;
}

export function claimEdits(claims: HeldTable, { month, id, steps, lines, previous }: Closing): Edit[] {
  const editor = new TableEditor(claims);
  // Deleting a row of the table leaves its claim standing beside it.
  const at = claims.place(Math.max(claims.freeRow(), ...claims.stranded.map(({ row }) => row + 1)));
  editor.set(at.row, "Month", month);
  const [digits, parts] = [id.slice(1), pack(steps)];
  const number = parseInt(digits, BASE);
  const gap = (length: number): null[] => Array<null>(length).fill(null);
  const marks = gap(DIGITS * BASE).map((_, at) =>
    parseInt(digits.charAt(Math.floor(at / BASE)), BASE) === at % BASE ? `${id}/mark ${month}` : null,
  );
  const cells = [
    ...[`${id}/last ${month}`, previous ? `${id}/after ${[...previous.ids][0]}` : null],
    ...[...marks, ...gap(number % SLOTS), ...parts.map((part) => `${id} ${part}`), ...gap(SLOTS - (number % SLOTS))],
    ...[...gap(Math.floor(number / SLOTS) % SLOTS), ...parts.map((part) => `${id}/again ${part}`)],
    ...pack(lines).map((part) => `${id}/lines ${part}`),
  ];
  return [
    ...editor.edits(),
    put({ ...at, column: at.column + FIRST_COLUMN }, [cells]),
    ...flagEdits(claims, previous, false),
  ];
}

function readClaims(claims: HeldTable, month: string): Map<string, Claim> {
  const found = new Map<string, Claim>();
  for (const cell of rowsOfMonth(claims, month).flatMap(({ cells }) => cells.slice(1))) {
    const [, id, label = "", part] = (typeof cell === "string" && /^(c\w+)(?:\/(\w+))? (.+)$/s.exec(cell)) || [];
    if (!id || !part) continue;
    const claim: Claim = found.get(id) ?? new Map();
    found.set(id, claim.set(label as "", [...(claim.get(label as "") ?? []), part]));
  }
  // Beside marked claims, one with no mark is a cell that was typed over. Reeve 1.0 made no marks.
  // A mark names its month, so a claim under another month's name is none of that month's.
  const marked = [...found].filter(([, claim]) => claim.has("mark") && [...claim.values()].flat().length > 1);
  return marked.length > 0 ? new Map(marked.filter(([, claim]) => claim.get("mark")?.includes(month))) : found;
}

const read = new WeakMap<HeldTable, Map<string, Map<string, Claim>>>();

/** Each claim on a month, by the id of its close. */
export function claimsOn(claims: HeldTable | undefined, month: string): ReadonlyMap<string, Claim> {
  if (!claims) return new Map();
  const months = read.get(claims) ?? new Map<string, Map<string, Claim>>();
  const found = months.get(month) ?? readClaims(claims, month);
  read.set(claims, months.set(month, found));
  return found;
}

export function claimedLogs(claims: HeldTable | undefined, month: string): Log[] {
  return [...claimsOn(claims, month)].map(([id, claim]) => {
    const steps = (unpack(claim.get("") ?? []) ?? unpack(claim.get("again") ?? [])) as Step[] | undefined;
    return { id, steps: steps ?? [], isWhole: steps !== undefined };
  });
}

export const claimedLines = (claims: HeldTable | undefined, month: string, id: string): Line[] | undefined =>
  unpack(claimsOn(claims, month).get(id)?.get("lines") ?? []) as Line[] | undefined;

export const predecessorOf = (claims: HeldTable | undefined, month: string, id: string): string | undefined =>
  claimsOn(claims, month).get(id)?.get("after")?.[0];

export const isFlaggedLast = (claims: HeldTable | undefined, month: string): boolean =>
  [...claimsOn(claims, month).values()].some((claim) => claim.get("last")?.[0] === month);

/** Clears the flags of some months, and the claims of the `rivals` on them. */
export function lateMarkEdits(claims: HeldTable, months: readonly string[], rivals: readonly string[]): Edit[] {
  const isGoing = (cell: Cell, at: number): boolean =>
    at === FIRST_COLUMN || rivals.some((id) => typeof cell === "string" && cell.startsWith(id));
  return months
    .flatMap((month) => rowsOfMonth(claims, month))
    .map(({ row, cells }) => put(claims.place(row), [cells.map((cell, at) => (isGoing(cell, at) ? "" : null))]));
}

/** Every claim, where only the latest are in hand. */
export async function withAllClaims(workbook: Workbook, foot: HeldTable | undefined): Promise<HeldTable | undefined> {
  if (!foot) return undefined;
  const area = { ...tailArea(foot.site, Infinity), columns: headerArea(foot.site).columns };
  const [block] = await workbook.read([area]);
  return foot.withRows(block ? heldRows(area.row, block) : []);
}

export const monthsIn = (table: HeldTable | undefined): string[] =>
  table?.rows.map((row) => monthOf(table, row)).filter(Boolean) ?? [];
