import { sum, tidy } from "../../core/rounding";
import { listed } from "../../core/words";
import type { DomainEvent, Facts, Hex, Settlement } from "../campaign/campaign";
import type { DomainBudget } from "../campaign/domain-budget";
import { type Affected, effectsOf } from "../campaign/effects";
import { shownAsOf, type Factor, type Identity, isFrom } from "../campaign/lines";
import { isSettlement, type Place, populationOf } from "../campaign/people";
import { allIn, isLocal, struckBy } from "../campaign/sites";
import type { Stream } from "../tables/dated";

export const isHeadTax = (stream: Stream): boolean => stream === "rural tax" || stream === "urban tax";

/** Other revenue is a share of streams that an event on all income has changed already. */
const reaches = (affected: Affected, stream: Stream): boolean =>
  affected === stream ||
  (affected === "all income" && stream !== "other revenue") ||
  (affected === "head taxes" && isHeadTax(stream));

/** What a line comes from: one row, or a count that can be taken over part of the domain. */
export type Basis<F extends Facts = Facts> = Identity | ((budget: DomainBudget<F>) => number);

function partOf<F extends Facts>(budget: DomainBudget<F>, places: readonly Place[]): DomainBudget<F> {
  const [hexes, settlements] = [places.filter((place) => !isSettlement(place)), places.filter(isSettlement)];
  return budget.over({ hexes: hexes as Hex<F>[], settlements: settlements as Settlement<F>[] });
}

const sizeOf = (budget: DomainBudget): number =>
  populationOf(budget) ?? sum(budget.domain.hexes, ({ Count }) => Count) + budget.domain.settlements.length;

type Hit = Factor & { readonly event: DomainEvent };

/** Each place bears the events that strike it. A line that no place can be said to pay is shared out by their people. */
function overPlaces<F extends Facts>(budget: DomainBudget<F>, hits: readonly Hit[], basis?: Basis<F>): Factor[] {
  const felt = new Map<Place, number>();
  for (const { event, times } of hits) {
    const { hexes, settlements } = struckBy(event, budget);
    for (const place of [...hexes, ...settlements]) felt.set(place, (felt.get(place) ?? 1) * times);
  }
  const count = typeof basis === "function" && basis(partOf(budget, [])) === 0 ? basis : sizeOf;
  const whole = count(budget);
  const change = sum([...new Set(felt.values())], (times) => {
    const alike = [...felt].flatMap(([place, each]) => (each === times ? [place] : []));
    return whole && ((times - 1) * count(partOf(budget, alike))) / whole;
  });
  const why = listed([...new Set(hits.map((hit) => hit.why))]);
  return tidy(change) === 0 ? [] : [{ times: Math.max(0, 1 + change), why }];
}

/** What the month's events do to one line of a stream of income. */
export function eventFactors<F extends Facts>(budget: DomainBudget<F>, stream: Stream, basis?: Basis<F>): Factor[] {
  if (budget.events.length === 0) return [];
  const hits = budget.events.flatMap((event) =>
    effectsOf(budget, event)
      .income.filter(([streams]) => streams.some((each) => reaches(each, stream)))
      .map(([, change]): Hit => ({ event, times: 1 + change, why: shownAsOf(event) ?? event.Event })),
  );
  const [local, general] = [hits.filter(({ event }) => isLocal(event)), hits.filter(({ event }) => !isLocal(event))];
  if (local.length === 0) return general;
  if (typeof basis !== "object" || !basis.source) return [...general, ...overPlaces(budget, local, basis)];
  return [...general, ...local.filter(({ event }) => allIn(struckBy(event, budget)).some((row) => isFrom(basis, row)))];
}
