import { attempt, RuleError } from "../../../core/errors";
import { readMonth, yearOf } from "../../../core/calendar";
import { textOf } from "../../../core/cell";
import { cellOf, type RawRow } from "../../../ledger/tables/rows";
import { EVENTS } from "../../../ledger/tables/dated";
import type { FiefBudget } from "../../dominion/ledger/facts";

/** The events of this year whose Kind passes `test`. A domain holds no past events, so this reads the table. */
export function eventsOfYear({ campaign, domain, month }: FiefBudget, test: (name: string) => boolean): RawRow[] {
  const { calendar } = campaign;
  return (campaign.tables.get(EVENTS) ?? []).filter((raw) => {
    const text = (column: string): string => textOf(cellOf(raw, column));
    if (text("Domain") && campaign.domainNamed(text("Domain")) !== domain) return false;
    if (!test(text("Kind"))) return false;
    const began = attempt(() => readMonth(calendar, text("Month")));
    return !(began instanceof RuleError) && yearOf(calendar, began) === yearOf(calendar, month);
  });
}
