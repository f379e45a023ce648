import { inCoins } from "../../core/money";
import { showMoney } from "../../core/words";
import { coverOf, partOf } from "../budget/holdings";
import { endsYear, writeMonth, yearOf } from "../../core/calendar";
import { addRow } from "../tables/changes";
import { kindOf } from "../tables/holdings";
import { within } from "../tables/rows";
import { PAYMENTS } from "../tables/dated";
import type { YearStep } from "../campaign/year-step";

export const YEARLY_INCOMES: YearStep = {
  id: "yearly incomes",
  title: "Yearly incomes",
  about: "Holdings that pay once a year are booked as income in the new year's first month.",
  applies: (page) =>
    endsYear(page.campaign.calendar, page.month) && page.holdings.some((holding) => kindOf(holding).year),
  run({ page, roll, change, say }) {
    const { calendar } = page.campaign;
    for (const holding of page.holdings) {
      const income = within(holding, undefined, () =>
        kindOf(holding).year?.(holding, {
          page,
          rules: page.rules,
          roll: (dice, part = "year") => roll(partOf(holding, part), dice),
        }),
      );
      if (!income?.amount) continue;
      const Payment = partOf(holding, `year ${yearOf(calendar, page.month)}`);
      const Month = writeMonth(calendar, page.month + 1);
      const cover = coverOf(holding);
      const cells = {
        Payment,
        Domain: page.domain.name,
        Month,
        Kind: income.amount > 0 ? "income" : "cost",
        Note: income.working,
        ...(cover && { Secret: "yes", "Shown as": cover }),
      };
      change(addRow(PAYMENTS, { ...cells, Amount: inCoins(Math.abs(income.amount)) }));
      say(holding.Holding, `${showMoney(income.amount, page.domain.coin)}, due next month: ${income.working}`, {
        secret: !!cover,
      });
    }
  },
};
