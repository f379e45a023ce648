import { attempt, RuleError } from "../../core/errors";
import { type HouseRule, HouseRules } from "../../core/house-rules";
import { keyOf } from "../../core/names";
import { textOf } from "../../core/cell";
import { houseRuleOf } from "../../core/house-rule-range";
import { cellOf, type Problem, type RawRow } from "../tables/rows";
import type { Book } from "../../core/books";

type Placed = HouseRule & { readonly raw?: RawRow };

/** The House rules table, sorted into the rules for all and each domain's own. */
export class HouseRuleRows {
  readonly common: HouseRules;
  readonly problems: Problem[] = [];
  private readonly layers = new Map<string, Placed[]>([["", []]]);
  private readonly own = new Map<string, HouseRules>();

  /** @param inline Rules given as labels beside the tables. They come last, so they win. */
  constructor(
    private readonly books: readonly Book[],
    readonly rows: readonly RawRow[],
    private readonly inline: readonly HouseRule[],
  ) {
    for (const raw of rows) {
      const rule = attempt(() => houseRuleOf(cellOf(raw, "Rule"), cellOf(raw, "Value")));
      const domain = keyOf(textOf(cellOf(raw, "Domain")));
      if (rule instanceof RuleError) this.problems.push({ raw, column: "Value", reason: rule.reason });
      else this.layers.set(domain, [...(this.layers.get(domain) ?? []), { ...rule, raw }]);
    }
    this.common = this.read([], undefined);
  }

  rulesFor(domain: string): HouseRules {
    const layer = this.layers.get(keyOf(domain));
    if (!layer || domain === "") return this.common;
    const rules = this.own.get(domain) ?? this.read(layer, domain);
    this.own.set(domain, rules);
    return rules;
  }

  private read(layer: readonly Placed[], domain: string | undefined): HouseRules {
    return HouseRules.of<Placed>(this.books, [this.layers.get("") ?? [], layer, this.inline], (rule, error) => {
      if (domain !== undefined && !layer.includes(rule)) return;
      const reason = rule.raw ? error.reason : `${rule.key}: ${error.reason}`;
      this.problems.push({ raw: rule.raw, column: error.argument, reason, domain });
    });
  }
}
