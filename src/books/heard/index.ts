import { DEPLETION } from "./year-end/mines";
import { income, LEAN_MONTHS, PEAK, settle, warn } from "./ledger/budget";
import { categoryOf, hexPeople } from "./rules/land";
import { CONFIDENCE_LOSSES, taxedAs } from "./rules/tax";
import { troopPay } from "./rules/troops";
import { HEARD_TABLES } from "./rule-tables";
import { PORT } from "../dominion/holdings/port";
import { checkLand, DOMINION, SETUP } from "../dominion/ledger/shared";
import type { Customs } from "../dominion/ledger/facts";
import { categoryOfHex, censusOf, landOfHex, minedShares } from "../dominion/ledger/census";
import { rankUplift, retainerPay, RETAINERS } from "./rules/retainers";
import type { Force } from "../../ledger/campaign/campaign";
import { HEARD_COLUMNS, type HeardFacts } from "./ledger/columns";
import type { Rulebook } from "../../ledger/campaign/rulebook";
import type { WithFunctions } from "../../functions/declare";
import { INDUSTRY, TOLL_ROAD } from "../dominion/holdings/commerce";
import { LAND_STEPS } from "./year-end/steps";
import { collectedIn, openingConfidence } from "../dominion/ledger/confidence";
import { showMoney } from "../../core/words";
import { isSettlement, peopleIn } from "../../ledger/campaign/people";
import { settlementSize } from "../dominion/rules/settlements";
import { rowNamed } from "../../ledger/tables/references";
import { HEARD_ACTIONS } from "./actions";
import { gullhaven } from "../dominion/ledger/gullhaven";
import { landMeasures } from "../dominion/ledger/measures";
import { PEOPLE_IN_A_FAMILY } from "../dominion/rules/families";
import { HEARD_LINES } from "./rules/lines";
import { GLANTRI } from "./glantri";
import { money } from "../../core/money";
import { rateAtLevel } from "./ledger/lines";
import * as functions from "./functions";
import * as holdings from "./holdings";
import { catastropheEffects } from "./ledger/catastrophes";
import { changingLand } from "./ledger/land-changes";
import { NATIVE_HEARD } from "./ledger/native";

const customs: Customs = {
  farmersOn: hexPeople,
  // Land too poor for more than one inhabitant is wilderness, unless the GM has peopled it.
  categoryOf: (hex, people, rules) => (people <= hex.Count ? categoryOf(landOfHex(hex), rules) : undefined),
  minesTakeHexes: true,
  sparesWildVillages: true,
  staffRoles: (rules) => RETAINERS.names(rules),
  salary(budget, force: Force<HeardFacts>, job) {
    const { domain, rules } = budget;
    const scores = { intelligence: force.Intelligence, wisdom: force.Wisdom, charisma: force.Charisma };
    const retainer = { job, level: force.Level, skill: force.Skill, characterClass: force.Class, ...scores };
    return retainerPay(retainer, rankUplift(domain.facts.Title, censusOf(budget).people, rules), rules);
  },
  troopPay: (force: Force<HeardFacts>, listPay, rules) =>
    troopPay({ listPay, native: force.Native, level: force.Level }, force.Number, rules),
};

/** Bruce Heard's dominion economics. */
export const HEARD: Rulebook<HeardFacts> & WithFunctions = {
  ...{ name: "heard", title: "Heard", aliases: ["Bruce Heard"], tables: HEARD_TABLES, functions: [functions] },
  ...{ ...DOMINION, ...customs, income, settle, warn, columns: HEARD_COLUMNS, check: checkLand },
  coin: { label: "gp", worth: { gp: 1, sp: 0.1, cp: 0.01 } },
  measures: landMeasures(PEOPLE_IN_A_FAMILY),
  native: NATIVE_HEARD,
  lineSwitches: HEARD_LINES,
  // Other revenue is a share of what has been collected already.
  collected: (budget, stream) =>
    CONFIDENCE_LOSSES(budget.rules) === "on" && stream !== "other revenue" ? collectedIn(budget, stream) : undefined,
  temper: (budget) => HEARD.collected?.(budget, "own lines"),
  ruleSets: [GLANTRI],
  holdings: [...Object.values(holdings), INDUSTRY, TOLL_ROAD, PORT],
  steps: [...LAND_STEPS, DEPLETION],
  opening: (facts, last) => ({
    confidence: openingConfidence(facts, last),
    peak: last?.["Overhead peak"] ?? facts["Opening overhead peak"],
    leanMonths: last?.["Lean months"] ?? 0,
  }),
  resets: [...DOMINION.resets, PEAK, LEAN_MONTHS],
  carriedInWords: ({ peak }) => ({ "Overhead peak": showMoney(peak) }),
  describe: ({ opening, coin, facts }) => ({
    "Overhead peak": showMoney(opening.peak, coin),
    "Tax level": facts["Tax level"],
  }),
  taxOf(budget, place) {
    const { domain, rules } = budget;
    const people = peopleIn(place, domain);
    if (isSettlement(place)) {
      const kind = taxedAs(settlementSize(people, rules), rowNamed(domain.hexes, place.Hex)?.Category);
      return money(people * rateAtLevel(budget, kind));
    }
    const farmers = people * (1 - (minedShares(budget).get(place) ?? 0));
    return money(farmers * rateAtLevel(budget, categoryOfHex(place, people, domain)));
  },
  actions: HEARD_ACTIONS,
  usualEffects: catastropheEffects,
  changingLand,
  about: {
    ...DOMINION.about,
    force: ({ Troops, Staff, Native, Lent }) => [Troops ?? Staff, Native && "native", Lent && "lent"],
  },
  setup: {
    ...SETUP,
    about: "Counts in gp: head taxes, overhead, food and growth.",
    standing: { ...SETUP.standing, "Overhead peak": "Opening overhead peak" },
    switches: ["other revenue on", "overhead brackets", "overhead never falls"],
    sample: { about: "Head taxes, overhead and a hungry town.", draft: gullhaven("heard") },
  },
};
