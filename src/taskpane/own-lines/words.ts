import type { OwnKind } from "../../ledger/tables/own-lines";
import type { OwnLine } from "../../ledger/campaign/campaign";
import { capitalised, showNumber } from "../../core/words";
import { textOf } from "../../core/cell";
import { cellOf } from "../../ledger/tables/rows";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { isFrom, type Line } from "../../ledger/campaign/lines";

/** What each kind of line does, as a form offers it. */
export const KIND_WORDS: Readonly<Record<OwnKind, string>> = {
  income: "Income: dues and overhead are paid on it",
  "in kind": "Income in kind: no coin, but dues are paid on it",
  receipt: "A receipt, free of dues and overhead",
  dues: "Dues, paid before overhead",
  cost: "A cost, paid after overhead",
  experience: "Experience for the ruler",
};

/** "In kind: 0.8 × rural". */
export function inWords(line: OwnLine): string {
  const { Kind, Rate, Per, Times, Dice, To } = line;
  const counted = Per.length > 1 ? `(${Per.join(" + ")})` : Per.join(" + ");
  const product = [showNumber(Rate), counted, Times, Dice && textOf(cellOf(line.raw, "Dice"))]
    .filter(Boolean)
    .join(" × ");
  return `${capitalised(Kind)}: ${product}${Per.length === 0 ? " a month" : ""}${To ? `, to ${To}` : ""}`;
}

/** The month's line that an own line posts, if it posts one. */
export const postedBy = (budget: DomainBudget | undefined, line: OwnLine): Line | undefined =>
  budget?.lines.find((each) => isFrom(each, line));
