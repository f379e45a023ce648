import type { Loan } from "../campaign/campaign";
import { inCoins, type Money, portion } from "../../core/money";
import { type Month } from "../../core/calendar";
import type { DomainBudget } from "../campaign/domain-budget";
import {
  shownAsOf,
  bookLine,
  type Heading,
  ONE_OFF,
  rowLine,
  SECRET,
  type Status,
  withParty,
  type Working,
} from "../campaign/lines";
import { showMoney, showRate } from "../../core/words";
import { type BudgetNamed, receive } from "./transfers";
import { setCell } from "../tables/changes";
import { NONE } from "../../core/fields";
import { RowError, within } from "../tables/rows";
import { OVERDRAFT_INTEREST } from "./debt-rules";

/** What a borrower owes at the start of a month. Nothing is owed until the loan is drawn. */
export const owedOn = ({ Month, Owed, Principal }: Loan, month: Month): Money =>
  Month < month ? (Owed ?? Principal) : 0;

/** Whether a loan is still to be drawn, or to be paid off. */
export const isRunning = (loan: Loan, month: Month): boolean => loan.Month >= month || owedOn(loan, month) > 0;

interface Due {
  /** What the month adds to the balance. */
  readonly charged: Money;
  /** The part of that which is to be paid, and what is to come off the balance besides. */
  readonly interest: Money;
  readonly repayment: Money;
}

function dueOn(loan: Loan, owed: Money, month: Month): Due {
  const charged = portion(owed, loan.Interest);
  const whole = owed + charged;
  const isInDefault = (loan["In default from"] ?? Infinity) <= month;
  const payment = loan["Repay in"] === month ? whole : isInDefault ? 0 : Math.min(whole, loan.Instalment ?? charged);
  const interest = Math.min(charged, payment);
  return { charged, interest, repayment: payment - interest };
}

const OVERDRAFT = bookLine("overdraft interest");
const MOST_MONTHS = 1200;

/** The month of a loan's last payment on its present terms, and all that is paid until then. Undefined: never. */
export function scheduleOf(loan: Loan, open: Month): { last: Month; paid: Money } | undefined {
  const first = Math.max(open, loan.Month + 1);
  let [owed, paid] = [loan.Month >= open ? loan.Principal : owedOn(loan, open), 0];
  for (let month = first; month < first + MOST_MONTHS && month < (loan["Written off in"] ?? Infinity); month++) {
    const { charged, interest, repayment } = dueOn(loan, owed, month);
    [owed, paid] = [owed + charged - interest - repayment, paid + interest + repayment];
    if (owed <= 0) return { last: month, paid };
  }
  return undefined;
}

function draw(budget: DomainBudget, loan: Loan, lender: DomainBudget | undefined): void {
  const [heading, shownAs] = [withParty(rowLine(loan, "loan"), lender?.domain.name), shownAsOf(loan)];
  const working = (): string =>
    `Borrowed${lender ? ` from ${lender.domain.name}` : ""}, at ${showRate(loan.Interest)} a month`;
  const amount = budget.take("Receipts", heading, loan.Principal, working, { shownAs, status: ONE_OFF });
  if (lender)
    receive(lender, budget, heading, { section: "Costs", amount: 0 - amount, shownAs, status: ONE_OFF }, "to");
  budget.changes.push(setCell(loan, "Owed", inCoins(amount) || NONE));
}

function repay(budget: DomainBudget, loan: Loan, lender: DomainBudget | undefined): void {
  const { month } = budget;
  const [owed, shownAs] = [owedOn(loan, month), shownAsOf(loan)];
  const line = (part: string): Heading => withParty(rowLine(loan, "loan", part), lender?.domain.name);
  if ((loan["Written off in"] ?? Infinity) <= month) {
    budget.note(line("written off"), () => `${showMoney(owed)} will not be paid`, shownAs && SECRET);
    return void budget.changes.push(setCell(loan, "Owed", NONE));
  }
  /** Gives what comes off the balance. A sum that is left unpaid does too, since it goes on as arrears. */
  const pay = (heading: Heading, amount: Money, working: Working, status?: readonly Status[]): Money => {
    const paid = budget.pay("Costs", heading, amount, working, { shownAs, status });
    if (lender) receive(lender, budget, heading, { section: "Receipts", amount: paid, shownAs });
    return budget.assessed(heading, amount);
  };
  const { charged, interest, repayment } = dueOn(loan, owed, month);
  const added = charged - interest;
  pay(
    line("interest"),
    interest,
    () =>
      `${showRate(loan.Interest)} of ${showMoney(owed)}${added ? `, less ${showMoney(added)} that adds to it` : ""}`,
  );
  const status = repayment === owed ? ONE_OFF : undefined;
  const left = owed + added - pay(line("repayment"), repayment, () => `Of ${showMoney(owed)} owed`, status);
  if (left < 0) {
    const { raw } = budget.override(line("repayment")) ?? loan;
    throw new RowError({ raw, column: "Amount", reason: `only ${showMoney(owed + added)} is owed.` });
  }
  if (interest + repayment === 0 && added > 0) {
    budget.note(line("unpaid"), () => `${showMoney(added)} of interest makes it ${showMoney(left)}`, shownAs && SECRET);
  }
  budget.changes.push(setCell(loan, "Owed", inCoins(left) || NONE));
}

/** Posts a domain's loans on both books, and the interest on its overdraft. None of it is income, or bears dues. */
export function postDebts(budget: DomainBudget, budgetNamed: BudgetNamed): void {
  const { domain, month, rules } = budget;
  for (const loan of domain.loans.filter((each) => each.Month <= month && isRunning(each, month))) {
    within(loan, "Lender", () => (loan.Month === month ? draw : repay)(budget, loan, budgetNamed(loan.Lender)));
  }
  const [short, rate] = [Math.max(0, 0 - domain.opening.treasury), OVERDRAFT_INTEREST(rules)];
  budget.pay("Costs", OVERDRAFT, portion(short, rate), () => `${showRate(rate)} of ${showMoney(short)}`);
}
