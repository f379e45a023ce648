import { planOf, type Request, sceneOf } from "../actions/perform";
import type { Campaign } from "../campaign/campaign";
import { withChanges } from "../reader/read";
import { type Change, identityKey, identityOf, looseRow } from "../tables/changes";
import type { RawRow } from "../tables/rows";

/** An action that is only supposed. It is worked out afresh against the campaign, which may have been edited since. */
export interface Supposition extends Request {
  readonly words: string;
}

const isSame = (a: RawRow, b: RawRow): boolean =>
  a.spec === b.spec &&
  a.source === b.source &&
  (a.source < 0 ? identityKey(identityOf(a)) === identityKey(identityOf(b)) : a.index === b.index);

/** Adds a change that was made to the campaign as `changes` leave it, so that they all apply to the campaign itself. */
function folded(campaign: Campaign, changes: readonly Change[], change: Change): Change[] {
  if (change.kind === "add") return [...changes, change];
  const { row } = change;
  const adding = changes.find((each) => each.kind === "add" && isSame(looseRow(each.table, each.cells), row));
  if (adding?.kind === "add") {
    const kept =
      change.kind === "set" ? [{ ...adding, cells: { ...adding.cells, [change.column]: change.value } }] : [];
    return changes.flatMap((each) => (each === adding ? kept : each));
  }
  const original = campaign.tables.get(row.spec)?.find((each) => isSame(each, row)) ?? row;
  const stands = (each: Change): boolean =>
    each.kind !== "set" || each.row !== original || (change.kind === "set" && change.column !== each.column);
  return [...changes.filter(stands), { ...change, row: original }];
}

/** The changes that make suppositions real. Each sees what those before it did, so limits hold for them all. */
export function changesFor(campaign: Campaign, domain: string, requests: readonly Request[]): Change[] {
  let changes: Change[] = [];
  for (const request of requests) {
    const own = planOf(request, sceneOf(withChanges(campaign, changes), domain)).changes;
    changes = own.reduce((all, change) => folded(campaign, all, change), changes);
  }
  return changes;
}
