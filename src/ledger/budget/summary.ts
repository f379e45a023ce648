import { inCoins, type Money } from "../../core/money";
import { capitalised, showMoney, showRate } from "../../core/words";
import { showMonth } from "../../core/calendar";
import type { Value } from "../../core/cell";
import { messageOf } from "../tables/rows";
import { type Line, MONEY_SECTIONS, SECTIONS } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import { joined } from "../../core/lists";

export const BUDGET_HEADER = ["Domain", "Section", "Line", "Amount", "Coin", "Working"];

/** A budget's lines by section, each section in the order posted. */
export const linesOf = (budget: DomainBudget): Line[] =>
  joined(SECTIONS, (section) => budget.lines.filter((line) => line.section === section));

export const workingOf = (line: Line): string => capitalised(line.working());

export const TOTAL_NAMES = {
  Income: "Gross income",
  Vassals: "From vassals",
  Receipts: "Other receipts",
  Dues: "Dues paid",
  Costs: "Costs paid",
};

const MOST_PROBLEMS = 20;

/** A budget as BUDGET spills it. Rows of the Total and Target sections repeat or compare; they are no part of any sum. */
export function budgetRows(budget: DomainBudget): Value[][] {
  const { domain, campaign, problems } = budget;
  const row = (section: string, name: string, amount: Money | undefined, working: string): Value[] =>
    amount === undefined
      ? [domain.name, section, name, "", "", working]
      : [domain.name, section, name, inCoins(amount), domain.coin, working];
  if (problems.length > 0) {
    const more = problems.length > MOST_PROBLEMS ? [{ reason: `And ${problems.length - MOST_PROBLEMS} more.` }] : [];
    return [...problems.slice(0, MOST_PROBLEMS), ...more].map((problem: (typeof problems)[number]) =>
      row("Problem", problem.raw?.spec.name ?? "Not worked out", undefined, messageOf(problem)),
    );
  }

  const rows: Value[][] = [];
  for (const section of MONEY_SECTIONS) {
    const lines = budget.lines.filter((line) => line.section === section);
    for (const line of lines) rows.push(row(section, line.name, line.amount, workingOf(line)));
    if (lines.length > 0 || section === "Income")
      rows.push(row("Total", TOTAL_NAMES[section], budget.totals[section], ""));
  }
  const month = campaign.isDated ? showMonth(campaign.calendar, budget.month) : "";
  rows.push(
    row("Total", "Change in treasury", budget.balance, month),
    row("Total", "Opening treasury", domain.opening.treasury, ""),
    row("Total", "Closing treasury", budget.closingTreasury, ""),
  );
  for (const { name, share, amount, spent } of budget.targets) {
    rows.push(
      row(
        "Target",
        name,
        amount,
        `${showRate(share)} of income${spent === undefined ? "" : `; ${showMoney(spent)} is spent`}`,
      ),
    );
  }
  for (const line of linesOf(budget))
    if (!(line.section in budget.totals)) rows.push(row(line.section, line.name, undefined, workingOf(line)));
  return rows;
}
