import type { RowName } from "../../../core/tables";
import { capitalised, counted } from "../../../core/words";
import { PRESTIGE_SOURCES, yearlyPrestige } from "../rules/prestige";
import { endsYear } from "../../../core/calendar";
import type { FiefMonth } from "../../dominion/ledger/facts";

/** Prestige is the character's and not the domain's, so the year's last month only records it. */
export function notePrestige(
  source: RowName<typeof PRESTIGE_SOURCES>,
  count: number,
  { budget, rules, note }: FiefMonth,
): void {
  if (!budget.campaign.isDated || !endsYear(budget.campaign.calendar, budget.month)) return;
  const kind = capitalised(PRESTIGE_SOURCES.row(rules, source).kind);
  note(() => `${counted(yearlyPrestige(source, count, rules), `${kind} Point`)} for the year`, "prestige");
}
