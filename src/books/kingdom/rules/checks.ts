import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { roundDown, sum } from "../../../core/rounding";
import { ruleSwitch, ruleTable } from "../../../core/tables";
import { capitalised, showRate } from "../../../core/words";
import type { Scores } from "./scores";
import { diceIn } from "../../../core/dice-tables";
import { KINGDOM_DICE } from "./dice";
import { waysToRoll } from "../../../core/dice";

export const CHECK_DIE = diceIn(KINGDOM_DICE, "check");
export const CHECKS = ["stability", "accounting", "loyalty"] as const;
export type Check = (typeof CHECKS)[number];

const dc = holds.whole("or more", { min: -1000, max: 1000 });

export const STABILITY_CHECK = ruleTable({
  book: "kingdom",
  name: "stability check",
  about: "The upkeep phase's check. Shaken hampers one later check; tranquil ends all unrest.",
  each: "result",
  columns: { dc, calms: holds.whole("points of unrest") },
  rows: {
    shaken: { dc: 5, calms: 0 },
    stable: { dc: 10, calms: 0 },
    calmer: { dc: 15, calms: 1 },
    tranquil: { dc: 20, calms: null },
  } as Record<string, { dc: number; calms: number | null }>,
});

export const ACCOUNTING_CHECK = ruleTable({
  book: "kingdom",
  name: "accounting check",
  about: "The income phase's check, which changes the taxes collected.",
  each: "result",
  columns: { dc, taxes: holds.rate("change", { min: -1 }) },
  rows: {
    swindled: { dc: 5, taxes: -0.2 },
    "right amount": { dc: 10, taxes: 0 },
    "loopholes closed": { dc: 15, taxes: 0.1 },
    "economic miracle": { dc: 20, taxes: 0.2 },
  },
});

export const LOYALTY_CHECK = ruleTable({
  book: "kingdom",
  name: "loyalty check",
  about: "The event phase's faction check, which adds unrest or takes a share off next turn's upkeep.",
  each: "result",
  columns: { dc, unrest: holds.whole("points added"), rebate: holds.rate("of next turn's upkeep") },
  rows: {
    "crisis in leadership": { dc: 1, unrest: 10, rebate: 0 },
    "factions rising": { dc: 5, unrest: 3, rebate: 0 },
    "loyal citizens": { dc: 10, unrest: 0, rebate: 0 },
    "generous citizens": { dc: 15, unrest: 0, rebate: 0.2 },
  },
});

export const STABILITY_AND_UNREST = ruleSwitch({
  book: "kingdom",
  name: "stability and unrest count",
  about: "House: when on, Stability ÷ control DC adds to the stability check, and unrest comes off all three checks.",
  choices: ["off", "on"],
});

export const stabilityAndUnrestCount = (rules: HouseRules): boolean => STABILITY_AND_UNREST(rules) === "on";

/** What a check's total brings about. */
export interface CheckResult {
  readonly name: string;
  /** Unrest after it. */
  readonly unrest: number;
  readonly taxChange: number;
  readonly rebate: number;
  /** Whether this turn's accounting or loyalty check is at disadvantage. */
  readonly hampers: boolean;
}

/** The highest band reached. A total below them all takes the bottom one. */
const bandOf = <Row extends { dc: number }>(rows: readonly Row[], total: number): Row =>
  (rows.filter((row) => total >= row.dc).at(-1) ?? rows[0]) as Row;

export function resultOf(check: Check, total: number, unrest: number, rules: HouseRules): CheckResult {
  const nothing = { unrest, taxChange: 0, rebate: 0, hampers: false };
  if (check === "stability") {
    const { name, calms } = bandOf(STABILITY_CHECK.rows(rules), total);
    return { ...nothing, name, unrest: Math.max(0, unrest - (calms ?? unrest)), hampers: name === "shaken" };
  }
  if (check === "accounting") {
    const { name, taxes } = bandOf(ACCOUNTING_CHECK.rows(rules), total);
    return { ...nothing, name, taxChange: taxes };
  }
  const band = bandOf(LOYALTY_CHECK.rows(rules), total);
  return { ...nothing, name: band.name, unrest: unrest + band.unrest, rebate: band.rebate };
}

/** "Calmer: unrest falls to 1". */
export function showResult(result: CheckResult, unrestBefore: number): string {
  const effects = [
    result.hampers && "a later check is at disadvantage",
    result.unrest !== unrestBefore && `unrest ${result.unrest < unrestBefore ? "falls" : "rises"} to ${result.unrest}`,
    result.taxChange !== 0 && `taxes ${result.taxChange < 0 ? "fall" : "rise"} ${showRate(Math.abs(result.taxChange))}`,
    result.rebate > 0 && `${showRate(result.rebate)} off next turn's upkeep`,
  ].filter(Boolean);
  return capitalised(effects.length ? `${result.name}: ${effects.join(", ")}` : result.name);
}

/** A ratio of 1 or more is a bonus, rounded down. Less is a disadvantage. An empty domain has neither. */
export function factions(loyalty: number, controlDC: number): { bonus: number; disadvantage: boolean } {
  if (controlDC === 0) return { bonus: 0, disadvantage: false };
  return { bonus: Math.max(0, roundDown(loyalty / controlDC)), disadvantage: loyalty < controlDC };
}

/** All that adds to a check besides leadership, each with its name. */
export function modifiersOf(check: Check, scores: Scores, unrest: number, rules: HouseRules): [string, number][] {
  const counted = stabilityAndUnrestCount(rules);
  const modifiers: [string, number][] = [
    ["Loyalty", check === "loyalty" ? factions(scores.loyalty, scores.controlDC).bonus : 0],
    ["Stability", counted && check === "stability" ? factions(scores.stability, scores.controlDC).bonus : 0],
    ["unrest", counted ? -unrest : 0],
  ];
  return modifiers.filter(([, modifier]) => modifier !== 0);
}

/** Each total with its chance. At disadvantage it is the lower of two rolls. */
function facesOf(disadvantage: boolean, rules: HouseRules): { face: number; chance: number }[] {
  const totals = waysToRoll(CHECK_DIE(rules));
  const all = sum(totals, ({ ways }) => ways);
  return totals.map(({ total, ways }, at) => {
    const higher = sum(totals.slice(at + 1), (each) => each.ways);
    return { face: total, chance: disadvantage ? (ways * (ways + 2 * higher)) / all ** 2 : ways / all };
  });
}

/** The chance of each result that a check can give. */
export function oddsOf(check: Check, bonus: number, disadvantage: boolean, rules: HouseRules): Map<string, number> {
  const odds = new Map<string, number>();
  for (const { face, chance } of facesOf(disadvantage, rules)) {
    const { name } = resultOf(check, face + bonus, 0, rules);
    odds.set(name, (odds.get(name) ?? 0) + chance);
  }
  return odds;
}
