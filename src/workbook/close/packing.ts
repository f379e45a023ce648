import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";

/** A cell holds 32,767 characters. */
const PART_LENGTH = 30_000;

/** Any JSON value as compressed text, in parts that each fit a cell. */
export function pack(value: unknown): string[] {
  const text = btoa(strFromU8(zlibSync(strToU8(JSON.stringify(value))), true));
  const count = Math.ceil(text.length / PART_LENGTH);
  return Array.from({ length: count }, (_, part) => text.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH));
}

/** The value that was packed, or undefined where a part is missing or damaged. */
export function unpack(parts: readonly string[]): unknown {
  try {
    return JSON.parse(strFromU8(unzlibSync(strToU8(atob(parts.join("")), true))));
  } catch {
    return undefined;
  }
}
