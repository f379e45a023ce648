import { FEATURES, TERRAINS } from "../../core/land";
import { keyOf } from "../../core/names";
import { counted, listed, quoted } from "../../core/words";
import { HEXES } from "../tables/land";
import { codeOf, neighboursOf, pathThrough, spotOf } from "./hex-grid";
import { type Answers, type Incoming, type IncomingRow, LEAVE_OUT, type Refused, type Word } from "./incoming";

const HEX_LINE = /^(\d{4})\s+([^\s\d",;|].*)$/;
const PATH_LINE = /^(\d{4}(?:-\d{4})+)\s+([\w-]+)/;

const [SEA, LAKE] = ["open sea", "open lake"];

/** The Gazetteer tiles that our own words do not cover. Its coast is a hex of shallow sea, not of shore. */
const TILES = new Map([
  ["green_hills", "hills"],
  ["lake", LAKE],
  ...["coast", "sea", "deep_sea", "ocean", "water"].map((tile) => [tile, SEA] as const),
]);

const MEANINGS = [...new Set([...TERRAINS.all, ...FEATURES.all]), SEA, LAKE, LEAVE_OUT];
const isFeature = (meaning: string): boolean => FEATURES.match(meaning) !== undefined;

/** A map is known by its lines of hexes, where a table has a header and separators. */
export function isTextMapper(text: string): boolean {
  const numbered = text.split(/[\r\n]+/).filter((line) => /^\s*\d/.test(line));
  const mapped = numbered.filter(
    (line) => !/[\t,;|]/.test(line.replace(/".*"/, "")) && [HEX_LINE, PATH_LINE].some((form) => form.test(line.trim())),
  );
  return mapped.length * 2 > numbered.length;
}

interface Tile {
  readonly line: number;
  readonly meanings: string[];
  label?: string;
  unknown?: string;
}

export function readTextMapper(text: string, answers: Answers): Incoming {
  const words = new Map<string, Word>();
  const meaningOf = (word: string): string | undefined => {
    const id = `map\n${keyOf(word)}`;
    const known = TILES.get(keyOf(word)) ?? TERRAINS.match(word) ?? FEATURES.match(word);
    if (!known) words.set(id, { id, word, where: "the map", options: MEANINGS, answer: answers.words?.[id] });
    return known ?? answers.words?.[id];
  };

  const tiles = new Map<string, Tile>();
  const paths: [string[], string][] = [];
  const refused: Refused[] = [];
  for (const [at, typed] of text.split(/\r\n?|\n/).entries()) {
    const [line, content] = [at + 1, typed.trim()];
    const [, codes, type = ""] = PATH_LINE.exec(content) ?? [];
    const [, code, rest = ""] = HEX_LINE.exec(content) ?? [];
    if (codes) {
      const meaning = meaningOf(type);
      if (meaning === undefined) refused.push({ line, reason: `${quoted(type)} is not matched yet.` });
      else if (isFeature(meaning)) paths.push([pathThrough(codes.split("-").map(spotOf)).map(codeOf), meaning]);
    } else if (code) {
      // A later line for the same hex draws over the first.
      const tile = tiles.get(code) ?? { line, meanings: [] };
      tiles.set(code, tile);
      tile.label = /"(.*)"/.exec(rest)?.[1] ?? tile.label;
      for (const word of rest.replace(/".*/, "").split(/\s+/).filter(Boolean)) {
        const meaning = meaningOf(word);
        if (meaning === undefined) tile.unknown = word;
        else if (meaning !== LEAVE_OUT) tile.meanings.push(meaning);
      }
    } else if (/^-?\d/.test(content)) {
      refused.push({ line, reason: "this is neither a hex, such as 0304 hills, nor a path, such as 0304-0306 road." });
    }
  }
  for (const [codes, feature] of paths) for (const code of codes) tiles.get(code)?.meanings.push(feature);

  const hasLand = ({ meanings }: Tile): boolean => meanings.some((meaning) => TERRAINS.match(meaning));
  const waterOf = (tile: Tile | undefined): string | undefined =>
    tile?.meanings.find((meaning) => meaning === SEA || meaning === LAKE);
  const isWater = (tile: Tile | undefined): boolean =>
    tile !== undefined && waterOf(tile) !== undefined && !hasLand(tile);
  const rows = [...tiles].flatMap(([Hex, tile]): IncomingRow[] => {
    const { line, meanings, label, unknown } = tile;
    if (isWater(tile)) return [];
    // Plains is the ground that other tiles are drawn on.
    const grounds = [
      ...new Set(meanings.filter((meaning) => TERRAINS.match(meaning) && !isFeature(meaning) && meaning !== "plains")),
    ];
    if (unknown ?? grounds.length > 1) {
      refused.push({
        line,
        reason: unknown ? `${quoted(unknown)} is not matched yet.` : `hex ${Hex} is both ${listed(grounds)}. Keep one.`,
      });
      return [];
    }
    const around = neighboursOf(spotOf(Hex)).map((spot) => tiles.get(codeOf(spot)));
    const shores = [tile, ...around.filter(isWater)]
      .map(waterOf)
      .flatMap((water) => (water ? (water === SEA ? "coast" : "lake") : []));
    const Features = [...new Set([...meanings.filter(isFeature), ...shores])].join(", ");
    const cells = { Hex, Terrain: grounds[0] ?? "plains", Features, Label: label };
    return [{ spec: HEXES, line, cells, defaults: { Category: answers.category ?? "rural" } }];
  });

  const water = [...tiles.values()].filter(isWater).length;
  const notes =
    water > 0
      ? [`Left out: ${counted(water, "hex", "hexes")} of water. The land beside them has a coast or a lake.`]
      : [];
  return { format: "Text Mapper map", rows, refused, notes, words: [...words.values()] };
}
