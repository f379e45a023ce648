import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import type { Feature, Land, Terrain } from "../../../core/land";
import { roundDown, sum } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";

const people = holds.whole("people", { min: -1e6 });

/** The book's last column, a "BPH modifier", only restates these three, so it is left out. */
export const HEX_PEOPLE = ruleTable({
  book: "silver",
  name: "hex people",
  about: "People on an 8-mile hex of plains, and what other ground adds or takes away.",
  each: "kind of ground",
  columns: { settled: people, borderland: people, wilderness: people },
  rows: {
    plains: { settled: 500, borderland: 200, wilderness: 25 },
    water: { settled: 100, borderland: 50, wilderness: 10 },
    road: { settled: 100, borderland: 50, wilderness: 5 },
    trail: { settled: 50, borderland: 25, wilderness: 5 },
    "light forest": { settled: -50, borderland: -25, wilderness: -5 },
    "heavy forest": { settled: -100, borderland: -50, wilderness: -10 },
    hills: { settled: -50, borderland: -25, wilderness: -5 },
    mountains: { settled: -150, borderland: -75, wilderness: -20 },
    swamp: { settled: -100, borderland: -50, wilderness: -15 },
  },
  aliases: { water: ["river", "coast"], swamp: ["jungle", "badlands"] },
});
type Ground = RowName<typeof HEX_PEOPLE>;

/** The book has no desert or broken land, which count as badlands, and no steppe, which counts as plains. */
export const GROUND: Readonly<Partial<Record<Terrain | Feature, Ground>>> = {
  hills: "hills",
  mountains: "mountains",
  swamp: "swamp",
  jungle: "swamp",
  badlands: "swamp",
  "broken land": "swamp",
  desert: "swamp",
  river: "water",
  coast: "water",
  lake: "water",
  oasis: "water",
  road: "road",
  trail: "trail",
  "light forest": "light forest",
  "heavy forest": "heavy forest",
};

export const HIDDEN_BY: Readonly<Partial<Record<Ground, Ground>>> = { trail: "road", "light forest": "heavy forest" };

/** Every hex starts from plains. Each row counts once, a road hides a trail, and heavy forest hides light. */
export function hexPeople({ category, terrain, features }: Land, rules: HouseRules): number {
  const grounds = new Set([terrain, ...features].map((name) => GROUND[name] ?? "plains")).add("plains");
  const counted = [...grounds].filter((ground) => !grounds.has(HIDDEN_BY[ground] as Ground));
  const column = category === "suburban" || category === "rural" ? "settled" : category;
  return Math.max(
    0,
    sum(counted, (ground) => HEX_PEOPLE.row(rules, ground)[column]),
  );
}

export const FAMILY_SIZE = ruleFigure({
  book: "silver",
  name: "family size",
  about: "People to a family, as the book's size table implies.",
  holds: holds.number("people", { min: 1 }),
  value: 5,
});

export const familiesOf = (heads: number, rules: HouseRules): number => roundDown(heads / FAMILY_SIZE(rules));
