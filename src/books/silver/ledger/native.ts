import { shownAsOf, bookLine } from "../../../ledger/campaign/lines";
import type { NativeBook } from "../../../ledger/campaign/rulebook";
import { charge, earnRated, post } from "../../../ledger/native/posting";
import { earnFromProjects, payForProjects, storeFrom, takeTypedIncome } from "../../../ledger/native/rows";
import { added, byWord, firstOf, type Native, toHundredths } from "../../../ledger/page/slots";
import { EVENTS } from "../../../ledger/tables/dated";
import {
  feed,
  FIEF_COLUMNS,
  type FiefPage,
  musterForces,
  type NativePaid,
  nativePayroll,
  payBounties,
  payDues,
  payOfAll,
  storeHoldings,
} from "../../dominion/ledger/native";
import { type NativeLand, surveyLand, TOWN_SIZES } from "../../dominion/ledger/native-land";
import { budgetShares, isQuickMode } from "../rules/budget";
import { catchFactor, FISHER_RATE } from "../rules/fishing";
import { GROUND, HEX_PEOPLE, HIDDEN_BY } from "../rules/people";
import { isArmoury } from "./budget";
import type { SilverFacts } from "./columns";
import { CONFIDENCE_BONUS, nativeTaxRate, SILVER_DUES, SILVER_TAXES } from "./lines";

// Silver's procedures as formulas. `tests/workbook/domain-sheets` holds them to the rules that they mirror.

const LAND: NativeLand = {
  score(page, { category, has }) {
    const isOn = (ground: string): Native =>
      `(${added(Object.entries(GROUND).flatMap(([word, each]) => (each === ground ? `${has(word)}*1` : [])))}>0)`;
    return added(
      HEX_PEOPLE.names(page.budget.rules).all.map((ground) => {
        const columns = ["borderland", "wilderness"].map(
          (word) => [`${category}="${word}"`, page.rate(HEX_PEOPLE, ground, word)] as const,
        );
        const hider = HIDDEN_BY[ground];
        const tests = ground === "plains" ? [] : [isOn(ground), ...(hider ? [`(1-${isOn(hider)})`] : [])];
        return [...tests, firstOf(columns, page.rate(HEX_PEOPLE, ground, "settled"))].join("*");
      }),
    );
  },
  farmers: (_page, _hex, score) => `MAX(0,${score})`,
  tax(land, { kind, people, fishers }) {
    const page = land as FiefPage;
    if (!fishers)
      return `${people}*IF(${kind}="suburban",${nativeTaxRate(page, "suburban")},${nativeTaxRate(page, "rural")})`;
    const catches = `${page.rate(FISHER_RATE)}*${catchFactor("coastal", page.budget.season, page.budget.rules)}`;
    return `(${people}-${fishers})*${byWord(kind, TOWN_SIZES, (size) => nativeTaxRate(page, size))}+${fishers}*${catches}`;
  },
};

export const NATIVE_SILVER: NativeBook<SilverFacts> = {
  columns: [
    ...[...FIEF_COLUMNS, "Military priority", "Trait", "Trait change", "Prestige kind", "Prestige points"],
    ...["Infrastructure", "Economics", "Education", "Governance", "Culture", "Criminal"],
  ],
  income(page) {
    surveyLand(page, LAND);
    musterForces(page);
    earnRated(page, SILVER_TAXES);
    storeHoldings(page);
    earnFromProjects(page);
    earnRated(page, [CONFIDENCE_BONUS]);
    storeFrom(page, EVENTS);
    takeTypedIncome(page);
  },
  settle(page) {
    const { budget, domain, totals } = page;
    const payroll = nativePayroll(page);
    const [troops, staff] = [payroll.filter(({ isTroop }) => isTroop), payroll.filter(({ isTroop }) => !isTroop)];
    payDues(
      page,
      SILVER_DUES,
      troops.filter(({ force }) => force.Lent),
    );
    const shares = isQuickMode(budget.rules) ? budgetShares(0, domain.facts["Military priority"], budget.rules) : [];
    for (const { name, share } of shares.filter(({ spent }) => spent)) {
      const [quantity, rate] = [page.shown(`MAX(0,${totals.Income}+${totals.Vassals})`), page.shown(share, "share")];
      post(page, "Costs", bookLine(`${name} share`), toHundredths(`${quantity}*${rate}`), {
        workings: [{ note: "gross with vassals", quantity, rate }],
      });
    }
    const pay = (rule: string, paid: readonly NativePaid[]): void => {
      const note = paid.some(({ force }) => !shownAsOf(force)) ? "as under Forces" : undefined;
      if (paid.length > 0) charge(page, bookLine(rule), payOfAll(paid), { note });
    };
    pay("troop pay", troops);
    pay("armorers and smiths", staff.filter(isArmoury));
    pay(
      "staff",
      staff.filter((paid) => !isArmoury(paid)),
    );
    payBounties(page);
    payForProjects(page);
    feed(page);
  },
};
