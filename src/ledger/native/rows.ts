import { inCoins } from "../../core/money";
import { sum } from "../../core/rounding";
import { isUnderWay } from "../budget/projects";
import { isOutgoing, headingFor, paymentsOf } from "../budget/transfers";
import { linesOfKind, ownDebts, payeeOf, reckonerOf } from "../budget/own-lines";
import { ownHeading } from "../budget/own-reckoning";
import type { OwnLine, Payment } from "../campaign/campaign";
import type { DomainPage } from "../campaign/domain-page";
import { isStanding } from "../campaign/estate";
import { shownAsOf, bookLine, isFrom, isReceived, type Line, rowLine } from "../campaign/lines";
import { added, type Native, type Slot, toHundredths } from "../page/slots";
import { PAYMENTS } from "../tables/dated";
import type { RawRow } from "../tables/rows";
import type { TableSpec } from "../tables/spec";
import { charge, earn, payTo, post, type Posted, reckon, store } from "./posting";

// The native form of what `ledger/budget` posts for the rows of each table, under any book.

/** Stores the lines that a table's rows have no formula for. */
export const storeFrom = (page: DomainPage, { name }: TableSpec, test?: (line: Line) => boolean): void =>
  store(page, (line) => line.source?.table === name && !isReceived(line) && (test?.(line) ?? true));

const isOverridden = ({ budget }: DomainPage, row: { readonly raw: RawRow }): boolean =>
  [...budget.overridden.values()].some((line) => isFrom(line, row));

/** A project's figure. An override is checked against what is left to pay, so its project is held still. */
export function projectFigure(
  page: DomainPage,
  project: DomainPage["domain"]["projects"][number],
  header: string,
): Slot {
  if (isOverridden(page, project)) page.binder.inputs.pin(project.raw);
  return page.number(project, header);
}

export function earnFromProjects(page: DomainPage): void {
  for (const project of page.domain.projects.filter((each) => isStanding(each, page.budget.month) && each.Income > 0)) {
    const exact = String(projectFigure(page, project, "Income"));
    earn(page, "holdings", rowLine(project, "project", "income"), { exact });
  }
}

export function payForProjects(page: DomainPage): void {
  for (const project of page.domain.projects) {
    const figure = (header: string): Slot => projectFigure(page, project, header);
    if (isStanding(project, page.budget.month) && project.Upkeep > 0)
      charge(page, rowLine(project, "project", "upkeep"), String(figure("Upkeep")));
    if (!isUnderWay(project, page.budget.month)) continue;
    const due = `MAX(0,MIN(${figure("Monthly payment")},ROUND(${figure("Cost")}-${figure("Paid")},2)))`;
    charge(page, rowLine(project, "project"), due, { note: "paid into the work" });
  }
}

/** What Reeve added, such as arrears and corrections, is stored, and so is a secret. */
const livePayments = (page: DomainPage): Payment[] =>
  paymentsOf(page.budget).filter(
    (payment) =>
      payment.Kind !== "correction" && !payment["Made for"] && !shownAsOf(payment) && !isOverridden(page, payment),
  );

const isIncome = ({ Kind }: Payment): boolean => Kind === "income" || Kind === "windfall";

function amountOf(page: DomainPage, payment: Payment): Native {
  const amount = page.number(payment, "Amount");
  if (payment.Kind !== "income")
    page.doubtIf(`${amount}<0`, "An Amount in Payments is below zero. Give it without a sign.");
  return String(amount);
}

export function takeTypedIncome(page: DomainPage): void {
  for (const payment of livePayments(page).filter(isIncome))
    post(page, "Income", headingFor(payment), amountOf(page, payment));
  storeFrom(page, PAYMENTS, ({ section }) => section === "Income");
}

export function postPayments(page: DomainPage): void {
  for (const payment of livePayments(page).filter((each) => !isIncome(each))) {
    const [{ Kind, To }, line, amount] = [payment, headingFor(payment), amountOf(page, payment)];
    if (isOutgoing(payment)) payTo(page, To, Kind === "dues" ? "Dues" : "Costs", line, amount);
    else post(page, Kind === "vassal dues" ? "Vassals" : "Receipts", line, amount);
  }
  storeFrom(page, PAYMENTS);
}

function postOwn(page: DomainPage, line: OwnLine): Posted {
  const { exact, ...shown } = reckon(page, reckonerOf(page.budget).rated(line), shownAsOf(line));
  const [{ Kind }, heading, amount] = [line, ownHeading(line), toHundredths(exact)];
  if (Kind === "dues" || Kind === "cost")
    return payTo(page, payeeOf(line, page.domain), Kind === "dues" ? "Dues" : "Costs", heading, amount, shown);
  return post(page, Kind === "receipt" ? "Receipts" : "Income", heading, amount, {
    ...shown,
    isInKind: Kind === "in kind",
  });
}

const inKind = ({ lines }: DomainPage): Slot[] =>
  lines.flatMap(({ section, isInKind, amount }) => (section === "Income" && isInKind ? amount : []));

export function postOwnIncome(page: DomainPage): void {
  for (const line of linesOfKind(page.budget, "income", "in kind")) postOwn(page, line);
  if (inKind(page).length > 0)
    post(page, "Costs", bookLine("used in kind"), added(inKind(page)), { note: "is no coin" });
}

/** Pays the GM's own dues, and sets the page's net. `owed` is what the book's dues came to. */
export function finishDues(page: DomainPage, owed: readonly Native[]): void {
  const own = ownDebts(page.budget, "dues").map((line) => postOwn(page, line).assessed);
  const net = `MAX(0,ROUND(${page.totals.Income}+${page.totals.Vassals}-${added([...inKind(page), ...owed, ...own])},2))`;
  page.net = page.working("Net income", { native: page.gated(net) }, "money");
}

export function postOwnRest(page: DomainPage): void {
  for (const line of [...linesOfKind(page.budget, "receipt"), ...ownDebts(page.budget, "cost")]) postOwn(page, line);
}

/** In coins: what a row brings in or costs this month, of the lines that pass a test. */
export const sumFrom = ({ budget }: DomainPage, row: { readonly raw: RawRow }, test: (line: Line) => boolean): number =>
  inCoins(sum(budget.lines, (line) => (isFrom(line, row) && test(line) ? line.amount : 0)));
