import type { Lines } from "./delimited";

const isRule = (line = ""): boolean => /^[\s|:-]+$/.test(line) && line.includes("|") && line.includes("-");

/** A cell as it is shown: without its emphasis, and with a link's text for the link. */
const shown = (cell: string): string =>
  cell
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, "$1")
    .replace(/\[([^[\]]+)\]\([^()]*\)/g, "$1")
    .replace(/(^|[^\\\p{L}\p{N}])(\*{1,3}|_{1,3}|`)(?=\S)(.{0,499}?[^\s\\])\2(?![\p{L}\p{N}])/gu, "$1$3")
    .replace(/<br\s*\/?>/gi, "\n")
    .replace(/\\([!-/:-@[-`{-~])/g, "$1")
    .trim();

/** No line holds a line break, so one can stand in for a bar that parts no cells. */
const ESCAPED_BAR = "\n";

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replaceAll("\\|", ESCAPED_BAR)
    .replace(/^\||\|$/g, "")
    .split(/\|(?![^[\]]*\]\])/)
    .map((cell) => shown(cell.replaceAll(ESCAPED_BAR, "|")));

/** Each table of a Markdown text, known by the rule under its header. */
export function markdownTables(text: string): Lines[] {
  const lines = text.split("\n");
  return lines.flatMap((header, top): Lines | [] => {
    if (!header.includes("|") || !isRule(lines[top + 1])) return [];
    const places = [top];
    for (let at = top + 2; lines[at]?.includes("|") && !isRule(lines[at + 1]); at++) places.push(at);
    const grid = places.map((at) => cellsOf(lines[at] ?? ""));
    return { grid, numbers: places.map((at) => at + 1), separator: "|", refused: [] };
  });
}
