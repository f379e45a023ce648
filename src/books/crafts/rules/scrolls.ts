import { RuleError } from "../../../core/errors";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { roundUp } from "../../../core/rounding";
import { type Named, ruleFigure, ruleTable } from "../../../core/tables";
import { type Crafter, MASTERIES, type Mastery, meets, type Tier, TIERS } from "./mastery";
import { oddsOfUsing } from "./use";

type ScrollClass = { from: number; mastery: Mastery; tier: Tier };

export const CLASSES = ruleTable<string, ScrollClass>({
  book: "crafts",
  name: "scrolls",
  about: "Each class of scroll: its least magan, the mastery that may scribe it, and its tier for a reader.",
  each: "class",
  columns: { from: holds.whole("magan"), mastery: holds.choice(MASTERIES), tier: holds.choice(TIERS) },
  rows: {
    vestige: { from: 1, mastery: "unskilled", tier: "T1" },
    distortion: { from: 3, mastery: "untrained", tier: "T2" },
    manifestation: { from: 5, mastery: "basic", tier: "T3" },
    incantation: { from: 7, mastery: "skilled", tier: "T4" },
    invocation: { from: 10, mastery: "expert", tier: "T5" },
    devastation: { from: 16, mastery: "master", tier: "T6" },
    culmination: { from: 21, mastery: "grand master", tier: "T7" },
  },
});

export const PRICES = ruleTable({
  book: "crafts",
  name: "scribing",
  about: "The price of a unit of scribe supplies (1 ss) and of a leaf of vellum.",
  each: "material",
  columns: { cost: holds.coins("sp") },
  rows: { supplies: { cost: 12 }, vellum: { cost: 1 } },
});

export const DAYS = ruleFigure({
  book: "crafts",
  name: "scribing days",
  about: "The time that a scroll or a grimoire entry takes.",
  holds: holds.number("days a magan"),
  value: 1,
});

export const PAGES = ruleFigure({
  book: "crafts",
  name: "grimoire pages",
  about: "The room that a spell takes in a grimoire.",
  holds: holds.number("pages a magan"),
  value: 1,
});

export const TRIAL_DC = ruleFigure({
  book: "crafts",
  name: "scroll trial",
  about: "The DC of a scroll's trial, before adding the magan above the Form DC.",
  holds: holds.whole("DC"),
  value: 2,
});

export const ABANDONED = ruleFigure({
  book: "crafts",
  name: "abandoned scroll",
  about: "What is spent on a scroll given up at its midpoint, where half of the remaining half is saved.",
  holds: holds.rate("of the time and supplies"),
  value: 0.75,
});

export const classOf = (magan: number, rules: HouseRules): Named<string, ScrollClass> =>
  CLASSES.rows(rules).reduce((reached, each) => (magan >= each.from ? each : reached));

export function checkCanScribe(magan: number, mastery: Mastery, rules: HouseRules): void {
  const required = classOf(magan, rules).mastery;
  if (meets(mastery, required)) return;
  throw new RuleError(`a scroll of ${magan} magan needs ${required} mastery or better.`, "mastery");
}

export interface Scribing {
  readonly supplies: number;
  readonly cost: Money;
  readonly days: number;
}

function scribing(magan: number, share: number, leaves: number, rules: HouseRules): Scribing {
  const supplies = roundUp(magan ** 2 * share);
  const cost = money(supplies * PRICES.row(rules, "supplies").cost + leaves * PRICES.row(rules, "vellum").cost);
  return { supplies, cost, days: roundUp(magan * DAYS(rules) * share) };
}

/** A scribe who commits to a failed scroll spends as much as on a good one. */
export const scroll = (magan: number, rules: HouseRules): Scribing => scribing(magan, 1, 1, rules);

export const abandonedScroll = (magan: number, rules: HouseRules): Scribing =>
  scribing(magan, ABANDONED(rules), 1, rules);

/** A grimoire brings its own vellum, and asks for no mastery. */
export const grimoireEntry = (magan: number, rules: HouseRules): Scribing & { pages: number } => ({
  ...scribing(magan, 1, 0, rules),
  pages: roundUp(magan * PAGES(rules)),
});

/** Undefined where the scroll needs no trial. */
export const scrollTrialDC = (magan: number, formDC: number, rules: HouseRules): number | undefined =>
  magan > formDC ? TRIAL_DC(rules) + magan - formDC : undefined;

export const READERS = ["own tradition", "other tradition", "unknown form", "thief"] as const;

/** Only one's own tradition is read on sight. Another's needs some mastery of the spell's Form even to try. */
export const oddsOfReading = (
  magan: number,
  user: Crafter,
  reader: (typeof READERS)[number],
  rules: HouseRules,
): number =>
  reader === "unknown form" ? 0 : oddsOfUsing(classOf(magan, rules).tier, user, reader !== "own tradition", rules);
