import { attempt, RuleError } from "./errors";
import { type HouseRule, HouseRules } from "./house-rules";
import { type Cell, type Grid, isBlank, textOf, valueOf } from "./cell";
import { entriesOf } from "./header";
import type { Reading } from "./fields";

/** A house rule from its two cells. Here a blank is 0, which is a real figure. */
export const houseRuleOf = (key: Cell | undefined, value: Cell | undefined): HouseRule => ({
  key: String(valueOf(key) ?? ""),
  value: valueOf(value) ?? 0,
});

/** The rules that hold for every domain, from a range with or without its header row. */
export function readHouseRules(grid: Grid, { rules: { books } }: Reading): HouseRules {
  const refuse = (row: number, error: RuleError): never => {
    throw new RuleError(`row ${row} of the range: ${error.reason}`);
  };
  const entries = entriesOf(grid, ["Rule", "Value", "Domain"]);
  if (entries.length > 0 && (grid[0]?.length ?? 0) < 2) {
    throw new RuleError(
      `"${textOf(entries[0]?.cells.Rule)}" has no value beside it. Give two columns: Rule and Value.`,
    );
  }
  const rules = entries
    .filter(({ cells }) => isBlank(cells.Domain))
    .map(({ number, cells }) => {
      const rule = attempt(() => houseRuleOf(cells.Rule, cells.Value));
      return rule instanceof RuleError ? refuse(number, rule) : { ...rule, number };
    });
  return HouseRules.of(books, [rules], (rule, error) => refuse(rule.number, error));
}
