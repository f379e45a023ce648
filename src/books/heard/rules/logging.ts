import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import type { Land } from "../../../core/land";
import { roundDown } from "../../../core/rounding";
import { type RowName, ruleTable } from "../../../core/tables";
import { coverOf } from "./land";

export const LOGGING = ruleTable({
  book: "heard",
  name: "logging",
  about: "The forest dwellers it takes to thin a hex of heavy forest in a year, or to clear one of light forest.",
  each: "kind of forest",
  columns: { people: holds.whole("a hex", { min: 1 }) },
  rows: { "heavy forest": { people: 150 }, "light forest": { people: 400 } },
  aliases: { "heavy forest": ["heavy", "thin"], "light forest": ["light", "clear"] },
});
export type Forest = RowName<typeof LOGGING>;

/** The ruler picks one kind of forest a year. `hexes` is how many of that kind there are. */
export const hexesLogged = (dwellers: number, forest: Forest, hexes: number, rules: HouseRules): number =>
  Math.min(hexes, roundDown(dwellers / LOGGING.row(rules, forest).people));

/** Heavy forest is thinned and light forest cleared. Wooded hills are never light, so they are cleared at once. */
export function afterLogging(land: Land): Land {
  const bare = land.features.filter((feature) => feature !== "heavy forest" && feature !== "light forest");
  const isThinned = coverOf(land) === "heavy forest" && land.terrain !== "hills";
  return { ...land, features: isThinned ? [...bare, "light forest"] : bare };
}

/** Lowest first: woods by a settlement, by a river, by a road or trail, then the rest, and wooded hills last. */
export function loggingOrder({ terrain, features }: Land, hasSettlement: boolean): number {
  const byRoad = features.includes("road") || features.includes("trail");
  return terrain === "hills" ? 4 : [hasSettlement, features.includes("river"), byRoad, true].indexOf(true);
}
