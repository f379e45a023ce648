import { type DiceFormula, parseDice } from "../../../core/dice";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import type { Category, Land } from "../../../core/land";
import { money, type Money } from "../../../core/money";
import { clamp, roundDown } from "../../../core/rounding";
import { type RowName, ruleTable } from "../../../core/tables";
import { growthBand } from "./growth";
import { isPastLimit, landLimit, SETTLING } from "./land";
import type { Folk } from "../../dominion/rules/kinds";
import { diceIn } from "../../../core/dice-tables";
import { HEARD_DICE } from "./dice";

/** What one hex of this land holds under the domain's own book. */
export type HexPeople = (land: Land, rules: HouseRules) => number;

/** The category that a hex earns once its people reach that category's figure. Only a town makes a suburb. */
export function promotionOf(
  land: Land,
  people: number,
  folk: Folk,
  hexPeople: HexPeople,
  rules: HouseRules,
): Category | undefined {
  const category = SETTLING[SETTLING.indexOf(land.category) + 1];
  if (!category || category === "suburban" || isPastLimit({ ...land, category }, folk, rules)) return undefined;
  return people >= hexPeople({ ...land, category }, rules) ? category : undefined;
}

/** Land that cannot pass borderland stops at that figure. Where the GM has mapped it higher, the map stands. */
export function ceilingOf(land: Land, folk: Folk, hexPeople: HexPeople, rules: HouseRules): number | undefined {
  const limit = landLimit(land, folk, rules);
  if (limit === "rural" || limit === "suburban") return undefined;
  return hexPeople(isPastLimit(land, folk, rules) ? land : { ...land, category: limit }, rules);
}

export const MIGRATION = ruleTable({
  book: "heard",
  name: "migration",
  about: "Where the people go whom their land cannot hold. The rest leave the dominion.",
  each: "destination",
  columns: { share: holds.rate("of the excess") },
  rows: { rural: { share: 1 / 3 }, urban: { share: 1 / 3 } },
});

export function migration(excess: number, rules: HouseRules): { rural: number; urban: number; leave: number } {
  const rural = roundDown(excess * MIGRATION.row(rules, "rural").share);
  const urban = Math.min(excess - rural, roundDown(excess * MIGRATION.row(rules, "urban").share));
  return { rural, urban, leave: excess - rural - urban };
}

export const GRANTS = ruleTable({
  book: "heard",
  name: "resettlement grant",
  about: "What a settler is paid to move to the wilderness. A dominion is prosperous in the high growth band.",
  each: "kind of dominion",
  columns: { grant: holds.coins("gp a head") },
  rows: { ordinary: { grant: 5 }, prosperous: { grant: 10 } },
});

export const SETTLERS = ruleTable({
  book: "heard",
  name: "settlers lost",
  about: "How many settlers die or give up within the year, by where most of them came from.",
  each: "origin",
  columns: { dice: holds.dice("tenths") },
  rows: { urban: { dice: "1d10" }, suburban: { dice: "1d8" }, rural: { dice: "1d6" }, borderland: { dice: "1d4" } },
  aliases: { urban: ["village", "town", "small town", "large town", "city"], suburban: ["suburb"], rural: ["settled"] },
});

/** The percentage of those offered a grant who take it. */
export const UPTAKE = diceIn(HEARD_DICE, "resettlement");

export const settlersMoving = (people: number, roll: number): number => roundDown((people * roll) / 100);

export const grantsFor = (settlers: number, confidence: number, rules: HouseRules): Money =>
  money(settlers * GRANTS.row(rules, growthBand(confidence, rules) === "high" ? "prosperous" : "ordinary").grant);

export const settlerLossDice = (origin: RowName<typeof SETTLERS>, rules: HouseRules): DiceFormula =>
  parseDice(SETTLERS.row(rules, origin).dice);

export const settlersLost = (settlers: number, tenths: number): number =>
  roundDown((settlers * clamp(tenths, 0, 10)) / 10);
