import { field, optional } from "../../../../core/fields";
import { amount, tally } from "../../ventures/fields";
import { checkRoll, outcomeOf } from "../../../../core/dice";
import { RuleError } from "../../../../core/errors";
import { inCoins, portion } from "../../../../core/money";
import { apportion, roundHalfUp, sum } from "../../../../core/rounding";
import { capitalised } from "../../../../core/words";
import { companyIncome, companyTier, shipLoyalty } from "../../rules/trade/sea-company";
import { SEA_CIRCUMSTANCES, SEA_SKILLS, seaResult, seaTarget, SKILL_DIE } from "../../rules/trade/sea-skills";
import { crewPot, guildCut, seaRate, shareValue, SHIP_RANKS, TRADE_TYPES } from "../../rules/trade/shares";
import { houseRules, listOf, tableOf } from "../../../../functions/arguments";
import { scalar, spill } from "../../../../functions/declare";

const sea = { book: "silver", topic: "The sea" } as const;

const tradeType = field.name(TRADE_TYPES, "Speculative, consignment, transport for hire, privateering or piracy.");
const profit = field.signedMoney("The ship's profit, before the guild's cut. A loss pays no shares.");

export const SHAREVALUE = scalar({
  ...sea,
  name: "SHAREVALUE",
  summary: "What one crew share of a voyage is worth, in SP, after the guild's cut.",
  args: { tradeType, profit, totalShares: field.number("All the crew's shares together.", { min: 0.5 }), houseRules },
  examples: [{ args: ["speculative", 10000, 80], gives: 100 }],
  run: (a) => inCoins(shareValue(a.tradeType, a.profit, a.totalShares, a.houseRules)),
});

export const CREWSHARES = spill({
  ...sea,
  name: "CREWSHARES",
  summary: "A voyage's profit paid out by rank, in SP, so that the parts add up exactly.",
  args: {
    tradeType,
    profit,
    crew: tableOf("Rows of Rank and Count.", {
      Rank: field.name(SHIP_RANKS, ""),
      Count: optional(field.whole("", { max: 1e5 }), 1),
    }),
    commodore: optional(field.rate("A commodore's cut of the captain's share, from 10% to 15%.")),
    houseRules,
  },
  examples: [
    {
      args: [
        "speculative",
        5000,
        [
          ["captain", 1],
          ["able seaman", 15],
        ],
      ],
      gives: [
        ["Paid to", "Count", "Shares", "Each", "In all"],
        ["Guild", "", "", "", 1000],
        ["Captain", 1, 10, 1000, 1000],
        ["Able seaman", 15, 30, 200, 3000],
      ],
    },
  ],
  run({ houseRules: rules, ...a }) {
    const shares = a.crew.map(({ Rank, Count }) => Count * SHIP_RANKS.row(rules, Rank).shares);
    if (sum(shares, (each) => each) === 0) throw new RuleError("no one has a share. List ranks and counts.", "crew");
    const paid = apportion(crewPot(a.tradeType, a.profit, rules), shares);
    const rate = a.commodore ? seaRate("commodore", a.commodore, rules, "commodore") : 0;
    const cuts = a.crew.map(({ Rank }, at) => (Rank === "captain" ? portion(paid[at] ?? 0, rate) : 0));
    return [
      ["Paid to", "Count", "Shares", "Each", "In all"],
      ["Guild", "", "", "", inCoins(guildCut(a.tradeType, a.profit, rules))],
      ...a.crew.map(({ Rank, Count }, at) => {
        const kept = (paid[at] ?? 0) - (cuts[at] ?? 0);
        return [capitalised(Rank), Count, shares[at] ?? 0, inCoins(roundHalfUp(kept / Count)), inCoins(kept)];
      }),
      ...(rate ? [["Commodore's cut", "", "", "", inCoins(sum(cuts, (cut) => cut))]] : []),
    ];
  },
});

export const CONSIGNMENTFEE = scalar({
  ...sea,
  name: "CONSIGNMENTFEE",
  summary: "What a ship earns for selling another's cargo, in SP, before its costs and the guild's cut.",
  args: {
    sale: field.money("What the cargo sold for."),
    rate: optional(field.rate("The ship's share, from 10% to 40%. Blank: 25%.")),
    houseRules,
  },
  examples: [{ args: [8000], gives: 2000 }],
  run: (a) => inCoins(portion(a.sale, seaRate("consignment", a.rate, a.houseRules, "rate"))),
});

