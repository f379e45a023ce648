import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money, portion } from "../../../core/money";
import { roundHalfUp, tidy } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleSwitch, ruleTable } from "../../../core/tables";
import { DOMINION_KINDS } from "../../dominion/rules/kinds";

export const OVERHEAD_CHART = ruleTable({
  book: "heard",
  name: "overhead",
  about: "The share of net income that running the dominion takes, by bracket.",
  each: "bracket",
  columns: { "up to": holds.coins("gp of net income a month"), share: holds.rate("of net income") },
  rows: {
    1: { "up to": 500, share: 0.35 },
    2: { "up to": 750, share: 0.4 },
    3: { "up to": 1_000, share: 0.45 },
    4: { "up to": 2_000, share: 0.5 },
    5: { "up to": 5_000, share: 0.55 },
    6: { "up to": 15_000, share: 0.6 },
    7: { "up to": 50_000, share: 0.65 },
    8: { "up to": 150_000, share: 0.7 },
    9: { "up to": 500_000, share: 0.75 },
    10: { "up to": null, share: 0.8 },
  } as Record<string, { "up to": number | null; share: number }>,
});

export type DominionKind = RowName<typeof DOMINION_KINDS>;

export const BRACKETS = ruleSwitch({
  book: "heard",
  name: "overhead brackets",
  about: "Whether the whole net income pays one rate, as the book's example does, or each slice pays its own.",
  choices: ["whole", "marginal"],
});

export const NEVER_FALLS = ruleSwitch({
  book: "heard",
  name: "overhead never falls",
  about: "Whether overhead stays at its highest cost so far when income drops.",
  choices: ["on", "off"],
});

export const PEAK_FADES = ruleFigure({
  book: "heard",
  name: "overhead peak fades",
  about: "House: after this many lean months in a row, overhead drops back to its bracket. 0 is never; try 12.",
  holds: holds.whole("months"),
  value: 0,
});

export const SALARY_SHARE = ruleFigure({
  book: "heard",
  name: "salary share",
  about: "The part of overhead that pays retainers. Only a payroll above it is charged.",
  holds: holds.rate("of overhead"),
  value: 0.6,
});

const topOf = (bracket: { "up to": number | null }): Money =>
  bracket["up to"] === null ? Infinity : money(bracket["up to"]);

const withExtra = (share: number, kind: DominionKind, rules: HouseRules): number =>
  Math.min(1, tidy(share + DOMINION_KINDS.row(rules, kind).share));

/** The share of its bracket. A bracket includes its upper bound. */
export const overheadRate = (net: Money, kind: DominionKind, rules: HouseRules): number =>
  withExtra(OVERHEAD_CHART.band(rules, (bracket) => net <= topOf(bracket)).share, kind, rules);

export const isMarginal = (rules: HouseRules): boolean => BRACKETS(rules) === "marginal";

/** What this net income costs to run, whatever earlier months cost. */
export function overheadByBracket(net: Money, kind: DominionKind, rules: HouseRules): Money {
  if (!isMarginal(rules)) return portion(Math.max(0, net), overheadRate(net, kind, rules));
  let cost = 0;
  let floor = 0;
  for (const bracket of OVERHEAD_CHART.rows(rules)) {
    cost += Math.max(0, Math.min(net, topOf(bracket)) - floor) * withExtra(bracket.share, kind, rules);
    floor = Math.max(floor, topOf(bracket));
  }
  return roundHalfUp(cost);
}

/** The highest overhead so far, and how many months in a row have since cost less. */
export interface Peak {
  readonly amount: Money;
  readonly leanMonths: number;
}

/** The peak after a month whose bracket costs `cost`. Its amount is that month's overhead. */
export function nextPeak({ amount, leanMonths }: Peak, cost: Money, rules: HouseRules): Peak {
  const hasFaded = PEAK_FADES(rules) > 0 && leanMonths >= PEAK_FADES(rules);
  const stands = NEVER_FALLS(rules) === "on" && cost < amount && !hasFaded;
  return stands ? { amount, leanMonths: leanMonths + 1 } : { amount: cost, leanMonths: 0 };
}

/** The overhead of the last of these months, which never falls below an earlier month's or the `peak`. */
export function overhead(nets: readonly Money[], kind: DominionKind, peak: Money, rules: HouseRules): Money {
  const costs = nets.map((net) => overheadByBracket(net, kind, rules));
  return costs.reduce((before, cost) => nextPeak(before, cost, rules), { amount: peak, leanMonths: 0 }).amount;
}

/** Just past a bracket's edge a ruler keeps less than at the edge. Gives that edge and the loss, if this is such a case. */
export function overheadCliff(
  net: Money,
  kind: DominionKind,
  rules: HouseRules,
): { edge: Money; loss: Money } | undefined {
  const edges = OVERHEAD_CHART.rows(rules).map(topOf);
  const edge = edges.filter((top) => top < net).at(-1);
  if (edge === undefined) return undefined;
  const loss = edge - overheadByBracket(edge, kind, rules) - (net - overheadByBracket(net, kind, rules));
  return loss > 0 ? { edge, loss } : undefined;
}
