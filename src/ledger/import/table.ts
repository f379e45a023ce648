import { type Cell, isBlank, textOf } from "../../core/cell";
import { attempt, RuleError } from "../../core/errors";
import { itemsOf } from "../../core/fields";
import { coinNamed } from "../../core/header";
import { FEATURES, TERRAINS } from "../../core/land";
import { keyOf } from "../../core/names";
import { readNumber } from "../../core/numbers";
import { roundHalfUp } from "../../core/rounding";
import { counted, quoted } from "../../core/words";
import { schemaOf } from "../campaign/schema";
import { rowsUnder } from "../reader/ranges";
import { HEXES } from "../tables/land";
import { nameOf, type RawRow } from "../tables/rows";
import type { Lines } from "./delimited";
import { type Answers, type ColumnMatch, type Incoming, type IncomingRow, KEEP, type Unused } from "./incoming";
import { FOREST, forestOf, isFeature, isGround, isWater, LAKE, meaningsOf, nearestGround, SEA } from "./land-words";
import { type Laying, layoutOf, showCells } from "./layout";
import type { Questions } from "./questions";

/** A row of a table, with the cells of its line, those that are left out included. */
export interface TableRow extends IncomingRow {
  readonly typed: readonly Cell[];
}

export interface Table extends Incoming {
  readonly rows: readonly TableRow[];
}

export interface TableReading extends Laying {
  /** Whether a line that has more fields than the header is shifted. Absent: if any of the extra ones is filled. */
  isShifted?(cells: readonly Cell[]): boolean;
}

