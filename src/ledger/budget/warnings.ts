import { keyOf, nearest } from "../../core/names";
import { roundDown } from "../../core/rounding";
import { counted, showMoney } from "../../core/words";
import type { Problem } from "../tables/rows";
import type { DomainBudget } from "../campaign/domain-budget";
import { usualBalance } from "./usual-month";
import { shownAsOf } from "../campaign/lines";

/** House: how near is near enough to speak up. */
const NEAR_MONTHS = 3;

function warnOfTreasury(budget: DomainBudget): void {
  const { closingTreasury: left, totals, domain } = budget;
  if (left < 0) return budget.warn(`The treasury runs dry this month, ${showMoney(-left, domain.coin)} short.`);
  const couldRunDry = left <= -(totals.Dues + totals.Costs) * NEAR_MONTHS;
  const loss = couldRunDry ? -usualBalance(budget) : 0;
  if (loss <= 0 || left > loss * NEAR_MONTHS) return;
  const months = roundDown(left / loss);
  const lasts = months ? counted(months, "more month") : "no further";
  budget.warn(`The treasury is running dry: losing ${showMoney(loss, domain.coin)} a month, it lasts ${lasts}.`);
}

function warnOfStrayRolls(budget: DomainBudget): void {
  const waiting = budget.rolls.flatMap(({ label, result }) => (result === undefined ? label : []));
  for (const roll of waiting.length > 0 ? budget.domain.rolls : []) {
    // Others may be the year end's, whose names hold a colon where they start with a holding's.
    if (roll.Month !== budget.month || roll.Roll.includes(":") || budget.rolls.some(({ row }) => row === roll))
      continue;
    const meant =
      nearest(roll.Roll, waiting) ?? waiting.find((label) => keyOf(roll.Roll).startsWith(`${keyOf(label)} `));
    if (meant) budget.warn(`no roll has this name, so it is not used. Did you mean ${meant}?`, roll, "Roll");
  }
}

function warnOfSecrets(budget: DomainBudget): void {
  if (!budget.campaign.settings["Players can open"]) return;
  const { events, payments, holdings, forces, loans, ownLines } = budget.domain;
  for (const row of [...events, ...payments, ...holdings, ...forces, ...loans, ...ownLines].filter(shownAsOf)) {
    budget.warn("players can open this workbook, so they can read this row.", row, row.Secret ? "Secret" : "Shown as");
  }
}

const warned = new WeakSet<DomainBudget>();

/** What a GM should know about a settled budget. None of it blocks a close. */
export function warningsOf(budget: DomainBudget): readonly Problem[] {
  if (budget.problems.length > 0) return [];
  if (!warned.has(budget)) {
    warned.add(budget);
    warnOfTreasury(budget);
    warnOfStrayRolls(budget);
    budget.domain.book.warn?.(budget);
    warnOfSecrets(budget);
  }
  return budget.warnings;
}
