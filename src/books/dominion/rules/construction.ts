import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { type Money, portion } from "../../../core/money";
import { clamp, tidy } from "../../../core/rounding";
import { type RowName, ruleTable } from "../../../core/tables";
import { TITLE_ALIASES } from "./titles";
import { buildingDays, engineersNeeded } from "./building";

const change = holds.rate("change", { min: -1, max: 10 });

/** The book makes fair builders 10% faster. Every other step moves time with cost, so that is read as a slip. */
export const QUALITIES = ruleTable({
  book: "silver",
  name: "quality",
  about: "What the quality of the leader, and again that of the workforce, does to building.",
  each: "quality",
  columns: { time: change, cost: change },
  rows: {
    fair: { time: 0.1, cost: 0.1 },
    average: { time: 0, cost: 0 },
    good: { time: -0.15, cost: -0.05 },
    outstanding: { time: -0.25, cost: -0.1 },
  },
});

export const MOTIVATIONS = ruleTable({
  book: "silver",
  name: "motivation",
  about: "What the workers' mood does to building. Time is divided by efficiency.",
  each: "motivation",
  columns: { efficiency: holds.rate("of usual", { min: 0.01, max: 10 }), time: change },
  rows: {
    hostile: { efficiency: 0.7, time: 0 },
    indifferent: { efficiency: 0.9, time: 0 },
    motivated: { efficiency: 1, time: 0 },
    fanatical: { efficiency: 1.2, time: -0.1 },
  },
});

const titled = (...titles: (keyof typeof TITLE_ALIASES)[]): string[] =>
  titles.flatMap((title) => [title, ...TITLE_ALIASES[title]]);

/** A title names the grade that its holder starts from. */
export const GRAFT = ruleTable({
  book: "silver",
  name: "graft",
  about:
    "What corruption adds to the cost of building. House: kings start at royal, emperors at imperial, the rest at baronial.",
  each: "grade of graft",
  columns: { cost: change },
  rows: { none: { cost: 0 }, baronial: { cost: 0.1 }, royal: { cost: 0.2 }, imperial: { cost: 0.3 } },
  aliases: {
    baronial: ["baronial pettiness", ...titled("baron", "viscount", "count", "marquis", "duke", "archduke", "prince")],
    royal: ["royal bribery", ...titled("king")],
    imperial: ["imperial money-pit", ...titled("emperor")],
  },
});

export const GRAFT_GOVERNANCE = ruleTable({
  book: "silver",
  name: "graft governance",
  about: "Each point of Governance above the first figure lowers graft a grade, and each below the second raises it.",
  each: "bound",
  columns: { governance: holds.whole("points") },
  rows: { above: { governance: 3 }, below: { governance: 2 } },
});

export interface Workmanship {
  readonly leadership: RowName<typeof QUALITIES>;
  readonly workforce: RowName<typeof QUALITIES>;
  readonly motivation: RowName<typeof MOTIVATIONS>;
  /** What short supplies, poor tools, climate and danger add to both time and cost, as one fraction. */
  readonly conditions: number;
  readonly graft: RowName<typeof GRAFT>;
  readonly governance?: number;
}

export function graftRate({ graft, governance }: Pick<Workmanship, "graft" | "governance">, rules: HouseRules): number {
  const grades = GRAFT.names(rules).all;
  const bound = (name: "above" | "below"): number => GRAFT_GOVERNANCE.row(rules, name).governance;
  const steps =
    governance === undefined ? 0 : Math.max(0, bound("below") - governance) - Math.max(0, governance - bound("above"));
  return GRAFT.row(rules, grades[clamp(grades.indexOf(graft) + steps, 0, grades.length - 1)] ?? graft).cost;
}

export interface BuildingPlan {
  readonly cost: Money;
  readonly days: number;
  readonly engineers: number;
}

/** The percentages add up, and then time is divided by efficiency. Days go by the price, so that no factor counts twice. */
export function buildingPlan(price: Money, work: Workmanship, rules: HouseRules): BuildingPlan {
  const [leader, workers] = [QUALITIES.row(rules, work.leadership), QUALITIES.row(rules, work.workforce)];
  const mood = MOTIVATIONS.row(rules, work.motivation);
  const costFactor = Math.max(0, tidy(1 + leader.cost + workers.cost + work.conditions + graftRate(work, rules)));
  const timeFactor = Math.max(0, 1 + leader.time + workers.time + mood.time + work.conditions) / mood.efficiency;
  const cost = portion(price, costFactor);
  return {
    cost,
    days: buildingDays(price, timeFactor, rules),
    engineers: engineersNeeded(cost, rules),
  };
}
