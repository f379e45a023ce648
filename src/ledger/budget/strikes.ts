import { showRate } from "../../core/words";
import type { DomainEvent, Holding, Project } from "../campaign/campaign";
import type { DomainBudget } from "../campaign/domain-budget";
import { effectsOf } from "../campaign/effects";
import { kindOf } from "../campaign/holdings";
import { upheavalOf } from "../campaign/people";
import { inWords, isLocal, struckBy } from "../campaign/sites";
import { takerOf } from "../campaign/upheavals";
import { RowError } from "../tables/rows";
import { shownAsOf } from "../campaign/lines";

/** The share of each building that the month's events destroy. */
export function damageOf(budget: DomainBudget): ReadonlyMap<Project, number> {
  const damage = new Map<Project, number>();
  for (const event of budget.events) {
    const share = event.Month === budget.month ? effectsOf(budget, event).damage : 0;
    for (const project of share > 0 ? struckBy(event, budget).projects : []) {
      damage.set(project, 1 - (1 - (damage.get(project) ?? 0)) * (1 - share));
    }
  }
  return damage;
}

/** Whether an event, in its first month, does something for good to people, buildings or land. */
export const leavesMark = (budget: DomainBudget, event: DomainEvent): boolean =>
  upheavalOf(budget).told.has(event) || effectsOf(budget, event).damage > 0 || event["Change to land"] !== undefined;

/** Whether an event's note is kept from players: it is secret, or it names a holding that they do not know of. */
export function isHidden(budget: DomainBudget, event: DomainEvent): boolean {
  const isUnknown = (holding: Holding): boolean =>
    Boolean(shownAsOf(holding) ?? kindOf(holding, budget.domain).isSecret) || !budget.holdings.includes(holding);
  return shownAsOf(event) !== undefined || (isLocal(event) && struckBy(event, budget).holdings.some(isUnknown));
}

/** Refuses, while the month is still open, a change to land that its close could not make. */
export function checkLandChange(budget: DomainBudget, event: DomainEvent): void {
  const change = event["Change to land"];
  if (!change || event.Month !== budget.month) return;
  const refuse = (reason: string): never => {
    throw new RowError({ raw: event.raw, column: "Change to land", reason });
  };
  if (!isLocal(event)) refuse("name the land, under Hexes struck or Settlements struck.");
  if (change === "ceded") takerOf(event, budget, budget.month + 1);
  else if (change !== "conquered" && !budget.domain.book.changingLand)
    refuse(`${budget.domain.book.title} has no rule for this.`);
}

const signed = (change: number): string => `${change > 0 ? "+" : ""}${showRate(change)}`;

/** Where an event strikes and what it does there, for its note. */
export function effectsInWords(budget: DomainBudget, event: DomainEvent): (string | false)[] {
  const { income, rise, damage } = effectsOf(budget, event);
  const isNew = event.Month === budget.month;
  const change = isNew && event["Change to land"];
  const place = isLocal(event) && inWords(struckBy(event, budget));
  const part = event["Hexes changed"] ? `${event["Hexes changed"]} of ` : "";
  const taker = change === "ceded" && takerOf(event, budget, budget.month + 1);
  const isMade = change && change !== "settled" && change !== "prospected";
  return [
    isMade ? `${part}${place} ${change}${taker ? ` to ${taker.name}` : ""} at the month's end` : place && `in ${place}`,
    ...income.map(([streams, by]) => `${streams.join(", ")} ${signed(by)}`),
    rise !== 0 && `${event["Costs raised"].join(", ") || "costs"} ${signed(rise)}`,
    ...(upheavalOf(budget).told.get(event) ?? []),
    isNew && damage > 0 && `${showRate(damage)} damage to buildings`,
  ];
}
