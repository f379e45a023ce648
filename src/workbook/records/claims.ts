import type { Value } from "../../core/cell";
import { put } from "../sheets/sheet";
import { TableEditor } from "../tables/editor";
import { headerArea, heldRows, type HeldTable } from "../tables/held-table";
import { tailArea } from "../tables/load";
import { monthOf, rowsOfMonth } from "../tables/scan";
import type { Edit, Workbook } from "../sheets/workbook";
import type { Log, Step } from "./log";
import { pack, unpack } from "./packing";

/*
 * Two people who close one month at once append to the same cells, and the later erases the earlier's log, though not
 * its edits. So each close first fills cells of a row that its id picks. Each digit of the id marks a cell of its own,
 * so any two closes leave a mark each and no clash goes unseen. Two copies of the steps follow, which say how to undo
 * the close, and one of the lines, from which a damaged Journal is put back.
 */

const DIGITS = 12;
const BASE = 16;
const SLOTS = 250;

/** How many of the latest closes are watched for a rival that arrives late. */
export const WATCHED_CLAIMS = 4;

type Line = Readonly<Record<string, Value>>;

/** A claim's cells by what they hold. The first copy of the steps has no label. */
type Claim = Map<"" | "mark" | "again" | "lines", string[]>;

export function claimEdits(
  claims: HeldTable,
  month: string,
  id: string,
  steps: readonly Step[],
  lines: readonly Line[],
): Edit[] {
  const editor = new TableEditor(claims);
  const at = claims.place(editor.append({ Month: month }));
  const [digits, parts] = [id.slice(1), pack(steps)];
  const number = parseInt(digits, BASE);
  const gap = (length: number): null[] => Array<null>(length).fill(null);
  const marks = gap(DIGITS * BASE).map((_, at) =>
    parseInt(digits.charAt(Math.floor(at / BASE)), BASE) === at % BASE ? `${id}/mark ${month}` : null,
  );
  const cells = [
    ...[...marks, ...gap(number % SLOTS), ...parts.map((part) => `${id} ${part}`), ...gap(SLOTS - (number % SLOTS))],
    ...[...gap(Math.floor(number / SLOTS) % SLOTS), ...parts.map((part) => `${id}/again ${part}`)],
    ...pack(lines).map((part) => `${id}/lines ${part}`),
  ];
  // The gap of one column keeps Excel from taking the copy into the table.
  return [...editor.edits(), put({ ...at, column: at.column + 2 }, [cells])];
}

/** Each claim on a month, by the id of its close. */
export function claimsOn(claims: HeldTable | undefined, month: string): Map<string, Claim> {
  const found = new Map<string, Claim>();
  for (const cell of rowsOfMonth(claims, month).flatMap(({ cells }) => cells.slice(1))) {
    const [, id, label = "", part] = (typeof cell === "string" && /^(c\w+)(?:\/(\w+))? (.+)$/s.exec(cell)) || [];
    if (!id || !part) continue;
    const claim: Claim = found.get(id) ?? new Map();
    found.set(id, claim.set(label as "", [...(claim.get(label as "") ?? []), part]));
  }
  // Beside marked claims, one with no mark is a cell that was typed over. Reeve 1.0 made no marks.
  const marked = [...found].filter(([, claim]) => claim.has("mark") && [...claim.values()].flat().length > 1);
  return marked.length > 0 ? new Map(marked) : found;
}

export function claimedLogs(claims: HeldTable | undefined, month: string): Log[] {
  return [...claimsOn(claims, month)].map(([id, claim]) => {
    const steps = (unpack(claim.get("") ?? []) ?? unpack(claim.get("again") ?? [])) as Step[] | undefined;
    return { id, steps: steps ?? [], isWhole: steps !== undefined };
  });
}

export const claimedLines = (claims: HeldTable | undefined, month: string, id: string): Line[] | undefined =>
  unpack(claimsOn(claims, month).get(id)?.get("lines") ?? []) as Line[] | undefined;

/** Every claim, where only the latest are in hand. */
export async function withAllClaims(workbook: Workbook, foot: HeldTable | undefined): Promise<HeldTable | undefined> {
  if (!foot) return undefined;
  const area = { ...tailArea(foot.site, Infinity), columns: headerArea(foot.site).columns };
  const [block] = await workbook.read([area]);
  return foot.withRows(block ? heldRows(area.row, block) : []);
}

export const monthsIn = (table: HeldTable | undefined): string[] =>
  table?.rows.map((row) => monthOf(table, row)).filter(Boolean) ?? [];
