import { difficultyOf, gearDays, gearMaterials, type Size } from "../../adventuring/rules/crafting";
import { RuleError } from "../../../core/errors";
import type { HouseRules } from "../../../core/house-rules";
import type { Money } from "../../../core/money";
import { keyOf } from "../../../core/names";
import { roundDown, roundUp } from "../../../core/rounding";
import { capitalised, showNumber } from "../../../core/words";
import type { Mastery, Tier } from "./mastery";
import { craftDays, materials, productionRate } from "./production";
import { checkCanScribe, classOf, scroll } from "./scrolls";

export const JOB_METHODS = ["trade", "scroll", "ordinary", "rushed", "botched rush", "masterwork"] as const;

export interface Job {
  readonly method: (typeof JOB_METHODS)[number];
  readonly value: Money;
  readonly quantity: number;
  readonly mastery?: Mastery;
  readonly attribute: Tier;
  readonly roll?: number;
  readonly magan?: number;
  readonly size?: Size;
  readonly assistant: boolean;
}

export const bookOf = (method: Job["method"]): "crafts" | "adventuring" =>
  method === "trade" || method === "scroll" ? "crafts" : "adventuring";

export interface Work {
  readonly materials: Money;
  readonly days: number;
  readonly working: string;
}

export function workOf(job: Job, rules: HouseRules): Work {
  const { method, value, quantity } = job;
  const needed = <T>(given: T | undefined, column: string): T => {
    if (!given) throw new RuleError(`this is blank, and ${method} work needs it.`, column);
    return given;
  };
  if (method === "scroll") {
    const magan = needed(job.magan, "Magan");
    if (job.mastery) checkCanScribe(magan, job.mastery, rules);
    const { cost, days } = scroll(magan, rules);
    const working = `${capitalised(classOf(magan, rules).name)}, ${magan} magan`;
    return { materials: cost * quantity, days: days * quantity, working };
  }
  needed(value, "Value");
  if (method === "trade") {
    const rate = productionRate({ mastery: needed(job.mastery, "Mastery"), attribute: job.attribute }, job.roll, rules);
    return {
      materials: materials(value * quantity, rules),
      days: craftDays(value, quantity, rate, rules),
      working: `${showNumber(rate)} sp a day${job.roll ? "" : ", the floor rate"}`,
    };
  }
  const difficulty = difficultyOf(method, job.assistant, rules);
  return {
    materials: gearMaterials(value * quantity, method, rules),
    days: gearDays(needed(job.size, "Size"), method, quantity, rules),
    working: difficulty ? `Check against difficulty ${difficulty}` : "No check",
  };
}

/** Books jobs in turn. One with no starting day begins when its crafter is next free. Days count from 1. */
export function diary(): (crafter: string, start: number | undefined, days: number) => { from: number; to: number } {
  const busyUntil = new Map<string, number>();
  return (crafter, start, days) => {
    const free = busyUntil.get(keyOf(crafter)) ?? 0;
    const begins = start === undefined ? free : start - 1;
    busyUntil.set(keyOf(crafter), Math.max(free, begins + days));
    return { from: roundDown(begins) + 1, to: roundUp(begins + days) };
  };
}
