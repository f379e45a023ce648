import { attempt, RuleError } from "../../core/errors";
import { keyOf, nearest } from "../../core/names";
import { quoted } from "../../core/words";
import { RULEBOOKS } from "../../edition/books";
import { showMonth } from "../../core/calendar";
import { type Campaign, type Domain, fallsIn, isActive } from "../campaign/campaign";
import { textOf } from "../../core/cell";
import { cellOf, keyOfRow, type Problem, problemOf, RowError, within } from "../tables/rows";
import { DOMAINS, isOutside } from "../tables/domains";
import { owesLiege, type Payees } from "./dues";
import type { HandLaid } from "./hand-laid";
import { type DiceSource, Page } from "../campaign/domain-budget";
import { type PageNamed, postPayments } from "./transfers";

/** The open month of every domain that exists in it. */
export interface Budget {
  /** In the order of Domains. */
  readonly pages: readonly Page[];
  /** Each problem once. A page's own list also says when it waits on a vassal. */
  readonly problems: readonly Problem[];
}

export interface BudgetOptions {
  /** Without it, dice that are not stored count as their average. */
  readonly dice?: DiceSource;
  /** Labels and values that add to one domain. */
  readonly handLaid?: { readonly domain: Domain; readonly values: HandLaid };
}

/** Runs one stage of a page that is sound so far. */
function tryTo(page: Page, stage: () => void): void {
  const outcome = page.problems.length === 0 && attempt(stage);
  if (outcome instanceof RuleError) page.problems.push({ ...problemOf(outcome), domain: page.domain.name });
}

/** One domain's page with its own income alone, which needs no other domain to be sound. */
export function incomeOf(campaign: Campaign, domain: Domain, { dice, handLaid }: BudgetOptions = {}): Page {
  const page = new Page(campaign, domain, dice, handLaid?.domain === domain ? handLaid.values : undefined);
  for (const problem of campaign.problems)
    if ((problem.domain ?? domain.name) === domain.name) page.problems.push(problem);
  tryTo(page, () => RULEBOOKS[domain.book].income(page));
  return page;
}

function payeesOf(page: Page, pageNamed: PageNamed): Payees {
  const { facts } = page.domain;
  const liege = within(facts, "Liege", () => pageNamed(facts.Liege));
  const church = within(facts, "Church", () => pageNamed(facts.Church));
  if (church && church.domain.facts.Kind !== "theocracy") {
    const reason = `${church.domain.name} is not a theocracy. Set its Kind, or leave this blank.`;
    throw new RowError({ raw: facts.raw, column: "Church", reason });
  }
  return { liege, church };
}

/** Orders pages so that each comes before its liege and its church. The members of a loop get a problem each. */
function bottomUp(payees: ReadonlyMap<Page, Payees>): Page[] {
  const topDown = new Set<Page>();
  const visit = (page: Page | undefined, path: readonly Page[], column: string): void => {
    if (!page || topDown.has(page)) return;
    if (path.includes(page)) {
      const loop = path.slice(path.indexOf(page));
      const chain = [...loop, page].map(({ domain }) => domain.name).join(" → ");
      const reason = `these domains answer to each other in a loop: ${chain}. One of them needs another ${column.toLowerCase()}.`;
      for (const { problems, domain } of loop)
        problems.push({ raw: domain.facts.raw, column, reason, domain: domain.name });
      return;
    }
    const { liege, church } = payees.get(page) ?? {};
    // A theocracy may stand under the very lord whose tithe it takes, since it pays him nothing.
    if (owesLiege(page.domain)) visit(liege, [...path, page], "Liege");
    visit(church, [...path, page], "Church");
    topDown.add(page);
  };
  for (const page of [...payees.keys()].reverse()) visit(page, [], "Liege");
  return [...topDown].reverse();
}

function checkOverrides(page: Page): void {
  const stray = page.overrides.find((override) => !page.overridden.has(override));
  if (!stray) return;
  const names = page.lines.filter((line) => line.section in page.totals && !line.isReceived).map(({ name }) => name);
  const close = nearest(stray.Override, names);
  const hint = close ? `Did you mean ${close}?` : "What another domain pays is overridden on that domain's books.";
  const reason = `${quoted(stray.Override)} is not a line of this month's budget. ${hint}`;
  throw new RowError({ raw: stray.raw, column: "Override", reason });
}

/** The names of those whom a domain pays this month. They come from its cells, since its rows may not have been read. */
function namesPaidBy({ campaign, domain, month }: Page): string[] {
  const facts = campaign.tables.get(DOMAINS)?.find((raw) => keyOfRow(raw) === keyOf(domain.name));
  const columns = domain.facts.Liege !== undefined && !owesLiege(domain) ? ["Church"] : ["Liege", "Church"];
  return [
    ...columns.map((column) => textOf(facts && cellOf(facts, column))),
    ...domain.payments.flatMap((payment) => (fallsIn(payment, month) && payment.To) || []),
  ];
}

/** A domain with a problem has paid nothing, so those whom it pays have no totals either, nor those whom they pay. */
function holdUpPayees(byDomain: ReadonlyMap<Domain | undefined, Page>): void {
  const unsound = [...byDomain.values()].filter(({ problems }) => problems.length > 0);
  for (const page of unsound) {
    for (const name of namesPaidBy(page)) {
      const payee = byDomain.get(page.campaign.domainNamed(name));
      if (!payee || payee.problems.length > 0) continue;
      const reason = `Its totals wait on ${page.domain.name}, which has a problem.`;
      payee.problems.push({ reason, domain: payee.domain.name });
      unsound.push(payee);
    }
  }
}

/** Works out the open month for every domain, vassals before their lieges, so that one payment is on both books. */
export function budgetOf(campaign: Campaign, options: BudgetOptions = {}): Budget {
  const active = campaign.domains.filter(({ facts }) => isActive(facts, campaign.month));
  const byDomain = new Map(active.map((domain) => [domain, incomeOf(campaign, domain, options)]));
  const pages = [...byDomain.values()];
  const pageNamed: PageNamed = (name) => {
    const domain = name === undefined || isOutside(name) ? undefined : campaign.domainNamed(name);
    if (!domain || byDomain.has(domain)) return domain && byDomain.get(domain);
    throw new RuleError(`${domain.name} does not exist in ${showMonth(campaign.calendar, campaign.month)}.`);
  };

  const payees = new Map<Page, Payees>();
  for (const page of pages) {
    const found = attempt(() => payeesOf(page, pageNamed));
    payees.set(page, found instanceof RuleError ? {} : found);
    if (found instanceof RuleError) page.problems.push({ ...problemOf(found), domain: page.domain.name });
    tryTo(page, () => postPayments(page, pageNamed));
  }

  for (const page of bottomUp(payees)) {
    tryTo(page, () => RULEBOOKS[page.domain.book].settle(page, payees.get(page) ?? {}));
    tryTo(page, () => checkOverrides(page));
  }
  const problems = [...new Set([...campaign.problems, ...pages.flatMap((page) => page.problems)])];
  if (problems.length > 0) holdUpPayees(byDomain);
  return { pages, problems };
}
