import { d } from "../../../core/dice";
import { clamp } from "../../../core/rounding";

export const CHECK_DIE = d(1, 20);

/** The chance of failing a check that needs `target` or less on a d20. */
export const chanceOver = (target: number): number => (20 - clamp(Math.floor(target), 0, 20)) / 20;
