import { monthsInYear, writeMonth } from "../../../core/calendar";
import { outcomeOf } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import { field, NONE, optional, orNone } from "../../../core/fields";
import { inCoins, type Money } from "../../../core/money";
import { namer } from "../../../core/namer";
import { roundDown, sum } from "../../../core/rounding";
import { counted, quoted, showMoney, showNumber } from "../../../core/words";
import { checkEnough, peopleOf, someHomes } from "../../../ledger/actions/events";
import { HOW_MANY, oneHex, someSites } from "../../../ledger/actions/sites";
import type { Scene } from "../../../ledger/campaign/action";
import { isSettlement, type Place } from "../../../ledger/campaign/people";
import { allIn, inWords, siteName, type Sites, sitesAmong, struckCells } from "../../../ledger/campaign/sites";
import { checkCount } from "../../../ledger/close/cession";
import { EVENTS } from "../../../ledger/tables/dated";
import { landName, SETTLEMENTS } from "../../../ledger/tables/land";
import { nameOf } from "../../../ledger/tables/rows";
import { fiefAction } from "../../dominion/actions/recruit";
import { censusOf, landOfHex } from "../../dominion/ledger/census";
import type { Fief, FiefFacts, FiefHex } from "../../dominion/ledger/facts";
import { isHamlet, settlementSize, smallestVillage } from "../../dominion/rules/settlements";
import { categoryEarned, LOGGED, loggedIn } from "../ledger/land-changes";
import { coverOf, SETTLING } from "../rules/land";
import { afterLogging, type Forest, hexesLogged, LOGGING } from "../rules/logging";
import { grantsFor, settlerLossDice, SETTLERS, settlersLost, settlersMoving, UPTAKE } from "../rules/migration";
import { NEW_VILLAGES } from "../rules/villages";

type FiefScene = Scene<FiefFacts>;

const categoryOf = (hex: FiefHex): string => landOfHex(hex).category;

const forestOf = (hex: FiefHex): Forest | undefined => {
  const cover = coverOf(landOfHex(hex));
  return cover === "jungle" ? undefined : cover;
};

export const CLEAR = fiefAction({
  ...{ name: "clear", aliases: ["log", "clear forest"], title: "Clear forest", topic: "Land", dated: true },
  about: "Have the forest's people thin or clear the hexes that you choose.",
  order: { Where: "Hexes", Number: "How many" },
  prices: () => [{ note: "The forest's people do the work, and can do only so much in a year." }],
  lacks: ({ domain }) =>
    domain.facts.Folk === "elf" ? "Elves allow no logging." : !domain.hexes.some(forestOf) && "It has no forest.",
  fields: ({ domain }) => ({
    Hexes: someSites<FiefFacts>({
      ...{ estate: domain, among: { hexes: domain.hexes.filter(forestOf) }, what: "wooded hex" },
      help: "Heavy forest is thinned, or light forest cleared: one kind in a year.",
    }),
    "How many": HOW_MANY,
  }),
  plan({ Hexes, "How many": count }, doing) {
    const { budget, domain, month, add } = doing;
    checkCount(Hexes, count, "How many");
    const [forest, mixed] = [...new Set(Hexes.hexes.map(forestOf))] as [Forest, Forest?];
    const other = forest === "heavy forest" ? "light forest" : "heavy forest";
    if (mixed) throw new RuleError("pick heavy forest or light, not both.", "Hexes");
    if (loggedIn(budget, other, month) > 0) throw new RuleError(`that year's logging goes on ${other}.`, "Hexes");
    const dwellers = peopleOf(doing, domain.hexes.filter(forestOf));
    const left = Math.max(0, hexesLogged(dwellers, forest, Infinity, domain.rules) - loggedIn(budget, forest, month));
    if ((count ?? sum(Hexes.hexes, ({ Count }) => Count)) > left) {
      const rate = `It takes ${showNumber(LOGGING.row(domain.rules, forest).people)} to a hex`;
      const reason = `the forest's ${showNumber(dwellers)} people can log ${left ? `only ${showNumber(left)}` : "no"} more that year. ${rate}.`;
      throw new RuleError(reason, "Hexes");
    }
    const isBare = Hexes.hexes.every((hex) => !coverOf(afterLogging(landOfHex(hex))));
    return {
      words: `${isBare ? "Clear" : "Thin"} the forest in ${count ? `${count} of ` : ""}${inWords(Hexes)}`,
      changes: [
        add(EVENTS, "Logging", { ...struckCells(Hexes), "Change to land": LOGGED[forest], "Hexes changed": count }),
      ],
      notes: ["The work is done by the month's end. Its people stay as many as they are, and have room to grow."],
    };
  },
});

