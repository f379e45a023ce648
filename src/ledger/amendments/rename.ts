import { type Month, readMonth, writeMonth } from "../../core/calendar";
import { attempt, RuleError } from "../../core/errors";
import { keyOf } from "../../core/names";
import { quoted } from "../../core/words";
import { budgetOf } from "../budget/budget";
import { areNumbered, coordinatesOfHex } from "../budget/map";
import { type Campaign, type Domain, fallsIn } from "../campaign/campaign";
import { correctionOf } from "../campaign/correction-rows";
import { HOLDINGS } from "../campaign/holdings";
import { has, type Heading, type RecordedLine } from "../campaign/lines";
import { allRowsOf } from "../campaign/past";
import { EVENTS, OVERRIDES, ROLLS } from "../tables/dated";
import { OWN_LINES } from "../tables/own-lines";
import { FORCES } from "../tables/forces";
import type { TableSpec } from "../tables/spec";
import { isBlank, textOf } from "../../core/cell";
import { type Cells, type Change, setCell } from "../tables/changes";
import { withChanges } from "../reader/read";
import { rowNamed } from "../tables/references";
import { cellOf, keyOfRow, messageOf, nameOf, type RawRow } from "../tables/rows";
import { DOMAINS, isOutside } from "../tables/domains";
import { MONTHS } from "../tables/history";
import { HEXES, SETTLEMENTS } from "../tables/land";
import { isInScope, isMadeFrom, type Rename, Renamer } from "./renamer";

/** A dated row's month as the sheets write it. */
function monthOf({ calendar }: Campaign, raw: RawRow): string {
  const month = attempt(() => writeMonth(calendar, readMonth(calendar, textOf(cellOf(raw, "Month")))));
  return typeof month === "string" ? month : "";
}

/** The rows among which a name must be unique. */
export const rowsInScope = (campaign: Campaign, scope: Pick<Rename, "table" | "domain" | "month">): RawRow[] =>
  (campaign.tables.get(scope.table) ?? []).filter(
    (raw) => isInScope(scope, cellOf(raw, "Domain")) && (!scope.table.dated || monthOf(campaign, raw) === scope.month),
  );

export const rowCalled = (campaign: Campaign, scope: Omit<Rename, "from" | "to">, name: string): RawRow | undefined =>
  rowsInScope(campaign, scope).find((raw) => keyOfRow(raw) === keyOf(name));

const ownerOf = (campaign: Campaign, { domain = "" }: Rename): Domain | undefined =>
  campaign.domainNamed(domain) ?? campaign.domains[0];

/** A hex that is known on the map by its number keeps its place under a name, and a force that is named for its type keeps that. */
export function keptCells(campaign: Campaign, rename: Rename): Cells {
  const [{ table, from, to }, owner] = [rename, ownerOf(campaign, rename)];
  const rowIn = <R extends { readonly raw: RawRow }>(rows: readonly R[] = []): R | undefined =>
    rowNamed(rows, from) ?? rowNamed(rows, to);
  const force = table === FORCES ? rowIn(owner?.forces) : undefined;
  if (force && owner) return owner.book.typeByName?.(owner, { ...force, Force: from }) ?? {};
  const hex = table === HEXES ? rowIn(owner?.hexes) : undefined;
  if (!hex || hex.Map) return {};
  const isCode = (Hex: string): boolean =>
    coordinatesOfHex({ ...hex, Hex }, areNumbered(owner?.hexes ?? [])) !== undefined;
  return isCode(from) && !isCode(to) ? { Map: from } : {};
}

function changesIn(campaign: Campaign, rows: readonly RawRow[], renamer: Renamer): Change[] {
  return rows.flatMap((raw) => {
    const cells = Object.fromEntries([...raw.columns.keys()].map((header) => [header, cellOf(raw, header)]));
    const about = raw.spec.dated ? { ...cells, Month: monthOf(campaign, raw) } : cells;
    return Object.entries(renamer.row(raw.spec.name, cells, about)).flatMap(([header, cell]) =>
      cell === cells[header] ? [] : setCell({ raw }, header, String(cell)),
    );
  });
}

/** The lines of a closed month, by the month as the sheets write it. */
export type LinesOf = (month: string) => readonly RecordedLine[];

/** The overrides and rolls whose labels hold either name, and so may be touched by the rename. */
export function labelledRows(campaign: Campaign, rename: Rename, spec: TableSpec): { raw: RawRow; month: string }[] {
  return (campaign.tables.get(spec) ?? [])
    .filter((raw) => rename.table !== DOMAINS && isInScope(rename, cellOf(raw, "Domain")))
    .filter((raw) => [rename.from, rename.to].some((name) => isMadeFrom(nameOf(raw), name, rename.table)))
    .map((raw) => ({ raw, month: monthOf(campaign, raw) }));
}

/**
 * Overrides and rolls follow the row if it is what they mean: as the Journal or the open month's budget says, or else as
 * their labels do. An override is also given its line's rule, since another line may now have the same label.
 */
