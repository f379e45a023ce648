import { holds } from "../common/figures";
import type { HouseRules } from "../common/house-rules";
import { roundDown } from "../common/rounding";
import { type RowName, ruleTable } from "../common/tables";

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
