import { field, optional } from "../../../core/fields";
import { RuleError } from "../../../core/errors";
import { inCoins, money } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { COMPANY_RANKS, companyShares, contractValue } from "../rules/free-company";
import { orderContracts, orderDonations } from "../rules/military-order";
import { commutation, scutage } from "../../dominion/rules/scutage";
import { armorersNeeded, smithsNeeded } from "../../dominion/rules/troops";
import { houseRules, tableOf } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";
import { headCount, rating, rollOf, tier } from "./shared";

const heading = { book: "silver", topic: "Soldiers for hire" } as const;
const months = field.number("The months of service.", { max: 1200 });

export const ARMORERS = scalar({
  name: "ARMORERS",
  ...heading,
  summary: "The armorers, or the smiths, that a garrison needs.",
  args: {
    troops: headCount("The fighters in it."),
    smiths: field.flag("Whether to count its smiths instead."),
    houseRules,
  },
  examples: [
    { args: [100], gives: 2 },
    { args: [100, true], gives: 1 },
  ],
  run: (a) => (a.smiths ? smithsNeeded : armorersNeeded)(a.troops, a.houseRules),
});

export const SCUTAGE = scalar({
  name: "SCUTAGE",
  ...heading,
  summary: "What a vassal pays in place of knights' service, in SP.",
  args: { knights: headCount("The knights owed."), months, houseRules },
  examples: [{ args: [3, 3], gives: 180 }],
  run: (a) => inCoins(scutage(a.knights, a.months, a.houseRules)),
});

export const COMMUTATION = scalar({
  name: "COMMUTATION",
  ...heading,
  summary: "What a neighbor pays for soldiers lent, in SP.",
  args: { soldiers: headCount("The soldiers lent."), months, houseRules },
  examples: [{ args: [20, 3], gives: 900 }],
  run: (a) => inCoins(commutation(a.soldiers, a.months, a.houseRules)),
});

export const FREECOMPANYCONTRACT = scalar({
  name: "FREECOMPANYCONTRACT",
  ...heading,
  summary: "What a free company's contract is worth each month, in SP. Half of a contract is paid in advance.",
  args: { strength: rating("Strength"), reputation: rating("Reputation"), houseRules },
  examples: [{ args: [3, 2], gives: 600 }],
  run: (a) => inCoins(contractValue(a.strength, a.reputation, a.houseRules)),
});

export const FREECOMPANYSHARES = spill({
  name: "FREECOMPANYSHARES",
  ...heading,
  summary: "How a free company's takings are shared among its ranks, in SP.",
  args: {
    takings: field.money("The sum to share."),
    members: tableOf(
      "Two columns: each rank, and how many hold it.",
      {
        rank: field.name(COMPANY_RANKS, "Such as captain-general, sergeant or soldier."),
        count: optional(headCount("Blank is 1."), 1),
      },
      { aliases: { count: ["number"] } },
    ),
    houseRules,
  },
  examples: [
    {
      args: [
        600,
        [
          ["captain-general", 1],
          ["soldier", 25],
        ],
      ],
      gives: [
        ["Rank", "Each", "In all"],
        ["captain-general", 100, 100],
        ["soldier", 20, 500],
      ],
    },
  ],
  run(a) {
    if (!sum(a.members, ({ rank }) => COMPANY_RANKS.row(a.houseRules, rank).shares)) {
      throw new RuleError("nobody here has a share. List each rank and its number.", "members");
    }
    const totals = companyShares(a.takings, a.members, a.houseRules).map(inCoins);
    return [
      ["Rank", "Each", "In all"],
      ...a.members.map(({ rank, count }, at) => [rank, inCoins(money((totals[at] ?? 0) / count)), totals[at] ?? 0]),
    ];
  },
});

export const MILITARYORDERINCOME = scalar({
  name: "MILITARYORDERINCOME",
  ...heading,
  summary: "A military order's monthly donations and its half of contracts, in SP, before any tithe.",
  args: { tier, roll: rollOf("1d6"), knights: optional(headCount("Knights under contract."), 0), houseRules },
  examples: [{ args: ["II", 4, 20], gives: 500 }],
  run: (a) => inCoins(orderDonations(a.tier, a.roll, a.houseRules) + orderContracts(a.knights, a.houseRules)),
});
