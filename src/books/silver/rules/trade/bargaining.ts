import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { type Money, portion } from "../../../../core/money";
import { roundDown } from "../../../../core/rounding";
import { ruleFigure, ruleSwitch, ruleTable } from "../../../../core/tables";
import type { Side } from "./prices";
import { diceIn } from "../../../../core/dice-tables";
import { SILVER_DICE } from "../../../dominion/rules/dice";

export const BARGAINING = ruleTable({
  book: "silver",
  name: "bargaining",
  about: "How far a point of skill or of a missed appraisal moves a price, and the most that an NPC gives way.",
  each: "figure",
  columns: { share: holds.rate("of the price") },
  rows: { "skill point": { share: 0.05 }, "appraisal point": { share: 0.05 }, "npc limit": { share: 0.25 } },
});

export const LIMIT_BINDS = ruleSwitch({
  book: "silver",
  name: "bargaining limit binds",
  about: "Whether only NPCs stop at the limit, as the book says, or the party does too.",
  choices: ["npcs", "both"],
});

export const UNSKILLED = ruleFigure({
  book: "silver",
  name: "unskilled bargaining",
  about: "House: what someone without the skill bargains at. In the book it is 0.",
  holds: holds.rate("of Charisma"),
  value: 0,
});

export const APPRAISAL_DIE = diceIn(SILVER_DICE, "appraisal");

/** What an appraiser takes a price to be. A miss on an odd die is too low, and on an even one too high. */
export function appraised(price: Money, skill: number, roll: number, rules: HouseRules): Money {
  const error = Math.max(0, roll - skill) * BARGAINING.row(rules, "appraisal point").share;
  return portion(price, Math.max(0, roll % 2 ? 1 - error : 1 + error));
}

export const bargainingScore = (skill: number, charisma: number, rules: HouseRules): number =>
  skill || roundDown(charisma * UNSKILLED(rules));

export interface Haggle {
  readonly side: Side;
  /** The party's Bargaining less the NPC's. */
  readonly edge: number;
  /** What each takes the price to be, where that is not the market's. */
  readonly ownAppraisal?: Money;
  readonly npcAppraisal?: Money;
  /** The NPC failed a Wisdom check, and so goes past the limit. */
  readonly carriedAway?: boolean;
}

/** The better bargainer moves the price from their own appraisal. `held` says that a limit stopped it. */
export function bargain(price: Money, haggle: Haggle, rules: HouseRules): { price: Money; held: boolean } {
  const { edge, ownAppraisal = price, npcAppraisal = price } = haggle;
  const favour = haggle.side === "sell" ? 1 : -1;
  const moved = (from: Money, share: number): Money => portion(from, Math.max(0, 1 + favour * share));
  const start = edge > 0 ? ownAppraisal : edge < 0 ? npcAppraisal : price;
  const pitched = moved(start, edge * BARGAINING.row(rules, "skill point").share);

  const limit = BARGAINING.row(rules, "npc limit").share;
  const [best, worst] = [moved(npcAppraisal, limit), moved(ownAppraisal, -limit)];
  if (!haggle.carriedAway && favour * (pitched - best) > 0) return { price: best, held: true };
  if (LIMIT_BINDS(rules) === "both" && favour * (worst - pitched) > 0) return { price: worst, held: true };
  return { price: pitched, held: false };
}