/** Settlers who are not said to come from anywhere come from the fullest farms. */
const USUAL_SOURCES = 10;

function homesOf(scene: FiefScene, from: Sites, but?: Place): Place[] {
  if (allIn(from).length > 0) return [...from.hexes, ...from.settlements];
  return scene.domain.hexes
    .filter((hex) => hex !== but && categoryOf(hex) !== "wilderness")
    .sort((a, b) => peopleOf(scene, [b]) - peopleOf(scene, [a]))
    .slice(0, USUAL_SOURCES);
}

const FROM_FARMS = "The places that they leave. Blank: the fullest farms.";

const grantOf = ({ budget }: FiefScene, settlers = 1): Money => grantsFor(settlers, budget.confidence, budget.rules);

/** The people whom some of a row's hexes lack for the next category, if they can rise at all. */
function lackingIn(scene: FiefScene, hex: FiefHex, count: number): number | undefined {
  const { book, rules } = scene.domain;
  const category = SETTLING[SETTLING.indexOf(landOfHex(hex).category) + 1];
  const figure = category ? book.farmersOn({ ...landOfHex(hex), category }, rules) : 0;
  if (!categoryEarned(hex, figure, scene.domain)) return undefined;
  return Math.max(1, figure * count - roundDown((peopleOf(scene, [hex]) * count) / hex.Count));
}

export const SETTLE = fiefAction({
  ...{ name: "settle", title: "Settle land", topic: "Land", dated: true },
  about: "Put so many settlers on a hex, which rises to the category that its people then earn.",
  order: { Where: "Hex", Number: "Settlers", "Raised from": "From" },
  prices: (scene) => [
    {
      ...{ given: ["Number"], once: [{ cell: "Number" }, { cell: "Amount", blank: inCoins(grantOf(scene)) }] },
      note: "They pay the tax of the land that they move to.",
    },
  ],
  more: ["From abroad", "Grant", "How many"],
  lacks: ({ domain }) => domain.hexes.length === 0 && "It has no hexes.",
  fields: (scene) => ({
    Hex: oneHex<FiefFacts>(scene.domain, scene.domain.hexes, "hex", "The land to settle."),
    Settlers: optional(field.whole("Blank: as many as raise it to the next category.", { max: 1e7 })),
    From: someHomes(scene.domain, FROM_FARMS),
    "From abroad": field.flag("They are newcomers to the domain."),
    Grant: optional(orNone(field.money(`Paid to each. Blank: ${showMoney(grantOf(scene), scene.domain.coin)}.`))),
    "How many": HOW_MANY,
  }),
  plan({ Hex, Settlers, From, "From abroad": isAbroad, Grant, "How many": count }, doing) {
    checkCount(sitesAmong([Hex]), count, "How many");
    const hexes = count ?? Hex.Count;
    const settlers = Settlers ?? lackingIn(doing, Hex, hexes);
    if (!settlers) throw new RuleError("no number would raise this land's category. Say how many go.", "Settlers");
    const homes = isAbroad ? [] : homesOf(doing, From, Hex);
    if (isAbroad && allIn(From).length > 0) throw new RuleError("settlers from abroad leave no place here.", "From");
    if (homes.includes(Hex)) throw new RuleError("they are there already.", "From");
    if (!isAbroad) checkEnough(doing, homes, settlers, "From");
    const people = settlers + roundDown((peopleOf(doing, [Hex]) * hexes) / Hex.Count);
    const category = categoryEarned(Hex, people / hexes, doing.domain);
    const cells = {
      ...(isAbroad
        ? { ...struckCells({ hexes: [Hex] }), "People arriving": settlers }
        : { ...struckCells(sitesAmong(homes)), "People taken": settlers, "People move to": Hex.Hex }),
      ...{ "Change to land": "settled", "Hexes changed": count },
      Cost: inCoins(Grant === undefined ? grantOf(doing, settlers) : Grant * settlers) || undefined,
    };
    return {
      words: `Settle ${counted(settlers, "person", "people")} in ${count ? `${count} of ` : ""}${siteName(Hex)}`,
      changes: [doing.add(EVENTS, "Settlers", cells)],
      notes: [
        category ? `It is ${landName(category)} from the month after.` : `It stays ${landName(categoryOf(Hex))}.`,
      ],
    };
  },
});

