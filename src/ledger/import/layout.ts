import { type Cell, columnLetters, type Grid, isBlank, textOf } from "../../core/cell";
import { columnNamed, isSlipFor, topRows } from "../../core/header";
import { keyOf, Names } from "../../core/names";
import type { Book } from "../../core/books";
import { type Schema, schemaOf } from "../campaign/schema";
import { EVENTS, PAYMENTS } from "../tables/dated";
import { DOMAINS } from "../tables/domains";
import { FORCES } from "../tables/forces";
import { HOLDINGS } from "../campaign/holdings";
import { HEXES, SETTLEMENTS } from "../tables/land";
import { PROJECTS } from "../tables/projects";
import { HOUSE_RULES } from "../tables/settings";
import type { TableSpec } from "../tables/spec";
import { type Lines, wordiestRow } from "./delimited";
import { type Answers, type ColumnMatch, KEEP, type Layout, LEAVE_OUT } from "./incoming";

/** Where a header fits several alike, the first is taken. */
export const IMPORTABLE: readonly TableSpec[] = [
  SETTLEMENTS,
  HEXES,
  DOMAINS,
  HOLDINGS,
  FORCES,
  PROJECTS,
  EVENTS,
  PAYMENTS,
  HOUSE_RULES,
];

const NAME = "Name";

/** Headings that are likely, though too loose for a formula to take unasked. The preview shows what was made of them. */
const LIKELY = new Names("column", [NAME, "Settlement", "Hex", "Domain", "People"], {
  aliases: {
    Settlement: [
      "Town",
      "Village",
      "City",
      "Burg",
      "Place",
      "Settlement name",
      "Town name",
      "Village name",
      "Place name",
    ],
    Hex: ["Coordinates", "Coords", "Hex name"],
    Domain: ["Realm", "Dominion", "Fief", "Barony", "Domain name"],
    People: [
      "Souls",
      "Residents",
      "Peasants",
      "Families",
      "Households",
      "Hearths",
      "Peasant families",
      "Total population",
    ],
  },
});

/** A generator's headings by their key, each with what it becomes. */
export type Preset = ReadonlyMap<string, string>;

/** The position of each column that a row of headings names, the surest match first. */
function placesIn(cells: readonly Cell[], key: string, schema: Schema): Map<string, { at: number; isKnown: boolean }> {
  const headers = Object.keys(schema.columns);
  const ways: ((cell: Cell) => string | undefined)[] = [
    (cell) => headers.find((header) => keyOf(header) === keyOf(textOf(cell))),
    (cell) => columnNamed(cell, schema.headers),
    (cell) => columnNamed(cell, LIKELY)?.replace(NAME, key),
    (cell) => headers.find((header) => isSlipFor(cell, header)),
  ];
  const places = new Map<string, { at: number; isKnown: boolean }>();
  const taken = new Set<number>();
  for (const [rank, way] of ways.entries()) {
    for (const [at, cell] of cells.entries()) {
      const header = taken.has(at) || isBlank(cell) ? undefined : way(cell);
      if (header === undefined || !headers.includes(header)) continue;
      taken.add(at);
      if (!places.has(header)) places.set(header, { at, isKnown: rank < 2 });
    }
  }
  return places;
}

const filledIn = (cells: readonly Cell[] = []): number => cells.filter((cell) => !isBlank(cell)).length;

/** A row as headings. Under a grouping row, a heading that spans both rows stands in the upper one. */
export function headingsAt(grid: Grid, row: number): Cell[] {
  const [above = [], cells = []] = [grid[row - 1], grid[row]];
  if (filledIn(above) < 2 || !cells.every((cell) => isBlank(cell) || /\p{L}/u.test(textOf(cell)))) return [...cells];
  return Array.from(
    { length: Math.max(above.length, cells.length) },
    (_, at) => (isBlank(cells[at]) ? above[at] : cells[at]) ?? null,
  );
}

