import { MAX_ROWS, rowsUnder } from "../../ledger/reader/ranges";
import type { RawRow } from "../../ledger/tables/rows";
import type { TableSpec } from "../../ledger/tables/spec";
import type { Grid } from "../../core/cell";
import { remembered } from "../../core/remembered";
import { showNumber } from "../../core/words";
import { Refusal } from "../sheets/refusal";
import { cornerOf } from "../sheets/sheet";
import type { Area, Block, Outline, Workbook } from "../sheets/workbook";
import { endOf, findTable, footOf, headerArea, HeldTable, heldRows, isEmpty, rowsOf, type Site } from "./held-table";
import { CLAIMS, isRecord, onSheet } from "./records";
import { isSameList } from "../../core/lists";

/** How far below a table it looks for stranded rows. One stray cell may stand a million rows down. */
const MOST_ROWS_BELOW = 5000;
const MOST_TRIES = 3;

/** A table to read whole, or just its header and the rows from `last` above its foot. */
export type Wanted = TableSpec | { readonly spec: TableSpec; readonly last: number };

/** Tables as they were at one moment. */
export class Loaded {
  constructor(
    readonly outline: Outline,
    private readonly tables: ReadonlyMap<string, HeldTable>,
  ) {}

  /** By its name, as in "House rules". */
  find(name: string): HeldTable | undefined {
    return this.tables.get(name);
  }

  /** Whether the host knew each table to be unchanged from the one reading to the other. */
  isSameAs(other: Loaded): boolean {
    return isSameList([...this.tables.values()], [...other.tables.values()]);
  }

  get(name: string): HeldTable {
    const table = this.find(name);
    if (!table) throw new Refusal(`The ${name} table is missing. The Month tab offers to bring it back.`);
    return table;
  }
}

/** From `last` rows above a table's foot to the row past everything on its sheet, which should be blank. */
export function tailArea(site: Site, last: number): Area {
  const end = Math.min(endOf(site), footOf(site) + MOST_ROWS_BELOW);
  return rowsOf(site, Math.max(site.area.row + 1, footOf(site) - last), end + 1);
}

function partOf(outline: Outline, wanted: Wanted): { spec: TableSpec; site: Site; area: Area }[] {
  const { spec, last } = "spec" in wanted ? wanted : { spec: wanted, last: Infinity };
  const site = findTable(outline, spec.excelName);
  if (!site) return [];
  if (last === Infinity && site.area.rows - 1 > MAX_ROWS) {
    throw new Refusal(`${spec.name} is past the limit of ${showNumber(MAX_ROWS)} rows.`, cornerOf(site.area));
  }
  const area = tailArea(site, last);
  return [{ spec: onSheet(spec), site, area: spec === CLAIMS ? { ...area, columns: headerArea(site).columns } : area }];
}

/** Whether rows arrived from a co-author between the outline and the reading. */
function hasGrown({ site, rows }: HeldTable): boolean {
  const last = rows.at(-1);
  return last !== undefined && last.row >= endOf(site) && !last.cells.every(isEmpty);
}

/** Each workbook's tables as they were last read, with all that must be the same for that reading to stand. */
const lastRead = remembered<Workbook, Map<string, { state: string; table: HeldTable }>>(() => new Map());

/**
 * Reads those of the wanted tables that exist, in their order, with one outline and one read. A table whose sheet the
 * host knows to be unchanged is the same object as before, so what was worked out from it can be kept too.
 */
export async function load(workbook: Workbook, wanted: readonly Wanted[], formulas: boolean): Promise<Loaded> {
  const known = lastRead(workbook);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const outline = await workbook.outline();
    const parts = wanted
      .flatMap((each) => partOf(outline, each))
      .map((part) => {
        const { spec, site, area } = part;
        // A host that learns of edits by events may be a moment behind, and hears nothing of a formula's new result.
        const isSure = workbook.host === "browser" || isRecord(spec);
        const revision = isSure ? workbook.revisionOf?.(area.sheet) : undefined;
        const key = [spec.name, formulas, area.row === site.area.row + 1].join();
        const state = revision === undefined ? undefined : JSON.stringify([revision, site, area]);
        const last = known.get(key);
        return {
          ...part,
          key,
          state,
          kept: last && last.state === state && last.table.spec === spec ? last.table : undefined,
        };
      });
    const stale = parts.filter(({ kept }) => !kept);
    const areas = stale.flatMap(({ site, area }) => [headerArea(site), area]);
    const blocks = areas.length > 0 ? await workbook.read(areas, { formulas }) : [];
    const tables = parts.map((part) => {
      const { spec, site, area, key, state, kept } = part;
      if (kept) return kept;
      const [header, body] = blocks.slice(2 * stale.indexOf(part)) as [Block, Block];
      const table = new HeldTable(site, spec, header.values[0] ?? [], heldRows(area.row, body));
      if (state) known.set(key, { state, table });
      return table;
    });
    if (!tables.some(hasGrown)) return new Loaded(outline, new Map(tables.map((table) => [table.spec.name, table])));
    known.clear();
  }
  throw new Refusal("Someone else is writing to this workbook. Try again in a moment.");
}

/** A table that was read whole, as the campaign's reader takes it: the header row, then the body. */
export const gridOf = remembered((table: HeldTable): Grid => [
  table.header.slice(0, table.site.area.columns),
  ...table.body.map(({ cells }) => cells),
]);

/** The rows that hold something, of a table that was read whole. */
export const rawRowsOf = (table: HeldTable, spec = table.spec): RawRow[] =>
  rowsUnder({ spec, row: 0, columns: table.columns }, gridOf(table), 0, table.site.area.row);
