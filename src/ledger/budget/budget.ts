import { attempt, RuleError } from "../../core/errors";
import { keyOf, nearest } from "../../core/names";
import { quoted } from "../../core/words";
import { showMonth } from "../../core/calendar";
import { type Campaign, type Domain, fallsIn, isActive } from "../campaign/campaign";
import { textOf } from "../../core/cell";
import { cellOf, keyOfRow, type Problem, problemOf, RowError, within } from "../tables/rows";
import { DOMAINS, isOutside } from "../tables/domains";
import { type DiceSource, DomainBudget, type HandLaid, type Hindsight } from "../campaign/domain-budget";
import { type BudgetNamed, postPayments } from "./transfers";
import { isReceived } from "../campaign/lines";
import { duesColumnsOf, namedIn, type Payees } from "../campaign/rulebook";
import { ownDebts, payeeKey, payeeOf, postOwnIncome, postOwnRest } from "./own-lines";
import { isRunning, postDebts } from "./loans";
import { postCostRises } from "./event-costs";

/** The open month of every domain that exists in it. */
export interface OpenMonth {
  /** In the order of Domains. */
  readonly budgets: readonly DomainBudget[];
  /** Each problem once. A budget's own list also says when it waits on a vassal. */
  readonly problems: readonly Problem[];
}

export interface BudgetOptions {
  /** Without it, dice that are not stored count as their average. */
  readonly dice?: DiceSource;
  /** Labels and values that add to one domain. */
  readonly handLaid?: { readonly domain: Domain; readonly values: HandLaid };
  readonly hindsight?: Hindsight;
}

/** Runs one stage of a budget that is sound so far. */
function tryTo(budget: DomainBudget, stage: () => void): void {
  const outcome = budget.problems.length === 0 && attempt(stage);
  if (outcome instanceof RuleError) budget.problems.push({ ...problemOf(outcome), domain: budget.domain.name });
}

/** One domain's budget with its own income alone, which needs no other domain to be sound. */
export function incomeOf(campaign: Campaign, domain: Domain, options: BudgetOptions = {}): DomainBudget {
  const { dice, handLaid, hindsight } = options;
  const budget = new DomainBudget(
    campaign,
    domain,
    dice,
    handLaid?.domain === domain ? handLaid.values : undefined,
    hindsight,
  );
  for (const problem of campaign.problems)
    if ((problem.domain ?? domain.name) === domain.name) budget.problems.push(problem);
  tryTo(budget, () => domain.book.income(budget));
  tryTo(budget, () => postOwnIncome(budget));
  return budget;
}

function payeesOf(budget: DomainBudget, budgetNamed: BudgetNamed): Payees {
  const { domain } = budget;
  const named = (column: string): DomainBudget | undefined =>
    within(domain.facts, column, () => budgetNamed(namedIn(domain, column)));
  // A liege must exist even where it is paid nothing.
  named("Liege");
  const payees: Record<string, DomainBudget | undefined> = {};
  for (const column of duesColumnsOf(domain)) payees[column] = named(column);
  for (const line of ownDebts(budget, "dues"))
    payees[payeeKey(line)] = within(line, "To", () => budgetNamed(payeeOf(line, domain)));
  return payees;
}

/** Orders budgets so that each comes before those who take its dues. The members of a loop get a problem each. */
function bottomUp(payees: ReadonlyMap<DomainBudget, Payees>): DomainBudget[] {
  const topDown = new Set<DomainBudget>();
  const visit = (budget: DomainBudget | undefined, path: readonly DomainBudget[], column: string): void => {
    if (!budget || topDown.has(budget)) return;
    if (path.includes(budget)) {
      const loop = path.slice(path.indexOf(budget));
      const chain = [...loop, budget].map(({ domain }) => domain.name).join(" → ");
      const isCell = column in budget.domain.facts;
      const remedy = isCell
        ? `One of them needs another ${column.toLowerCase()}.`
        : `Make a cost of the dues in ${column}.`;
      const reason = `these domains answer to each other in a loop: ${chain}. ${remedy}`;
      for (const { problems, domain } of loop)
        problems.push({ raw: domain.facts.raw, column: isCell ? column : undefined, reason, domain: domain.name });
      return;
    }
    for (const [column, payee] of Object.entries(payees.get(budget) ?? {})) visit(payee, [...path, budget], column);
    topDown.add(budget);
  };
  for (const budget of [...payees.keys()].reverse()) visit(budget, [], "Liege");
  return [...topDown].reverse();
}

