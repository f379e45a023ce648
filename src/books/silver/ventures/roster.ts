import { itemsOf } from "../../../core/fields";
import { sum, tidy } from "../../../core/rounding";
import { RowError, within } from "../../../ledger/tables/rows";
import { type Caravan, CARAVAN_ANIMALS, FITTINGS, WAGONS } from "../rules/trade/caravan";
import { type Entry, sameName, type Venture } from "./book";
import type { StepName } from "./tables";

/** The steps by which something joins a venture or, with a negative Number, leaves it. */
export const JOININGS: readonly StepName[] = ["animals", "wagon", "ship", "crew", "partner"];

/** The Detail of animals that pull no wagon, and of hands who sail for their rank's shares. */
export const PACKS = "packs";
export const ON_SHARES = "on shares";

/** Some of those who joined by one row of the log, and what they have been through. */
export interface Member {
  readonly entry: Entry;
  count: number;
  days: number;
  townDays: number;
  miles: number;
  hasLeft: boolean;
}

export const isAlike = (a: Entry, b: Entry): boolean =>
  a.Step === b.Step &&
  sameName(a.What, b.What) &&
  sameName(a.Detail, b.Detail) &&
  a.Hwt === b.Hwt &&
  a.Miles === b.Miles;

export const present = (roster: readonly Member[], ...steps: StepName[]): Member[] =>
  roster.filter(({ entry, hasLeft }) => !hasLeft && (steps.length === 0 || steps.includes(entry.Step)));

/** The last to join are the first to leave. They stay on the roster, with what they have cost. */
export function enrol(roster: Member[], entry: Entry): void {
  const count = entry.Step === "ship" ? entry.Number || 1 : entry.Number;
  if (count >= 0) return void roster.push({ entry, count, days: 0, townDays: 0, miles: 0, hasLeft: false });
  let leaving = -count;
  for (const member of present(roster).reverse()) {
    if (leaving === 0 || !isAlike(member.entry, entry)) continue;
    const gone = Math.min(leaving, member.count);
    leaving = tidy(leaving - gone);
    if (gone === member.count) member.hasLeft = true;
    else {
      member.count = tidy(member.count - gone);
      roster.push({ ...member, count: gone, hasLeft: true });
    }
  }
  if (leaving > 0) throw new RowError({ raw: entry.raw, column: "Number", reason: "more leave here than had joined." });
}

/** Those who are with the venture now, with like ones together. */
export function partsOf(roster: readonly Member[], ...steps: StepName[]): { entry: Entry; count: number }[] {
  const members = present(roster, ...steps);
  return members.flatMap(({ entry }, at) => {
    const alike = members.filter((other) => isAlike(other.entry, entry));
    return alike[0] === members[at] ? { entry, count: tidy(sum(alike, ({ count }) => count)) } : [];
  });
}

/** @param times What each head or wagon counts for, such as its days in town. */
export function caravanOf(
  { rules }: Venture,
  members: readonly Member[],
  times: (member: Member) => number = () => 1,
): Caravan {
  const of = (step: StepName): { entry: Entry; count: number }[] =>
    members.flatMap((each) => (each.entry.Step === step ? { entry: each.entry, count: each.count * times(each) } : []));
  return {
    animals: of("animals").map(({ entry, count }) => ({
      animal: within(entry, "What", () => CARAVAN_ANIMALS.names(rules).find(entry.What)),
      count,
      packs: sameName(entry.Detail, PACKS),
    })),
    wagons: of("wagon").map(({ entry, count }) => ({
      wagon: within(entry, "What", () => WAGONS.names(rules).find(entry.What)),
      count,
      fittings: within(entry, "Detail", () => itemsOf(entry.Detail).map((name) => FITTINGS.names(rules).find(name))),
    })),
  };
}

/** Everyone who is fed from the venture's stores. The merchant is not, unless listed as crew. */
export function mouthsOf(
  venture: Venture,
  members: readonly Member[],
  times: (member: Member) => number = () => 1,
): number {
  const porters = caravanOf(venture, members, times).animals.filter(({ animal }) => animal === "porter");
  const crew = members.filter(({ entry }) => entry.Step === "crew");
  return sum(crew, (each) => each.count * times(each)) + sum(porters, ({ count }) => count);
}
