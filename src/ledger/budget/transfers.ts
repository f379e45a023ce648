import { RuleError } from "../../core/errors";
import { type Money, portion } from "../../core/money";
import { showMoney, showNumber } from "../../core/words";
import { isOfBrokenCorrection } from "../campaign/correction-rows";
import { type Campaign, type Domain, fallsIn, type Payment } from "../campaign/campaign";
import { RowError, within } from "../tables/rows";
import { isOutside } from "../tables/domains";
import { type Heading, type Line, ONE_OFF, receivedRule, rowLine } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import { shownAsOf } from "./streams";
import { ARREARS } from "../tables/dated";

/** The budget of the domain that a cell names, or undefined for one that is not kept here. */
export type BudgetNamed = (name: string | undefined) => DomainBudget | undefined;

/** What one of `from`'s coins is worth in `to`'s. */
export function coinRate({ settings }: Campaign, from: Domain, to: Domain): number {
  if (from.coin === to.coin) return 1;
  const [direct, inverse] = [`${to.coin} per ${from.coin}`, `${from.coin} per ${to.coin}`];
  const rates = settings as unknown as Readonly<Record<string, number | undefined>>;
  const rate = rates[direct] ?? 1 / (rates[inverse] ?? NaN);
  if (!Number.isNaN(rate)) return rate;
  const setting = direct in settings ? direct : inverse;
  throw new RuleError(
    `${from.name} pays in ${from.coin} and ${to.name} counts in ${to.coin}. Set "${setting}" in Campaign.`,
  );
}

/** Puts the receiving side of a payment on the payee's budget, in the payee's coin. `line` is headed as the payer's is. */
export function receive(payee: DomainBudget, payer: DomainBudget, line: Omit<Line, "working">): void {
  const rate = coinRate(payer.campaign, payer.domain, payee.domain);
  const paid = (): string => showMoney(line.amount, payer.domain.coin);
  const working = (): string => `${paid()} from ${payer.domain.name}${rate === 1 ? "" : ` × ${showNumber(rate)}`}`;
  const party = payer.domain.name;
  const heading = { rule: receivedRule(line.rule), name: `${line.name} from ${party}`, party };
  if (line.amount !== 0) payee.enter({ ...line, ...heading, amount: portion(line.amount, rate), working });
}

const isOutgoing = ({ Kind }: Payment): boolean => Kind === "cost" || Kind === "dues";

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

const lineOf = (payment: Payment): Heading =>
  rowLine(payment, payment["Made for"] === ARREARS ? ARREARS : payment.Kind);

const paymentsOf = (budget: DomainBudget): Payment[] =>
  budget.domain.payments.filter((payment) => fallsIn(payment, budget.month));

/** Typed income, which no event or bonus changes. */
export function postTypedIncome(budget: DomainBudget): void {
  for (const payment of paymentsOf(budget)) {
    if (payment.Kind !== "income" && payment.Kind !== "windfall") continue;
    const extra = { shownAs: shownAsOf(payment), status: payment.Kind === "windfall" ? ONE_OFF : undefined };
    budget.take("Income", lineOf(payment), checked(payment), () => workingOf(payment), extra);
  }
}

function checkCorrections(budget: DomainBudget): void {
  for (const payment of budget.domain.payments.filter(({ Kind }) => Kind === "correction")) {
    if (payment.Corrects === budget.month) {
      budget.warn("this corrects the month which is open again. Mend that sum here too, and it counts twice.", payment);
    }
    if (payment.Month === budget.month && isOfBrokenCorrection(budget.campaign, payment.Payment))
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
      budget.take(Kind === "vassal dues" ? "Vassals" : "Receipts", lineOf(payment), amount, working, { shownAs });
      continue;
    }
    const payee = within(payment, "To", () => budgetNamed(payment.To));
    const heading = { ...lineOf(payment), party: payee?.domain.name };
    const paid = budget.pay(Kind === "dues" ? "Dues" : "Costs", heading, amount, working, { shownAs });
    const section = Kind === "dues" ? "Vassals" : "Receipts";
    if (payee) within(payment, "To", () => receive(payee, budget, { ...heading, section, amount: paid, shownAs }));
  }
}
