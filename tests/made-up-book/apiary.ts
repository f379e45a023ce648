import { field, optional } from "../../src/core/fields";
import { holds } from "../../src/core/figures";
import { tablesOf } from "../../src/core/listing";
import { endsYear } from "../../src/core/calendar";
import { inCoins, money } from "../../src/core/money";
import { sum } from "../../src/core/rounding";
import { ruleFigure } from "../../src/core/tables";
import { houseRules } from "../../src/functions/arguments";
import { scalar } from "../../src/functions/declare";
import { payDue } from "../../src/ledger/budget/dues";
import { postEvents } from "../../src/ledger/budget/events";
import { postHoldings } from "../../src/ledger/budget/holdings";
import { GROSS_WITH_VASSALS } from "../../src/ledger/budget/measures";
import { reckon } from "../../src/ledger/budget/rated";
import { earnRated } from "../../src/ledger/budget/streams";
import { postTypedIncome } from "../../src/ledger/budget/transfers";
import { holdingKind } from "../../src/ledger/campaign/holding-kind";
import { bookLine } from "../../src/ledger/campaign/lines";
import { setCell } from "../../src/ledger/tables/changes";

/* A book about beekeeping, of which the source knows nothing. */

const figure = (name, kind, value) => ruleFigure({ book: "apiary", name, about: name, holds: kind, value });
const YIELD = figure("yield", holds.coins("jars a hive"), 2);
const QUEENS_SHARE = figure("queens share", holds.rate("of the honey"), 0.25);

const HIVES = {
  name: "hives",
  of: ({ domain }) => sum(domain.hexes, (hex: any) => hex.Hives * hex.Count),
  show: (hives) => `${hives} hives`,
};
const HONEY = { ...bookLine("honey"), stream: "rural tax", terms: [{ measure: HIVES, rate: (b) => YIELD(b.rules) }] };
const DUE = {
  ...bookLine("queens share", "Queen's share"),
  terms: [{ measure: GROSS_WITH_VASSALS, rate: (b) => QUEENS_SHARE(b.rules) }],
};

const HONEYYIELD = scalar({
  name: "HONEYYIELD",
  book: "apiary",
  topic: "Bees",
  summary: "A month's honey.",
  args: { hives: field.whole("How many."), houseRules },
  examples: [{ args: [3], gives: 6 }],
  run: (a) => inCoins(money(a.hives * YIELD(a.houseRules))),
});

const MEADERY = holdingKind({
  name: "meadery",
  about: "It earns 5 jars a vat.",
  ratings: { Vats: field.whole("How many.") },
  month: ({ Vats }, { earn }) => void earn(money(Vats * 5), () => `${Vats} vats`),
});

const SWARMING = {
  id: "swarming",
  title: "Swarming",
  about: "Each hex gains a hive.",
  applies: ({ campaign, month }) => endsYear(campaign.calendar, month),
  run({ budget, change, say }) {
    for (const hex of budget.domain.hexes) change(setCell(hex, "Hives", hex.Hives + 1));
    say("Swarming", "A hive more in each hex");
  },
};

export const APIARY = {
  name: "apiary",
  title: "Apiary",
  coin: { label: "jars", worth: { jars: 1 } },
  tables: tablesOf("apiary", [{ YIELD, QUEENS_SHARE }]),
  functions: [{ HONEYYIELD }],
  columns: {
    Hexes: { Hives: optional(field.whole("Hives in each hex."), 0) },
    Months: { Stings: optional(field.whole("Stings so far."), 0) },
  },
  holdings: [MEADERY],
  steps: [SWARMING],
  opening: (_, last) => ({ stings: last?.Stings ?? 0 }),
  income(budget) {
    earnRated(budget, [HONEY as any]);
    postHoldings(budget);
    postEvents(budget);
    postTypedIncome(budget);
  },
  settle(budget, payees) {
    if (budget.domain.facts.Liege) payDue(budget, payees, "Liege", DUE, reckon(budget, DUE));
    budget.monthCells.Stings = budget.carried.stings += 3;
  },
  setup: {
    about: "Counts in jars.",
    hasLiege: true,
    land: { Meadow: { Hives: 10 } },
    town: { label: "Its people", column: "People" },
    village: { cells: {} },
    switches: ["yield"],
  },
};
