import { keyOf, nearest } from "../../core/names";
import { roundDown } from "../../core/rounding";
import { counted, showMoney, showNumber } from "../../core/words";
import { mostFishers } from "../../books/dominion/rules/food";
import { CONFIDENCE_BANDS, confidenceBand } from "../../books/dominion/rules/confidence";
import { RULEBOOKS } from "../../edition/books";
import { foodOf } from "../../books/dominion/ledger/hunger";
import type { Problem } from "../tables/rows";
import { payrollOf } from "../../books/dominion/ledger/payroll";
import type { DomainBudget } from "../campaign/domain-budget";
import { shownAsOf } from "./streams";
import { usualBalance } from "./usual-month";

/** House: how near is near enough to speak up. */
const NEAR = { months: 3, points: 10 };

function warnOfTreasury(budget: DomainBudget): void {
  const { closingTreasury: left, totals, domain } = budget;
  if (left < 0) return budget.warn(`The treasury runs dry this month, ${showMoney(-left, domain.coin)} short.`);
  const couldRunDry = left <= -(totals.Dues + totals.Costs) * NEAR.months;
  const loss = couldRunDry ? -usualBalance(budget) : 0;
  if (loss <= 0 || left > loss * NEAR.months) return;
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

/** Speaks only of the edges across which something changes. */
function warnOfConfidence(budget: DomainBudget): void {
  const { rules } = budget;
  const score = budget.carried.confidence;
  const effects = (at: number): string => {
    const band = confidenceBand(at, rules);
    const income = budget.domain.book === "silver" ? [band.bonus, band["head tax"], band["other income"]] : [];
    return [...income, band.drift, band["drop on"]].join();
  };
  for (const { from, name } of CONFIDENCE_BANDS.rows(rules)) {
    if (score < from - NEAR.points || score >= from + NEAR.points || effects(from) === effects(from - 1)) continue;
    const edge =
      score < from
        ? `${from - score} more would make it ${name}`
        : `below ${from} it is ${confidenceBand(from - 1, rules).name}`;
    budget.warn(`Confidence is near the edge of its band, at ${score}: ${edge}.`);
  }
}

function warnOfFood(budget: DomainBudget): void {
  const { domain, rules } = budget;
  const { fed, mouths, short } = foodOf(budget, payrollOf(budget));
  const borrowed = domain.book === "heard" ? "" : ", by Heard's food rule";
  if (short > 0) {
    budget.warn(
      `Hunger: the land feeds ${showNumber(fed)} of ${showNumber(mouths)} other mouths, ${showNumber(short)} short${borrowed}.`,
    );
  }
  for (const settlement of domain.book === "heard" ? domain.settlements : []) {
    const most = mostFishers(settlement.People, domain.facts.Seafaring, rules);
    if (settlement.Fishers > most)
      budget.warn(`the waters support only ${showNumber(most)} here.`, settlement, "Fishers");
  }
}

function warnOfSecrets(budget: DomainBudget): void {
  if (!budget.campaign.settings["Players can open"]) return;
  const { events, payments, holdings, forces } = budget.domain;
  for (const row of [...events, ...payments, ...holdings, ...forces].filter(shownAsOf)) {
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
    if (budget.domain.book !== "kingdom") for (const warn of [warnOfConfidence, warnOfFood]) warn(budget);
    RULEBOOKS[budget.domain.book].warn?.(budget);
    warnOfSecrets(budget);
  }
  return budget.warnings;
}
