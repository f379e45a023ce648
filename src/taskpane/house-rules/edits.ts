import type { Campaign } from "../../ledger/campaign/campaign";
import { textOf, type Value } from "../../core/cell";
import { houseRuleOf } from "../../core/house-rule-range";
import { addRow, type Change, removeRow, setCell } from "../../ledger/tables/changes";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { HOUSE_RULES } from "../../ledger/tables/settings";
import { attempt, RuleError } from "../../core/errors";
import { type HouseRule, HouseRules } from "../../core/house-rules";
import { keyOf } from "../../core/names";
import type { Compared } from "./figures";
import { BOOKS } from "../../edition";

type Setting = Pick<Compared, "listing" | "row" | "column" | "key">;

/** The rows that set a figure for one domain, or for all where `domain` is empty, however their keys are spelt. */
export function rowsSetting(campaign: Campaign, domain: string, { listing, row, column }: Setting): RawRow[] {
  const additions = (campaign.domainNamed(domain) ?? campaign).rules
    .added(listing)
    .map((name): HouseRule => ({ key: `${listing.book}.${listing.name}.add`, value: name }));
  return (campaign.tables.get(HOUSE_RULES) ?? []).filter((raw) => {
    if (keyOf(textOf(cellOf(raw, "Domain"))) !== keyOf(domain)) return false;
    const alone = attempt(() =>
      HouseRules.of(BOOKS, [[...additions, houseRuleOf(cellOf(raw, "Rule"), cellOf(raw, "Value"))]]),
    );
    return !(alone instanceof RuleError) && alone.figure(listing, row, column) !== undefined;
  });
}

export function setFigure(campaign: Campaign, domain: string, figure: Setting, value: Value): Change[] {
  const rows = rowsSetting(campaign, domain, figure);
  if (rows.length > 0) return rows.map((raw) => setCell({ raw }, "Value", value));
  return [addRow(HOUSE_RULES, { Rule: figure.key, Value: value, Domain: domain })];
}

export const clearFigure = (campaign: Campaign, domain: string, figure: Setting): Change[] =>
  rowsSetting(campaign, domain, figure).map((raw) => removeRow({ raw }));
