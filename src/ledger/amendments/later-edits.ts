import { rankOf, writeMonth } from "../../core/calendar";
import { textOf } from "../../core/cell";
import { keyOf } from "../../core/names";
import { type Campaign, soleDomainOf, type Tables } from "../campaign/campaign";
import { TABLE_LIST } from "../campaign/table-list";
import { changedTables, readAsTyped } from "../reader/read";
import type { Cells } from "../tables/changes";
import { OVERRIDES, ROLLS } from "../tables/dated";
import { type Difference, differences, differingIn, merging, reversed } from "../tables/differences";
import { MONTHS } from "../tables/history";
import { cellOf, nameOf } from "../tables/rows";
import { CAMPAIGN } from "../tables/settings";

const WATCHED = TABLE_LIST.filter((spec) => ![OVERRIDES, ROLLS, MONTHS].some((each) => each === spec));

/** Whether an edit would change a month that is open again, though it was made for the months after. */
function isForLater(today: Campaign, closed: string, { table, was, now }: Difference): boolean {
  if (table === CAMPAIGN) return was !== undefined && now !== undefined && / per /i.test(String(now[table.key]));
  // A new row with a Month says for itself when it counts.
  if (!was) return !("Month" in table.fields);
  if (!table.dated || !now) return true;
  // A row of one closed month is edited for no other.
  const raw = today.tables
    .get(table)
    ?.find((each) => keyOf(nameOf(each)) === keyOf(String(now[table.key])) && cellOf(each, "Month") === now.Month);
  return rankOf(String(was.Month)) > rankOf(closed) || "Until" in was || textOf(raw && cellOf(raw, "Until")) !== "";
}

/** A new row that can say when it begins stays where it is, and waits for its month. */
function waiting(each: Difference, open: string): Difference[] {
  const { table, was, now } = each;
  if (was || !now || !("From" in table.fields)) return [each];
  const identity: Cells = Object.fromEntries(table.identity.map((header) => [header, now[header] ?? ""]));
  return now.From ? [] : [{ table, was: { ...identity, From: open }, now: { ...identity, From: "" } }];
}

/**
 * The edits since the last close that a reopen sets aside: a new tax, a hand-over, a sum that was stopped.
 * @param left The inputs as that close left them.
 * @param isMovable Whether an edit can be undone and made again with nothing lost.
 */
export function laterEdits(
  today: Campaign,
  left: Tables,
  closed: string,
  isMovable: (edit: Difference) => boolean,
): Difference[] {
  const sole = soleDomainOf(readAsTyped(left, { books: today.rules.books }));
  const edits = differences(left, today.tables, WATCHED, sole)
    .filter((each) => isForLater(today, closed, each))
    .flatMap((each) => waiting(each, writeMonth(today.calendar, today.month)))
    // Naming the only domain, as a second is added, changes nothing.
    .map(({ table, was, now }) => ({
      table,
      now,
      was:
        was && sole && !was.Domain && "Domain" in table.fields
          ? { ...was, Domain: now?.Domain === "" ? "" : sole }
          : was,
    }))
    .filter((each) => !each.was || !each.now || differingIn(each.was, each.now).length > 0)
    .filter(isMovable);
  const without = changedTables(today.tables, merging(today.tables, edits.map(reversed), soleDomainOf(today)));
  // A new hex may be named by a row that stays.
  const isSound = readAsTyped(without, { books: today.rules.books }).problems.length <= today.problems.length;
  return isSound ? edits : edits.filter(({ was }) => was);
}
