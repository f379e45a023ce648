import { attempt, RuleError } from "../../../core/errors";
import { readMonth, yearOf } from "../../../core/calendar";
import { textOf } from "../../../core/cell";
import { cellOf } from "../../../ledger/tables/rows";
import { EVENTS } from "../../../ledger/tables/dated";
import type { FiefBudget } from "../../dominion/ledger/facts";

/** Whether an event that passes `test` began in this year. A domain holds no past events, so this reads the table. */
export function yearHad({ campaign, domain, month }: FiefBudget, test: (name: string) => boolean): boolean {
  const { calendar } = campaign;
  return (campaign.tables.get(EVENTS) ?? []).some((raw) => {
    const text = (column: string): string => textOf(cellOf(raw, column));
    if (text("Domain") && campaign.domainNamed(text("Domain")) !== domain) return false;
    if (!test(text("Kind"))) return false;
    const began = attempt(() => readMonth(calendar, text("Month")));
    return !(began instanceof RuleError) && yearOf(calendar, began) === yearOf(calendar, month);
  });
}