function checkOverrides(budget: DomainBudget): void {
  const stray = budget.overrides.find((override) => !budget.overridden.has(override));
  if (!stray) return;
  const names = budget.lines
    .filter((line) => line.section in budget.totals && !isReceived(line))
    .map(({ name }) => name);
  const close = nearest(stray.Override, names);
  const hint = close ? `Did you mean ${close}?` : "What another domain pays is overridden on that domain's books.";
  const reason = `${quoted(stray.Override)} is not a line of this month's budget. ${hint}`;
  throw new RowError({ raw: stray.raw, column: "Override", reason });
}

/** The names of those whom a domain pays this month. They come from its cells, since its rows may not have been read. */
export function namesPaidBy({ campaign, domain, month }: DomainBudget): string[] {
  const facts = campaign.tables.get(DOMAINS)?.find((raw) => keyOfRow(raw) === keyOf(domain.name));
  return [
    ...duesColumnsOf(domain).map((column) => textOf(facts && cellOf(facts, column))),
    ...domain.ownLines.flatMap((line) => (isActive(line, month) && payeeOf(line, domain)) || []),
    ...domain.loans.flatMap((loan) => (isRunning(loan, month) && loan.Lender) || []),
    ...domain.payments.flatMap((payment) => (fallsIn(payment, month) && payment.To) || []),
  ];
}

/** A domain with a problem has paid nothing, so those whom it pays have no totals either, nor those whom they pay. */
function holdUpPayees(byDomain: ReadonlyMap<Domain | undefined, DomainBudget>): void {
  const unsound = [...byDomain.values()].filter(({ problems }) => problems.length > 0);
  for (const budget of unsound) {
    for (const name of namesPaidBy(budget)) {
      const payee = byDomain.get(budget.campaign.domainNamed(name));
      if (!payee || payee.problems.length > 0) continue;
      const reason = `Its totals wait on ${budget.domain.name}, which has a problem.`;
      payee.problems.push({ reason, domain: payee.domain.name });
      unsound.push(payee);
    }
  }
}

/** Works out the open month for every domain, vassals before their lieges, so that one payment is on both books. */
export function budgetOf(campaign: Campaign, options: BudgetOptions = {}): OpenMonth {
  const active = campaign.domains.filter(({ facts }) => isActive(facts, campaign.month));
  const byDomain = new Map(active.map((domain) => [domain, incomeOf(campaign, domain, options)]));
  const budgets = [...byDomain.values()];
  const budgetNamed: BudgetNamed = (name) => {
    const domain = name === undefined || isOutside(name) ? undefined : campaign.domainNamed(name);
    if (!domain || byDomain.has(domain)) return domain && byDomain.get(domain);
    throw new RuleError(`${domain.name} does not exist in ${showMonth(campaign.calendar, campaign.month)}.`);
  };

  const payees = new Map<DomainBudget, Payees>();
  for (const budget of budgets) {
    const found = attempt(() => payeesOf(budget, budgetNamed));
    payees.set(budget, found instanceof RuleError ? {} : found);
    if (found instanceof RuleError) budget.problems.push({ ...problemOf(found), domain: budget.domain.name });
    tryTo(budget, () => postPayments(budget, budgetNamed));
    tryTo(budget, () => postDebts(budget, budgetNamed));
  }

  for (const budget of bottomUp(payees)) {
    tryTo(budget, () => budget.domain.book.settle(budget, payees.get(budget) ?? {}));
    tryTo(budget, () => postOwnRest(budget, payees.get(budget) ?? {}, budgetNamed));
    tryTo(budget, () => postCostRises(budget));
    tryTo(budget, () => checkOverrides(budget));
  }
  if (campaign.problems.length === 0 && budgets.every(({ problems }) => problems.length === 0))
    return { budgets, problems: [] };
  const problems = [...new Set([...campaign.problems, ...budgets.flatMap((budget) => budget.problems)])];
  holdUpPayees(byDomain);
  return { budgets, problems };
}
