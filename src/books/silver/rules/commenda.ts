import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { d, outcomeOf, rollOrAverage } from "../../../core/dice";
import { type Money, portion } from "../../../core/money";
import { ruleFigure, ruleTable } from "../../../core/tables";
import { diceIn } from "../../../core/dice-tables";
import { SILVER_DICE } from "../../dominion/rules/dice";

const returned = holds.rate("of the stake", { max: 100 });

export const RESULTS = ruleTable({
  book: "silver",
  name: "commenda",
  about: "What an investor gets back, stake included, by the venture's modified 3d6.",
  each: "result",
  columns: { from: holds.whole("on the roll"), least: returned, most: returned },
  rows: {
    exceptional: { from: 19, least: 2, most: 3 },
    excellent: { from: 16, least: 1.5, most: 2 },
    normal: { from: 12, least: 1.2, most: 1.4 },
    modest: { from: 8, least: 0.5, most: 0.8 },
    failed: { from: 3, least: 0, most: 0 },
  },
});

export const PARTNER_SHARE = ruleFigure({
  book: "silver",
  name: "partner share",
  about: "The active partner's part of a commenda's profit. The table gives the investor's part, so this comes on top.",
  holds: holds.rate("of the profit", { max: 0.99 }),
  value: 0.25,
});

export const INSURANCE = ruleFigure({
  book: "silver",
  name: "commenda insurance",
  about: "What a port's insurance market pays back when a venture fails.",
  holds: returned,
  value: 0.25,
});

export const VENTURE_DICE = diceIn(SILVER_DICE, "commenda");
/** Places the return within its range. Without it, the return is the middle. */
export const RANGE_DIE = d(1, 100);

export interface Commenda {
  readonly stake: Money;
  /** Broker Points, 1 each for Appraisal and a regional skill, less the route's Vulnerability. */
  readonly modifier: number;
  readonly insured: boolean;
}

export interface CommendaOutcome {
  /** Absent for an average. */
  readonly result?: string;
  readonly investor: Money;
  readonly partner: Money;
}

export function commendaOutcome(
  { stake, modifier, insured }: Commenda,
  roll: number | undefined,
  rangeRoll: number | undefined,
  rules: HouseRules,
): CommendaOutcome {
  const place = (rollOrAverage(RANGE_DIE, rangeRoll, "rangeRoll") - 1) / 99;
  const resultOf = (total: number): ReturnType<typeof RESULTS.band> =>
    RESULTS.band(rules, ({ from }) => total + modifier >= from);
  const back = (total: number): number => {
    const { name, least, most } = resultOf(total);
    return Math.max(least + (most - least) * place, insured && name === "failed" ? INSURANCE(rules) : 0);
  };
  const profit = outcomeOf(VENTURE_DICE(rules), roll, (total) => Math.max(0, back(total) - 1));
  return {
    result: roll === undefined ? undefined : resultOf(roll).name,
    investor: portion(stake, outcomeOf(VENTURE_DICE(rules), roll, back)),
    partner: portion(stake, (profit * PARTNER_SHARE(rules)) / (1 - PARTNER_SHARE(rules))),
  };
}
