import type { DomainBudget } from "../campaign/domain-budget";
import { fallsThisMonth, ownHeading, OwnReckoner } from "./own-reckoning";
import { shownAsOf, bookLine, has, SECRET, type Status, withParty } from "../campaign/lines";
import { LIEGE, OWN_LINES, type OwnKind } from "../tables/own-lines";
import type { Domain, OwnLine } from "../campaign/campaign";
import { keyOf } from "../../core/names";
import { inCoins, type Money, money } from "../../core/money";
import { isOutside } from "../tables/domains";
import { cellOf, RowError, within } from "../tables/rows";
import { oneOffPaid } from "./dues";
import { type BudgetNamed, receive } from "./transfers";
import type { Payees } from "../campaign/rulebook";
import { sum } from "../../core/rounding";
import { showNumber } from "../../core/words";
import { monthOfYear } from "../../core/calendar";
import { textOf } from "../../core/cell";

const newReckoner = (budget: DomainBudget): OwnReckoner => new OwnReckoner(budget);
export const reckonerOf = (budget: DomainBudget): OwnReckoner => budget.once(newReckoner);

const IN_KIND: readonly Status[] = ["in kind"];

export const linesOfKind = (budget: DomainBudget, ...kinds: OwnKind[]): OwnLine[] =>
  budget.domain.ownLines.filter((line) => kinds.includes(line.Kind) && fallsThisMonth(line, budget));

const isToLiege = ({ To = "" }: OwnLine): boolean => keyOf(To) === LIEGE;

/** The name of whoever receives a line. */
export const payeeOf = (line: OwnLine, { facts }: Domain): string | undefined =>
  isToLiege(line) ? facts.Liege : line.To;

/** A domain with no liege owes none, and a line for every domain is not paid by the one that it is owed to. */
function isOwed(line: OwnLine, { campaign, domain }: DomainBudget): boolean {
  const payee = payeeOf(line, domain);
  return payee === undefined ? !isToLiege(line) : campaign.domainNamed(payee) !== domain;
}

/** The key under which a line's payee stands among a budget's `Payees`. */
export const payeeKey = (line: OwnLine): string => `${OWN_LINES.name}: ${line["Own line"]}`;

/** The month's own dues and costs that someone is to receive. */
export const ownDebts = (budget: DomainBudget, kind: "dues" | "cost"): OwnLine[] =>
  linesOfKind(budget, kind).filter((line) => isOwed(line, budget));

function take(budget: DomainBudget, section: "Income" | "Receipts", line: OwnLine): Money {
  if (line.To !== undefined && !isOutside(line.To)) {
    throw new RowError({ raw: line.raw, column: "To", reason: "only dues or a cost go to another domain." });
  }
  const { amount, working } = reckonerOf(budget).reckon(line);
  const status = line.Kind === "in kind" ? IN_KIND : undefined;
  return budget.take(section, ownHeading(line), amount, working, { status, shownAs: shownAsOf(line) });
}

/** Gives what the line came to, whether or not it is then paid. */
function pay(budget: DomainBudget, line: OwnLine, payee: DomainBudget | undefined): Money {
  const { amount, once, working } = reckonerOf(budget).reckon(line);
  const [heading, shownAs, isDue] = [
    withParty(ownHeading(line), payee?.domain.name),
    shownAsOf(line),
    line.Kind === "dues",
  ];
  const paid = budget.pay(isDue ? "Dues" : "Costs", heading, amount, working, { shownAs });
  const section = isDue ? "Vassals" : "Receipts";
  const received = { section, amount: paid, once: oneOffPaid({ amount, once }, paid), shownAs } as const;
  if (isDue) budget.duesOnOneOffs += once;
  if (payee) within(line, "To", () => receive(payee, budget, heading, received));
  return budget.assessed(heading, amount);
}

/** Income in kind counts toward the gross, and is used up where it arises, so that it never reaches the treasury. */
export function postOwnIncome(budget: DomainBudget): void {
  if (budget.domain.ownLines.length === 0) return;
  let inKind = 0;
  for (const line of linesOfKind(budget, "income", "in kind")) {
    const amount = take(budget, "Income", line);
    if (line.Kind === "in kind") inKind += amount;
  }
  const working = (): string => "It counts toward the gross and bears dues, but is no coin";
  if (inKind !== 0)
    budget.enter({ ...bookLine("used in kind"), section: "Costs", amount: -inKind, working, status: IN_KIND });
  reckonerOf(budget).isIncomeIn = true;
}

/**
 * Pays the GM's own dues, and sets the budget's net. A book calls this between its dues and any cost that needs the net.
 * @param owed What the book's dues came to.
 */
export function finishDues(budget: DomainBudget, payees: Payees, owed: Money): void {
  const own = sum(ownDebts(budget, "dues"), (line) => pay(budget, line, payees[payeeKey(line)]));
  const inKind = sum(budget.lines, (line) => (line.section === "Income" && has(line, "in kind") ? line.amount : 0));
  budget.net = Math.max(0, budget.totals.Income + budget.totals.Vassals - inKind - owed - own);
  budget.areDuesSettled = true;
}

function postExperience(budget: DomainBudget): void {
  const { campaign, domain, month } = budget;
  const lines = domain.ownLines.filter(({ Kind }) => Kind === "experience");
  const counting = linesOfKind(budget, "experience").map((line) => ({ line, ...reckonerOf(budget).reckon(line) }));
  for (const { line, amount, working } of counting) {
    // The working may hold secret sums, so players get the totals alone.
    budget.note(ownHeading(line), () => `${showNumber(inCoins(amount))} XP: ${working()}`, SECRET);
  }
  const last = domain.lastMonth;
  const isNewYear = !last || monthOfYear(campaign.calendar, month) === 1;
  const before = isNewYear ? 0 : money(Number(textOf(cellOf(last, "Experience this year"))) || 0);
  if (lines.length === 0 && before === 0) return;
  const points = sum(counting, ({ amount }) => amount);
  const [Experience, inYear] = [inCoins(points), inCoins(before + points)];
  Object.assign(budget.monthCells, { Experience, "Experience this year": inYear });
  budget.note(
    bookLine("experience"),
    () => `${showNumber(Experience)} XP this month, and ${showNumber(inYear)} this year`,
  );
}

/** What comes after the book has settled: receipts, costs and experience. */
export function postOwnRest(budget: DomainBudget, payees: Payees, budgetNamed: BudgetNamed): void {
  if (!budget.areDuesSettled) finishDues(budget, payees, 0 - budget.totals.Dues);
  for (const line of linesOfKind(budget, "receipt")) take(budget, "Receipts", line);
  for (const line of ownDebts(budget, "cost"))
    pay(
      budget,
      line,
      within(line, "To", () => budgetNamed(payeeOf(line, budget.domain))),
    );
  postExperience(budget);
}
