import { keyOf } from "../../core/names";
import { counted, showNumber } from "../../core/words";
import { isBlank, textOf } from "../../core/cell";
import { topRows } from "../../core/header";
import { HEXES, SETTLEMENTS } from "../tables/land";
import type { Lines } from "./delimited";
import type { Incoming, IncomingRow, Refused } from "./incoming";
import { overflow } from "./table";

/** The generator's name for land that no state holds. */
const NO_STATE = "neutrals";

interface Entry {
  readonly line: number;
  get(heading: string): string;
}

/** The lines under a header that has these headings, whatever others this version of the generator writes. */
function entriesUnder(
  lines: Lines,
  headings: readonly string[],
): { entries: Entry[]; refused: Refused[]; notes: string[] } | undefined {
  const rows = topRows(lines.grid).map((cells) => cells.map((cell) => keyOf(textOf(cell))));
  const row = rows.findIndex((cells) => headings.every((heading) => cells.includes(heading)));
  const header = rows[row];
  if (!header) return undefined;
  const [entries, refused] = [[] as Entry[], [...lines.refused]];
  let stateless = 0;
  for (const [index, cells] of lines.grid.entries()) {
    if (index <= row || cells.every(isBlank)) continue;
    const entry = { line: lines.numbers[index] ?? 0, get: (heading: string) => textOf(cells[header.indexOf(heading)]) };
    // The generator quotes nothing and ends many rows with empty fields, so even one empty field too many is a shift.
    const isShifted = lines.separator !== undefined && cells.length > header.length;
    if (isShifted)
      refused.push({
        line: entry.line,
        reason: overflow(lines, row, index) ?? "a comma in a name has shifted its fields.",
      });
    else if (keyOf(entry.get("state")) === NO_STATE) stateless++;
    else entries.push(entry);
  }
  return { entries, refused, notes: stateless > 0 ? [`Left out: ${counted(stateless, "row")} of neutral land.`] : [] };
}

export function readBurgs(lines: Lines): Incoming | undefined {
  const found = entriesUnder(lines, ["burg", "state", "population"]);
  if (!found) return undefined;
  const seen = new Map<string, number>();
  const rows = found.entries.map(({ line, get }): IncomingRow => {
    // The generator may give one name to two burgs of a state.
    const key = `${keyOf(get("state"))}\n${keyOf(get("burg"))}`;
    const nth = (seen.get(key) ?? 0) + 1;
    seen.set(key, nth);
    const flag = (heading: string): string => (get(heading) ? "yes" : "");
    const Settlement = nth > 1 && get("burg") ? `${get("burg")} ${nth}` : get("burg");
    const cells = {
      Settlement,
      Domain: get("state"),
      People: get("population"),
      Capital: flag("capital"),
      Port: flag("port"),
    };
    return { spec: SETTLEMENTS, line, cells };
  });
  const notes = [
    ...found.notes,
    "Each burg becomes a settlement of its state. Fill in Fishers for the ports yourself.",
  ];
  return { format: "Azgaar's Burgs", rows, refused: found.refused, notes };
}

export function readStates(lines: Lines): Incoming | undefined {
  const found = entriesUnder(lines, ["state", "rural population", "urban population"]);
  if (!found) return undefined;
  const rows = found.entries.map(({ line, get }): IncomingRow => ({
    spec: HEXES,
    line,
    cells: { Hex: "Countryside", Domain: get("state"), People: get("rural population") || "0" },
    defaults: { Category: "rural" },
  }));
  const urban = found.entries.reduce((sofar, { get }) => sofar + (Number(get("urban population")) || 0), 0);
  const note = `Each state's rural people become one row of Hexes. Its townsfolk (${showNumber(urban)} in all) come with the Burgs file, since their tax depends on each burg's size.`;
  return { format: "Azgaar's States", rows, refused: found.refused, notes: [...found.notes, note] };
}
