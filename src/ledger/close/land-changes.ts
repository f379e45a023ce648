import type { Campaign, Domain, DomainEvent, Tables } from "../campaign/campaign";
import { DomainBudget } from "../campaign/domain-budget";
import { struckBy } from "../campaign/sites";
import { takerOf } from "../campaign/upheavals";
import { changedTables, readAsTyped } from "../reader/read";
import type { Change } from "../tables/changes";
import { type RawRow, within } from "../tables/rows";
import { cedingChanges } from "./cession";

/** Two lists of changes as one, where `later` were worked out on `after`: the tables as `first` leave them. */
function followedBy(tables: Tables, first: readonly Change[], after: Tables, later: readonly Change[]): Change[] {
  const removed = new Set(first.flatMap((change) => (change.kind === "remove" ? change.row : [])));
  const origins = new Map<RawRow, RawRow | Change | undefined>();
  for (const spec of new Set(later.flatMap((change) => (change.kind === "add" ? [] : change.row.spec)))) {
    const kept = (tables.get(spec) ?? []).filter((raw) => !removed.has(raw));
    const sources = [...kept, ...first.filter((change) => change.kind === "add" && change.table === spec)];
    after.get(spec)?.forEach((raw, at) => origins.set(raw, sources[at]));
  }
  const all = new Map(first.map((change) => [change, change]));
  for (const change of later) {
    const origin = change.kind === "add" ? undefined : origins.get(change.row);
    if (change.kind === "add" || !origin) all.set(change, change);
    else if (!("kind" in origin)) {
      const isOnRow = (other: Change): boolean => other.kind === "set" && other.row === origin;
      for (const [key, other] of change.kind === "remove" ? all : []) if (isOnRow(other)) all.delete(key);
      all.set(change, { ...change, row: origin });
    } else {
      const added = all.get(origin);
      if (change.kind === "remove" || added?.kind !== "add") all.delete(origin);
      else all.set(origin, { ...added, cells: { ...added.cells, [change.column]: change.value } });
    }
  }
  return [...all.values()];
}

function changesOf(event: DomainEvent, budget: DomainBudget, before: Campaign): Change[] {
  const { campaign, domain, month } = budget;
  const change = event["Change to land"];
  if (change !== "ceded" && change !== "conquered") return domain.book.changingLand?.(budget, event) ?? [];
  const sides = change === "ceded" ? { giver: domain, taker: takerOf(event, budget, month + 1) } : { taker: domain };
  const [sites, wanted] = [struckBy(event, budget), event["Hexes changed"]];
  // The row may have lost hexes since this was entered.
  const land = { sites, count: wanted && Math.min(wanted, sites.hexes[0]?.Count ?? wanted), from: month + 1 };
  return cedingChanges(campaign, { ...sides, ...land }, before);
}

const dueIn = ({ events }: Domain, { month }: Campaign): DomainEvent[] =>
  events.filter((event) => event.Month === month && event["Change to land"] !== undefined);

/**
 * A close's changes, with those to the land itself. Each of these comes last and sees all before it, so that a ceded
 * hex takes along the month's dead, the year's growth and a village that has just been founded in it.
 */
export function withLandChanges(campaign: Campaign, budgets: readonly DomainBudget[], given: Change[]): Change[] {
  const due = budgets.flatMap(({ domain }) => dueIn(domain, campaign).map((event) => ({ domain, event })));
  const isCession = ({ event }: (typeof due)[number]): number => Number(event["Change to land"] === "ceded");
  let changes = given;
  for (const { domain, event } of due.sort((a, b) => isCession(a) - isCession(b))) {
    const tables = changedTables(campaign.tables, changes);
    const now = readAsTyped(tables, { books: campaign.rules.books });
    const owner = now.domainNamed(domain.name) as Domain;
    const again = dueIn(owner, now).find(({ Event }) => Event === event.Event) as DomainEvent;
    const later = within(event, undefined, () => changesOf(again, new DomainBudget(now, owner), campaign));
    changes = followedBy(campaign.tables, changes, tables, later);
  }
  return changes;
}
