import type { AFFECTED } from "../tables/dated";
import type { DomainEvent } from "./campaign";
import type { DomainBudget } from "./domain-budget";
import type { Place } from "./people";

export type Affected = (typeof AFFECTED.all)[number];

/** A share of some places' people who are lost. One below 0 is a gain. */
export type Toll = readonly [places: readonly Place[], share: number];

/** What an event does wherever it strikes. */
export interface Effects {
  readonly income: readonly (readonly [streams: readonly Affected[], change: number])[];
  readonly rise: number;
  readonly damage: number;
  /** It may throw dice. */
  tolls(places: readonly Place[]): readonly Toll[];
}

/** An event's own cells, and for those that are blank what its book or the GM's stored figures give. */
export function effectsOf(budget: DomainBudget, event: DomainEvent): Effects {
  const usual = budget.domain.book.usualEffects?.(budget, event);
  const share = event["Share of people lost"];
  const isCounted = share > 0 || event["People taken"] > 0 || event["People arriving"] > 0;
  return {
    income: event.Affects.length > 0 ? [[event.Affects, event.Change]] : (usual?.income ?? []),
    rise: event["Rise in costs"] || (usual?.rise ?? 0),
    damage: event["Building damage"] || (usual?.damage ?? 0),
    tolls: (places) => (isCounted ? [[places, share]] : (usual?.tolls?.(places) ?? [])),
  };
}
