import { RuleError } from "../../core/errors";
import type { Grid } from "../../core/cell";
import { remembered } from "../../core/remembered";
import { findHeader } from "../../core/header";
import type { Campaign, Tables } from "../campaign/campaign";
import { type Change, edited, looseRow } from "../tables/changes";
import type { TableSpec } from "../tables/spec";
import { assemble, type Assembly, Context, type ReadOptions } from "./assemble";
import { headerOf, rowsUnder, type Source, type TableHeader } from "./ranges";
import { cellOf, type RawRow } from "../tables/rows";
import { CAMPAIGN } from "../tables/settings";
import { clashesWithSetting } from "../format-1/headers";
import { upgradeChanges } from "../format-1/upgrade";
import { formatIn } from "./settings";
import { schemaOf } from "../campaign/schema";
import type { Book } from "../../core/books";
import { withFigures } from "./own-figures";
import { isSameList } from "../../core/lists";

/** Where a campaign holds its assembly. A WeakMap would keep a forecast's many campaigns from being collected. */
const ORIGIN = Symbol("origin");

const originOf = (campaign: Campaign): Assembly | undefined => (campaign as { [ORIGIN]?: Assembly })[ORIGIN];

function campaignOf(tables: Tables, context: Context, earlier?: Assembly): Campaign {
  const assembly = assemble(withFigures(tables), context, earlier);
  return Object.defineProperty(assembly.campaign, ORIGIN, { value: assembly });
}

/** Whether the Campaign table is among the ranges, and says that they are in format 1. */
function isFormat1(books: readonly Book[], sources: readonly Source[]): boolean {
  return sources.some(({ grid, spec = CAMPAIGN }) => {
    const header = spec === CAMPAIGN ? findHeader(grid, schemaOf(books, CAMPAIGN).headers, CAMPAIGN.key) : undefined;
    return header && formatIn(rowsUnder({ ...header, spec }, grid, 0)) === 1;
  });
}

/** The pane hands over the same grid for as long as a table stands unchanged. */
const rowsOfGrid = remembered<Grid, Map<string, readonly RawRow[]>>(() => new Map());

/** The rows that each table had when it was last given. */
const lastRows = new Map<string, readonly RawRow[]>();

/** An edit leaves most rows as they were. Those stay the same objects, and so keep all that was worked out from them. */
function rowsKeeping(
  last: readonly RawRow[] = [],
  header: TableHeader,
  { grid, top }: Source,
  at: number,
): readonly RawRow[] {
  const { columns = header.columns, headings } = last[0] ?? {};
  const isSameTable =
    headings &&
    isSameList(headings, header.headings ?? []) &&
    isSameList([...columns].flat(), [...header.columns].flat());
  const rows = rowsUnder(isSameTable ? { ...header, columns, headings } : header, grid, at, top).map((row, place) => {
    const was = isSameTable ? last[place] : undefined;
    const isInPlace = was?.index === row.index && was.number === row.number && was.mayBeTotals === row.mayBeTotals;
    return isInPlace && isSameList(was.cells, row.cells) ? was : row;
  });
  return isSameList(rows, last) ? last : rows;
}

/** Sorts ranges into tables. Those that have no header are left over, each with its place among the sources. */
export function tablesIn(
  books: readonly Book[],
  sources: readonly Source[],
  isOld = isFormat1(books, sources),
): { tables: Tables; others: number[] } {
  const tables = new Map<TableSpec, readonly RawRow[]>();
  const others: number[] = [];
  for (const [at, source] of sources.entries()) {
    const found = headerOf(books, source, isOld);
    if (found) {
      const [earlier, known] = [tables.get(found.spec), rowsOfGrid(source.grid)];
      const key = [found.spec.name, isOld, at, source.top].join();
      const rows = known.get(key) ?? rowsKeeping(lastRows.get(key), found, source, at);
      for (const memory of [known, lastRows]) memory.set(key, rows);
      tables.set(found.spec, earlier?.concat(rows) ?? rows);
    } else if (source.spec) throw new RuleError(`${source.spec.name} has no column headed ${source.spec.key}.`);
    else others.push(at);
  }
  const settings = isOld && tables.get(CAMPAIGN)?.filter((raw) => !clashesWithSetting(cellOf(raw, CAMPAIGN.key)));
  if (settings) tables.set(CAMPAIGN, settings);
  return { tables, others };
}

/** The last reading, by the rows of its Campaign table. */
const lastReadings = new WeakMap<object, Campaign>();

/** The campaign as its cells stand, whatever their format. It builds on the last reading, where that was of the same rules. */
export function readAsTyped(tables: Tables, options: ReadOptions): Campaign {
  const settings = tables.get(CAMPAIGN);
  const known = settings && lastReadings.get(settings);
  const last = known && originOf(known);
  const earlier = last?.context.holdsFor(tables) && last.context.suits(options) ? last : undefined;
  const campaign = campaignOf(tables, earlier?.context ?? new Context(tables, options), earlier);
  if (settings) lastReadings.set(settings, campaign);
  return campaign;
}

/**
 * The one reader behind formulas and pane. Bad cells become the campaign's `problems`; only a table that cannot be
 * read at all, or is past a limit, throws. Format 1 is read as its upgrade would leave it, so that its figures stand.
 */
export function readTables(tables: Tables, options: ReadOptions): Campaign {
  const campaign = readAsTyped(tables, options);
  const changes = campaign.settings.Format === 1 ? upgradeChanges(campaign) : [];
  return changes.length > 0 ? readAsTyped(changedTables(tables, changes), options) : campaign;
}

/** Applies changes to rows, and leaves the tables that they do not touch as the same objects. */
export function changedTables(tables: Tables, changes: readonly Change[]): Tables {
  const result = new Map(tables);
  const replaced = new Map<RawRow, RawRow | undefined>();
  for (const change of changes) {
    if (change.kind === "add") continue;
    const row = replaced.get(change.row) ?? change.row;
    replaced.set(change.row, change.kind === "set" ? edited(row, change.column, change.value) : undefined);
  }
  for (const spec of new Set([...replaced.keys()].map((row) => row.spec))) {
    const rows: RawRow[] = [];
    for (const row of tables.get(spec) ?? []) {
      const now = replaced.get(row) ?? (replaced.has(row) ? undefined : row);
      if (now) rows.push(now);
    }
    result.set(spec, rows);
  }
  for (const change of changes) {
    if (change.kind !== "add") continue;
    const { table, cells } = change;
    if (result.get(table) === tables.get(table)) result.set(table, [...(tables.get(table) ?? [])]);
    (result.get(table) as RawRow[]).push(looseRow(table, cells));
  }
  return result;
}

/**
 * The campaign as it would be read after these changes, with no workbook touched.
 * Rows of past months, which can no longer matter, are dropped.
 */
export function withChanges(campaign: Campaign, changes: readonly Change[]): Campaign {
  const earlier = originOf(campaign);
  const { context, live = campaign.tables } = earlier ?? {};
  const tables = changedTables(live, changes);
  return campaignOf(
    tables,
    context?.holdsFor(tables) ? context : new Context(tables, context?.options ?? { books: campaign.rules.books }),
    earlier,
  );
}
