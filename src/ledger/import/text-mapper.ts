import { textOf } from "../../core/cell";
import { RuleError } from "../../core/errors";
import { itemsOf } from "../../core/fields";
import { isCover, TERRAINS } from "../../core/land";
import { counted } from "../../core/words";
import { HEXES } from "../tables/land";
import { cellOf } from "../tables/rows";
import { CODE, codeOf, dottedCode, neighboursOf, pathThrough, type Position, positionsIn } from "./hex-grid";
import {
  type Incoming,
  type IncomingCells,
  type IncomingRow,
  LEAVE_OUT,
  type Placed,
  type Refused,
  type Unused,
} from "./incoming";
import {
  FOREST,
  forestOf,
  isFeature,
  isGround,
  isWater,
  isWooded,
  LAKE,
  MEANINGS,
  meaningsOf,
  nearestGround,
  SEA,
  WATER,
} from "./land-words";
import type { Questions } from "./questions";

export const TEXT_MAPPER = "Text Mapper map";

const LINE = new RegExp(String.raw`^(?<codes>${CODE}(?:-${CODE})*)(?:\s+(?<rest>.*))?$`);
/** With its size and its turns, as in "Ashby" 30 rotate(20). Text under any tag but name= is an aside. */
const LABEL = /(?:\b([a-z]+)=)?["“]([^"”]*)["”]\s*\d*(?:\s*[a-z]+\([^)]*\))*/g;
const DRAWING = /^(#|<|(text|glow|label|license|other|url)\s|\S+\s+(attributes|lib|xml|path)\s)/;
const TILE_SETS = /(^|\/)(default|gnomeyland|gazetteer|bright|apocalypse|gridmapper|traveller)\.txt$/i;

/** Tiles that only colour a hex, or are the generators' working. */
const DECOR =
  /^((light|dark|blue)-)?(green|gr[ae]y|soil|white|red|rock|poisoned|empty|default|dry|zone|(cliffs?|height|arrow)\d*)$/;
/** Colours too, but the ground where nothing else is drawn. */
const SAND = /^(sand|dust)$/;
const SYMBOLS =
  /(^|[-_])(thorp|hamlet|village|town|city|metropolis|capital|keep|tower|castle|fort|palace|camp|inn|house|shrine|law|chaos|ruins?|monument|battle|mining|gate|lighthouse|pyramid|caves?|fin|port|border|canyon)\d?($|[-_])/;
const AS_SYMBOL = "keep under Map notes";

/** Where tiles are drawn one over another, the first of these is the ground. */
const GROUNDS = ["mountains", "hills", "swamp", "broken land", "badlands", "desert", "steppe", "plains"];
const EVERY_LEVEL = "every level";
/** Fewer hexes of plain water than this are likelier lakes than a sea. */
const SMALLEST_SEA = 12;
const MOST_STEPS = 500_000;

/** A map is known by its lines of hexes, where a table has a header and separators. */
export function isTextMapper(text: string): boolean {
  const lines = text.split("\n", 2000).map((line) => line.trim());
  const numbered = lines.filter((line) => /^-?\d/.test(line));
  const hasHeader = lines.some((line) => line.includes("\t") && !LINE.test(line) && !DRAWING.test(line));
  const mapped = numbered.filter((line) => {
    const rest = LINE.exec(line)?.groups?.rest;
    return rest && !/[,;|]/.test(rest.replace(LABEL, "")) && !(hasHeader && line.includes("\t"));
  });
  return mapped.length * 2 > numbered.length;
}

interface Tile extends Position {
  readonly line: number;
  readonly meanings: Set<string>;
  readonly labels: string[];
  readonly notes: Set<string>;
  isSandy?: boolean;
}

interface Path {
  readonly line: number;
  readonly positions: readonly Position[];
  readonly word: string;
  readonly label?: string;
}

/** A map's lines, sorted by what they draw. */
class Drawing {
  readonly tiles = new Map<string, Tile>();
  readonly paths: Path[] = [];
  readonly options = new Set<string>();
  readonly refused: Refused[] = [];
  readonly unused: Unused[] = [];
  readonly notes: string[] = [];
  private readonly words = new Map<string, { meanings: string[]; isNoted: boolean }>();

  constructor(private readonly questions: Questions) {}

  read(text: string, line: number): void {
    const { codes, rest = "" } = LINE.exec(text)?.groups ?? {};
    const [keyword = "", argument = ""] = text.split(/\s+/);
    if (codes) this.draw(positionsIn(codes), rest, line);
    else if (keyword === "option" && ["horizontal", "swap-even-odd"].includes(argument)) this.options.add(argument);
    else if (keyword === "include" && !TILE_SETS.test(argument))
      this.notes.push(`Line ${line} includes ${argument}, which was not read. If it holds hexes, import it as well.`);
    else if (DRAWING.test(text) || keyword === "include" || keyword === "option")
      this.unused.push({ what: "Comments, and how the map is drawn", line, text });
    else if (/^-?\d/.test(text))
      this.refused.push({
        line,
        reason: "this is neither a hex, such as 0304 hills, nor a path, such as 0304-0306 road.",
      });
    else this.unused.push({ what: "Lines that are no part of a map", line, text });
  }

  /** Puts a tile's word, or a path's, on a hex. */
  mark(tile: Tile, word: string): void {
    if (!this.words.has(word)) this.words.set(word, this.interpret(word));
    const { meanings = [], isNoted } = this.words.get(word) ?? {};
    for (const meaning of meanings) tile.meanings.add(meaning);
    if (isNoted) tile.notes.add(word);
    tile.isSandy ||= SAND.test(word);
  }

  private interpret(word: string): { meanings: string[]; isNoted: boolean } {
    if (DECOR.test(word) || SAND.test(word)) {
      this.unused.push({ what: "Colours and cliffs", text: word });
      return { meanings: [], isNoted: false };
    }
    const [meanings, isNoted] = [meaningsOf(word), SYMBOLS.test(word)];
    if (meanings.length > 0 || isNoted) return { meanings, isNoted };
    const answer = this.questions.match(
      word,
      "the map",
      [AS_SYMBOL, LEAVE_OUT, ...MEANINGS],
      nearestGround(word) ?? AS_SYMBOL,
    );
    return { meanings: MEANINGS.filter((meaning) => meaning === answer), isNoted: answer === AS_SYMBOL };
  }

  private draw(positions: readonly Position[], rest: string, line: number): void {
    // A label may be "link|text".
    const texts = [...rest.matchAll(LABEL)].map(([, tag = "name", text = ""]) => ({
      tag,
      text: text.replace(/^[^|]*\|/, ""),
    }));
    const words = rest.replace(LABEL, " ").toLowerCase().split(/\s+/).filter(Boolean);
    const [position, next] = positions;
    if (words.some((word) => /["“”]/.test(word))) {
      this.refused.push({ line, reason: "a label's quotation mark is never closed." });
    } else if (next && words[0]) {
      this.paths.push({ line, positions, word: words[0], label: texts[0]?.text });
    } else if (next) {
      this.refused.push({ line, reason: "this path needs a kind, such as road or river." });
    } else if (position) {
      // A later line for the same hex draws over the first.
      const tile = this.tiles.get(codeOf(position)) ?? {
        ...position,
        line,
        meanings: new Set(),
        labels: [],
        notes: new Set(),
      };
      this.tiles.set(codeOf(position), tile);
      for (const word of words) this.mark(tile, word);
      for (const { tag, text } of texts) {
        if (tag === "name") tile.labels.push(text);
        else tile.notes.add(`${tag}: ${text}`);
      }
    }
  }
}

function drawPaths(drawing: Drawing): void {
  let steps = 0;
  for (const { line, positions, word, label } of drawing.paths) {
    const level = positions[0]?.level ?? 0;
    const waypoints = positions.every((position) => position.level === level) ? positions.map(({ spot }) => spot) : [];
    const spots = waypoints.slice(1).flatMap((goal, at) => {
      const leg = pathThrough([waypoints[at] ?? goal, goal]);
      if ((steps += leg.length) > MOST_STEPS)
        throw new RuleError(`The map's paths are past the limit of ${counted(MOST_STEPS, "hex", "hexes")}.`);
      return leg;
    });
    const crossed = spots.flatMap((spot) => drawing.tiles.get(codeOf({ spot, level })) ?? []);
    if (crossed.length === 0)
      drawing.unused.push({ what: "Paths that cross no hex, or change level", line, text: word });
    for (const tile of crossed) {
      drawing.mark(tile, word);
      if (label) tile.notes.add(label);
    }
  }
}

const isOpenWater = ({ meanings }: Tile): boolean =>
  [...meanings].some(isWater) && ![...meanings].some((meaning) => isGround(meaning) || isWooded(meaning));

/** The shore that a tile's water makes. */
function shoresOf(tiles: readonly Tile[], questions: Questions): (tile: Tile) => string[] {
  const count = (meaning: string): number => tiles.filter(({ meanings }) => meanings.has(meaning)).length;
  const proposal = count(SEA) === 0 && count(WATER) >= SMALLEST_SEA ? "sea" : "lake";
  const isSea = (water: string): boolean =>
    water === WATER ? questions.ask("Water is", ["lake", "sea"], proposal) === "sea" : water !== LAKE;
  return ({ meanings }) => [...meanings].filter(isWater).map((water) => (isSea(water) ? "coast" : "lake"));
}

/** A tile says only some of what a hex is. For the rest, a hex that is in the ledger keeps what it has. */
function landOn(tile: Tile, shores: readonly string[], { raw }: Placed, questions: Questions): IncomingCells {
  const { meanings, isSandy } = tile;
  const ground = GROUNDS.find((each) => meanings.has(each)) ?? (isSandy ? "desert" : undefined);
  const heldTerrain = TERRAINS.match(textOf(raw && cellOf(raw, "Terrain"))) ?? "";
  const heldCover = [heldTerrain, ...itemsOf(raw && cellOf(raw, "Features"))].flatMap(meaningsOf).find(isCover);
  const drawnCover = [...meanings].filter(isCover).at(-1);
  const heldForest = heldCover === "jungle" ? undefined : heldCover;
  const cover = drawnCover ?? (meanings.has(FOREST) ? (heldForest ?? forestOf(questions)) : heldCover);
  const others = [...meanings].filter((meaning) => isFeature(meaning) && !isCover(meaning));
  const Terrain = ground ?? (raw && !isCover(heldTerrain) ? undefined : "plains");
  // Cover that is typed as a hex's Terrain stands for plains under it.
  const staysCover = heldTerrain === cover && Terrain === "plains";
  const features = [...(cover && !staysCover ? [cover] : []), ...others, ...shores];
  return { Terrain: staysCover ? undefined : Terrain, Features: [...new Set(features)].join(", ") };
}

export function readTextMapper(text: string, questions: Questions): Incoming {
  const drawing = new Drawing(questions);
  const lines = text.replaceAll("&#45;", "-").split("\n");
  for (const [at, line] of lines.entries()) if (line.trim()) drawing.read(line.trim(), at + 1);
  drawPaths(drawing);

  const { refused, unused, notes, options } = drawing;
  const tiles = [...drawing.tiles.values()];
  const levels = [...new Set(tiles.map(({ level }) => level))].sort((a, b) => a - b).map((level) => `level ${level}`);
  const chosen = levels.length > 1 ? questions.ask("Import", [...levels, EVERY_LEVEL], levels[0]) : EVERY_LEVEL;
  const lie = { isPointed: options.has("horizontal"), isSwapped: options.has("swap-even-odd") };
  const shoresBy = shoresOf(tiles, questions);
  const rows = tiles.flatMap((tile): IncomingRow | [] => {
    const { line, level, spot, labels } = tile;
    const isChosen = chosen === EVERY_LEVEL || chosen === `level ${level}`;
    if (!isChosen || isOpenWater(tile)) {
      const what = isChosen ? "Water, which gives the land beside it a coast or a lake" : "Hexes on other levels";
      unused.push({ what, line, text: lines[line - 1] });
      return [];
    }
    const around = neighboursOf(spot, lie).flatMap((next) => drawing.tiles.get(codeOf({ spot: next, level })) ?? []);
    const shores = [tile, ...around.filter(isOpenWater)].flatMap(shoresBy);
    const cells = { Hex: codeOf(tile), Label: labels[0], "Map notes": [...labels.slice(1), ...tile.notes].join(", ") };
    return {
      spec: HEXES,
      line,
      cells,
      spareName: dottedCode(tile),
      settle: (place) => landOn(tile, shores, place, questions),
    };
  });
  if (rows.some(({ cells }) => cells["Map notes"]))
    notes.push(
      "Towns, castles and other symbols go under Map notes. A map counts no heads, so add its settlements yourself.",
    );
  return { format: TEXT_MAPPER, rows, refused, unused, notes };
}
