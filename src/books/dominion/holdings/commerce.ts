import type { Money } from "../../../core/money";
import { showMoney, showNumber } from "../../../core/words";
import { tollIncome, TOLLS } from "../rules/tolls";
import { commerceRolls, type Trait, traitDice, traitDiceFactor } from "../rules/traits";
import type { Working } from "../../../ledger/campaign/domain-budget";
import { field, optional, orNone } from "../../../core/fields";
import { fiefKind, type FiefMonth, traitOf } from "../ledger/facts";

/** Posts commercial income, scaled by a trait's dice where the house rules ask for that. */
function earnByTrade(amount: Money, working: Working, trait: Trait, { budget, rules, earn, roll }: FiefMonth): void {
  if (!budget.domain.book.traits || !commerceRolls(rules)) {
    earn(amount, working);
    return;
  }
  const factor = traitDiceFactor(traitOf(budget, trait), roll(traitDice(traitOf(budget, trait))));
  earn(amount * factor, () => `${working()} × ${showNumber(factor)} for the ${trait} dice (house rule)`);
}

export const INDUSTRY = fiefKind({
  name: "industry",
  aliases: ["quarry", "workshop"],
  about: "A quarry, a workshop or any other industry, at the income that you give it.",
  stream: "industries",
  ratings: {
    Income: field.money("What it earns each month."),
    Workers: optional(field.whole("How many work there, for the record.")),
  },
  month: ({ Income }, month) => earnByTrade(Income, () => `${showMoney(Income)} as typed`, "economics", month),
});

export const TOLL_ROAD = fiefKind({
  name: "toll road",
  aliases: ["toll", "road", "trail"],
  about: "A road or trail whose travellers pay tolls, once it has a toll station.",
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
