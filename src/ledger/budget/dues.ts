import type { Heading, Working } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import type { Domain } from "../campaign/campaign";
import type { Money } from "../../core/money";
import { within } from "../tables/rows";
import { receive } from "./transfers";

/** Who takes a domain's dues, by the column of Domains that names them. One that is not kept here is undefined. */
export type Payees = Readonly<Record<string, DomainBudget | undefined>>;

export const duesColumnsOf = (domain: Domain): readonly string[] => domain.book.duesColumns?.(domain) ?? ["Liege"];

/** The name in one of those columns. */
export const namedIn = ({ facts }: Domain, column: string): string | undefined =>
  (facts as Readonly<Record<string, unknown>>)[column] as string | undefined;

/** Pays one due to whomever a column names, and puts it on their budget too. Gives what it was assessed at. */
export function payDue(
  budget: DomainBudget,
  payees: Payees,
  column: string,
  { rule, name }: Heading,
  { amount, working }: { amount: Money; working: Working },
): Money {
  const payee = payees[column];
  const heading = { rule, name, party: payee?.domain.name };
  const paid = budget.pay("Dues", heading, amount, working);
  if (payee)
    within(budget.domain.facts, column, () => receive(payee, budget, { ...heading, section: "Vassals", amount: paid }));
  return budget.assessed(heading, amount);
}
