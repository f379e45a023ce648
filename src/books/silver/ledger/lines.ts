import { DUES } from "../rules/budget";
import { RURAL_TAX_UNIT, TAX, type Taxpayer, taxRate, urbanTimes } from "../rules/tax";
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
import { atLevel, nativeTaxLevel, taxLevelOf } from "../../dominion/ledger/tax-level";
import type { DomainPage } from "../../../ledger/campaign/domain-page";
import type { Native } from "../../../ledger/page/slots";
import type { FiefFacts } from "../../dominion/ledger/facts";
import { FAMILY_SIZE } from "../rules/people";

/** `taxRate` as a formula. */
export function nativeTaxRate(page: DomainPage<FiefFacts>, payer: Taxpayer): Native {
  const { rules } = page.budget;
  const rate = `${page.rate(TAX, payer)}*${nativeTaxLevel(page)}`;
  if (payer !== "rural") return `${rate}${urbanTimes(rules) === 1 ? "" : `*${urbanTimes(rules)}`}`;
  return RURAL_TAX_UNIT(rules) === "family" ? `ROUND(${rate}/${page.rate(FAMILY_SIZE)},10)` : rate;
}

const payers = (payer: Taxpayer, noun: string, count: (census: Census) => number): Term<SilverFacts> => ({
  measure: peopleMeasure(payer, noun, count),
  rate: (budget) => taxRate(payer, taxLevelOf(budget), budget.rules),
  nativeRate: (page) => nativeTaxRate(page, payer),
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
        nativeRate: (page) => page.rate(FISHER_RATE),
      },
    ],
    factors: ({ season, rules }) => (season ? [{ times: catchFactor("coastal", season, rules), why: season }] : []),
  },
];

export const CONFIDENCE_BONUS: Rated<SilverFacts> = {
  ...bookLine("confidence bonus"),
  terms: [
    {
      measure: {
        ...STREAMS,
        of: (budget) => Math.max(0, STREAMS.of(budget)),
        native: (page) => `MAX(0,${STREAMS.native?.(page)})`,
      },
      rate: ({ confidence, rules }) => confidenceBand(confidence, rules).bonus,
      nativeRate: ({ budget }) => String(confidenceBand(budget.confidence, budget.rules).bonus),
    },
  ],
  aside: ({ confidence, rules }) => ` while Confidence is ${confidenceBand(confidence, rules).name}`,
};

export const SILVER_DUES = duesAt(
  "Liege's share",
  () => [DUES, "liege share"],
  () => [DUES, "tithe"],
);
