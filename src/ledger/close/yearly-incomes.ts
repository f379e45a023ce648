import { inCoins, portion } from "../../core/money";
import { showMoney } from "../../core/words";
import { coverOf, inOwnCoin, partOf } from "../budget/holdings";
import { endsYear, writeMonth, yearOf } from "../../core/calendar";
import { addRow } from "../tables/changes";
import { kindOf } from "../campaign/holdings";
import { within } from "../tables/rows";
import { PAYMENTS } from "../tables/dated";
import type { YearStep } from "../campaign/year-step";

export const YEARLY_INCOMES: YearStep = {
  id: "yearly incomes",
  title: "Yearly incomes",
  about: "Holdings that pay once a year are booked as income in the new year's first month.",
  applies: (budget) =>
    endsYear(budget.campaign.calendar, budget.month) &&
    budget.holdings.some((holding) => kindOf(holding, budget.domain).year),
  run({ budget, roll, change, say }) {
    const { calendar } = budget.campaign;
    for (const holding of budget.holdings) {
      const { rate, row } = inOwnCoin(holding, budget);
      const earned = within(holding, undefined, () =>
        kindOf(holding, budget.domain).year?.(row, {
          budget,
          rules: budget.rules,
          roll: (dice, part = "year") => roll(partOf(holding, part), dice),
        }),
      );
      if (!earned?.amount) continue;
      const income = { ...earned, amount: portion(earned.amount, rate) };
      const Payment = partOf(holding, `year ${yearOf(calendar, budget.month)}`);
      const Month = writeMonth(calendar, budget.month + 1);
      const cover = coverOf(holding, budget.domain);
      const cells = {
        Payment,
        Domain: budget.domain.name,
        Month,
        Kind: income.amount > 0 ? "income" : "cost",
        Note: income.working,
        ...(cover && { Secret: "yes", "Shown as": cover }),
      };
      change(addRow(PAYMENTS, { ...cells, Amount: inCoins(Math.abs(income.amount)) }));
      say(holding.Holding, `${showMoney(income.amount, budget.domain.coin)}, due next month: ${income.working}`, {
        secret: !!cover,
        about: holding,
      });
    }
  },
};
