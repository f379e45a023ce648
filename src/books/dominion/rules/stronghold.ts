import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { roundDown, roundUp } from "../../../core/rounding";
import { openTable, ruleFigure, ruleSwitch, ruleTable } from "../../../core/tables";
import { RuleError } from "../../../core/errors";

type Stat = number | null;
type Component = {
  cost: number;
  material: string;
  per: string;
  "hit points": Stat;
  "missile ac": Stat;
  "melee ac": Stat;
  "battle rating": Stat;
};
const part = (
  cost: number,
  material: string,
  hitPoints: Stat,
  rating: Stat,
  more: Partial<Component> = {},
): Component => ({
  cost,
  material,
  per: "each",
  "hit points": hitPoints,
  "missile ac": -4,
  "melee ac": 6,
  "battle rating": rating,
  ...more,
});
const length = { per: "100 feet" };
const moat = { ...length, "missile ac": null, "melee ac": null };
const armorClass = holds.whole("", { min: -100, max: 100 });

export const COMPONENTS = openTable<Component>({
  book: "silver",
  name: "fortification",
  about: "The parts of a stronghold, at their price in open country.",
  each: "component",
  columns: {
    cost: holds.coins("SP"),
    material: holds.choice(["stone", "wood", "earth"]),
    per: holds.text(),
    "hit points": holds.whole(""),
    "missile ac": armorClass,
    "melee ac": armorClass,
    "battle rating": holds.whole("bonus"),
  },
  rows: {
    barbican: part(37_000, "stone", 700, 14),
    battlement: part(500, "stone", 50, 1, length),
    "wood building": part(1_500, "wood", 40, 2),
    "stone building": part(3_000, "stone", 60, 6),
    drawbridge: part(250, "wood", 50, null, { "melee ac": 8 }),
    "dungeon corridor": part(500, "stone", 100, null, { per: "10 feet", "missile ac": -8, "melee ac": 2 }),
    "wooden gate": part(1_000, "wood", null, null),
    gatehouse: part(6_500, "stone", 550, 11),
    "square keep": part(75_000, "stone", 2_500, 50),
    "unfilled moat": part(400, "earth", null, 6, moat),
    "filled moat": part(800, "earth", null, 7, moat),
    "bastion tower": part(9_000, "stone", 300, 5),
    "round tower I": part(30_000, "stone", 350, 10),
    "round tower II": part(15_000, "stone", 250, 5),
    "castle wall": part(5_000, "stone", 300, 5, { ...length, "missile ac": -12, "melee ac": 0 }),
    "wood wall": part(1_000, "wood", 100, 1, { ...length, "missile ac": -15, "melee ac": 0 }),
  },
  newRow: part(0, "stone", null, null),
  aliases: {
    "wood building": ["wooden building"],
    "dungeon corridor": ["dungeon"],
    "wooden gate": ["gate", "wood gate"],
    "square keep": ["keep"],
    "unfilled moat": ["dry moat", "ditch"],
    "bastion tower": ["bastion"],
    "round tower I": ["round tower 1", "wide tower"],
    "round tower II": ["round tower 2", "narrow tower"],
    "castle wall": ["stone wall"],
    "wood wall": ["wooden wall", "stockade", "palisade"],
  },
  unclear: {
    moat: ["unfilled moat", "filled moat"],
    wall: ["castle wall", "wood wall"],
    tower: ["bastion tower", "round tower I", "round tower II"],
    "round tower": ["round tower I", "round tower II"],
  },
});

export const TOWN_PRICES = ruleTable<string, { price: number }>({
  book: "silver",
  name: "town price",
  about: "What building costs in a hex that holds or touches a small town or larger.",
  each: "material",
  columns: { price: holds.rate("of list price", { max: 10 }) },
  rows: { stone: { price: 0.4 }, wood: { price: 0.2 }, earth: { price: 1 } },
});

export const NEAR_TOWN = ruleSwitch({
  book: "silver",
  name: "building near town",
  about: "Whether building near a town is cheaper, as printed, or costs list price like anywhere else.",
  choices: ["cheaper", "list price"],
});

export const PRICES = ruleFigure({
  book: "silver",
  name: "castle prices",
  about: "House: scales the price of every component, as for a Heard domain that borrows this list.",
  holds: holds.rate("of list price", { max: 100 }),
  value: 1,
});

export const DEPTH_BAND = ruleFigure({
  book: "silver",
  name: "dungeon depth",
  about: "A dungeon corridor costs its price once for each such band of depth, or part of one.",
  holds: holds.number("feet", { min: 1 }),
  value: 50,
});

export const DUNGEON = "dungeon corridor";

export interface Part {
  readonly component: string;
  /** In the table's lengths where it has one: 2.5 of castle wall is 250 feet. */
  readonly quantity: number;
  /** Feet below ground, for a dungeon. */
  readonly depth?: number;
}

/** The price before quality and graft. */
export function partCost({ component, quantity, depth = 0 }: Part, nearTown: boolean, rules: HouseRules): Money {
  const { name, cost, material } = COMPONENTS.row(rules, component);
  const site = nearTown && NEAR_TOWN(rules) === "cheaper" ? TOWN_PRICES.row(rules, material).price : 1;
  const bands = name === DUNGEON ? Math.max(1, roundUp(depth / DEPTH_BAND(rules))) : 1;
  return money(cost * quantity * bands * site * PRICES(rules));
}

export const HIGHER_WALL = ruleFigure({
  book: "silver",
  name: "higher wall",
  about: "The extra height that adds 1 to a castle wall's Battle Rating.",
  holds: holds.number("feet", { min: 1 }),
  value: 10,
});

/** What some of a component adds to its defenders' Battle Rating. */
export function battleRating(component: string, quantity: number, extraHeight: number, rules: HouseRules): number {
  if (extraHeight > 0 && component !== "castle wall")
    throw new RuleError("only a castle wall gains by its height. Leave this blank.", "extraHeight");
  const each = (COMPONENTS.row(rules, component)["battle rating"] ?? 0) + roundDown(extraHeight / HIGHER_WALL(rules));
  return roundDown(each * quantity);
}
