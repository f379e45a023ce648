import { field, optional } from "../../../core/fields";
import { inCoins, portion } from "../../../core/money";
import { Names } from "../../../core/names";
import { chanceOver } from "../rules/checks";
import { CONFRATERNITIES, confraternityIncome } from "../rules/confraternity";
import { darokinStanding } from "../rules/darokin";
import { courierCost, heraldFees, secrecyTarget } from "../rules/information";
import { MILITARY_ORDERS } from "../rules/military-order";
import { contractIncome, ORGANIZATION_TYPES, ORGANIZATIONS, researchIncome, tierIncome } from "../rules/organizations";
import { PILGRIM_SEASONS, pilgrimageIncome, RELICS } from "../rules/pilgrimage";
import { PRESTIGE_SOURCES, yearlyPrestige } from "../rules/prestige";
import { escheatShare, GUARDIAN_SHARE } from "../rules/succession";
import { tierNumber, tierReached, TIERS } from "../rules/tiers";
import { houseRules } from "../../../functions/arguments";
import { scalar } from "../../../functions/declare";
import { headCount, rating, rollOf, tier } from "./shared";

const heading = { book: "silver", topic: "Institutions" } as const;
const TIERED = { organization: ORGANIZATIONS, "military order": MILITARY_ORDERS, confraternity: CONFRATERNITIES };
const INSTITUTIONS = new Names("institution", Object.keys(TIERED) as (keyof typeof TIERED)[], {
  aliases: { organization: ["organisation"], "military order": ["order"] },
});

export const INSTITUTIONTIER = scalar({
  name: "INSTITUTIONTIER",
  ...heading,
  summary: "The tier that an institution's membership reaches, from 1 to 4, or 0 if it has too few.",
  args: {
    institution: field.name(INSTITUTIONS, "Organization, military order or confraternity."),
    members: headCount("Its members, or an order's knights."),
    houseRules,
  },
  examples: [{ args: ["organization", 500], gives: 3 }],
  run(a) {
    const reached = tierReached(TIERED[a.institution], a.members, a.houseRules);
    return reached ? tierNumber(reached) : 0;
  },
});

export const ORGANIZATIONINCOME = scalar({
  name: "ORGANIZATIONINCOME",
  ...heading,
  summary: "A guild's, church's or school's monthly income in SP, with contracts or research from tier II.",
  args: {
    type: field.name(ORGANIZATION_TYPES, "Merchant guild, thieves' guild, church, fighting guild or wizard school."),
    tier,
    roll: rollOf("1d6"),
    soldiers: optional(headCount("A fighting guild's soldiers under contract."), 0),
    researchRoll: rollOf("a wizard school's second d6"),
    houseRules,
  },
  examples: [{ args: ["fighting guild", "II", 3, 40], gives: 1000 }],
  run: ({ houseRules: rules, ...a }) =>
    inCoins(
      tierIncome(a.tier, a.roll, rules) +
        contractIncome(a.type, a.tier, a.soldiers, rules) +
        researchIncome(a.type, a.tier, a.researchRoll, rules),
    ),
});

export const PRESTIGEPOINTS = scalar({
  name: "PRESTIGEPOINTS",
  ...heading,
  summary: "The Prayer, Arcane or Dominion Points that an institution brings in a year.",
  args: {
    source: field.name(
      PRESTIGE_SOURCES,
      "Church, wizard school, confraternity, pilgrimage route, hospitality vow or commutation.",
    ),
    count: optional(
      field.whole("Its tier from 1 to 4, or the number of routes or seasons. Blank is 1.", { max: 1000 }),
      1,
    ),
    houseRules,
  },
  examples: [{ args: ["church", 3], gives: 3 }],
  run: (a) => yearlyPrestige(a.source, a.count, a.houseRules),
});

export const DAROKINSTANDING = scalar({
  name: "DAROKINSTANDING",
  ...heading,
  summary: "The highest office in Darokin that a citizen's wealth opens.",
  args: { worth: field.money("Total worth, in daros."), houseRules },
  examples: [{ args: [200000], gives: "outer council" }],
  run: (a) => darokinStanding(a.worth, a.houseRules),
});

export const CONFRATERNITYINCOME = scalar({
  name: "CONFRATERNITYINCOME",
  ...heading,
  summary: "A confraternity's income for a whole year, in SP.",
  args: { tier, roll: rollOf("1d6"), houseRules },
  examples: [{ args: ["III", 4], gives: 600 }],
  run: (a) => inCoins(confraternityIncome(a.tier, a.roll, a.houseRules)),
});

export const PILGRIMAGEINCOME = scalar({
  name: "PILGRIMAGEINCOME",
  ...heading,
  summary: "A pilgrimage route's monthly income, in SP.",
  args: {
    relic: field.name(RELICS, "A Sanctity Rating from 1 to 6, or minor, significant, major or legendary."),
    hexes: field.whole("The route's length.", { max: 1e4 }),
    season: optional(field.name(PILGRIM_SEASONS, "High, low or holy year. Blank is the baseline.")),
    waystations: optional(field.whole("Its inns and hospices.", { max: 1e4 }), 0),
    sanctity: optional(field.number("A multiplier in place of the relic's. A living relic needs one.", { max: 1e3 })),
    houseRules,
  },
  examples: [{ args: ["major", 6, "high", 3], gives: 750 }],
  run: (a) => inCoins(pilgrimageIncome(a, a.season, a.houseRules)),
});

export const HERALDFEES = scalar({
  name: "HERALDFEES",
  ...heading,
  summary: "What heralds earn, in SP, at the middle of the book's range.",
  args: { assignments: headCount("Messages carried, lineages proved and the like."), houseRules },
  examples: [{ args: [4], gives: 140 }],
  run: (a) => inCoins(heraldFees(a.assignments, a.houseRules)),
});

export const EXPOSURECHANCE = scalar({
  name: "EXPOSURECHANCE",
  ...heading,
  summary: "The monthly chance that a secret society leaves evidence, as a fraction. Three pieces expose it.",
  args: { secrecy: rating("Secrecy"), houseRules },
  examples: [{ args: [4], gives: 0.4 }],
  run: (a) => chanceOver(secrecyTarget(a.secrecy, a.houseRules), a.houseRules),
});

export const COURIERCOST = scalar({
  name: "COURIERCOST",
  ...heading,
  summary: "What it costs to found or enlarge a courier network, in SP. Upkeep is extra.",
  args: { tier, fromTier: optional(field.name(TIERS, "The tier that it has already, if any.")), houseRules },
  examples: [{ args: ["III", "I"], gives: 900 }],
  run: (a) => inCoins(courierCost(a.tier, a.fromTier, a.houseRules)),
});

export const ESCHEATINCOME = scalar({
  name: "ESCHEATINCOME",
  ...heading,
  summary: "What a domain with no lord still yields in a month, in SP.",
  args: {
    income: field.money("Its monthly income under its last lord."),
    month: field.whole("Which month without a lord this is, from 1.", { min: 1 }),
    houseRules,
  },
  examples: [{ args: [2000, 5], gives: 1600 }],
  run: (a) => inCoins(portion(a.income, escheatShare(a.month, a.houseRules))),
});

export const WARDSHIPFEE = scalar({
  name: "WARDSHIPFEE",
  ...heading,
  summary: "What a guardian may lawfully keep of a ward's income, in SP.",
  args: { income: field.money("The ward's income."), houseRules },
  examples: [{ args: [2000], gives: 600 }],
  run: (a) => inCoins(portion(a.income, GUARDIAN_SHARE(a.houseRules))),
});
