import { attempt, RuleError } from "../../../core/errors";
import { inCoins, type Money } from "../../../core/money";
import type { Multiplier, Price, Scene } from "../../../ledger/campaign/action";
import type { Force } from "../../../ledger/campaign/campaign";
import { RowReader } from "../../../ledger/campaign/row-reader";
import { type Cells, looseRow } from "../../../ledger/tables/changes";
import { FORCES } from "../../../ledger/tables/forces";
import type { FiefFacts } from "../ledger/facts";
import { payOf } from "../ledger/payroll";
import { MERCENARIES } from "../rules/troops";

export const HEADS: Multiplier = { cell: "Number", blank: 1 };

/** Pay is rounded once for a whole row, so a rate is taken from a large one. */
const MANY = 10_000;

interface Terms {
  /** What a row's pay costs the treasury, where the book adds to it. */
  paid?(pay: Money, isTroop: boolean): Money;
  /** The book's own cells for those who are raised from a place. */
  readonly levied?: Cells;
  readonly note?: string;
}

/** What recruits cost, by the payroll's own reckoning: those who are raised from a place, and those who are hired. */
export function recruitPrices({ budget, domain }: Scene<FiefFacts>, terms: Terms = {}): [Price, Price] {
  const reader = new RowReader(domain.reading);
  const kinds = { Troops: MERCENARIES.names(domain.rules), Staff: domain.book.staffRoles(domain.rules) };
  const ratesWith = (cells: Cells = {}): Multiplier => {
    const rates = Object.entries(kinds).flatMap(([header, names]) =>
      names.all.flatMap((type) => {
        const raw = looseRow(FORCES, { Force: type, [header]: type, Number: MANY, ...(header === "Troops" && cells) });
        const force = reader.readWhole(FORCES, raw, () => undefined) as Force<FiefFacts> | undefined;
        const found = force && attempt(() => payOf(budget, force));
        if (!found || found instanceof RuleError) return [];
        return [[type, inCoins(terms.paid?.(found.pay, found.isTroop) ?? found.pay) / MANY]];
      }),
    );
    return { cell: "What", rates: Object.fromEntries(rates.reverse()) };
  };
  const metFrom = domain.book.costsMetFrom?.(budget);
  const note = terms.note ?? (metFrom && `It is met from ${metFrom}.`);
  const once: Multiplier[] = [HEADS, { cell: "Amount" }];
  return [
    {
      ...{ given: ["Raised from"], once, monthly: [HEADS, ratesWith(terms.levied)] },
      note: `Those who enlist stop paying tax. ${note ?? ""}`.trim(),
    },
    { once, monthly: [HEADS, ratesWith()], note },
  ];
}
