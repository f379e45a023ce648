import { FEATURES, isCover, TERRAINS } from "../../core/land";
import { keyOf, Names } from "../../core/names";
import type { Questions } from "./questions";

export const [SEA, LAKE] = ["open sea", "open lake"];
/** Words that leave something open, which is asked once. */
export const [FOREST, WATER] = ["forest", "water"];

export const isWater = (meaning: string): boolean => [SEA, LAKE, WATER].includes(meaning);
export const isFeature = (meaning: string): boolean => (FEATURES.all as readonly string[]).includes(meaning);
export const isGround = (meaning: string): boolean =>
  !isCover(meaning) && (TERRAINS.all as readonly string[]).includes(meaning);
export const isWooded = (meaning: string): boolean => meaning === FOREST || isCover(meaning);

/** Every meaning that a word can be given. */
export const MEANINGS = [...new Set([...TERRAINS.all, ...FEATURES.all]), SEA, LAKE];

const spelt = (words: Readonly<Record<string, string>>): Names =>
  new Names("word", Object.keys(words), {
    aliases: Object.fromEntries(Object.entries(words).map(([meaning, list]) => [meaning, list.split(" ")])),
  });

/** What maps call land, where the books have another word. On a map, coast is a hex of shallow sea. */
const MAP_WORDS = spelt({
  plains: "grass field meadow grazing pasture bush brushland",
  hills: "foothill highland",
  mountains: "peak ridge mountainous",
  swamp: "wetland fen marshland swampland",
  badlands: "barren",
  desert: "dune",
  "light forest": "tree fir woodland",
  [FOREST]: "wood wooded forested",
  [SEA]: "sea ocean coast",
  [LAKE]: "lake",
  [WATER]: "water",
  river: "stream",
  road: "highway",
  trail: "track",
});

/** Land that the books do not have, by the nearest that they do. */
const NEAREST = spelt({
  badlands: "tundra snow glacier ice dead waste wasteland",
  steppe: "moor moorland heath savanna savannah prairie scrub",
  swamp: "mud",
});

const partsOf = (word: string): string[] => keyOf(word).match(/\p{L}+/gu) ?? [];

export const nearestGround = (word: string): string | undefined =>
  partsOf(word)
    .map((part) => NEAREST.match(part))
    .find(Boolean);

const meaningOf = (word: string): string | undefined =>
  MAP_WORDS.match(word) ?? TERRAINS.match(word) ?? FEATURES.match(word);

/** What a word says of the land, whole or part by part, as in "fir-mountains" or "Lightly wooded hills". */
export function meaningsOf(word: string): string[] {
  const whole = meaningOf(word);
  if (whole) return [whole];
  const parts = partsOf(word);
  const has = (pattern: RegExp): boolean => parts.some((part) => pattern.test(part));
  const found = new Set(parts.flatMap((part) => meaningOf(part) ?? []));
  if (has(/^(extinct|inactive)$/)) found.delete("volcano");
  if (has(/^dead$/)) found.delete(FOREST);
  // "Coastal hills" and "lake town" are land, and "deep sea" is not.
  if (!has(/^(deep|shallow|open|salt|fresh)$/) && parts.length > 1) {
    if (found.delete(SEA)) found.add("coast");
    if (found.delete(LAKE)) found.add("lake");
    found.delete(WATER);
  }
  if (!found.has(FOREST)) return [...found];
  // The fir of a fir-forest tells its kind, not how thin it is.
  found.delete("light forest");
  const density = has(/^(light|thin|sparse)/) ? "light forest" : has(/^(heav|dense|thick)/) ? "heavy forest" : FOREST;
  return [...found].map((meaning) => (meaning === FOREST ? density : meaning));
}

export const forestOf = (questions: Questions): string =>
  questions.ask("Forest is", ["light forest", "heavy forest"], "heavy forest");
