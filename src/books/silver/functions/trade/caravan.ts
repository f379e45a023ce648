import { field, optional } from "../../../../core/fields";
import { rollList, tally } from "../../ventures/fields";
import { attempt, RuleError } from "../../../../core/errors";
import { inCoins } from "../../../../core/money";
import { sum, tidy } from "../../../../core/rounding";
import { ABILITIES } from "../../rules/trade/abilities";
import {
  animalsRetiring,
  CARAVAN_ANIMALS,
  caravanPace,
  caravanPrice,
  FITTINGS,
  hiddenSpace,
  provisionsCost,
  roomAt,
  townFodder,
  WAGONS,
  wagonUpkeep,
} from "../../rules/trade/caravan";
import { CLIMATES, GOING, travelDay } from "../../rules/trade/travel";
import { houseRules, listOf, tableOf } from "../../../../functions/arguments";
import { scalar, spill } from "../../../../functions/declare";

const caravans = { book: "silver", topic: "Caravans" } as const;

const count = optional(field.whole("Blank: 1.", { max: 10_000 }), 1);
const outfit = {
  animals: tableOf("Rows of Animal, Count and Packs (yes if they carry packs beside the wagons).", {
    Animal: field.name(CARAVAN_ANIMALS, ""),
    Count: count,
    Packs: field.flag(""),
  }),
  wagons: tableOf(
    "Rows of Wagon, Count and Fittings.",
    { Wagon: field.name(WAGONS, ""), Count: count, Fittings: field.list(FITTINGS, "") },
    { optional: true },
  ),
};

type Outfit = { [Name in keyof typeof outfit]: ReturnType<(typeof outfit)[Name]["read"]> };

const caravanOf = ({ animals, wagons }: Outfit): Parameters<typeof caravanPrice>[0] => ({
  animals: animals.map((row) => ({ animal: row.Animal, count: row.Count, packs: row.Packs })),
  wagons: wagons.map((row) => ({ wagon: row.Wagon, count: row.Count, fittings: row.Fittings })),
});

const THREE_HORSES = [["draft horse", 3]];

export const CARAVANLOAD = spill({
  ...caravans,
  name: "CARAVANLOAD",
  summary: "What a caravan can carry, in hwt, how fast it goes with a load, and what it costs to buy, in SP.",
  args: { ...outfit, load: optional(field.number("Cargo and food, in hwt."), 0), houseRules },
  examples: [
    {
      args: [THREE_HORSES, "medium wagon", 145],
      gives: [
        ["Miles a day on a trail", 18],
        ["Room at full speed", 175],
        ["Room at half speed", 400],
        ["Hidden room", 0],
        ["Price", 470],
        ["Animals retiring in six months", 0.09],
      ],
    },
  ],
  run({ houseRules: rules, ...a }) {
    const caravan = caravanOf(a);
    return [
      ["Miles a day on a trail", caravanPace(caravan, a.load, rules)],
      ["Room at full speed", roomAt("full", caravan, rules) ?? 0],
      ["Room at half speed", roomAt("half", caravan, rules) ?? 0],
      ["Hidden room", hiddenSpace(caravan, rules)],
      ["Price", inCoins(caravanPrice(caravan, rules))],
      ["Animals retiring in six months", animalsRetiring(caravan, rules)],
    ];
  },
});

export const CARAVANCOSTS = spill({
  ...caravans,
  name: "CARAVANCOSTS",
  summary: "A trip's provisions, town fodder and wagon wear, in SP. Wages are extra.",
  args: {
    ...outfit,
    crew: tally("People to feed."),
    miles: optional(field.number("Miles travelled.", { max: 1e6 }), 0),
    roadDays: tally("Days on the road."),
    townDays: tally("Days in town."),
    houseRules,
  },
  examples: [
    {
      args: [THREE_HORSES, "medium wagon", 5, 120, 5, 14],
      gives: [
        ["Provisions", 15],
        ["Fodder", 21],
        ["Wagon upkeep", 0.96],
        ["Total", 36.96],
      ],
    },
  ],
  run({ houseRules: rules, ...a }) {
    const costs: [string, number][] = [
      ["Provisions", provisionsCost(a.crew, a.roadDays + a.townDays, rules)],
      ["Fodder", townFodder(caravanOf(a), a.townDays, rules)],
      ["Wagon upkeep", wagonUpkeep(caravanOf(a), a.miles, rules)],
    ];
    costs.push(["Total", sum(costs, ([, cost]) => cost)]);
    return costs.map(([label, cost]) => [label, inCoins(cost)]);
  },
});

