import { isBlank, textOf } from "../../core/cell";
import { RuleError } from "../../core/errors";
import { namesPaidBy } from "../budget/budget";
import { OVERDRAFT_INTEREST } from "../budget/debt-rules";
import type { Domain } from "../campaign/campaign";
import type { DomainBudget } from "../campaign/domain-budget";
import { BeyondFormulas, type Binder, DomainPage } from "../campaign/domain-page";
import { isReceived } from "../campaign/lines";
import { Inputs, type TableSite } from "../page/inputs";
import { rangeOf, tidied, UNREAD } from "../page/slots";
import { LOANS } from "../tables/loans";
import { cellOf, type RawRow } from "../tables/rows";
import { HOUSE_RULES } from "../tables/settings";
import type { TableSpec } from "../tables/spec";
import { isCovered } from "./coverage";
import { listEstate, listStored, MOST_PLACES } from "./estate";
import { missingFrom, store } from "./posting";
import { postOwnIncome, postOwnRest, postPayments, storeFrom } from "./rows";

/** Spare rows cost every page some dozens of formulas. */
const MOST_DOMAINS_WITH_SPARE_ROWS = 6;
const SPARE_RULES = 3;

export interface Pages {
  readonly pages: readonly DomainPage[];
  readonly inputs: Inputs;
  /** The live pages whose figures reach a page, directly or through others. */
  payersOf(page: DomainPage): DomainPage[];
}

/** The rules for all domains, and then a domain's own. */
function rulesFor({ campaign, domain }: DomainBudget): RawRow[] {
  const rows = campaign.tables.get(HOUSE_RULES) ?? [];
  return [
    ...rows.filter((raw) => isBlank(cellOf(raw, "Domain"))),
    ...rows.filter((raw) => campaign.domainNamed(textOf(cellOf(raw, "Domain"))) === domain),
  ];
}

function followHouseRules(page: DomainPage): void {
  const { inputs, hasSpareRows } = page.binder;
  const spare = hasSpareRows ? inputs.spareRows(HOUSE_RULES, SPARE_RULES) : [];
  const isOurs = spare.map((raw) => page.owns(raw, ["Rule", "Value"], true));
  const [keys = [], values = []] = ["Rule", "Value"].map((header) =>
    spare.map((raw, at) => {
      const cell = inputs.read([raw], header);
      const read =
        header === "Rule"
          ? `IF(${tidied(cell)}="",${UNREAD},${tidied(cell)})`
          : `IF(ISNUMBER(${cell}),${cell},${UNREAD})`;
      return page.working(`Added ${header.toLowerCase()}`, {
        native: `IFERROR(IF(${isOurs[at]}=1,${read},""),${UNREAD})`,
      });
    }),
  );
  const added = spare.length > 0 ? { keys: rangeOf(keys), values: rangeOf(values) } : undefined;
  const addable = page.rates.follow(rulesFor(page.budget), inputs, added);
  if (added) {
    const list = page.working("Rules that may be added", `||${addable.join("|")}|`);
    const isKnown = keys.map((key) => `ISNUMBER(FIND("|"&${key}&"|",${list}))`);
    page.doubtIf(
      `NOT(AND(${isKnown}))`,
      "House rules has a new rule that this sheet has no formula for. Open the workbook with Reeve.",
    );
    page.watch(HOUSE_RULES.name, added.values);
  }
  for (const [, slot] of page.rates.slots) if (typeof slot.content === "object") page.watch(HOUSE_RULES.name, slot);
}

function postMonth(page: DomainPage): void {
  const { budget, domain } = page;
  domain.book.native?.income(page);
  postOwnIncome(page);
  postPayments(page);
  storeFrom(page, LOANS);
  // The interest is stored, so a treasury that would bear any must hold still.
  if (OVERDRAFT_INTEREST(budget.rules) > 0 && domain.opening.treasury >= 0)
    page.doubtIf(`${page.opening}<0`, "Interest on an overdraft has no formula here. Open the workbook with Reeve.");
  store(page, ({ rule }) => rule === "overdraft interest");
  domain.book.native?.settle(page);
  postOwnRest(page);
}

function finish(page: DomainPage): void {
  // What a live page pays is here already, so the rest comes of stored lines.
  store(page, isReceived);
  if (missingFrom(page).length > 0) throw new BeyondFormulas();
  for (const step of page.lastSteps) step();
  followHouseRules(page);
}

/** The domains that can be reached from some, those included. */
function reached(from: Iterable<Domain>, next: (domain: Domain) => readonly Domain[]): Set<Domain> {
  const all = new Set(from);
  for (const domain of all) for (const other of next(domain)) all.add(other);
  return all;
}

/**
 * The pages of some domains, for a month with no problems.
 * @param stored Domains whose pages are to have no formulas, whatever their books allow.
 */
export function pagesOf(
  budgets: readonly DomainBudget[],
  wanted: readonly Domain[],
  siteOf: (spec: TableSpec) => TableSite | undefined,
  stored: readonly Domain[] = [],
): Pages {
  const payers = new Map<Domain | undefined, Domain[]>();
  for (const budget of budgets) {
    for (const payee of new Set(namesPaidBy(budget).map((name) => budget.campaign.domainNamed(name))))
      payers.set(payee, [...(payers.get(payee) ?? []), budget.domain]);
  }
  const payersOf = (domain: Domain): Domain[] => payers.get(domain) ?? [];
  const canBeLive = (budget: DomainBudget): boolean =>
    wanted.includes(budget.domain) &&
    Math.max(budget.domain.hexes.length, budget.domain.settlements.length) <= MOST_PLACES &&
    isCovered(budget);
  // A stored figure must not move, so neither may anything that is paid to a domain whose figures are stored.
  const needed = reached(wanted, payersOf);
  const fixed = budgets.filter((budget) => needed.has(budget.domain) && !canBeLive(budget)).map(({ domain }) => domain);
  const frozen = reached([...fixed, ...stored], payersOf);
  const isLive = ({ domain }: DomainBudget): boolean => wanted.includes(domain) && !frozen.has(domain);

  const inputs = new Inputs(siteOf);
  const binder: Binder = {
    inputs,
    hasSpareRows: budgets.length <= MOST_DOMAINS_WITH_SPARE_ROWS && budgets.every(isLive),
    pageOf: (name) => live.find(({ domain }) => domain.name === name),
  };
  const pages = budgets.flatMap((budget) =>
    wanted.includes(budget.domain) ? new DomainPage(budget, binder, isLive(budget)) : [],
  );
  const live: DomainPage[] = pages.filter((page) => page.isLive);
  for (const stage of [postMonth, finish]) {
    for (const page of live) {
      try {
        stage(page);
      } catch (error) {
        if (!(error instanceof BeyondFormulas || error instanceof RuleError)) throw error;
        return pagesOf(budgets, wanted, siteOf, [...stored, page.domain]);
      }
    }
  }
  for (const page of pages.filter((each) => !each.isLive)) {
    store(page, () => true);
    listStored(page);
  }
  for (const page of pages) listEstate(page);
  for (const budget of budgets.filter((each) => !isLive(each)))
    for (const raw of [...rulesFor(budget), ...budget.domain.ownLines.map((line) => line.raw)]) inputs.pin(raw);

  return {
    pages,
    inputs,
    payersOf(page) {
      const all = reached([page.domain], payersOf);
      return live.filter((other) => other !== page && all.has(other.domain));
    },
  };
}
