import { keyOf } from "./names";

/** Gives names that none of `taken` has, by numbering any that would clash. */
export function namer(
  taken: readonly string[],
  numbered = (name: string, number: number): string => `${name} ${number}`,
): (name: string) => string {
  const keys = new Set(taken.map(keyOf));
  return (name) => {
    let free = name;
    for (let number = 2; keys.has(keyOf(free)); number++) free = numbered(name, number);
    keys.add(keyOf(free));
    return free;
  };
}
