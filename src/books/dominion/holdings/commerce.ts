import type { Money } from "../../../core/money";
import { portion } from "../../../core/money";
import { showMoney, showNumber } from "../../../core/words";
import * as heard from "../../heard/rules/mines";
import * as silver from "../../silver/rules/mines";
import { tollIncome, TOLLS } from "../rules/tolls";
import { commerceRolls, type Trait, traitDice, traitDiceFactor } from "../rules/traits";
import type { Working } from "../../../ledger/campaign/domain-budget";
import { field, optional, orNone } from "../../../core/fields";
import { under } from "../../../ledger/tables/spec";
import { holdingKind, type HoldingMonth } from "../../../ledger/campaign/holding-kind";

export const MINE = holdingKind({
  name: "mine",
  about: "A mine, run by the ruler or leased out. Under Heard it takes the place of its hex's tax.",
  books: ["silver", "heard"],
  stream: "mines",
  ratings: {
    Mineral: field.name(
      ({ book, rules }) => (book === "heard" ? heard.MINERALS : silver.MINES).names(rules),
      "What it yields.",
    ),
    Size: field.name(silver.MINE_SIZES, "Small, average, large or major."),
    Leased: under(["silver"], field.flag("Whether others run it and pay the ruler a share.")),
  },
  month({ Mineral, Size, Leased, Hex }, { budget, rules, earn, warn }) {
    const working = (): string => `${Size} ${Mineral} mine${Leased ? ", leased" : ""}`;
    if (budget.domain.book === "silver") {
      earn(silver.mineIncome(Mineral, Size, Leased, rules), working);
      return;
    }
    earn(heard.mineIncome(Mineral, Size, rules), working);
    if (!Hex && budget.domain.hexes.length > 0) warn("name its hex, which should pay no tax while it is mined.", "Hex");
  },
});

/** Posts commercial income, scaled by a trait's dice where the house rules ask for that. */
function earnByTrade(amount: Money, working: Working, trait: Trait, { budget, rules, earn, roll }: HoldingMonth): void {
  if (budget.domain.book !== "silver" || !commerceRolls(rules)) {
    earn(amount, working);
    return;
  }
  const factor = traitDiceFactor(budget.traits[trait], roll(traitDice(budget.traits[trait])));
  earn(portion(amount, factor), () => `${working()} × ${showNumber(factor)} for the ${trait} dice (house rule)`);
}

export const INDUSTRY = holdingKind({
  name: "industry",
  aliases: ["quarry", "workshop"],
  about: "A quarry, a workshop or any other industry, at the income that you give it.",
  books: ["silver", "heard"],
  stream: "industries",
  ratings: {
    Income: field.money("What it earns each month."),
    Workers: optional(field.whole("How many work there, for the record.")),
  },
  month: ({ Income }, month) => earnByTrade(Income, () => `${showMoney(Income)} as typed`, "economics", month),
});

export const TOLL_ROAD = holdingKind({
  name: "toll road",
  aliases: ["toll", "road", "trail"],
  about: "A road or trail whose travellers pay tolls, once it has a toll station.",
  books: ["silver", "heard"],
  stream: "tolls",
  ratings: {
    Links: field.name(TOLLS, "What it links, which sets the range of its tolls."),
    Station: field.flag("Whether a toll station is built. Without one it earns nothing."),
    Income: optional(orNone(field.money("What it earns each month. Blank: the middle of its range."))),
  },
  month({ Links, Station, Income }, month) {
    if (!Station) {
      month.warn("it has no toll station, so it collects no tolls.", "Station");
      return;
    }
    const working = (): string => (Income === undefined ? `${Links}, the middle of its range (ruling)` : "as typed");
    earnByTrade(Income ?? tollIncome(Links, month.rules), working, "infrastructure", month);
  },
});

export const OTHER = holdingKind({
  name: "other",
  about: "Anything else that earns or costs a steady sum, such as crime, rents or a wealth tax.",
  books: ["silver", "heard", "kingdom"],
  ratings: { Income: optional(field.money("What it earns each month."), 0) },
  month({ Income }, { earn }) {
    earn(Income, () => "as typed");
  },
});
