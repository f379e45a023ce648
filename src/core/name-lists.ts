import { type Cell, valueOf } from "./cell";
import { cleaned } from "./names";

const ITEM = /\s*(?:"((?:[^"]|"")*)"\s*(?=,|$)|([^,]+))/g;

/** The names in a comma list. One that has a comma of its own stands in double quotes. */
export const namesListed = (cell: Cell | undefined): string[] =>
  [...String(valueOf(cell) ?? "").matchAll(ITEM)]
    .map(([, inQuotes, plain = ""]) => cleaned(inQuotes?.replaceAll('""', '"') ?? plain))
    .filter(Boolean);

export const listOfNames = (names: readonly string[]): string =>
  names.map((name) => (/[,"]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name)).join(", ");