const wildernessOf = ({ hexes }: Fief): FiefHex[] => hexes.filter((hex) => categoryOf(hex) === "wilderness");

/** A list of more than this would not fit a cell. */
const MOST_LISTED = 1000;

/** The book rolls once for each town, once for the villages, and once for each category of land. */
function groupsOf(
  scene: FiefScene,
  places: readonly Place<FiefFacts>[],
): { name: string; origin: string; places: Place[] }[] {
  const groups = new Map<unknown, { name: string; origin: string; places: Place[] }>();
  const freeName = namer([]);
  for (const place of places) {
    const isTown = isSettlement(place) && settlementSize(place.People, scene.domain.rules) !== "village";
    const origin = isSettlement(place) ? "urban" : categoryOf(place);
    const name = isTown ? nameOf(place.raw) : isSettlement(place) ? "villages" : landName(origin);
    const key = isTown ? place : origin;
    if (!groups.get(key)?.places.push(place)) groups.set(key, { name: freeName(name), origin, places: [place] });
  }
  return [...groups.values()];
}

const averageSettlers = (scene: FiefScene, places: readonly Place[], roll?: number): number =>
  roundDown(outcomeOf(UPTAKE(scene.domain.rules), roll, (total) => settlersMoving(peopleOf(scene, places), total)));

const farmlandOf = ({ hexes }: Fief): FiefHex[] => hexes.filter((hex) => categoryOf(hex) !== "wilderness");

export const RESETTLE = fiefAction({
  ...{ name: "resettle", title: "Offer grants to resettle", topic: "Land", dated: true },
  about: "Pay whoever will move to the wilderness. The dice say how many go, and how many last the year.",
  order: { Where: "To", "Raised from": "Offered in" },
  prices(scene) {
    const cost = (places: readonly Place<FiefFacts>[]): number =>
      inCoins(
        grantOf(
          scene,
          sum(groupsOf(scene, places), (group) => averageSettlers(scene, group.places)),
        ),
      );
    const places = [...scene.domain.settlements, ...farmlandOf(scene.domain)].slice(0, MOST_LISTED);
    const rates = Object.fromEntries(places.map((place) => [nameOf(place.raw), cost([place])]));
    const note = `That is for as many as usually go, at ${showMoney(grantOf(scene), scene.domain.coin)} each.`;
    return [
      { given: ["Raised from"], once: [{ cell: "Raised from", rates }], note },
      { once: [{ cell: "Amount", blank: cost(farmlandOf(scene.domain)) }], note },
    ];
  },
  lacks: ({ domain }) => wildernessOf(domain).length === 0 && "It has no wilderness.",
  fields: ({ domain }) => ({
    To: oneHex<FiefFacts>(domain, wildernessOf(domain), "hex of wilderness", "The wilderness to settle."),
    "Offered in": someSites<FiefFacts>({
      ...{ estate: domain, among: { hexes: farmlandOf(domain), settlements: domain.settlements }, optional: true },
      ...{ what: "settlement or settled hex", help: "Where the criers go. Blank: all the farmland." },
    }),
  }),
  plan({ To, "Offered in": offered }, doing) {
    const { campaign, domain, month, add, roll } = doing;
    const { rules } = domain;
    const places = allIn(offered).length > 0 ? [...offered.hexes, ...offered.settlements] : farmlandOf(domain);
    if (places.length > MOST_LISTED)
      throw new RuleError(`pick at most ${showNumber(MOST_LISTED)} places.`, "Offered in");
    const groups = groupsOf(doing, places)
      .map((group) => {
        const total = roll(`Takers in ${group.name}`, UPTAKE(rules));
        return { ...group, settlers: averageSettlers(doing, group.places, total) };
      })
      .filter(({ settlers }) => settlers > 0);
    const from = (origin: string): number => sum(groups, (group) => (group.origin === origin ? group.settlers : 0));
    const [origin] = [...SETTLERS.names(rules).all].sort((a, b) => from(b) - from(a));
    const settlers = sum(groups, (group) => group.settlers);
    if (!origin || settlers === 0) throw new RuleError("nobody there takes the offer.", "Offered in");
    const dice = settlerLossDice(origin, rules);
    const lost = roundDown(
      outcomeOf(dice, roll("Tenths lost in a year", dice), (total) => settlersLost(settlers, total + dice.plus)),
    );
    const yearOn = writeMonth(campaign.calendar, month + monthsInYear(campaign.calendar));
    const moves = groups.map((group) =>
      add(EVENTS, `Settlers from ${group.name}`, {
        ...{ ...struckCells(sitesAmong(group.places)), "People taken": group.settlers, "People move to": To.Hex },
        Cost: inCoins(grantOf(doing, group.settlers)),
      }),
    );
    const loss = { ...struckCells({ hexes: [To] }), Month: yearOn, "People taken": lost };
    return {
      words: `Resettle ${counted(settlers, "person", "people")} in ${siteName(To)}`,
      changes: [...moves, ...(lost > 0 ? [add(EVENTS, "Settlers give up", loss)] : [])],
      notes: [
        `${showNumber(lost)} of them die or give up, and are gone from ${yearOn}. Dice that are left blank count as their average.`,
      ],
    };
  },
});

