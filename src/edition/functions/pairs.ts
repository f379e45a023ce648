import { isLabel as isBookLabel, isWords, LABELS } from "../../books/dominion/ledger/hand-laid";
import { type Cell, type Grid, isBlank, textOf, valueOf } from "../../core/cell";
import { type HouseRule, looksLikeRuleKey } from "../../core/house-rules";
import { BOOKS } from "../books";
import type { Pair } from "../../ledger/campaign/rulebook";
import { blaming, RuleError } from "../../core/errors";
import { quoted } from "../../core/words";
import { houseRuleOf } from "../../core/house-rule-range";

const isLabel = (cell: Cell | undefined): boolean =>
  isBookLabel(cell) || (typeof cell === "string" && looksLikeRuleKey(BOOKS, cell));
const hasLabel = (grid: Grid): boolean => grid.some((row) => row.some(isLabel));
const shapeOf = (grid: Grid): string => `${grid.length} by ${grid[0]?.length ?? 0}`;

/** Pairs labels with values: from two ranges of one shape, from two columns or two rows, or as one bare number. */
export function pairsIn(grids: readonly Grid[]): Pair[] {
  const pairs: Pair[] = [];
  // Whole columns bring a million empty pairs.
  const pair = (label: Cell | undefined, value: Cell | undefined): unknown =>
    (isBlank(label) && isBlank(value)) || pairs.push([label, value]);
  let hasBareNumber = false;
  for (let at = 0; at < grids.length; at++) {
    const [grid = [], next] = [grids[at], grids[at + 1]];
    const [top = [], bottom = []] = grid;
    const first = grid.find((row) => !row.every(isBlank))?.find((cell) => !isBlank(cell));
    if (first === undefined) continue;
    const isOneCell = grid.length === 1 && top.length === 1;
    const isAllWords = grid.every((row) => row.every((cell) => isBlank(cell) || isWords(cell)));
    if (isOneCell && !isAllWords) {
      if (hasBareNumber)
        throw new RuleError(`${quoted(valueOf(first) ?? "")} is a second number with no label. Put one before it.`);
      hasBareNumber = true;
      pair("rural", first);
    } else if (next && shapeOf(next) === shapeOf(grid) && isAllWords && !hasLabel(next)) {
      grid.forEach((labels, row) => labels.forEach((label, column) => pair(label, next[row]?.[column])));
      at++;
    } else if (top.length === 2 && !grid.some((row) => isLabel(row[1]))) {
      for (const [label, value] of grid) pair(label, value);
    } else if (grid.length === 2 && top.length > 1 && !bottom.some(isLabel)) {
      top.forEach((label, column) => pair(label, bottom[column]));
    } else if (isAllWords || hasLabel(grid)) {
      if (isOneCell && !isLabel(first)) LABELS.find(textOf(first));
      const got = next && !hasLabel(next) ? `one of ${shapeOf(next)}` : "none";
      throw new RuleError(
        `the labels from ${quoted(textOf(first))} need a range of ${shapeOf(grid)} values after them, and got ${got}.`,
      );
    } else {
      throw new RuleError(`a range of ${shapeOf(grid)} has no labels before it, and no header row of a known table.`);
    }
  }
  return pairs;
}

export const inlineRulesIn = (pairs: readonly Pair[]): HouseRule[] =>
  pairs.flatMap(([label, value]) =>
    looksLikeRuleKey(BOOKS, textOf(label)) ? blaming(textOf(label), () => houseRuleOf(label, value)) : [],
  );
