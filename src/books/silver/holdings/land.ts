import { RuleError } from "../../../core/errors";
import { counted, showNumber, showRate } from "../../../core/words";
import { CHECK_DIE } from "../rules/checks";
import { FAIR_DICE, FAIR_FEES, FAIR_SIZE, fairDays, FAIRGROUNDS, fairIncome, FAIRS } from "../rules/fair";
import { catchFactor, FISHERIES, fisheryIncome } from "../rules/fishing";
import { FOREST, forestIncome, forestUpkeep, poachingTarget } from "../rules/forest";
import { MANOR_RATE, manorIncome } from "../rules/manor";
import { MINE_SIZES, mineIncome, MINES, resourceIncome, RESOURCES } from "../rules/mines";
import { GUILD_STANCES, mostNodes, NODE_DIE, NODE_RATE, puttingOutIncome } from "../rules/putting-out";
import { monthOfYear, monthsInYear } from "../../../core/calendar";
import { field, optional } from "../../../core/fields";
import type { HoldingKind } from "../../../ledger/campaign/holding-kind";
import { headCount, rating, rolled } from "../../dominion/holdings/ratings";
import { fiefKind, traitOf } from "../../dominion/ledger/facts";
import { demesneOf } from "./demesne";

const Yield = rating("How much it bears");

const LIKE_A_MINE = {
  Mineral: field.name(MINES, "What a mine yields, or the mineral that a farm or plantation is likened to."),
  Size: field.name(MINE_SIZES, "Small, average, large or major."),
  Leased: field.flag("Whether others run it and pay the ruler a share."),
};

const resource = (name: "farm" | "plantation", about: string): HoldingKind<typeof LIKE_A_MINE> =>
  fiefKind({
    name,
    about,
    stream: "mines",
    ratings: LIKE_A_MINE,
    month({ Mineral, Size, Leased }, { rules, earn }) {
      const working = (): string =>
        `${showRate(RESOURCES.row(rules, name).share)} of one ${Size} ${Mineral} mine${Leased ? ", leased" : ""}`;
      earn(resourceIncome(name, Mineral, Size, Leased, rules), working);
    },
  });

export const FARM = resource("farm", "Herds, furs or silkworms, which earn two thirds of a like mine.");

export const PLANTATION = resource("plantation", "Timber, vines or spices, which earn one third of a like mine.");

export const MANOR = fiefKind({
  name: "manor",
  about: "A manor's rents and monopolies, on top of rural tax.",
  ratings: {
    Yield,
    Tenure: rating("How settled its peasants' duties are"),
    Monopoly: rating("The lord's mill, ovens and brewhouse"),
    "Terrain factor": optional(field.number("A multiplier for its land. Blank: 1.", { max: 100 }), 1),
  },
  month({ Yield, Tenure, Monopoly, "Terrain factor": terrainFactor }, { rules, earn }) {
    const land = terrainFactor === 1 ? "" : ` × ${showNumber(terrainFactor)} for its land`;
    const income = manorIncome({ yield: Yield, tenure: Tenure, monopoly: Monopoly, terrainFactor }, rules);
    earn(
      income,
      () => `(Yield ${Yield} + Tenure ${Tenure} + Monopoly ${Monopoly}) × ${showNumber(MANOR_RATE(rules))}${land}`,
    );
  },
});

export const FOREST_RESERVE = fiefKind({
  name: "forest reserve",
  aliases: ["forest"],
  about: "Timber and game, less a warden and patrols, with a monthly check for poachers.",
  ratings: {
    Yield,
    Wardenship: rating("How well it is kept"),
    Tension: optional(rating("The commoners' ill will"), 1),
  },
  month({ Yield, Wardenship, Tension }, { budget, rules, roll, earn, spend, note }) {
    const figure = (name: "income" | "warden" | "patrols"): string => showNumber(FOREST.row(rules, name).amount);
    earn(
      forestIncome(Yield, Wardenship, rules),
      () => `Yield ${Yield} × Wardenship ${Wardenship} × ${figure("income")}`,
    );
    spend(
      forestUpkeep(Wardenship, rules),
      () => `warden ${figure("warden")} + ${Wardenship - 1} × ${figure("patrols")} for patrols`,
    );
    const [check, target] = [
      roll(CHECK_DIE(rules), "poaching"),
      poachingTarget(traitOf(budget, "governance"), Tension, rules),
    ];
    if (check !== undefined && check > target)
      note(() => `Poachers strike: ${rolled(CHECK_DIE(rules), check)} is over ${target}`, "poaching");
  },
});

