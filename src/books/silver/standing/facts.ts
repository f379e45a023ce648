import { field, optional, type ValuesOf } from "../../../core/fields";
import { capitalised } from "../../../core/words";
import type { Facts } from "../../../ledger/campaign/campaign";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { type Column, onDemand } from "../../../ledger/tables/spec";
import { type Prestige, SPENT_PRESTIGE, type SpentPrestige } from "../rules/prestige";

type Points<Kind extends SpentPrestige = SpentPrestige> = `${Capitalize<Kind>} Points`;

/** What a kind of prestige is called, which is also its column of Months. */
export const pointsOf = (kind: SpentPrestige): Points => `${capitalised(kind)} Points` as Points;

const carried = (help: string): Column<number> => onDemand(optional(field.number(help), 0));

export const STANDING_MONTH_COLUMNS = {
  "Governance lost": carried("The Governance that scutage has cost, and service has yet to win back."),
  "Loyal months": carried("Months without scutage towards the next point."),
  "Scutages in a row": carried("Payments of scutage since it last served."),
  ...(Object.fromEntries(
    SPENT_PRESTIGE.all.map((kind) => [pointsOf(kind), carried("The ruler's, at the end of the month.")]),
  ) as Record<Points, Column<number>>),
};

export const PRESTIGE_COLUMNS = {
  "Prestige kind": onDemand(
    optional(field.name(SPENT_PRESTIGE, "The kind of Prestige Points that it awards or spends.")),
  ),
  "Prestige points": onDemand(optional(field.whole("How many. Those spent are negative.", { min: -1e6, max: 1e6 }), 0)),
};

/** How a ruler stands with the liege and the world, from month to month. */
export interface Standing {
  scutage: { readonly lost: number; readonly loyalMonths: number; readonly inARow: number };
  prestige: Prestige;
}

interface StandingFacts extends Facts {
  readonly event: ValuesOf<typeof PRESTIGE_COLUMNS>;
  readonly carried: Standing;
}

export type StandingBudget = DomainBudget<StandingFacts>;

export const openingStanding = (last: ValuesOf<typeof STANDING_MONTH_COLUMNS> | undefined): Standing => ({
  scutage: {
    lost: last?.["Governance lost"] ?? 0,
    loyalMonths: last?.["Loyal months"] ?? 0,
    inARow: last?.["Scutages in a row"] ?? 0,
  },
  prestige: Object.fromEntries(SPENT_PRESTIGE.all.map((kind) => [kind, last?.[pointsOf(kind)]])),
});
