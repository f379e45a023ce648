import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { money, type Money } from "../../../../core/money";
import { roundUp, sum, tidy } from "../../../../core/rounding";
import { openTable, type RowName, ruleFigure, ruleTable } from "../../../../core/tables";

interface Animal {
  cost: number;
  miles: number;
  pack: number;
  "most pack": number;
  draft: number;
  "most draft": number;
  fodder: number;
  retires: number;
}

type Limits = [atFullSpeed: number, atHalfSpeed: number];

const animal = (cost: number, miles: number, pack: Limits, draft: Limits, fodder = 0.5, retires = 0.03): Animal => ({
  ...{ cost, miles, pack: pack[0], "most pack": pack[1] },
  ...{ draft: draft[0], "most draft": draft[1], fodder, retires },
});

export const CARAVAN_ANIMALS = openTable<Animal>({
  book: "silver",
  name: "caravan animals",
  about: "What each beast costs, walks, carries and pulls. House: an ox eats like a horse.",
  each: "caravan animal",
  columns: {
    cost: holds.coins("SP"),
    miles: holds.number("a day"),
    pack: holds.number("hwt at full speed"),
    "most pack": holds.number("hwt at half speed"),
    draft: holds.number("hwt at full speed"),
    "most draft": holds.number("hwt at half speed"),
    fodder: holds.coins("SP a day in town"),
    retires: holds.rate("chance every six months"),
  },
  rows: {
    "draft horse": animal(40, 18, [45, 90], [75, 150]),
    "riding horse": animal(75, 48, [30, 60], [50, 100]),
    "war horse": animal(250, 24, [40, 80], [65, 130]),
    mule: animal(30, 24, [30, 60], [45, 90]),
    camel: animal(100, 30, [30, 60], [45, 90]),
    ox: animal(40, 12, [50, 100], [100, 200]),
    elephant: animal(1_500, 24, [75, 150], [150, 300], 2, 0.02),
    porter: animal(0, 18, [6, 12], [10, 20], 0, 0),
  },
  newRow: animal(0, 0, [0, 0], [0, 0]),
  aliases: { "draft horse": ["draught horse"], ox: ["oxen"], porter: ["human", "human (porter)"] },
  unclear: { horse: ["draft horse", "riding horse", "war horse"] },
});

export const WAGONS = openTable({
  book: "silver",
  name: "wagons",
  about: "What each cart or wagon costs, weighs and holds.",
  each: "cart or wagon",
  columns: { cost: holds.coins("SP"), weight: holds.number("hwt"), capacity: holds.number("hwt") },
  rows: {
    "pull cart": { cost: 25, weight: 6, capacity: 30 },
    "mule cart": { cost: 50, weight: 8, capacity: 40 },
    "horse cart": { cost: 100, weight: 10, capacity: 100 },
    "small wagon": { cost: 200, weight: 30, capacity: 200 },
    "medium wagon": { cost: 350, weight: 50, capacity: 400 },
    "large wagon": { cost: 500, weight: 100, capacity: 600 },
  },
  newRow: { cost: 0, weight: 0, capacity: 0 },
});

export const FITTINGS = ruleTable({
  book: "silver",
  name: "wagon fittings",
  about: "What each fitting adds to a wagon's price and weight, and what it leaves or hides of its capacity.",
  each: "fitting",
  columns: {
    cost: holds.coins("SP"),
    "of wagon": holds.rate("of the wagon's price, added", { max: 100 }),
    weight: holds.number("hwt"),
    leaves: holds.rate("of capacity"),
    hides: holds.rate("of capacity"),
  },
  rows: {
    "canvas cover": { cost: 20, "of wagon": 0, weight: 0, leaves: 1, hides: 0 },
    roof: { cost: 0, "of wagon": 1, weight: 0, leaves: 1, hides: 0 },
    "secret compartment": { cost: 100, "of wagon": 0, weight: 0, leaves: 1, hides: 0.2 },
    "living quarters": { cost: 100, "of wagon": 0, weight: 50, leaves: 0.5, hides: 0 },
  },
  aliases: { "canvas cover": ["canvas", "cover"], roof: ["solid roof"] },
});
export type Fitting = RowName<typeof FITTINGS>;

export const PROVISIONS = ruleTable({
  book: "silver",
  name: "caravan provisions",
  about: "What one of the crew eats in a week, or part of one.",
  each: "eater",
  columns: { cost: holds.coins("SP a week"), weight: holds.number("hwt a week") },
  rows: { crew: { cost: 1, weight: 1 } },
});

export const WAGON_UPKEEP = ruleFigure({
  book: "silver",
  name: "wagon upkeep",
  about: "Wear on a wagon, which builds up by the mile and is paid every six months.",
  holds: holds.coins("SP for 100 hwt of capacity over 500 miles"),
  value: 1,
});