export const FISHERY = fiefKind({
  name: "fishery",
  aliases: ["fishing rights"],
  about: "The rights to fish a stretch of water, apart from what the fishers pay.",
  stream: "fishers",
  ratings: { Water: field.name(FISHERIES, "River, coastal, lake or deep sea."), Yield },
  month({ Water, Yield }, { budget: { season }, rules, earn }) {
    const catchOf = (): string => (season ? ` × ${showNumber(catchFactor(Water, season, rules))} for ${season}` : "");
    earn(
      fisheryIncome(Water, Yield, season, rules),
      () => `Yield ${Yield} × ${showNumber(FISHERIES.row(rules, Water).income)}${catchOf()}`,
    );
  },
});

export const FAIR = fiefKind({
  name: "fair",
  about: "A fair, held in the same month each year.",
  ratings: {
    Fair: field.name(FAIRS, "The type of fair."),
    "Held in": field.whole("The number of its month in the year.", { min: 1, max: 1000 }),
    Stalls: optional(headCount("Stalls that pay a daily fee."), 0),
    Days: optional(field.whole("How long it lasts. Blank: its type's shortest.", { max: 366 })),
    Fairgrounds: field.flag("Whether fairgrounds are built."),
  },
  month(
    { Fair: type, "Held in": heldIn, Stalls: stalls, Days, Fairgrounds: fairgrounds },
    { budget, rules, roll, earn, warn },
  ) {
    const { calendar, isDated } = budget.campaign;
    if (heldIn > monthsInYear(calendar))
      throw new RuleError(`a year has only ${monthsInYear(calendar)} months.`, "Held in");
    if (!isDated || monthOfYear(calendar, budget.month) !== heldIn) return;

    const fair = { type, demesneSize: demesneOf(budget), stalls, days: Days, fairgrounds };
    const { shortest, longest, multiplier } = FAIRS.row(rules, type);
    const [days, total] = [fairDays(fair, rules), roll(FAIR_DICE(rules))];
    const working = (): string =>
      `${rolled(FAIR_DICE(rules), total)} × size ${fair.demesneSize} × ${showNumber(multiplier)} × ${showNumber(FAIR_FEES.row(rules, "floor").fee)}` +
      (stalls ? ` + ${counted(stalls, "stall")} for ${counted(days, "day")}` : "") +
      (fairgrounds ? `, and ${showRate(FAIRGROUNDS(rules))} more for fairgrounds` : "");
    earn(fairIncome(fair, total, rules), working);
    if (fair.demesneSize < FAIR_SIZE(rules))
      warn(`a fair needs a domain of size ${FAIR_SIZE(rules)}, and this is size ${fair.demesneSize}.`);
    if (days < shortest || days > longest) warn(`such a fair lasts ${shortest} to ${longest} days.`, "Days");
  },
});

export const PUTTING_OUT = fiefKind({
  name: "putting-out",
  aliases: ["cottage industry"],
  about: "Cottagers who work up a merchant's materials, one node to a hex.",
  stream: "industries",
  ratings: {
    Nodes: field.whole("Hexes of cottage workers.", { min: 1, max: 1e6 }),
    Guild: optional(field.name(GUILD_STANCES, "The local guild's stance. Blank: tolerant."), "tolerant"),
    "Broker Points": optional(field.whole("The merchant's, which limit the nodes.", { max: 100 }), 0),
  },
  month({ Nodes, Guild, "Broker Points": points }, { rules, roll, earn, warn }) {
    const { die, loss } = GUILD_STANCES.row(rules, Guild);
    const [first, second] = [roll(NODE_DIE(rules)), die ? roll(NODE_DIE(rules), "guild") : undefined];
    const pips = (): string =>
      die
        ? `(${rolled(NODE_DIE(rules), first)} ${die > 0 ? "+" : "−"} ${rolled(NODE_DIE(rules), second)})`
        : rolled(NODE_DIE(rules), first);
    const working = (): string =>
      `${counted(Nodes, "node")} × ${pips()} × ${showNumber(NODE_RATE(rules))}${loss ? `, less ${showRate(loss)}` : ""}, guild ${Guild}`;
    earn(puttingOutIncome(Nodes, Guild, first, second, rules), working);
    if (Nodes > mostNodes(points, rules))
      warn(`with ${counted(points, "Broker Point")} the most is ${mostNodes(points, rules)}.`, "Nodes");
  },
});

export const MINE = fiefKind({
  name: "mine",
  about: "A mine, run by the ruler or leased out.",
  stream: "mines",
  ratings: LIKE_A_MINE,
  month({ Mineral, Size, Leased }, { rules, earn }) {
    earn(mineIncome(Mineral, Size, Leased, rules), () => `${Size} ${Mineral} mine${Leased ? ", leased" : ""}`);
  },
});