function followers(campaign: Campaign, rename: Rename, renamer: Renamer, linesOf: LinesOf): Change[] {
  const { calendar } = campaign;
  const owner = ownerOf(campaign, rename);
  const [overrides, rolls] = [labelledRows(campaign, rename, OVERRIDES), labelledRows(campaign, rename, ROLLS)];
  if (!owner || overrides.length + rolls.length === 0) return [];
  const budget = budgetOf(campaign).budgets.find(({ domain }) => domain === owner);
  const own = rowCalled(campaign, rename, rename.from) ?? rowCalled(campaign, rename, rename.to);
  const dated = rename.table.dated ? allRowsOf(campaign, owner, rename.table) : [];
  const row = dated.find(({ raw }) => raw === own) as { Month?: Month; Until?: Month } | undefined;
  const follows = (raw: RawRow, month: string): boolean =>
    isMadeFrom(nameOf(raw), rename.from, rename.table) &&
    (row?.Month === undefined || (month !== "" && fallsIn({ ...row, Month: row.Month }, readMonth(calendar, month))));
  const relabelled = (raw: RawRow): Change => setCell({ raw }, raw.spec.key, renamer.label(nameOf(raw)));

  const overriding = overrides.flatMap(({ raw, month }) => {
    const pinned = textOf(cellOf(raw, "Overrides rule"));
    const fits = (line: Heading): boolean => keyOf(line.name) === keyOfRow(raw) && (pinned || line.rule) === line.rule;
    const posted = linesOf(month).filter(
      (line) => campaign.domainNamed(line.domain) === owner && line.rule && fits(line),
    );
    const [, open] = [...(budget?.overridden ?? [])].find(([override]) => override.raw === raw) ?? [];
    const meant =
      open ??
      posted.find((line) => has(line, "overridden") || has(line, "unpaid")) ??
      posted[0] ??
      budget?.lines.find(fits);
    if (!meant) return follows(raw, month) && !correctionOf({ raw }) ? relabelled(raw) : [];
    const { table, key, month: dated } = meant.source ?? {};
    const isOfRow = renamer.isRow(table, key, dated === undefined ? "" : writeMonth(calendar, dated));
    return [...(pinned ? [] : [setCell({ raw }, "Overrides rule", meant.rule)]), ...(isOfRow ? [relabelled(raw)] : [])];
  });
  const rolling = rolls.filter(({ raw, month }) => {
    const asked = budget?.rolls.find(({ label }) => keyOf(label) === keyOfRow(raw));
    const rollsDice = [HOLDINGS, EVENTS, OWN_LINES].some((spec) => spec === rename.table);
    return rollsDice && follows(raw, month) && isBlank(cellOf(raw, "Step decided")) && (!asked || asked.of === own);
  });
  return [...overriding, ...rolling.map(({ raw }) => relabelled(raw))];
}

function everyChange(
  campaign: Campaign,
  rename: Rename,
  others: readonly (readonly RawRow[])[],
  linesOf: LinesOf,
): Change[] {
  const renamer = new Renamer(rename, campaign.rules.books);
  const holder = rowCalled(campaign, rename, rename.from) ? undefined : rowCalled(campaign, rename, rename.to);
  return [
    ...Object.entries(rename.kept ?? {}).flatMap(([header, cell]) =>
      holder && cell ? setCell({ raw: holder }, header, cell) : [],
    ),
    ...[...campaign.tables.values(), ...others].flatMap((rows) => changesIn(campaign, rows, renamer)),
    ...(rename.table === OWN_LINES && !rename.domain
      ? campaign.domains.map(({ name }) => name)
      : [rename.domain]
    ).flatMap((domain) => followers(campaign, { ...rename, domain }, renamer, linesOf)),
  ];
}

/**
 * The edits that rename a row and every input that names it. Where the row already has its new name, the rest follow.
 * Months is sealed, so it is renamed along with the rest of the history.
 * @param others The rows of each table that the budget does not read.
 */
export const renameChanges = (
  campaign: Campaign,
  rename: Rename,
  others: readonly (readonly RawRow[])[],
  linesOf: LinesOf,
): Change[] =>
  everyChange(campaign, rename, others, linesOf).filter(
    (change) => change.kind !== "set" || change.row.spec !== MONTHS,
  );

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
  const after = budgetOf(
    withChanges(
      campaign,
      everyChange(campaign, rename, [], () => []),
    ),
  );
  if (after.problems[0]) throw new RuleError(`That name would cause a problem. ${messageOf(after.problems[0])}`);
  if (after.budgets.some(({ balance }, at) => balance !== before.budgets[at]?.balance)) {
    refuse("that name would change this month's totals, since something else is known by it.");
  }
}

/** The rename as it is to be carried out, with the old name spelt as its row has it. It refuses one that would do harm. */
export function checkedRename(campaign: Campaign, given: Rename): Rename {
  const line = given.table === OWN_LINES ? rowCalled(campaign, given, given.from) : undefined;
  // An own line that names no domain is every domain's.
  const asked = line && isBlank(cellOf(line, "Domain")) ? { ...given, domain: undefined } : given;
  const { table, to } = asked;
  const [named, holder] = [asked.from, to].map((name) => rowCalled(campaign, asked, name));
  const from = named ? nameOf(named) : asked.from;
  if (to === from) refuse("that is its name already.");
  if (named && holder && holder !== named) refuse(`another ${table.key.toLowerCase()} is called ${quoted(to)}.`);
  if (!named && !holder) throw new RuleError(`${table.name} has nothing called ${quoted(from)}.`, "from");
  if (table === DOMAINS && isOutside(to)) refuse("that word stands for a liege who is not kept here.");
  if (table === DOMAINS) refuseMixedHistory(campaign, asked, named !== undefined);
  const isShadowed = table === SETTLEMENTS && rowCalled(campaign, { ...asked, table: HEXES }, from) !== undefined;
  const kept = Object.entries(keptCells(campaign, { ...asked, from })).filter(([, cell]) => cell);
  const rename = { ...asked, from, isShadowed, kept: Object.fromEntries(kept) };
  refuseMovedTotals(campaign, rename);
  return rename;
}
