import { RuleError } from "../../core/errors";
import { budgetOf, type OpenMonth } from "../budget/budget";
import { coverOf } from "../budget/holdings";
import { type Campaign, type Domain, isActive } from "../campaign/campaign";
import { activeHoldings } from "../campaign/estate";
import { ESTATE_TABLES } from "../campaign/table-list";
import { changedTables, readTables } from "../reader/read";
import { removeRow } from "../tables/changes";
import { ARREARS } from "../tables/dated";
import { OWN_LINES } from "../tables/own-lines";
import { messageOf, type RawRow } from "../tables/rows";
import { isSecret } from "../tables/secrecy";
import type { TableSpec } from "../tables/spec";

/** A domain's rows that are secret, or that tell of something that has yet to happen. */
function unknownRows(domain: Domain, { month }: Campaign): RawRow[] {
  const { holdings, forces, projects, loans, payments, events, overrides, rolls, ownLines } = domain;
  const atWork = new Set(activeHoldings(domain, month));
  const toCome = [
    ...holdings.filter((holding) => !atWork.has(holding) || coverOf(holding, domain)),
    ...[...forces, ...projects].filter((row) => !isActive(row, month)),
    ...[...loans, ...events].filter(({ Month }) => Month >= month),
    ...payments.filter((payment) => payment.Month >= month && payment["Made for"] !== ARREARS),
    ...[...overrides, ...rolls],
  ];
  const secret = [...forces, ...loans, ...payments, ...events, ...ownLines].filter(({ raw }) =>
    isSecret(raw, domain.reading),
  );
  return [...toCome, ...secret].map(({ raw }) => raw);
}

const DISPENSABLE: readonly (TableSpec | undefined)[] = [...Object.values(ESTATE_TABLES), OWN_LINES];

/**
 * The campaign without the rows that players may not know of, so that nothing worked out from it can tell of them.
 * A row that makes no sense without one of those goes too. The Confidence score is still in it.
 */
export function publicCampaign(whole: Campaign): { campaign: Campaign; openMonth: OpenMonth } {
  let [campaign, rows, problems] = [
    whole,
    whole.domains.flatMap((d) => unknownRows(d, whole)),
    budgetOf(whole).problems,
  ];
  if (problems[0]) throw new RuleError(`Mend the month's problems first. ${messageOf(problems[0])}`);
  for (;;) {
    const removals = rows.map((raw) => removeRow({ raw }));
    campaign = readTables(changedTables(campaign.tables, removals), { books: whole.rules.books });
    const openMonth = budgetOf(campaign);
    problems = openMonth.problems;
    if (!problems[0]) return { campaign, openMonth };
    rows = problems.flatMap(({ raw }) => (raw && DISPENSABLE.includes(raw.spec) ? raw : []));
    if (rows.length === 0)
      throw new RuleError(`The month does not work without its secrets. ${messageOf(problems[0])}`);
  }
}
