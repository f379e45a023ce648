import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { type RowName, ruleTable } from "../../../../core/tables";

interface Ability {
  level: number;
  uses: number;
  per: string;
  lasts: number | null;
  "lasts in": string | null;
  "per level": number | null;
  effect: string | null;
}

/** A duration in "turns a level" and the like grows with the merchant's level. */
const ability = (level: number, lasts: [number, string] | null, effect?: [number, string], uses = 1): Ability => ({
  ...{ level, uses, per: "day" },
  ...{ lasts: lasts?.[0] ?? null, "lasts in": lasts?.[1] ?? null },
  ...{ "per level": effect?.[0] ?? null, effect: effect?.[1] ?? null },
});

const A_TURN: [number, string] = [1, "turns"];
const A_TURN_A_LEVEL: [number, string] = [1, "turns a level"];
const HALF_A_DAY: [number, string] = [12, "hours"];

/** The book announces twenty and lists these 29. */
export const ABILITIES = ruleTable({
  book: "silver",
  name: "merchant abilities",
  about: "Each special ability's level, uses and duration, and the part of its effect that grows with merchant level.",
  each: "merchant ability",
  columns: {
    level: holds.whole("of the ability", { min: 1, max: 4 }),
    uses: holds.whole("times"),
    per: holds.choice(["day", "week"]),
    lasts: holds.number(""),
    "lasts in": holds.text(),
    "per level": holds.number("for each merchant level"),
    effect: holds.text(),
  },
  rows: {
    "calm animal": ability(1, A_TURN_A_LEVEL, undefined, 3),
    "clear sight": ability(1, [2, "rounds a level"]),
    "count coins": ability(1, A_TURN, [2_000, "coins counted"]),
    "detect evil": ability(1, A_TURN),
    evaluate: ability(1, A_TURN),
    "ignore road": ability(1, HALF_A_DAY, [1, "miles of road penalty ignored"]),
    orientation: ability(1, HALF_A_DAY),
    "predict weather": ability(1, HALF_A_DAY),
    "resist climate": ability(1, HALF_A_DAY, [1, "miles of weather penalty ignored"]),
    trust: ability(1, A_TURN_A_LEVEL),

    "check load": ability(2, A_TURN_A_LEVEL, [1, "wagons checked"]),
    "crowd summoning": ability(2, A_TURN_A_LEVEL, [25, "feet of range"]),
    "detect ambush": ability(2, A_TURN, [1, "miles of range"], 2),
    "detect magic": ability(2, A_TURN),
    "hold animal": ability(2, A_TURN_A_LEVEL, [1, "Hit Dice held"]),
    "quicken pace": ability(2, HALF_A_DAY, [2, "miles added to the day"]),
    "savoir faire": ability(2, A_TURN_A_LEVEL),
    "silver tongue": ability(2, A_TURN),

    "charm animal": ability(3, [1, "days a level"], [1, "Hit Dice charmed"]),
    "detect lie": ability(3, A_TURN_A_LEVEL),
    "find traps": ability(3, [2, "turns"]),
    infravision: ability(3, [1, "hours a level"]),
    inventory: ability(3, [3, "turns"]),
    smuggling: ability(3, A_TURN_A_LEVEL),

    accounting: ability(4, A_TURN),
    "charm person": ability(4, null),
    "check caravan": { ...ability(4, [1, "hours"]), per: "week" },
    embezzling: ability(4, null, [100, "SP concealed"]),
    "resist magic": ability(4, A_TURN_A_LEVEL),
  },
});
export type AbilityName = RowName<typeof ABILITIES>;

export const TRAINING = ruleTable<string, { weeks: number }>({
  book: "silver",
  name: "merchant training",
  about: "How long a special ability of each level takes to learn from a teacher.",
  each: "ability level",
  columns: { weeks: holds.number("weeks") },
  rows: { 1: { weeks: 1 }, 2: { weeks: 2 }, 3: { weeks: 4 }, 4: { weeks: 8 } },
});

export const CLIMATE_COVER = ruleTable({
  book: "silver",
  name: "resist climate",
  about: "How large a caravan Resist Climate covers: so many pack animals, or so many wagons.",
  each: "part of a caravan",
  columns: { covers: holds.whole("for each merchant level", { min: 1 }) },
  rows: { "pack animals": { covers: 5 }, wagons: { covers: 2 } },
});

export const trainingWeeks = (name: AbilityName, rules: HouseRules): number =>
  TRAINING.row(rules, String(ABILITIES.row(rules, name).level)).weeks;

export const abilityEffect = (name: AbilityName, merchantLevel: number, rules: HouseRules): number =>
  (ABILITIES.row(rules, name)["per level"] ?? 0) * merchantLevel;

export function abilityLasts(
  name: AbilityName,
  merchantLevel: number,
  rules: HouseRules,
): [number, string] | undefined {
  const { lasts, "lasts in": unit } = ABILITIES.row(rules, name);
  if (lasts === null || unit === null) return undefined;
  const plain = unit.replace(/ a level$/, "");
  return [plain === unit ? lasts : lasts * merchantLevel, plain];
}

export const climateCover = (merchantLevel: number, rules: HouseRules): { packAnimals: number; wagons: number } => ({
  packAnimals: CLIMATE_COVER.row(rules, "pack animals").covers * merchantLevel,
  wagons: CLIMATE_COVER.row(rules, "wagons").covers * merchantLevel,
});
