import { DUES } from "../rules/budget";
import { type Taxpayer, taxRate } from "../rules/tax";
import type { SilverFacts } from "./columns";
import { type Census, peopleMeasure } from "../../dominion/ledger/census";
import type { Rated, Term } from "../../../ledger/budget/rated";
import { bookLine } from "../../../ledger/campaign/lines";
import { sum } from "../../../core/rounding";
import { counted } from "../../../core/words";
import { catchFactor, FISHER_RATE } from "../rules/fishing";
import { STREAMS } from "../../../ledger/budget/measures";
import { confidenceBand } from "../../dominion/rules/confidence";
import { duesAt } from "../../dominion/ledger/dues";
import { atLevel, taxLevelOf } from "../../dominion/ledger/tax-level";

const payers = (payer: Taxpayer, noun: string, count: (census: Census) => number): Term<SilverFacts> => ({
  measure: peopleMeasure(payer, noun, count),
  rate: (budget) => taxRate(payer, taxLevelOf(budget), budget.rules),
});

const SIZES = ["city", "large town", "small town", "village"] as const;

export const SILVER_TAXES: readonly Rated<SilverFacts>[] = [
  {
    ...bookLine("rural tax"),
    stream: "rural tax",
    terms: [payers("rural", "people", ({ farmers }) => farmers.rural + farmers.borderland + farmers.wilderness)],
    aside: (budget) => ` (ruling)${atLevel(budget)}`,
  },
  {
    ...bookLine("urban tax"),
    stream: "urban tax",
    terms: [
      ...SIZES.map((size) => payers(size, size, ({ townsfolk, fishers }) => townsfolk[size] - fishers[size])),
      payers("suburban", "suburban", ({ farmers }) => farmers.suburban),
    ],
    aside: atLevel,
  },
  {
    ...bookLine("fishers"),
    stream: "fishers",
    terms: [
      {
        measure: {
          ...peopleMeasure("fishers", "", ({ fishers }) => sum(SIZES, (size) => fishers[size])),
          show: (heads) => counted(heads, "fisher"),
        },
        rate: ({ rules }) => FISHER_RATE(rules),
      },
    ],
    factors: ({ season, rules }) => (season ? [{ times: catchFactor("coastal", season, rules), why: season }] : []),
  },
];

export const CONFIDENCE_BONUS: Rated<SilverFacts> = {
  ...bookLine("confidence bonus"),
  terms: [
    {
      measure: { ...STREAMS, of: (budget) => Math.max(0, STREAMS.of(budget)) },
      rate: ({ confidence, rules }) => confidenceBand(confidence, rules).bonus,
    },
  ],
  aside: ({ confidence, rules }) => ` while Confidence is ${confidenceBand(confidence, rules).name}`,
};

export const SILVER_DUES = duesAt(
  "Liege's share",
  ({ rules }) => DUES.row(rules, "liege share").share,
  ({ rules }) => DUES.row(rules, "tithe").share,
);