/** The table and the header row that fit best: most columns known, then the key among them, the fullest row, the leftmost key. */
export function findTable(
  books: readonly Book[],
  grid: Grid,
  specs: readonly TableSpec[],
  chosenRow?: number,
): { spec: TableSpec; row: number } {
  let best = { spec: specs[0] ?? HEXES, row: chosenRow ?? wordiestRow(grid).row, marks: [0, 0, Infinity] };
  for (const row of chosenRow === undefined ? topRows(grid).keys() : [chosenRow]) {
    if (filledIn(grid[row]) === 0) continue;
    const headings = headingsAt(grid, row);
    // A row of data may hold one of our words, such as Village, but no header holds figures too.
    const hasFigures = headings.some((cell) => /^[\d\s.,]+$/.test(textOf(cell)));
    for (const spec of specs) {
      const places = placesIn(headings, spec.key, schemaOf(books, spec));
      const own = [...places.values()].filter(({ at }) => !isBlank(grid[row]?.[at]));
      if (own.length === 0 || (hasFigures && places.size < 2)) continue;
      const key = places.get(spec.key);
      const keyMark = !key ? 0 : spec === DOMAINS ? 1 : 2;
      const marks = [places.size + (key ? 1 : 0), keyMark, filledIn(grid[row]), -(key?.at ?? 0)];
      const differs = marks.findIndex((mark, at) => mark !== best.marks[at]);
      if ((marks[differs] ?? 0) > (best.marks[differs] ?? 0)) best = { spec, row, marks };
    }
  }
  return best;
}

/** A heading of the GM's own, made unlike any of ours and any that is taken. */
function ownHeader(heading: string, schema: Schema, taken: ReadonlySet<string>): string {
  const isOurs =
    columnNamed(heading, schema.headers) ?? Object.keys(schema.columns).some((header) => isSlipFor(heading, header));
  const wanted = isOurs ? `My ${heading}` : heading;
  let header = wanted;
  for (let number = 2; taken.has(keyOf(header)); number++) header = `${wanted} ${number}`;
  return header;
}

export interface Laying {
  readonly books: readonly Book[];
  readonly spec: TableSpec;
  readonly row: number;
  readonly preset?: Preset;
  /** Whether a column under a heading that is not quite ours holds something else. */
  isMisfit?(header: string, cells: readonly Cell[]): boolean;
}

/** What each column becomes: as the GM says, or else as its heading does. */
export function layoutOf(
  { grid, numbers }: Lines,
  { books, spec, row, preset, isMisfit }: Laying,
  answers: Answers,
): Layout {
  const headings = headingsAt(grid, row);
  const schema = schemaOf(books, spec);
  const body = grid.slice(row + 1);
  const presetAt = (at: number): string | undefined =>
    preset?.get(keyOf(textOf(headings[at])).replace(/^(area|elevation|altitude) .*/, "$1"));
  const said = headings.map((_, at) => answers.columns?.[at] ?? presetAt(at));
  const places = [
    ...placesIn(
      headings.map((cell, at) => (said[at] ? null : cell)),
      spec.key,
      schema,
    ),
  ].filter(([header]) => !said.includes(header));
  const taken = new Set<string>();
  const columns = headings.flatMap((cell, at): ColumnMatch | [] => {
    const cells = body.map((line) => line[at] ?? null);
    if (isBlank(cell) && cells.every(isBlank)) return [];
    const heading = textOf(cell) || `Column ${columnLetters(at)}`;
    const [named, place] = places.find(([, each]) => each.at === at) ?? [];
    const fits = named !== undefined && (keyOf(heading) === keyOf(named) || !isMisfit?.(named, cells));
    const becomes = said[at] ?? (fits ? named : isBlank(cell) ? LEAVE_OUT : KEEP);
    const header = becomes === KEEP ? ownHeader(heading, schema, taken) : becomes === LEAVE_OUT ? undefined : becomes;
    if (header) taken.add(keyOf(header));
    return { at, heading, becomes, header, isKnown: presetAt(at) !== undefined || (fits && place?.isKnown === true) };
  });
  const topLines = topRows(grid).map((cells, at) => ({ line: numbers[at] ?? 0, text: showCells(cells) }));
  return {
    spec,
    headers: Object.keys(schema.columns),
    headerLine: numbers[row] ?? 1,
    topLines: topLines.filter(({ text }) => text),
    columns,
  };
}

export const showCells = (cells: readonly Cell[]): string => cells.map(textOf).filter(Boolean).join(", ");
