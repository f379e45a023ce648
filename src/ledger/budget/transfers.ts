import { RuleError } from "../../core/errors";
import { type Money, portion } from "../../core/money";
import { showMoney, showNumber, showRate } from "../../core/words";
import { isOfBrokenCorrection } from "../campaign/correction-rows";
import { type Campaign, type Domain, fallsIn, type Payment } from "../campaign/campaign";
import { RowError, within } from "../tables/rows";
import { isOutside } from "../tables/domains";
import {
  shownAsOf,
  type Heading,
  type Line,
  lineOf,
  ONE_OFF,
  receivedRule,
  rowLine,
  withParty,
} from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import { ARREARS, BEQUEST, INHERITANCE } from "../tables/dated";
import { keyOf } from "../../core/names";
import { type Settings, SETTINGS } from "../tables/settings";
import { ARREARS_INTEREST } from "./debt-rules";

/** The budget of the domain that a cell names, or undefined for one that is not kept here. */
export type BudgetNamed = (name: string | undefined) => DomainBudget | undefined;

/** What one coin is worth in another, if Campaign says. */
export function rateBetween({ settings }: Campaign, from: string, to: string): number | undefined {
  if (from === to || keyOf(from) === keyOf(to)) return 1;
  const given = (name: string): number | undefined =>
    (settings[name as keyof Settings] as number | undefined) ?? settings.coinRates.get(keyOf(name));
  const inverse = given(`${from} per ${to}`);
  return given(`${to} per ${from}`) ?? (inverse && 1 / inverse);
}

/** What to do about two coins that have no rate. */
export function settingRate(from: string, to: string): string {
  const known = [`${to} per ${from}`, `${from} per ${to}`].find((name) => name in SETTINGS);
  return known
    ? `Set "${known}" in Campaign.`
    : `Add a row "${to} per ${from}" to Campaign, with the rate as its Value.`;
}

/** What one of `from`'s coins is worth in `to`'s. */
export function coinRate(campaign: Campaign, from: Domain, to: Domain): number {
  const rate = rateBetween(campaign, from.coin, to.coin);
  if (rate !== undefined) return rate;
  throw new RuleError(
    `${from.name} pays in ${from.coin} and ${to.name} counts in ${to.coin}. ${settingRate(from.coin, to.coin)}`,
  );
}

/** Puts the receiving side of a payment on the payee's budget, in the payee's coin. `heading` is the payer's. */
export function receive(
  payee: DomainBudget,
  payer: DomainBudget,
  { rule, source, name }: Heading,
  { section, amount, once, status, shownAs }: Pick<Line, "section" | "amount" | "once" | "status" | "shownAs">,
  way: "from" | "to" = "from",
): void {
  const rate = coinRate(payer.campaign, payer.domain, payee.domain);
  if (amount === 0) return;
  const party = payer.domain.name;
  const working = (): string =>
    `${showMoney(Math.abs(amount), payer.domain.coin)} ${way} ${party}${rate === 1 ? "" : ` × ${showNumber(rate)}`}`;
  const heading = { rule: receivedRule(rule), source, name: `${name} ${way} ${party}`, party };
  payee.enter(
    lineOf(heading, section, portion(amount, rate), working, { once: once && portion(once, rate), status, shownAs }),
  );
}

export const isOutgoing = ({ Kind }: Payment): boolean => Kind === "cost" || Kind === "dues";

function checked(payment: Payment): Money {
  const { raw, Kind, Amount, To } = payment;
  if (To !== undefined && !isOutgoing(payment) && !isOutside(To)) {
    throw new RowError({
      raw,
      column: "To",
      reason: "only a cost or dues goes to another domain. Enter it on the payer's books.",
    });
  }
  if (Amount < 0 && Kind !== "correction" && Kind !== "income") {
    throw new RowError({
      raw,
      column: "Amount",
      reason: `give it without a sign: its Kind, ${Kind}, says which way it goes.`,
    });
  }
  return Amount;
}

const workingOf = ({ Note, To }: Payment): string => Note ?? (To ? `to ${To}` : "as typed");

export const headingFor = (payment: Payment): Heading =>
  rowLine(payment, [ARREARS, BEQUEST, INHERITANCE].find((rule) => rule === payment["Made for"]) ?? payment.Kind);

export const paymentsOf = (budget: DomainBudget): Payment[] =>
  budget.domain.payments.filter((payment) => fallsIn(payment, budget.month));

/** Typed income, which no event or bonus changes. */
export function postTypedIncome(budget: DomainBudget): void {
  for (const payment of paymentsOf(budget)) {
    if (payment.Kind !== "income" && payment.Kind !== "windfall") continue;
    const extra = { shownAs: shownAsOf(payment), status: payment.Kind === "windfall" ? ONE_OFF : undefined };
    budget.take("Income", headingFor(payment), checked(payment), () => workingOf(payment), extra);
  }
}

function checkCorrections(budget: DomainBudget): void {
  for (const payment of budget.domain.payments.filter(({ Kind }) => Kind === "correction")) {
    if (payment.Month === budget.month && isOfBrokenCorrection(budget.campaign, payment))
      throw new RowError({
        raw: payment.raw,
        reason: "this correction is not whole. Withdraw it, then post it again.",
      });
  }
}

/** Every other payment. None depends on a budget, so they are all posted before any dues are worked out. */
export function postPayments(budget: DomainBudget, budgetNamed: BudgetNamed): void {
  checkCorrections(budget);
  for (const payment of paymentsOf(budget)) {
    const { Kind } = payment;
    if (Kind === "income" || Kind === "windfall") continue;
    const [amount, shownAs, working] = [checked(payment), shownAsOf(payment), (): string => workingOf(payment)];
    if (!isOutgoing(payment)) {
      budget.take(Kind === "vassal dues" ? "Vassals" : "Receipts", headingFor(payment), amount, working, { shownAs });
      continue;
    }
    const payee = within(payment, "To", () => budgetNamed(payment.To));
    const heading = withParty(headingFor(payment), payee?.domain.name);
    const extra = { shownAs, status: heading.rule === ARREARS ? ONE_OFF : undefined };
    const paid = budget.pay(Kind === "dues" ? "Dues" : "Costs", heading, amount, working, extra);
    const section = Kind === "dues" ? "Vassals" : "Receipts";
    if (payee) within(payment, "To", () => receive(payee, budget, heading, { section, amount: paid, ...extra }));
    if (heading.rule === ARREARS) postLateness(budget, payment, payee);
  }
}

/** The interest on arrears, which goes to whoever is owed them. */
function postLateness(budget: DomainBudget, arrears: Payment, payee: DomainBudget | undefined): void {
  const [rate, shownAs] = [ARREARS_INTEREST(budget.rules), shownAsOf(arrears)];
  const heading = withParty(rowLine(arrears, ARREARS, "interest"), payee?.domain.name);
  const working = (): string => `${showRate(rate)} of ${showMoney(arrears.Amount)}`;
  const amount = budget.pay("Costs", heading, portion(arrears.Amount, rate), working, { shownAs });
  if (payee) receive(payee, budget, heading, { section: "Receipts", amount, shownAs });
}
