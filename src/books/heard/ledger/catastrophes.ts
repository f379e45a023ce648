import { type DiceFormula, rollOrAverage } from "../../../core/dice";
import type { HouseRules } from "../../../core/house-rules";
import { clamp } from "../../../core/rounding";
import type { DomainEvent } from "../../../ledger/campaign/campaign";
import type { Effects, Toll } from "../../../ledger/campaign/effects";
import { isSettlement, type Place } from "../../../ledger/campaign/people";
import { isLocal } from "../../../ledger/campaign/sites";
import { rowNamed } from "../../../ledger/tables/references";
import { PORT, type PortHolding } from "../../dominion/holdings/port";
import type { FiefBudget, FiefFacts } from "../../dominion/ledger/facts";
import { type Catastrophe, catastropheDice, CATASTROPHES } from "../rules/growth";

export const catastropheOf = (kind: string | undefined, rules: HouseRules): Catastrophe | undefined =>
  kind === undefined ? undefined : CATASTROPHES.names(rules).match(kind);

/** Those of some places that share one roll. */
export interface Stricken {
  readonly roll: "country" | "settlements";
  readonly dice: DiceFormula;
  readonly places: readonly Place[];
}

/** A plague that is not sent there on purpose spares a port that has a quarantine station. */
export function strickenBy(
  budget: FiefBudget,
  catastrophe: Catastrophe,
  places: readonly Place[],
  isAimed: boolean,
): Stricken[] {
  const { domain, holdings, rules } = budget;
  const ports = holdings.filter(({ Kind }) => Kind === PORT.name) as PortHolding[];
  const guarded = ports.flatMap(
    ({ Works, Hex }) => (Works.includes("quarantine station") && rowNamed(domain.hexes, Hex)) || [],
  );
  const isSpared = (place: Place): boolean =>
    catastrophe === "plague" &&
    !isAimed &&
    isSettlement(place) &&
    guarded.some((hex) => hex === rowNamed(domain.hexes, place.Hex));
  return (["country", "settlements"] as const)
    .map((roll) => ({
      roll,
      dice: catastropheDice(catastrophe, roll === "settlements", rules),
      places: places.filter((place) => isSettlement(place) === (roll === "settlements") && !isSpared(place)),
    }))
    .filter((group) => group.places.length > 0);
}

/** The points that a plague or an invasion takes off the year's growth are so many per cent of the people, at once. */
export function catastropheEffects(budget: FiefBudget, event: DomainEvent<FiefFacts>): Partial<Effects> | undefined {
  const catastrophe = catastropheOf(event.Kind, budget.rules);
  if (!catastrophe) return undefined;
  const tolls = (struck: readonly Place[]): Toll[] =>
    strickenBy(budget, catastrophe, struck, isLocal(event)).map(({ roll, dice, places }) => {
      const points = rollOrAverage(dice, budget.roll(`${event.Event}: ${roll}`, dice, event)) + dice.plus;
      return [places, clamp(points, 0, 100) / 100];
    });
  return { tolls: event["Toll at year end"] ? () => [] : tolls };
}
