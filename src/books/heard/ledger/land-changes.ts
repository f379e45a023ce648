import { yearOf } from "../../../core/calendar";
import { NONE } from "../../../core/fields";
import type { Category } from "../../../core/land";
import { namer } from "../../../core/namer";
import { roundDown, sum } from "../../../core/rounding";
import type { DomainEvent } from "../../../ledger/campaign/campaign";
import { allRowsOf } from "../../../ledger/campaign/past";
import { peopleIn } from "../../../ledger/campaign/people";
import { struckBy } from "../../../ledger/campaign/sites";
import { splitting } from "../../../ledger/close/cession";
import { type Cells, type Change, setCell } from "../../../ledger/tables/changes";
import { EVENTS } from "../../../ledger/tables/dated";
import { rowNamed } from "../../../ledger/tables/references";
import { landOfHex } from "../../dominion/ledger/census";
import type { Fief, FiefBudget, FiefFacts, FiefHex } from "../../dominion/ledger/facts";
import { coverOf } from "../rules/land";
import { afterLogging, type Forest } from "../rules/logging";
import { promotionOf } from "../rules/migration";

export const LOGGED = { "heavy forest": "thinned", "light forest": "cleared" } as const;

/** The hexes of one kind of forest that the ruler has had logged, or is to, in the year of a month. */
export function loggedIn({ campaign, domain }: FiefBudget, forest: Forest, month: number): number {
  const { calendar } = campaign;
  const isCounted = (event: DomainEvent): boolean =>
    event["Change to land"] === LOGGED[forest] && yearOf(calendar, event.Month) === yearOf(calendar, month);
  return sum(
    allRowsOf(campaign, domain, EVENTS).filter(isCounted),
    (event) => event["Hexes changed"] ?? sum(event["Hexes struck"], (name) => rowNamed(domain.hexes, name)?.Count ?? 1),
  );
}

/** The highest category that land earns with so many people to a hex, if that is above its own. */
export function categoryEarned(hex: FiefHex, people: number, { facts, book, rules }: Fief): Category | undefined {
  let earned: Category | undefined;
  for (;;) {
    const land = { ...landOfHex(hex), ...(earned && { category: earned }) };
    const next = promotionOf(land, people, facts.Folk, book.farmersOn, rules);
    if (!next) return earned;
    earned = next;
  }
}

/** Gives some of a row's hexes other cells, and so many people. The row's people stay as many as they were. */
function altering(hex: FiefHex, count: number, people: number, cells: Cells, domain: Fief, word: string): Change[] {
  const all = peopleIn(hex, domain);
  if (count >= hex.Count)
    return Object.entries({ ...cells, People: all || NONE }).map(([header, cell]) => setCell(hex, header, cell ?? ""));
  const Hex = namer(domain.hexes.map((each) => each.Hex))(`${hex.Hex} ${word}`);
  return splitting(hex, count, { left: all - people, moved: people }, { ...cells, Hex, Domain: domain.name });
}

function logging(budget: FiefBudget, event: DomainEvent<FiefFacts>): Change[] {
  const { domain } = budget;
  const isWooded = (hex: FiefHex): boolean => LOGGED[coverOf(landOfHex(hex)) as Forest] === event["Change to land"];
  return struckBy(event, budget)
    .hexes.filter(isWooded)
    .flatMap((hex) => {
      const { terrain, features } = afterLogging(landOfHex(hex));
      const count = Math.min(event["Hexes changed"] ?? Infinity, hex.Count);
      const cells = { Features: features.join(", "), ...(terrain !== hex.Terrain && { Terrain: terrain }) };
      return altering(hex, count, roundDown((peopleIn(hex, domain) * count) / hex.Count), cells, domain, "logged");
    });
}

/** The settlers are in the row by now. Where they took only some of its hexes, those become a row of their own. */
function settling(budget: FiefBudget, event: DomainEvent<FiefFacts>): Change[] {
  const { domain } = budget;
  const name = event["People move to"];
  const hex = name === undefined ? struckBy(event, budget).hexes[0] : rowNamed(domain.hexes, name);
  if (!hex) return [];
  const [all, count] = [peopleIn(hex, domain), Math.min(event["Hexes changed"] ?? Infinity, hex.Count)];
  const settlers = Math.min(all, event["People taken"] + event["People arriving"]);
  const people = settlers + roundDown(((all - settlers) * count) / hex.Count);
  const Category = categoryEarned(hex, people / count, domain);
  return Category || count < hex.Count
    ? altering(hex, count, people, Category ? { Category } : {}, domain, "settled")
    : [];
}

/** What logging and settling make of the land at their month's end. */
export function changingLand(budget: FiefBudget, event: DomainEvent<FiefFacts>): Change[] {
  const change = event["Change to land"];
  return change === "settled" ? settling(budget, event) : change === "prospected" ? [] : logging(budget, event);
}
