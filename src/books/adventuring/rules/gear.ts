import { holds } from "../../../core/figures";
import { openTable } from "../../../core/tables";

interface GearRow {
  readonly cost: number;
  /** Null for what no one can carry. */
  readonly enc: number | null;
  readonly bundle: number;
  readonly worn: string;
}

const item = (cost: number, enc: number | null): GearRow => ({ cost, enc, bundle: 1, worn: "counts" });
const wearable = (cost: number, enc: number): GearRow => ({ ...item(cost, enc), worn: "free" });
const bundled = (cost: number, enc: number): GearRow => ({ ...item(cost, enc), bundle: 3 });

/** A name says how many come for the price, so that a quantity of 2 is never mistaken for two arrows. */
export const GEAR_SPELLINGS = {
  aliases: {
    "20 arrows": ["arrows"],
    cart: ["cart, one-horse"],
    firewood: ["firewood, for one night"],
    flask: ["metal flask", "flask, metal, one pint"],
    hammer: ["small tool", "hammer or other small tool"],
    "10 iron spikes": ["iron spikes"],
    "hand mirror": ["mirror"],
    oil: ["oil, one pint", "oil flask"],
    "10 sheets of paper": ["paper", "paper, 10 sheets"],
    "week of rations": ["rations", "rations, one week"],
    rope: ["rope, 50"],
    shovel: ["pick", "shovel, pick or similar tool"],
    waterskin: ["waterskin, one gallon"],
  },
  unclear: { clothes: ["common clothes", "fine clothes", "noble clothes"] },
};

export const GEAR = openTable<GearRow>({
  book: "adventuring",
  name: "gear",
  about: "The price and encumbrance of gear, how many make one bundle, and whether it is free of weight when worn.",
  each: "piece of gear",
  columns: {
    cost: holds.coins("sp"),
    enc: holds.number("each, or a bundle"),
    bundle: holds.whole("items", { min: 1 }),
    worn: holds.choice(["counts", "free"]),
  },
  newRow: item(0, 1),
  ...GEAR_SPELLINGS,
  rows: {
    "20 arrows": item(2, 1),
    backpack: wearable(2, 1),
    boots: wearable(2, 1),
    candle: item(0.1, 0),
    cart: item(50, null),
    "common clothes": wearable(25, 1),
    "fine clothes": wearable(100, 1),
    "noble clothes": wearable(500, 2),
    "cooking utensils": item(4, 1),
    crowbar: item(4, 1),
    firewood: item(0.2, 4),
    flask: item(3, 1),
    "grappling hook": item(5, 1),
    hammer: item(2, 1),
    "healer's pouch": item(5, 1),
    "10 iron spikes": item(1, 1),
    lantern: item(10, 1),
    "hand mirror": item(10, 0),
    oil: bundled(1, 1),
    "10 sheets of paper": item(1, 0),
    "week of rations": item(5, 4),
    rope: item(2, 2),
    sack: item(1, 1),
    shovel: item(4, 2),
    "tinder box": item(1, 0),
    torch: bundled(0.2, 1),
    waterskin: item(1, 1),
    // The text bundles empty skins, though the table does not mark them.
    "empty waterskin": bundled(1, 1),
    "writing kit": item(3, 1),
    "artisan's equipment": item(50, 5),
    "criminal tools": item(100, 3),
    "dungeoneering kit": item(200, 6),
    "noble courtier outfit": item(1_000, 2),
    "performer's implements": item(100, 3),
    "wilderness travel gear": item(100, 5),
  },
});
