import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import type { DomainEvent } from "../../../ledger/campaign/campaign";
import type { Affected, Effects } from "../../../ledger/campaign/effects";
import { AFFECTED } from "../../../ledger/tables/dated";
import type { FiefBudget, FiefFacts } from "../../dominion/ledger/facts";
import { EVENTS } from "../../dominion/rules/events";
import { catastropheEffects } from "../../heard/ledger/catastrophes";
import { EVENT_EFFECTS, EVENT_SUMS } from "../rules/event-effects";

/** The figures that the GM has stored for one of the book's events. */
export interface Stored extends Omit<Effects, "tolls"> {
  /** The share who are lost. One below 0 is a gain. */
  readonly people: number;
  readonly loss: Money;
  readonly cost: Money;
}

export function storedFor(kind: string, rules: HouseRules): Stored {
  const effect = (column: string): number => EVENT_EFFECTS.at(rules, kind, column);
  const income = new Map<number, Affected[]>();
  for (const stream of AFFECTED.all.filter(effect))
    income.set(effect(stream), [...(income.get(effect(stream)) ?? []), stream]);
  return {
    income: [...income].map(([change, streams]) => [streams, change]),
    // Buildings are never made by an event, so either sign means damage.
    ...{ rise: effect("costs"), damage: Math.min(1, Math.abs(effect("buildings"))), people: 0 - effect("people") },
    ...{ loss: money(EVENT_SUMS.at(rules, kind, "loss")), cost: money(EVENT_SUMS.at(rules, kind, "cost")) },
  };
}

const known = new WeakMap<HouseRules, Map<string, Stored | undefined>>();

/** Those that hold for an event, unless its own row has the last word. */
export function storedOf({ rules }: FiefBudget, event: DomainEvent<FiefFacts>): Stored | undefined {
  if (event.Kind === undefined || event["Effects as typed"]) return undefined;
  const byKind = known.get(rules) ?? new Map<string, Stored | undefined>();
  if (!byKind.has(event.Kind)) {
    const kind = EVENTS.names(rules).match(event.Kind);
    known.set(rules, byKind.set(event.Kind, kind === undefined ? undefined : storedFor(kind, rules)));
  }
  return byKind.get(event.Kind);
}

/** A stored share of the people takes the place of Heard's dice for a plague. */
export function usualEffects(budget: FiefBudget, event: DomainEvent<FiefFacts>): Partial<Effects> | undefined {
  const [stored, printed] = [storedOf(budget, event), catastropheEffects(budget, event)];
  if (!stored?.people || event["Toll at year end"]) return stored ? { ...stored, ...printed } : printed;
  return { ...stored, tolls: (places) => [[places, stored.people]] };
}
