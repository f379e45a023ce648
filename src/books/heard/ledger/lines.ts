import { DUES } from "../rules/dues";
import { OTHER_REVENUE, OTHER_REVENUE_ON, type Place, TAX, taxRate } from "../rules/tax";
import { type Census, peopleMeasure } from "../../dominion/ledger/census";
import type { Rated, Term } from "../../../ledger/budget/rated";
import type { FiefBudget, FiefFacts } from "../../dominion/ledger/facts";
import type { Category, SettlementSize } from "../../../core/land";
import type { Stream } from "../../../ledger/tables/dated";
import { bookLine } from "../../../ledger/campaign/lines";
import { HEAD_TAXES, STREAMS } from "../../../ledger/budget/measures";
import { duesAt } from "../../dominion/ledger/dues";
import { ARCHCLERIST } from "../rules/clergy";
import { tidy } from "../../../core/rounding";
import { TAX_LEVELS } from "../../dominion/rules/tax-levels";
import { atLevel, nativeTaxLevel, taxLevelOf } from "../../dominion/ledger/tax-level";

/** Heard has no tax levels, so it borrows Silver's. */
export const rateAtLevel = (budget: FiefBudget, place: Place): number =>
  tidy(taxRate(place, budget.rules) * TAX_LEVELS.row(budget.rules, taxLevelOf(budget)).factor);

function payers(place: Place, count: (census: Census) => number): Term<FiefFacts> {
  return {
    measure: peopleMeasure(place, "people", count),
    rate: (budget) => rateAtLevel(budget, place),
    nativeRate: (page) => `${page.rate(TAX, place)}*${nativeTaxLevel(page)}`,
  };
}

const farming = (category: Category): Term<FiefFacts> => payers(category, ({ farmers }) => farmers[category]);
const living = (size: SettlementSize): Term<FiefFacts> => payers(size, ({ townsfolk }) => townsfolk[size]);

const tax = (stream: Stream, rule: string, ...terms: Term<FiefFacts>[]): Rated<FiefFacts> => ({
  ...bookLine(rule),
  stream,
  terms,
  aside: atLevel,
});

export const HEARD_TAXES = [
  tax("rural tax", "suburban tax", farming("suburban")),
  tax("rural tax", "rural tax", farming("rural")),
  tax("rural tax", "borderland tax", farming("borderland")),
  tax(
    "rural tax",
    "wilderness tax",
    payers("wilderness", ({ farmers, townsfolk }) => farmers.wilderness + townsfolk.wilderness),
  ),
  tax("urban tax", "city tax", living("city")),
  tax("urban tax", "town tax", living("large town"), living("small town")),
  tax("urban tax", "village tax", living("village")),
];

const BASES = { "head taxes": HEAD_TAXES, everything: STREAMS, itemised: undefined };

export const OTHER_REVENUE_LINE: Rated<FiefFacts> = {
  ...bookLine("other revenue"),
  stream: "other revenue",
  terms: [
    {
      measure: {
        name: "its base",
        of: (budget) => BASES[OTHER_REVENUE_ON(budget.rules)]?.of(budget) ?? 0,
        native: (page) => BASES[OTHER_REVENUE_ON(page.budget.rules)]?.native?.(page) ?? "0",
      },
      rate: ({ rules }) => OTHER_REVENUE(rules),
      nativeRate: (page) => page.rate(OTHER_REVENUE),
    },
  ],
  aside: ({ rules }) => `, ${OTHER_REVENUE_ON(rules)} (ruling)`,
};

export const HEARD_DUES = duesAt(
  "Salt tax",
  () => [DUES, "salt tax"],
  ({ facts }) => (facts.Kind === "theocracy" ? [ARCHCLERIST.listing] : [DUES, "tithe"]),
);
