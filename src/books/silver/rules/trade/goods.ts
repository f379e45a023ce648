import { RuleError } from "../../../../core/errors";
import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { money, type Money } from "../../../../core/money";
import { openTable, ruleFigure } from "../../../../core/tables";

interface Good {
  price: number | null;
  weight: number | null;
  load: string;
  fodder: number;
  "trades as": string | null;
}

const cargo = (load: string, weight: number | null, price: number | null): Good => ({
  ...{ price, weight, load },
  ...{ fodder: 0, "trades as": null },
});

/** Livestock walks, so it weighs nothing. */
const herd = (load: string, fodder: number, price: number | null, tradesAs: string | null): Good => ({
  ...{ price, weight: 0, load },
  ...{ fodder, "trades as": tradesAs },
});

export const GOODS = openTable<Good>({
  book: "silver",
  name: "goods",
  about:
    "A load of each trade good. With no price, the GM gives one. House: herds weigh nothing, and eat 20 SP unless stated.",
  each: "trade good",
  columns: {
    price: holds.coins("SP a load"),
    weight: holds.number("hwt a load"),
    load: holds.text(),
    fodder: holds.coins("SP a load a week"),
    "trades as": holds.choice(["animals", "mounts", "itself"]),
  },
  rows: {
    "common wood": cargo("1 cord", 80, 50),
    oil: cargo("5 jars", 30, 100),
    textiles: cargo("4 bags", 20, 100),
    salt: cargo("150 bricks", 75, 100),
    beer: cargo("1 barrel", 8, 100),
    grain: cargo("20 bags", 50, 150),
    fish: cargo("10 barrels", 50, 150),
    hides: cargo("10 bundles", 40, 150),
    // One row in the book, but cities want them differently.
    tea: cargo("2 bags", 10, 150),
    coffee: cargo("2 bags", 10, 150),
    tobacco: cargo("2 bags", 10, 150),
    animals: herd("by kind", 20, null, null),
    pottery: cargo("2 crates", 10, 200),
    wine: cargo("1 barrel", 8, 200),
    meat: cargo("10 barrels", 50, 200),
    "common metals": cargo("200 ingots", 100, 200),
    dyes: cargo("5 jars", 25, 250),
    cloth: cargo("20 rolls", 50, 200),
    weapons: cargo("1 crate", 10, null),
    monsters: cargo("1 monster", null, null),
    glassware: cargo("2 crates", 10, 400),
    "semiprecious stones": cargo("1 box", 1, 200),

    mounts: herd("by kind", 20, null, null),
    "precious wood": cargo("1 cord", 80, 500),
    porcelain: cargo("2 crates", 10, 1_000),
    "rare books": cargo("1 box", 3, 1_000),
    armor: cargo("1 crate", 10, null),
    ivory: cargo("1 tusk", 10, 800),
    spices: cargo("1 jar", 6, 800),
    silk: cargo("5 rolls", 20, 1_000),
    "rare furs": cargo("1 bundle", 5, 500),
    "precious metals": cargo("2 ingots", 4, 600),
    gems: cargo("1 box", 0.5, 3_000),

    rabbits: herd("100 head", 20, 23, "animals"),
    goats: herd("20 head", 20, 100, "animals"),
    pigs: herd("10 head", 20, 100, "animals"),
    cows: herd("5 head", 20, 125, "animals"),
    horses: herd("2 head", 20, 200, "mounts"),
    bulls: herd("2 head", 20, 200, "animals"),
    warhorses: herd("2 head", 30, 1_000, "mounts"),
    elephants: herd("1 head", 20, 1_500, "mounts"),
    // Two cities deal in camels, which the book never prices as cargo.
    camels: herd("2 head", 20, null, "mounts"),
  },
  newRow: cargo("1 load", null, null),
  aliases: {
    textiles: ["rope", "sacking", "textiles (rope, sacking)"],
    beer: ["ale", "beer, ale"],
    grain: ["vegetables", "grain and vegetables"],
    fish: ["preserved fish"],
    hides: ["hides, furs", "hides and furs"],
    animals: ["livestock"],
    wine: ["spirits", "wine, spirits"],
    meat: ["preserved meat"],
    dyes: ["pigments", "dye and pigments"],
    weapons: ["tools", "weapons, tools"],
    glassware: ["glass"],
    porcelain: ["fine porcelain"],
    "rare books": ["books"],
    armor: ["armour"],
    rabbits: ["hens", "rabbit, hen"],
    goats: ["hounds", "goat, hound"],
    cows: ["cattle"],
  },
  unclear: {
    wood: ["common wood", "precious wood"],
    metals: ["common metals", "precious metals"],
    furs: ["hides", "rare furs"],
    "tea, coffee, tobacco": ["tea", "coffee", "tobacco"],
  },
});

export const MONSTER_PRICE = ruleFigure({
  book: "silver",
  name: "monster price",
  about: "The base price of a live monster.",
  holds: holds.coins("SP a Hit Die"),
  value: 100,
});

export const MONSTER_ASTERISK = ruleFigure({
  book: "silver",
  name: "monster asterisk",
  about: "What each asterisk multiplies a monster's price by. Two asterisks multiply it twice.",
  holds: holds.number("times", { max: 100 }),
  value: 10,
});

export const monsterPrice = (hitDice: number, asterisks: number, rules: HouseRules): Money =>
  money(hitDice * MONSTER_PRICE(rules) * MONSTER_ASTERISK(rules) ** asterisks);

/** The GM's own base price where there is one, or else the book's. */
export function basePriceOf(goods: string, typed: Money | undefined, rules: HouseRules, argument = "basePrice"): Money {
  if (typed) return typed;
  const { price } = GOODS.row(rules, goods);
  if (price !== null) return money(price);
  const instead = ["animals", "mounts"].includes(goods) ? ", or name the animal, such as horses" : "";
  throw new RuleError(`the price of ${goods} varies. Give the base price of one load${instead}.`, argument);
}
