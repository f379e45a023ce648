import { RuleError } from "../../../core/errors";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money, portion } from "../../../core/money";
import { Names } from "../../../core/names";
import { roundDown, roundUp, tidy } from "../../../core/rounding";
import { ruleTable } from "../../../core/tables";
import { quoted } from "../../../core/words";
import { ADVENTURING_COINS } from "./coins";
import { GEAR } from "./gear";

export const LIMITS = ruleTable({
  book: "adventuring",
  name: "load limits",
  about: "What an adventurer carries in comfort, rounded down.",
  each: "load",
  columns: { enc: holds.number("for each point of Strength") },
  rows: { readied: { enc: 0.5 }, stowed: { enc: 1 } },
});

export const SPEEDS = ruleTable({
  book: "adventuring",
  name: "speed",
  about: "A Move action, by how far past the limits a load goes.",
  each: "burden",
  columns: { readied: holds.number("enc over"), stowed: holds.number("enc over"), move: holds.whole("feet") },
  rows: {
    unburdened: { readied: 0, stowed: 0, move: 30 },
    burdened: { readied: 2, stowed: 4, move: 20 },
    overloaded: { readied: 4, stowed: 8, move: 15 },
  },
});

export type Carried = "stowed" | "readied" | "worn" | "stored";

/** What is stored is on a mule or at home, and weighs on no one. */
export const CARRIED = new Names<Carried>("way to carry", ["stowed", "readied", "worn", "stored"], {
  aliases: { readied: ["ready"], stowed: ["packed"], stored: ["not carried"] },
});

export interface Load {
  readonly readied: number;
  readonly stowed: number;
}

/** A line of a gear list. */
export interface Packed {
  readonly item: string;
  readonly quantity: number;
  readonly carried: Carried;
  /** For each one, where the GM gives them. */
  readonly enc?: number;
  readonly cost?: Money;
}

function bulkOf(line: Packed, rules: HouseRules): { name: string; enc: number; bundle?: number } {
  const { item, carried, enc } = line;
  if (carried === "stored" || enc !== undefined) return { name: item, enc: carried === "stored" ? 0 : (enc ?? 0) };
  const coin = ADVENTURING_COINS.names(rules).match(item);
  if (coin) return ADVENTURING_COINS.row(rules, coin);
  const names = GEAR.names(rules);
  if (!names.match(item)) {
    throw new RuleError(`${quoted(item)} is not on the gear list, so it needs an Enc of its own. ${names.hint(item)}`);
  }
  const gear = GEAR.row(rules, item);
  if (gear.enc === null) throw new RuleError(`no one can carry a ${gear.name}. Mark it as stored.`);
  return { ...gear, enc: carried === "worn" && gear.worn === "free" ? 0 : gear.enc };
}

/** Like things carried alike bundle together, rounded up. Coins stay fractional. Worn armor counts as readied. */
export function loadOf(gear: readonly Packed[], rules: HouseRules): Load {
  const load = { readied: 0, stowed: 0 };
  const counts = new Map<string, number>();
  for (const line of gear) {
    const { name, enc, bundle } = bulkOf(line, rules);
    const place = line.carried === "stowed" ? "stowed" : "readied";
    let units = line.quantity;
    if (bundle && enc) {
      const before = counts.get(`${place} ${name}`) ?? 0;
      counts.set(`${place} ${name}`, before + line.quantity);
      units = roundUp((before + line.quantity) / bundle) - roundUp(before / bundle);
    }
    load[place] = tidy(load[place] + units * enc);
  }
  return load;
}

/** At the GM's price, or else the book's. Coins and unlisted gear have no other. */
export function worthOf({ item, quantity, cost }: Packed, rules: HouseRules): Money {
  const listed = GEAR.names(rules).match(item);
  return portion(cost ?? (listed ? money(GEAR.row(rules, listed).cost) : 0), quantity);
}

export const limitsOf = (strength: number, rules: HouseRules): Load => ({
  readied: roundDown(strength * LIMITS.row(rules, "readied").enc),
  stowed: roundDown(strength * LIMITS.row(rules, "stowed").enc),
});

/** The worse of the two loads sets the pace. Past the last step it is too heavy to move with. */
export function paceOf(strength: number, load: Load, rules: HouseRules): { name: string; move: number } {
  const limits = limitsOf(strength, rules);
  const fits = (over: Load): boolean =>
    load.readied <= limits.readied + over.readied && load.stowed <= limits.stowed + over.stowed;
  return SPEEDS.rows(rules).find(fits) ?? { name: "too heavy", move: 0 };
}
