import { portion } from "../../core/money";
import { sum } from "../../core/rounding";
import { listed, showMoney, showRate } from "../../core/words";
import type { DomainBudget } from "../campaign/domain-budget";
import { effectsOf } from "../campaign/effects";
import { shownAsOf, has, isFrom, type Line, rowLine } from "../campaign/lines";
import { allIn, isLocal, struckBy } from "../campaign/sites";
import type { CostKind } from "../tables/strikes";

const KINDS: Readonly<Record<string, CostKind>> = {
  "troop pay": "troop pay",
  "force pay": "troop pay",
  "armorers and smiths": "staff",
  staff: "staff",
  overhead: "overhead",
  upkeep: "upkeep",
  "project upkeep": "upkeep",
  project: "building work",
};

/** Only running costs rise. A gift, a debt or another event's cost is what it is. */
const kindOf = ({ section, rule, source }: Line): CostKind | undefined =>
  section !== "Costs" ? undefined : source?.table === "Holdings" ? "upkeep" : KINDS[rule];

/** Posts what each event adds to the month's costs, as a line of its own. It comes after all of them. */
export function postCostRises(budget: DomainBudget): void {
  for (const event of budget.events) {
    const { rise } = effectsOf(budget, event);
    if (rise === 0) continue;
    const raised: readonly CostKind[] = event["Costs raised"].length > 0 ? event["Costs raised"] : ["all costs"];
    const struck = isLocal(event) ? allIn(struckBy(event, budget)) : undefined;
    const lines = budget.lines.filter((line) => {
      const kind = kindOf(line);
      const isRaised = kind && (raised.includes(kind) || raised.includes("all costs"));
      return isRaised && (struck?.some((row) => isFrom(line, row)) ?? true);
    });
    const base = 0 - sum(lines, (line) => (has(line, "unpaid") ? (line.assessed ?? line.amount) : line.amount));
    const working = (): string => `${showRate(rise)} of ${showMoney(base)} in ${listed(raised)}`;
    const [heading, shownAs] = [rowLine(event, "event", "costs"), shownAsOf(event)];
    if (rise > 0) budget.pay("Costs", heading, portion(base, rise), working, { shownAs });
    else budget.take("Receipts", heading, portion(base, -rise), working, { shownAs });
  }
}
