import { writeMonth } from "../../../core/calendar";
import { RuleError } from "../../../core/errors";
import { field, optional, orNone } from "../../../core/fields";
import { inCoins } from "../../../core/money";
import { roundUp, sum } from "../../../core/rounding";
import { capitalised, counted, listed, showMoney, showRate } from "../../../core/words";
import { HOW_MANY, oneHex, someSites } from "../../../ledger/actions/sites";
import { inWords, siteName, struckCells } from "../../../ledger/campaign/sites";
import { checkCount } from "../../../ledger/close/cession";
import { EVENTS } from "../../../ledger/tables/dated";
import { FORCES } from "../../../ledger/tables/forces";
import { fiefAction } from "../../dominion/actions/recruit";
import { landOfHex } from "../../dominion/ledger/census";
import type { Fief, FiefFacts, FiefHex } from "../../dominion/ledger/facts";
import { openingMine } from "../ledger/new-mines";
import { MINE_SIZES, minesRolled, MINERALS, mineSizeRolled, type NewMine } from "../rules/mines";
import { depositReward, mineChance, SEARCH_PACE, START_UP, startUpCost, USUAL_GEOLOGY } from "../rules/prospecting";
import { retainerPay } from "../rules/retainers";
import { byTerrain, canBeMined } from "../year-end/prospecting";
import { PERCENTILE } from "../../../core/dice";

const DAYS_IN_WEEK = 7;
const ROLE = "prospector";

const minable = (domain: Fief): FiefHex[] =>
  domain.hexes.filter((hex) => mineChance(landOfHex(hex).terrain, 1, false, domain.rules) > 0);

const wageOf = ({ rules }: Fief, skill = USUAL_GEOLOGY(rules)): number =>
  inCoins(retainerPay({ job: ROLE, skill }, 1, rules));

export const PROSPECT = fiefAction({
  ...{ name: "prospect", title: "Prospect", topic: "Land", dated: true },
  about: "Hire a prospector to search hexes for a mine.",
  order: { Where: "Hexes", Number: "How many" },
  prices: ({ domain }) => [
    {
      monthly: [{ cell: "Each month", blank: wageOf(domain) }],
      note: `That is a prospector's usual wage. A find costs ${showMoney(depositReward(domain.rules), domain.coin)} in reward, and about ${showMoney(startUpCost(undefined, domain.rules), domain.coin)} to open.`,
    },
  ],
  more: ["How many"],
  lacks: ({ domain }) => minable(domain).length === 0 && "It has no land that could hold a mine.",
  fields: ({ domain }) => ({
    Hexes: someSites<FiefFacts>({
      ...{ estate: domain, among: { hexes: minable(domain) }, what: "hex that could hold a mine" },
      help: "Mountains are ten times as likely as flat land.",
    }),
    Skill: optional(
      field.whole(`In geology. A higher score costs more. Blank: ${USUAL_GEOLOGY(domain.rules)}.`, { max: 30 }),
      USUAL_GEOLOGY(domain.rules),
    ),
    Dwarf: field.flag("A dwarf finds more in hills and mountains, and is more tempted to keep it."),
    Escorted: field.flag("Guards halve the chance that a find is kept quiet."),
    "How many": HOW_MANY,
  }),
  plan({ Hexes, Skill, Dwarf, Escorted, "How many": count }, { campaign, domain, month, add }) {
    const [{ calendar }, { rules }] = [campaign, domain];
    checkCount(Hexes, count, "How many");
    const sizeOf = (hexes: readonly FiefHex[]): number => count ?? sum(hexes, ({ Count }) => Count);
    const weeks = roundUp(sizeOf(Hexes.hexes) / SEARCH_PACE(rules));
    const Until = writeMonth(calendar, month + roundUp((weeks * DAYS_IN_WEEK) / calendar.daysInMonth) - 1);
    const odds = [...byTerrain(Hexes.hexes)].map(
      ([terrain, hexes]) => `${showRate(mineChance(terrain, sizeOf(hexes), Dwarf, rules))} in the ${terrain}`,
    );
    const hire = domain.book.staffRoles(rules).match(ROLE) ? { Staff: ROLE, Skill } : { Pay: wageOf(domain, Skill) };
    const search = {
      ...{
        ...struckCells(Hexes),
        Until,
        "Change to land": "prospected",
        "Hexes changed": count,
        "Geology skill": Skill,
      },
      "Search party": [Dwarf && "dwarf", Escorted && "escorted"].filter(Boolean).join(", "),
    };
    return {
      words: `Prospect in ${count ? `${count} of ` : ""}${inWords(Hexes)}, for ${counted(weeks, "week")}`,
      changes: [add(EVENTS, "Prospecting", search), add(FORCES, "Prospector", { ...hire, Until })],
      notes: [
        `If the skill check passes, the chance of a deposit is ${listed(odds)}.`,
        `The dice are thrown as ${Until} closes. A find is paid for and opened the month after.`,
      ],
    };
  },
});

export const OPEN_MINE = fiefAction({
  ...{ name: "open mine", title: "Open a mine", topic: "Land", dated: true },
  about: "Place a new mine, of your own choosing or by the dice.",
  more: ["Modifier"],
  lacks: ({ domain }) =>
    !minable(domain).some((hex) => canBeMined(hex, domain)) && "It has no land that could hold a mine.",
  fields: ({ domain }) => ({
    Hex: oneHex<FiefFacts>(
      domain,
      minable(domain).filter((hex) => canBeMined(hex, domain)),
      "hex that could hold a mine",
      "Not a swamp, nor the hex of a city or a large town.",
    ),
    Mineral: optional(field.name(MINERALS, "Blank: roll for it.")),
    Size: optional(field.name(MINE_SIZES, "Blank: roll for it.")),
    Cost: optional(orNone(field.money("Of opening it, or 0 for one that is at work already. Blank: roll for it."))),
    Modifier: optional(
      field.whole("Points added to the mineral's roll, for a rich or poor region.", { min: -99, max: 99 }),
      0,
    ),
  }),
  plan({ Hex, Mineral, Size, Cost, Modifier }, { domain: { rules, coin }, roll, add }) {
    const thrown = (what: string, dice = PERCENTILE): number | undefined => roll(capitalised(what), dice);
    const chosen = (mineral: string): NewMine[] | undefined => {
      const total = Size ? undefined : thrown("size");
      const size = Size ?? (total && mineSizeRolled(total, rules));
      return size ? [{ mineral, size }] : undefined;
    };
    const rolled = Mineral ? chosen(Mineral) : minesRolled(thrown, Modifier, rules, Size);
    const cost = Cost ?? startUpCost(roll("Cost of opening", START_UP(rules)), rules);
    if (!rolled) throw new RuleError("Roll the dice, or choose the mineral and the size.");
    const mines = rolled.filter(({ mineral }) => mineral !== "depleted");
    if (mines.length === 0) throw new RuleError("These are only old workings, long since spent.");
    return {
      words: `Open ${listed(mines.map(({ size, mineral }) => `${size === "average" ? "an" : "a"} ${size} ${mineral} mine`))} in ${siteName(Hex)}`,
      changes: mines.flatMap((mine) => openingMine(add, Hex, mine, cost)),
      notes: [cost > 0 && `It costs ${showMoney(cost * mines.length, coin)} to open, and earns from the month after.`],
    };
  },
});