export interface Caravan {
  /** Animals pull the wagons, if there are any, unless they are said to carry packs. */
  readonly animals: readonly { readonly animal: string; readonly count: number; readonly packs?: boolean }[];
  readonly wagons: readonly { readonly wagon: string; readonly count: number; readonly fittings: readonly Fitting[] }[];
}

function fitted(
  { wagon, count, fittings }: Caravan["wagons"][number],
  rules: HouseRules,
): Record<"cost" | "weight" | "capacity" | "hidden", number> {
  const bare = WAGONS.row(rules, wagon);
  const extras = [...new Set(fittings)].map((name) => FITTINGS.row(rules, name));
  const capacity = extras.reduce((left, { leaves }) => left * leaves, bare.capacity);
  return {
    cost: count * (bare.cost + sum(extras, (extra) => extra.cost + extra["of wagon"] * bare.cost)),
    weight: count * (bare.weight + sum(extras, (extra) => extra.weight)),
    capacity: count * capacity,
    hidden: count * capacity * sum(extras, (extra) => extra.hides),
  };
}

const ofWagons = ({ wagons }: Caravan, figure: keyof ReturnType<typeof fitted>, rules: HouseRules): number =>
  sum(wagons, (wagon) => fitted(wagon, rules)[figure]);

const ofAnimals = (animals: Caravan["animals"], figure: keyof Animal, rules: HouseRules): number =>
  sum(animals, ({ animal: name, count }) => count * CARAVAN_ANIMALS.row(rules, name)[figure]);

export const wagonCount = ({ wagons }: Caravan): number => sum(wagons, ({ count }) => count);

export const packAnimals = (caravan: Caravan): Caravan["animals"] =>
  caravan.animals.filter(({ packs }) => packs || wagonCount(caravan) === 0);

export const caravanPrice = (caravan: Caravan, rules: HouseRules): Money =>
  money(ofAnimals(caravan.animals, "cost", rules) + ofWagons(caravan, "cost", rules));

export const hiddenSpace = (caravan: Caravan, rules: HouseRules): number => tidy(ofWagons(caravan, "hidden", rules));

/** The hwt of cargo and food that can go at a speed. The wagons' own weight counts against the team. */
export function roomAt(speed: "full" | "half", caravan: Caravan, rules: HouseRules): number | undefined {
  const carrying = packAnimals(caravan);
  const team = caravan.animals.filter((each) => !carrying.includes(each));
  const pull = ofAnimals(team, speed === "full" ? "draft" : "most draft", rules) - ofWagons(caravan, "weight", rules);
  if (pull < 0) return undefined;
  const inPacks = ofAnimals(carrying, speed === "full" ? "pack" : "most pack", rules);
  return tidy(Math.min(pull, ofWagons(caravan, "capacity", rules)) + inPacks);
}

/** Miles a day on a plain trail: the slowest animal's, halved past the first limit and nothing past the second. */
export function caravanPace(caravan: Caravan, load: number, rules: HouseRules): number {
  const walking = caravan.animals.filter(({ count }) => count > 0);
  if (walking.length === 0) return 0;
  const slowest = walking.reduce((least, each) => Math.min(least, CARAVAN_ANIMALS.row(rules, each.animal).miles), 1e9);
  const fits = (speed: "full" | "half"): boolean => tidy(load) <= (roomAt(speed, caravan, rules) ?? -1);
  return fits("full") ? slowest : fits("half") ? slowest / 2 : 0;
}

export const weeksIn = (days: number): number => roundUp(days / 7);

export const provisionsWeight = (crew: number, weeks: number, rules: HouseRules): number =>
  crew * weeks * PROVISIONS.row(rules, "crew").weight;

export const provisionsCost = (crew: number, days: number, rules: HouseRules): Money =>
  money(crew * weeksIn(days) * PROVISIONS.row(rules, "crew").cost);

/** On the road they graze. */
export const townFodder = (caravan: Caravan, townDays: number, rules: HouseRules): Money =>
  money(ofAnimals(caravan.animals, "fodder", rules) * townDays);

export function wagonUpkeep({ wagons }: Caravan, miles: number, rules: HouseRules): Money {
  const capacity = sum(wagons, ({ wagon, count }) => count * WAGONS.row(rules, wagon).capacity);
  return money((WAGON_UPKEEP(rules) * capacity * miles) / (100 * 500));
}

/** How many animals, on average, are too old or sick to go on after six months. */
export const animalsRetiring = (caravan: Caravan, rules: HouseRules): number =>
  tidy(ofAnimals(caravan.animals, "retires", rules));
