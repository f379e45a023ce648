import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { roundUp } from "../../../core/rounding";
import { type RowName, ruleTable } from "../../../core/tables";
import { TITLE_ALIASES } from "../../dominion/rules/titles";

export const SERVANTS = ruleTable({
  book: "heard",
  name: "servants",
  about: "Servants in a lord's castle. House: a viscount keeps a baron's, and those above a duke keep a duke's.",
  each: "title",
  columns: { servants: holds.number("for each person of status") },
  rows: {
    knight: { servants: 0.5 },
    baron: { servants: 1 },
    viscount: { servants: 1 },
    count: { servants: 2 },
    marquis: { servants: 2 },
    duke: { servants: 3 },
    archduke: { servants: 3 },
    prince: { servants: 3 },
    king: { servants: 3 },
    emperor: { servants: 3 },
  },
  aliases: { ...TITLE_ALIASES, knight: ["dame"] },
});
export type LordsRank = RowName<typeof SERVANTS>;

export const HANDS = ruleTable({
  book: "heard",
  name: "castle hands",
  about: "The soldiers that one smithy or stable hand serves, and the inhabitants that one kitchen hand feeds.",
  each: "place of work",
  columns: { serves: holds.number("people", { min: 1 }) },
  rows: { smithy: { serves: 20 }, kitchen: { serves: 20 } },
});

export interface Household {
  /** The lord's family, children included, with officials and guests. */
  readonly peopleOfStatus: number;
  readonly garrison: number;
  readonly servants: number;
  readonly smithyHands: number;
  readonly kitchenHands: number;
  readonly total: number;
}

export function household(rank: LordsRank, peopleOfStatus: number, garrison: number, rules: HouseRules): Household {
  const servants = roundUp(peopleOfStatus * SERVANTS.row(rules, rank).servants);
  const smithyHands = roundUp(garrison / HANDS.row(rules, "smithy").serves);
  const soFar = peopleOfStatus + garrison + servants + smithyHands;
  const kitchenHands = roundUp(soFar / HANDS.row(rules, "kitchen").serves);
  return { peopleOfStatus, garrison, servants, smithyHands, kitchenHands, total: soFar + kitchenHands };
}
