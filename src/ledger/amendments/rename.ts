import { RuleError } from "../../core/errors";
import { keyOf } from "../../core/names";
import { quoted } from "../../core/words";
import { budgetOf } from "../budget/budget";
import { areNumbered, coordinatesOfHex } from "../budget/map";
import type { Campaign } from "../campaign/campaign";
import { textOf } from "../../core/cell";
import { type Change, setCell } from "../tables/changes";
import { withChanges } from "../reader/read";
import { rowNamed } from "../tables/references";
import { cellOf, keyOfRow, messageOf, nameOf, type RawRow } from "../tables/rows";
import { DOMAINS, isOutside } from "../tables/domains";
import { MONTHS } from "../tables/history";
import { HEXES, SETTLEMENTS } from "../tables/land";
import { isInScope, type Rename, Renamer } from "./renamer";

/** The rows among which a name must be unique. */
export const rowsInScope = ({ tables }: Campaign, scope: Pick<Rename, "table" | "domain">): RawRow[] =>
  (tables.get(scope.table) ?? []).filter((raw) => isInScope(scope, cellOf(raw, "Domain")));

export const rowCalled = (campaign: Campaign, scope: Omit<Rename, "from" | "to">, name: string): RawRow | undefined =>
  rowsInScope(campaign, scope).find((raw) => keyOfRow(raw) === keyOf(name));

/** A hex that is known on the map by its number keeps its place under a name. */
function keptPlace(campaign: Campaign, { table, domain = "", from, to }: Rename): Change[] {
  const hexes = (campaign.domainNamed(domain) ?? campaign.domains[0])?.hexes ?? [];
  const hex = table === HEXES ? (rowNamed(hexes, from) ?? rowNamed(hexes, to)) : undefined;
  if (!hex || hex.Map) return [];
  const isCode = (Hex: string): boolean => coordinatesOfHex({ ...hex, Hex }, areNumbered(hexes)) !== undefined;
  return isCode(from) && !isCode(to) ? [setCell(hex, "Map", from)] : [];
}

function changesIn(rows: readonly RawRow[], renamer: Renamer): Change[] {
  const [first] = rows;
  const headers = first ? renamer.columnsOf(first.spec) : [];
  return rows.flatMap((raw) =>
    headers.flatMap((header) => {
      const cell = cellOf(raw, header) ?? null;
      const renamed = renamer.cell(raw.spec.name, header, cell, cellOf(raw, "Domain"));
      return renamed === cell ? [] : setCell({ raw }, header, String(renamed));
    }),
  );
}

function everyChange(campaign: Campaign, rename: Rename, others: readonly (readonly RawRow[])[] = []): Change[] {
  const renamer = new Renamer(rename);
  return [
    ...keptPlace(campaign, rename),
    ...[...campaign.tables.values(), ...others].flatMap((rows) => changesIn(rows, renamer)),
  ];
}

/**
 * The edits that rename a row and every input that names it. Where the row already has its new name, the rest follow.
 * Months is sealed, so it is renamed along with the rest of the history.
 * @param others The rows of each table that the budget does not read.
 */
export const renameChanges = (campaign: Campaign, rename: Rename, others: readonly (readonly RawRow[])[]): Change[] =>
  everyChange(campaign, rename, others).filter((change) => change.kind !== "set" || change.row.spec !== MONTHS);

function refuse(reason: string): never {
  throw new RuleError(reason, "to");
}

function refuseMixedHistory({ tables }: Campaign, { from, to }: Rename, hasRow: boolean): void {
  const [old = [], fresh = []] = [from, to].map((name) =>
    (tables.get(MONTHS) ?? [])
      .filter((raw) => keyOf(textOf(cellOf(raw, "Domain"))) === keyOf(name))
      .map((raw) => cellOf(raw, "Month")),
  );
  if (keyOf(from) === keyOf(to) || (hasRow ? fresh.length === 0 : !old.some((month) => fresh.includes(month)))) return;
  const reason = `${quoted(to)} has closed months of its own, which would be mixed with those of ${from}.`;
  if (hasRow) refuse(reason);
  throw new RuleError(`${reason} Put ${from} back in Domains, and end it instead.`);
}

function refuseMovedTotals(campaign: Campaign, rename: Rename): void {
  const before = budgetOf(campaign);
  if (before.problems.length > 0) return;
  const after = budgetOf(withChanges(campaign, everyChange(campaign, rename)));
  if (after.problems[0]) throw new RuleError(`That name would cause a problem. ${messageOf(after.problems[0])}`);
  if (after.budgets.some(({ balance }, at) => balance !== before.budgets[at]?.balance)) {
    refuse("that name would change this month's totals, since something else is known by it.");
  }
}

/** The rename as it is to be carried out, with the old name spelt as its row has it. It refuses one that would do harm. */
export function checkedRename(campaign: Campaign, asked: Rename): Rename {
  const { table, to } = asked;
  const [named, holder] = [asked.from, to].map((name) => rowCalled(campaign, asked, name));
  const from = named ? nameOf(named) : asked.from;
  if (to === from) refuse("that is its name already.");
  if (named && holder && holder !== named) refuse(`another ${table.key.toLowerCase()} is called ${quoted(to)}.`);
  if (!named && !holder) throw new RuleError(`${table.name} has nothing called ${quoted(from)}.`, "from");
  if (table === DOMAINS && isOutside(to)) refuse("that word stands for a liege who is not kept here.");
  if (table === DOMAINS) refuseMixedHistory(campaign, asked, named !== undefined);
  const isShadowed = table === SETTLEMENTS && rowCalled(campaign, { ...asked, table: HEXES }, from) !== undefined;
  const rename = { ...asked, from, isShadowed };
  refuseMovedTotals(campaign, rename);
  return rename;
}