export const SEACHECK = spill({
  ...sea,
  name: "SEACHECK",
  summary: "A maritime skill check on d20: the roll needed, its chance and, given a roll, what comes of it.",
  args: {
    skill: field.name(SEA_SKILLS, "A skill, such as Navigation."),
    score: field.whole("The skill's score. Untrained: the ability's, or Ship Sailing for Navigation.", {
      min: 1,
      max: 99,
    }),
    roll: field.roll("The d20."),
    untrained: field.flag("Whether the character lacks the skill."),
    modifier: optional(
      field.whole("Added to the score, such as a port's help to Navigation.", { min: -99, max: 99 }),
      0,
    ),
    circumstances: listOf(
      SEA_CIRCUMSTANCES,
      "Swimming in a storm, Long-Sight first, water elf sense, breaking a boom chain.",
    ),
    houseRules,
  },
  examples: [
    {
      args: ["navigation", 12, 15],
      gives: [
        ["Roll at most", 12],
        ["Chance", 0.6],
        ["Result", "Failure: 3 hexes off course"],
      ],
    },
  ],
  run({ houseRules: rules, ...a }) {
    const modifier = a.modifier + sum(a.circumstances, (name) => SEA_CIRCUMSTANCES.row(rules, name).modifier);
    const target = seaTarget(a.skill, a.score + modifier, !a.untrained, rules);
    return [
      ["Roll at most", target],
      ["Chance", outcomeOf(SKILL_DIE(rules), undefined, (total) => Number(total <= target))],
      ...(a.roll ? [["Result", seaResult(a.skill, target, checkRoll(SKILL_DIE(rules), a.roll), rules)]] : []),
    ];
  },
});

export const SHIPLOYALTY = spill({
  ...sea,
  name: "SHIPLOYALTY",
  summary: "An officer's Ship Loyalty Rating after a run of deeds, and the crew's mood.",
  args: {
    rating: field.whole("The rating before, from 1 to 12.", { min: 1, max: 12 }),
    victories: tally("Significant engagements won."),
    fairSeasons: tally("Seasons of fair shares."),
    shipsLost: tally("Ships lost."),
    deaths: tally("Crew who died by the officer's decisions."),
    cheating: tally("Times caught cheating on shares."),
    houseRules,
  },
  examples: [
    {
      args: [7, 1, 1, null, 2, 1],
      gives: [
        ["Loyalty", 4],
        ["Crew", "Morale checks are likely"],
      ],
    },
  ],
  run(a) {
    const deeds = { ...a, "fair seasons": a.fairSeasons, "ships lost": a.shipsLost, "cheating found": a.cheating };
    const { rating, mood } = shipLoyalty(a.rating, deeds, a.houseRules);
    return [
      ["Loyalty", rating],
      ["Crew", capitalised(mood)],
    ];
  },
});

export const SEACOMPANY = spill({
  ...sea,
  name: "SEACOMPANY",
  summary: "A sea company's tier and a month's income, in SP. With one or two ships it earns from its ships alone.",
  args: {
    ships: field.whole("Ships in the company.", { min: 1, max: 1e4 }),
    shipIncome: amount("What its own ships cleared."),
    captainsShares: amount("Its captains' own shares, of which it takes 12.5%."),
    routeIncome: amount("What its established routes clear after transport."),
    agents: tally("Ports with a resident agent, at 125 SP each."),
    protectedCargo: amount("The value of cargo that pays 7.5% for safe passage."),
    houseRules,
  },
  examples: [
    {
      args: [4, 3000, 2000, null, 2],
      gives: [
        ["Tier II", "Trading Fleet"],
        ["Leader's level", 18],
        ["Ships", 3000],
        ["Fleet percentage", 250],
        ["Routes", 0],
        ["Port agents", 250],
        ["Protection fees", 0],
        ["Total", 3500],
      ],
    },
  ],
  run(a) {
    const tier = companyTier(a.ships, a.houseRules);
    const lines = companyIncome(a, a.houseRules);
    return [
      [`Tier ${tier.name}`, tier.title],
      ["Leader's level", tier.level],
      ...lines.map((each) => [each.line, inCoins(each.amount)]),
      ["Total", inCoins(sum(lines, (each) => each.amount))],
    ];
  },
});