const sitesFor = ({ hexes }: Fief): FiefHex[] =>
  hexes.filter((hex) => ["rural", "borderland"].includes(categoryOf(hex)));

export const FOUND = fiefAction({
  ...{ name: "found village", aliases: ["found"], title: "Found a village", topic: "Land", dated: true },
  about: "Gather farmers into a new village.",
  order: { What: "Name", Where: "Hex", Number: "People", "Raised from": "From", Amount: "Gift" },
  prices: () => [{ once: [{ cell: "Amount" }], note: "Its people pay a village's tax in place of a farmer's." }],
  lacks: ({ domain }) => sitesFor(domain).length === 0 && "It has no rural land or borderland.",
  fields({ domain }) {
    const [min, max] = [smallestVillage(domain.rules), NEW_VILLAGES.row(domain.rules, "largest").figure];
    return {
      Name: SETTLEMENTS.fields.Settlement,
      Hex: oneHex<FiefFacts>(
        domain,
        sitesFor(domain),
        "rural or borderland hex",
        "Rural land or borderland, best by water or a road.",
      ),
      People: optional(field.whole(`From ${min} to ${max}. Blank: ${min}.`, { min, max }), min),
      From: someHomes(domain, FROM_FARMS),
      Gift: optional(field.money("What the ruler gives for a mill or a chapel."), 0),
    };
  },
  plan({ Name, Hex, People, From, Gift }, doing) {
    const { domain, budget, add } = doing;
    const { rules } = domain;
    if (namer([...domain.hexes, ...domain.settlements].map(({ raw }) => nameOf(raw)))(Name) !== Name)
      throw new RuleError(`there is a place called ${quoted(Name)} already.`, "Name");
    const homes = homesOf(doing, From);
    checkEnough(doing, homes, People, "From");
    const { suburban, rural, borderland } = censusOf(budget).farmers;
    const farmers = suburban + rural + borderland;
    const supported = roundDown(farmers / Math.max(1, NEW_VILLAGES.row(rules, "farmers per village").figure));
    const villages = domain.settlements.filter(
      (each) => !isHamlet(each.People, rules) && settlementSize(each.People, rules) === "village",
    ).length;
    const founders = { ...struckCells(sitesAmong(homes)), "People taken": People, "People move to": Name };
    return {
      words: `Found ${Name} in ${siteName(Hex)}, with ${showNumber(People)} people`,
      changes: [
        add(SETTLEMENTS, Name, { Hex: Hex.Hex, People: NONE }),
        add(EVENTS, `Founding of ${Name}`, { ...founders, Cost: inCoins(Gift) || undefined }),
      ],
      notes: [
        villages >= supported &&
          `The book would allow ${counted(farmers, "farmer")} only ${counted(supported, "village")}, and this makes ${villages + 1}.`,
      ],
    };
  },
});
