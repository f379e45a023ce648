import { RuleError } from "../../rules/common/errors";
import { keyOf } from "../../rules/common/names";
import { quoted } from "../../rules/common/words";
import { budgetOf } from "../budget/budget";
import { areNumbered, coordinatesOfHex } from "../budget/map";
import type { Campaign } from "../campaign";
import { isBlank, textOf } from "../cells/cell";
import { type Change, setCell } from "../changes";
import { withChanges } from "../reader/read";
import { rowNamed } from "../reader/references";
import { cellOf, keyOfRow, messageOf, type RawRow } from "../reader/rows";
import { DOMAINS, isOutside } from "../tables/domains";
import { MONTHS } from "../tables/history";
import { HEXES, SETTLEMENTS } from "../tables/land";
import type { TableSpec } from "../tables/spec";

export interface Rename {
  /** The table whose row is renamed. */
  readonly table: TableSpec;
  /** The domain that owns the row, unless it is itself a domain. */
  readonly domain?: string;
  readonly from: string;
  readonly to: string;
}

const domainIn = (raw: RawRow): string => keyOf(textOf(cellOf(raw, "Domain")));

const isInScope = (raw: RawRow, { table, domain }: Pick<Rename, "table" | "domain">): boolean =>
  table === DOMAINS || !domain || !domainIn(raw) || domainIn(raw) === keyOf(domain);

/** The rows among which a name must be unique. */
export const rowsInScope = ({ tables }: Campaign, scope: Pick<Rename, "table" | "domain">): RawRow[] =>
  (tables.get(scope.table) ?? []).filter((raw) => isInScope(raw, scope));

function check(campaign: Campaign, rename: Rename, named: RawRow | undefined): void {
  const { table, from, to } = rename;
  const refuse = (reason: string): never => {
    throw new RuleError(reason, "to");
  };
  const holder = rowsInScope(campaign, rename).find((raw) => raw !== named && keyOfRow(raw) === keyOf(to));
  if (to === from) refuse("that is its name already.");
  if (named && holder) refuse(`another ${table.key.toLowerCase()} is called ${quoted(to)}.`);
  if (!named && !holder) refuse(`${table.name} has neither ${quoted(from)} nor ${quoted(to)}.`);
  if (table !== DOMAINS) return;
  if (isOutside(to)) refuse("that word stands for a liege who is not kept here. Choose another name.");
  const [old, fresh] = [from, to].map((name) =>
    (campaign.tables.get(MONTHS) ?? [])
      .filter((raw) => domainIn(raw) === keyOf(name))
      .map((raw) => cellOf(raw, "Month")),
  );
  const clash = named ? fresh?.length : old?.some((month) => fresh?.includes(month));
  if (clash && keyOf(from) !== keyOf(to))
    refuse(`${quoted(to)} has closed months of its own, which would be mixed with these.`);
}

/** A hex that is known on the map by its number keeps its place under a name. */
function keptPlace(campaign: Campaign, { table, domain = "", from }: Rename): Change[] {
  const owner = campaign.domainNamed(domain) ?? campaign.domains[0];
  const hex = table === HEXES && owner ? rowNamed(owner.hexes, from) : undefined;
  return owner && hex && !hex.Map && coordinatesOfHex(hex, areNumbered(owner.hexes))
    ? [setCell(hex, "Map", hex.Hex)]
    : [];
}

function refuseIfTotalsMove(campaign: Campaign, changes: readonly Change[]): void {
  const before = budgetOf(campaign);
  if (before.problems.length > 0) return;
  const after = budgetOf(withChanges(campaign, changes));
  if (after.problems[0]) throw new RuleError(`That name would cause a problem. ${messageOf(after.problems[0])}`);
  if (after.pages.some(({ balance }, at) => balance !== before.pages[at]?.balance)) {
    throw new RuleError("that name would change this month's totals, since something else is known by it.", "to");
  }
}

/**
 * The edits that rename a row and every input that names it. Where the row already has its new name, the rest follow.
 * @param others Rows of tables that the budget does not read, such as Orders.
 */
export function renameChanges(campaign: Campaign, rename: Rename, others: readonly RawRow[] = []): Change[] {
  const { table, from, to } = rename;
  const named = rowsInScope(campaign, rename).find((raw) => keyOfRow(raw) === keyOf(from));
  check(campaign, rename, named);
  // A cell that may name a hex or a settlement means the hex, where both have the name.
  const hexes = table === SETTLEMENTS ? rowsInScope(campaign, { ...rename, table: HEXES }) : [];
  const isShadowed = hexes.some((raw) => keyOfRow(raw) === keyOf(from));
  const follow = (raw: RawRow): Change[] =>
    Object.entries(raw.spec.columns).flatMap(([header, { refersTo = [] }]) => {
      const refers = refersTo.includes(table.name) && !(isShadowed && refersTo.includes(HEXES.name));
      const cell = refers ? cellOf(raw, header) : null;
      return !isBlank(cell) && keyOf(textOf(cell)) === keyOf(from) && isInScope(raw, rename)
        ? setCell({ raw }, header, to)
        : [];
    });
  const changes = [
    ...(named ? [setCell({ raw: named }, table.key, to), ...keptPlace(campaign, rename)] : []),
    ...[...campaign.tables.values()].flat().flatMap(follow),
  ];
  refuseIfTotalsMove(campaign, changes);
  // Months is sealed, so it is renamed along with the rest of the history.
  return [
    ...changes.filter((change) => change.kind !== "set" || change.row.spec !== MONTHS),
    ...others.flatMap(follow),
  ];
}
