import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "./dice";
import { digestOf } from "./hash";

/** Throws dice and gives their total. */
export type Roller = (dice: Dice) => number;

/** A stream of rolls fixed by `key`. The key is hashed, because neighbouring seeds give neighbouring first rolls. */
export function seededRoller(key: readonly string[]): Roller {
  const digest = digestOf(JSON.stringify(key));
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.getInt32(at)));
  return ({ count, sides }) => {
    let total = 0;
    for (let die = 0; die < count; die++) total += uniformInt(generator, 1, sides);
    return total;
  };
}
