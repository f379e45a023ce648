import { budgetOf } from "../../src/ledger/budget/budget";
import { afterClose, closeMonth } from "../../src/ledger/close/close";
import type { Draft } from "../../src/ledger/campaign/draft";
import { messageOf } from "../../src/ledger/tables/rows";
import { TABLE_LIST } from "../../src/ledger/campaign/table-list";
import { gridOf, readDraft } from "../../src/edition/drafts";

/** One domain named Vale, with these cells in its row of Domains, these rows in other tables, and these settings. */
export const vale = (book, facts = {}, rows: any = {}, settings = {}): Draft => ({
  settings,
  rows: { ...rows, Domains: [{ Domain: "Vale", Rulebook: book, ...facts }, ...(rows.Domains ?? [])] },
});

/** Every table of a draft, as ranges for a formula. */
export const rangesOf = (draft: Draft) => TABLE_LIST.map((spec) => gridOf(draft, spec));

/** The open month's page of the first domain. A problem throws its message. */
export const pageOf = (draft: Draft) => closeMonth(readDraft(draft)).budgets[0];

export const problemsOf = (draft: Draft) => budgetOf(readDraft(draft)).problems.map(messageOf);

/** A page's money lines in coins, by name. */
export const amountsOf = (budget) =>
  Object.fromEntries(
    budget.lines.filter((line) => line.section in budget.totals).map((line) => [line.name, line.amount / 100]),
  );

/** Closes months one after another in memory, and gives each close. */
export function closes(draft: Draft, months: number, options = {}) {
  let campaign = readDraft(draft);
  return Array.from({ length: months }, () => {
    const close = closeMonth(campaign, options);
    campaign = afterClose(close);
    return close;
  });
}
