import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { LONGEST_TEXT } from "../sheets/workbook";

/** Leaves room for a label before each part. */
const PART_LENGTH = LONGEST_TEXT - 100;
/** A quiet month's record is this short, and is quicker to read as it is. */
const LONGEST_PLAIN = 400;

/** A JSON list as text, compressed if it is long, in parts that each fit a cell. */
export function pack(list: readonly unknown[]): string[] {
  const json = JSON.stringify(list);
  const text = json.length <= LONGEST_PLAIN ? json : btoa(strFromU8(zlibSync(strToU8(json)), true));
  const count = Math.ceil(text.length / PART_LENGTH);
  return Array.from({ length: count }, (_, part) => text.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH));
}

/** The list that was packed, or undefined where a part is missing or damaged. */
export function unpack(parts: readonly string[]): unknown {
  const text = parts.join("");
  try {
    return JSON.parse(text.startsWith("[") ? text : strFromU8(unzlibSync(strToU8(atob(text), true))));
  } catch {
    return undefined;
  }
}
