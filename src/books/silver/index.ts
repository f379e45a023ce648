import * as functions from "./functions";
import * as tradeFunctions from "./functions/trade";
import * as holdings from "./holdings";
import { VENTURE_LOG } from "./ventures/tables";
import { income, settle, warn } from "./ledger/budget";
import { FAMILY_SIZE, hexPeople } from "./rules/people";
import { taxRate, urbanTax } from "./rules/tax";
import { STAFF, staffPay } from "./rules/staff";
import { SILVER_TABLES } from "./rule-tables";
import { checkLand, DOMINION, SETUP } from "../dominion/ledger/shared";
import { DEPLETION } from "../heard/year-end/mines";
import type { Customs } from "../dominion/ledger/facts";
import { demesneOf } from "./holdings/demesne";
import { traitsOf } from "./ledger/events";
import { MINE_DEPLETION } from "./rules/mines";
import type { Rulebook } from "../../ledger/campaign/rulebook";
import { SILVER_COLUMNS, type SilverFacts } from "./ledger/columns";
import type { WithFunctions } from "../../functions/declare";
import { LAND_STEPS } from "../heard/year-end/steps";
import { YEARLY_INCOMES } from "../../ledger/close/yearly-incomes";
import { NEXT_MONTHS_EVENT, NEXT_YEARS_EVENTS } from "./ledger/coming-events";
import { collectedIn, openingConfidence } from "../dominion/ledger/confidence";
import { confidenceBand } from "../dominion/rules/confidence";
import { isQuickMode } from "./rules/budget";
import { isSettlement, peopleIn } from "../../ledger/campaign/people";
import { money } from "../../core/money";
import { settlementSize } from "../dominion/rules/settlements";
import { fishersIncome } from "./rules/fishing";
import { SILVER_ACTIONS } from "./actions";
import { gullhaven } from "../dominion/ledger/gullhaven";
import { landMeasures } from "../dominion/ledger/measures";
import { SILVER_LINES } from "./rules/lines";
import { tidy } from "../../core/rounding";
import { openingStanding } from "./standing/facts";
import { prestigeInWords } from "./standing/prestige";
import { standingInWords } from "./ledger/standing";
import { SCUTAGE_GOVERNANCE } from "../dominion/rules/scutage";
import { changingLand } from "../heard/ledger/land-changes";
import { usualEffects } from "./ledger/stored-effects";
import { NATIVE_SILVER } from "./ledger/native";

const customs: Customs = {
  farmersOn: hexPeople,
  staffRoles: (rules) => STAFF.names(rules),
  salary: (budget, force, role) => staffPay(role, force.Level, demesneOf(budget), budget.rules),
  traits: traitsOf as Customs["traits"],
};

const MINES_RUN_OUT: typeof DEPLETION = {
  ...DEPLETION,
  applies: (budget) => MINE_DEPLETION(budget.rules) === "on" && DEPLETION.applies(budget),
};

/** The Silver Standard. */
export const SILVER: Rulebook<SilverFacts> & WithFunctions = {
  ...{ name: "silver", title: "Silver", aliases: ["Silver Standard"], tables: SILVER_TABLES },
  ...{ ...DOMINION, ...customs, income, settle, warn, columns: SILVER_COLUMNS },
  coin: { label: "SP", worth: { sp: 1, daro: 1, daros: 1 } },
  functions: [functions, tradeFunctions],
  measures: landMeasures(FAMILY_SIZE),
  native: NATIVE_SILVER,
  lineSwitches: SILVER_LINES,
  temper({ confidence, rules }) {
    const band = confidenceBand(confidence, rules);
    const times = tidy(band["other income"] * (1 + band.bonus));
    return times === 1 ? undefined : { times, why: `${band.name} people` };
  },
  sideTables: [VENTURE_LOG],
  holdings: Object.values(holdings),
  steps: [...LAND_STEPS, MINES_RUN_OUT, YEARLY_INCOMES, NEXT_YEARS_EVENTS, NEXT_MONTHS_EVENT],
  opening: (facts, last) => ({
    confidence: openingConfidence(facts, last),
    monthsOnHigh: last?.["Months on high"] ?? 0,
    ...openingStanding(last),
  }),
  carriedInWords: ({ prestige, scutage }) => ({
    "Governance lost to scutage": scutage.lost || undefined,
    ...prestigeInWords(prestige),
  }),
  scutageCosts: (rules) =>
    `It costs the vassal ${SCUTAGE_GOVERNANCE(rules)} Governance, and any Dominion Points while it runs.`,
  // All farmers are taxed alike, so a bare list of hexes and head counts will do.
  check: (domain, refuse) =>
    checkLand(domain, refuse, ({ raw, People }) => People !== undefined && !raw.columns.has("Category")),
  collected: collectedIn,
  costsMetFrom: ({ rules }) => (isQuickMode(rules) ? "the budget shares" : undefined),
  describe: ({ facts, opening }, budget) => ({
    "Demesne size": budget && demesneOf(budget),
    "Tax level": facts["Tax level"],
    ...(budget && standingInWords(budget)),
    ...prestigeInWords(opening.prestige),
  }),
  taxOf({ domain, rules, season }, place) {
    const [people, level] = [peopleIn(place, domain), domain.facts["Tax level"]];
    if (!isSettlement(place))
      return money(people * taxRate(place.Category === "suburban" ? "suburban" : "rural", level, rules));
    return (
      urbanTax(people - place.Fishers, settlementSize(people, rules), level, rules) +
      fishersIncome(place.Fishers, season, rules)
    );
  },
  actions: SILVER_ACTIONS,
  ...{ usualEffects, changingLand },
  forms: { event: ["Kind", "Affects", "Change", "Cost", "Confidence", "Until"], visitor: ["Visitor", "Days"] },
  setup: {
    ...SETUP,
    about: "Counts in SP: seven streams of income, staff, events and Confidence.",
    switches: ["rural tax unit", "urban rates", "budget mode"],
    sample: { about: "Seven streams of income, a port, dice and Confidence.", draft: gullhaven("silver") },
  },
};
