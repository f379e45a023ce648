import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "./dice";
import { fingerprint } from "./hash";

/** Throws dice and gives their total. */
export type Roller = (dice: Dice) => number;

/** A stream of rolls fixed by `key`. The key is hashed, because neighbouring seeds give neighbouring first rolls. */
export function seededRoller(key: readonly string[]): Roller {
  const state = (fingerprint(key, 32).match(/.{8}/g) ?? []).map((word) => parseInt(word, 16) | 0);
  const generator = xoroshiro128plusFromState(state);
  return ({ count, sides }) => {
    let total = 0;
    for (let die = 0; die < count; die++) total += uniformInt(generator, 1, sides);
    return total;
  };
}