const pace = field.number("Miles a day on a trail, as CARAVANLOAD gives it.", { max: 1000 });
const terrain = field.name(GOING, "Good road, trail, forest, hills, mountain and so on.");
const climate = optional(field.name(CLIMATES, "Dry or wet, for such a land or season."), "normal");
const pushOn = field.flag("Whether to push through storms.");
const snow = field.flag("Whether rain falls as sleet or snow.");
const merchant = {
  merchantLevel: tally("The merchant's level, for abilities.", 9999),
  abilities: listOf(ABILITIES, "Those in use: Ignore Road, Resist Climate, Quicken Pace."),
};

export const CARAVANMILES = scalar({
  ...caravans,
  name: "CARAVANMILES",
  summary: "The miles that a caravan makes in a day, after terrain, weather and the state of the road.",
  args: {
    pace,
    terrain,
    weatherRoll: field.roll("The d% for weather. Left out, or volatile, it gives the average."),
    roadRoll: field.roll("The d% for the road. Leave it out for the average."),
    wetness: tally("What earlier days' rain adds to the road roll."),
    climate,
    pushOn,
    snow,
    ...merchant,
    houseRules,
  },
  examples: [{ args: [18, "good road", 98, 64, 5], gives: 20, note: "Heavy rain on a rough road" }],
  run: (a) => travelDay(a, { weather: a.weatherRoll, road: a.roadRoll }, a.houseRules).miles,
});

const MOST_DAYS = 1000;
const percentile = field.whole("", { min: 1, max: 100 });

export const CARAVANJOURNEY = spill({
  ...caravans,
  name: "CARAVANJOURNEY",
  summary:
    "A journey day by day from its dice: weather, road, miles and mishaps, with each day's rain carried forward.",
  args: {
    pace,
    terrain,
    days: tableOf(
      "A row a day: Weather (d%), Road (d%) and, if needed, Terrain, Push on, Snow and Volatile (four d%).",
      {
        Weather: percentile,
        Road: percentile,
        Terrain: optional(terrain),
        "Push on": pushOn,
        Snow: snow,
        Volatile: rollList(""),
      },
    ),
    climate,
    ...merchant,
    houseRules,
  },
  examples: [
    {
      args: [
        18,
        "good road",
        [
          [90, 30],
          [98, 64],
        ],
      ],
      gives: [
        ["Day", "Weather", "Road", "Miles", "So far", "Mishaps", "Mishaps risked", "Tornado strike"],
        [1, "light rain", "clear", 24, 24, 0, 0, 0],
        [2, "heavy rain", "rough", 20, 44, 0, 0, 0],
      ],
    },
  ],
  run(a) {
    if (a.days.length > MOST_DAYS) throw new RuleError("this is past the limit of 1,000 days.", "days");
    let [wetness, soFar] = [0, 0];
    const rows = a.days.map((row, at) => {
      const march = { ...a, wetness, terrain: row.Terrain ?? a.terrain, pushOn: row["Push on"], snow: row.Snow };
      const rolls = { weather: row.Weather, road: row.Road, volatile: row.Volatile };
      const day = attempt(() => travelDay(march, rolls, a.houseRules));
      if (day instanceof RuleError) throw new RuleError(`day ${at + 1}: ${day.reason}`, "days");
      [wetness, soFar] = [day.wetness, tidy(soFar + day.miles)];
      return [at + 1, day.weather, day.road, day.miles, soFar, day.mishaps, day.mishapsRisked, day.tornadoChance];
    });
    return [["Day", "Weather", "Road", "Miles", "So far", "Mishaps", "Mishaps risked", "Tornado strike"], ...rows];
  },
});