const FAMILIES = /\b(famil(y|ies)|households?|hearths?)\b/i;
const THOUSANDS = /\((in )?(thousands|k|'?000s?)\)$/i;
const TOTALS = "a row of totals";
const HEAD_COUNTS = ["People", "Fishers"];

/** A cell with the unit that its heading gives: a coin, or families or thousands for people. */
function inUnits(
  cell: Cell,
  { heading, header = "" }: ColumnMatch,
  form: string | undefined,
  questions: Questions,
): Cell {
  const text = textOf(cell);
  const coin = form === "money" && coinNamed(heading);
  if (coin) return /\d$/.test(text) ? `${text} ${coin}` : cell;
  if (!form || !HEAD_COUNTS.includes(header) || !text) return cell;
  const isFamilies = FAMILIES.test(heading) || FAMILIES.test(text);
  if (!isFamilies && !THOUSANDS.test(heading)) return cell;
  const figure = attempt(() =>
    readNumber(typeof cell === "number" ? cell : text.replace(FAMILIES, ""), { whole: isFamilies }),
  );
  if (figure instanceof RuleError) return cell;
  if (!isFamilies) return roundHalfUp(figure * 1000);
  const sizes = ["3", "4", "5", "6", "7", "8"].map((size) => `${size} people`);
  return figure * parseInt(questions.ask("A family is", sizes, "5 people"));
}

/** A row of Hexes in the books' words, or undefined for open water. */
function asLand(row: TableRow, questions: Questions): TableRow | undefined {
  const word = textOf(row.cells.Terrain);
  const isOurs = !/\p{L}/u.test(word) || TERRAINS.match(word) !== undefined;
  // In a list of hexes, unlike on a map, coast is land.
  const told = isOurs ? [] : FEATURES.match(word) && /coast|shore/i.test(word) ? ["coast"] : meaningsOf(word);
  const asked =
    isOurs || told.length > 0
      ? undefined
      : questions.match(word, "Terrain", [...TERRAINS.all, SEA, LAKE], nearestGround(word));
  const meanings = asked ? [asked] : told;
  if (meanings.length > 0 && meanings.every(isWater)) return undefined;
  const typed = itemsOf(typeof row.cells.Features === "string" ? row.cells.Features : null);
  const features = [...meanings.filter((each) => isFeature(each) || each === FOREST), ...typed].map((feature) =>
    String(meaningsOf(feature)) === FOREST ? forestOf(questions) : feature,
  );
  const Terrain = meanings.length > 0 ? (meanings.find(isGround) ?? "plains") : row.cells.Terrain;
  return { ...row, cells: { ...row.cells, Terrain, ...(features.length > 0 && { Features: features.join(", ") }) } };
}

/** "Feature" over sentences is a column of notes. */
function isMisfit(header: string, cells: readonly Cell[]): boolean {
  const words = header === "Features" ? cells.flatMap((cell) => itemsOf(textOf(cell))) : [];
  const isPlain = (word: string): boolean =>
    FEATURES.match(word) !== undefined || (!word.includes(" ") && meaningsOf(word).length > 0);
  return words.length > 0 && words.filter(isPlain).length * 2 < words.length;
}

/** Any table with a header row. The same code as in the functions passes over its gaps and totals. */
export function readTable(lines: Lines, reading: TableReading, answers: Answers, questions: Questions): Table {
  const { grid, numbers, separator } = lines;
  const { books, spec, row } = reading;
  const { columns } = schemaOf(books, spec);
  const layout = layoutOf(lines, { isMisfit, ...reading }, answers);
  const used = layout.columns.filter((column): column is Required<ColumnMatch> => column.header !== undefined);
  const [refused, unused] = [[...lines.refused], [] as Unused[]];
  const notes = used.flatMap(({ heading, header, becomes }) => {
    if (becomes === KEEP) return header === heading ? [] : `${quoted(heading)} is kept under the header ${header}.`;
    const unit = FAMILIES.test(heading) ? "families" : THOUSANDS.test(heading) && "thousands";
    return unit && HEAD_COUNTS.includes(header)
      ? `${quoted(heading)} counts ${unit}, which are turned into people.`
      : [];
  });
  for (const { heading, header } of layout.columns)
    if (!header) unused.push({ what: "Columns that are left out", text: heading });
  const table = { format: spec.name, layout, refused, unused, notes, hasDecimalCommas: separator === ";" };

  const twin = used.find(({ header }, at) => used.findIndex((other) => keyOf(other.header) === keyOf(header)) < at);
  const hasKey = used.some(({ header }) => header === spec.key);
  if (twin || !hasKey) {
    const reason = twin
      ? `two columns would both be ${twin.header}. Leave one out.`
      : `no column names each ${spec.key.toLowerCase()}. Match one to ${spec.key}.`;
    return { ...table, rows: [], refused: [...refused, { line: layout.headerLine, reason }] };
  }

  const ours = new Map(used.filter(({ becomes }) => becomes !== KEEP).map(({ header, at }) => [header, at]));
  const isMeant = (raw: RawRow): boolean =>
    !raw.mayBeTotals || questions.match(nameOf(raw), spec.key, [TOTALS, "a name"], TOTALS) !== TOTALS;
  const found = new Set(
    rowsUnder({ spec, row, columns: ours }, grid, 0)
      .filter(isMeant)
      .map(({ index }) => index),
  );
  const broken = new Set(refused.map(({ line }) => line));
  const width = Math.max(grid[row]?.length ?? 0, (layout.columns.at(-1)?.at ?? 0) + 1);
  const { isShifted = (cells) => !cells.slice(width).every(isBlank) } = reading;
  const rows = grid.flatMap((typed, index): TableRow | [] => {
    const line = numbers[index] ?? 0;
    const passOver = (what: string, cells = typed): [] => {
      if (!cells.every(isBlank)) unused.push({ what, line, text: showCells(cells) });
      return [];
    };
    if (index === row || broken.has(line)) return [];
    if (!found.has(index))
      return passOver(index < row ? "Lines above the header" : "Totals, and lines that name nothing");
    if (separator && typed.length > width && isShifted(typed)) {
      const mark = separator === "\t" ? "tab" : quoted(separator);
      const reason = `it has ${counted(typed.length, "field")} and the header ${width}. A ${mark} in a name or a list shifts the rest: put that field in quotation marks.`;
      refused.push({ line, reason });
      return [];
    }
    passOver("Cells beside the table", typed.slice(width));
    const cells = used.map((column) => {
      const form = ours.has(column.header) ? columns[column.header]?.form : undefined;
      return [column.header, inUnits(typed[column.at] ?? null, column, form, questions)] as const;
    });
    const made = { spec, line, typed, cells: Object.fromEntries(cells) };
    return spec === HEXES ? (asLand(made, questions) ?? passOver("Water")) : made;
  });
  if (found.size === 0 && refused.length === 0)
    refused.push({ line: layout.headerLine, reason: "there are no rows under this header." });
  return { ...table, rows };
}
