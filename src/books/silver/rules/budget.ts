import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { type Money, portion } from "../../../core/money";
import { sum, tidy } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleSwitch, ruleTable } from "../../../core/tables";

const share = holds.rate("of gross income");

export const DUES = ruleTable({
  book: "silver",
  name: "dues",
  about: "What a ruler owes the liege and the church before anything else is paid.",
  each: "due",
  columns: { share },
  rows: { "liege share": { share: 0.2 }, tithe: { share: 0.1 } },
  aliases: { "liege share": ["liege", "salt tax"], tithe: ["church tithe"] },
});

export const PRIORITIES = ruleTable({
  book: "silver",
  name: "military priority",
  about: "The military's share of the budget. Construction gains or loses the difference from medium.",
  each: "military priority",
  columns: { share },
  rows: { low: { share: 0.17 }, medium: { share: 0.34 }, high: { share: 0.5 } },
});
export type Priority = RowName<typeof PRIORITIES>;

export const SHARES = ruleTable({
  book: "silver",
  name: "budget",
  about: "The other shares of the budget, at medium military priority.",
  each: "share",
  columns: { share },
  rows: { construction: { share: 0.245 }, "petty cash": { share: 0.09 }, savings: { share: 0.023 } },
});

export const BUDGET_MODE = ruleSwitch({
  book: "silver",
  name: "budget mode",
  about:
    "Whether a domain pays its actual costs, with the shares as targets, or in quick mode pays the shares instead.",
  choices: ["actual costs", "quick"],
});

export const STRAIN_MONTHS = ruleFigure({
  book: "silver",
  name: "strain months",
  about: "How long high military priority can last before it draws a warning.",
  holds: holds.whole("months"),
  value: 6,
});

export const isQuickMode = (rules: HouseRules): boolean => BUDGET_MODE(rules) === "quick";

/** The liege's share falls on everything, what vassals pay included. */
export const liegeShare = (gross: Money, fromVassals: Money, rules: HouseRules): Money =>
  portion(gross + fromVassals, DUES.row(rules, "liege share").share);

/** Vassals have already tithed their own income. */
export const tithe = (gross: Money, rules: HouseRules): Money => portion(gross, DUES.row(rules, "tithe").share);

export interface BudgetShare {
  readonly name: "military" | "construction" | "petty cash" | "savings" | "unassigned";
  readonly share: number;
  readonly amount: Money;
  /** Whether quick mode deducts it. The rest is banked. */
  readonly spent: boolean;
}

/** The shares that follow the dues. The book's six come to 99.8%, which leaves a little unassigned. */
export function budgetShares(gross: Money, priority: Priority, rules: HouseRules): BudgetShare[] {
  const line = (name: BudgetShare["name"], rate: number, spent: boolean): BudgetShare => ({
    name,
    share: tidy(rate),
    amount: portion(gross, tidy(rate)),
    spent,
  });
  const military = PRIORITIES.row(rules, priority).share;
  const construction = SHARES.row(rules, "construction").share + PRIORITIES.row(rules, "medium").share - military;
  const lines = [
    line("military", military, true),
    line("construction", Math.max(0, construction), true),
    line("petty cash", SHARES.row(rules, "petty cash").share, true),
    line("savings", SHARES.row(rules, "savings").share, false),
  ];
  return [...lines, line("unassigned", 1 - sum([...DUES.rows(rules), ...lines], (each) => each.share), false)];
}
