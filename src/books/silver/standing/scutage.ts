import { keyOf } from "../../../core/names";
import { counted } from "../../../core/words";
import { fallsIn, type Payment } from "../../../ledger/campaign/campaign";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { SECRET, shownAsOf, bookLine } from "../../../ledger/campaign/lines";
import { liegeOf, warsOf } from "../../../ledger/campaign/war";
import { SCUTAGE_GOVERNANCE, SCUTAGE_RECOVERY, SCUTAGE_RENEWAL } from "../../dominion/rules/scutage";
import type { StandingBudget } from "./facts";

const paymentsDue = ({ domain, month }: DomainBudget): Payment[] =>
  domain.payments.filter((row) => row["Paid as scutage"] && fallsIn(row, month));

/** Whether scutage is paid for a month, as a sum to the liege or as a holding. */
export const paysScutage = (budget: DomainBudget): boolean =>
  paymentsDue(budget).length > 0 || budget.holdings.some(({ Kind }) => Kind === "scutage");

/** The payments that begin this month. One that runs for a whole campaign counts once. */
const newPayments = ({ domain, month }: StandingBudget): number =>
  domain.payments.filter((row) => row["Paid as scutage"] && row.Month === month).length;

/** The points of Governance that scutage takes this month. */
export const governanceLost = (budget: StandingBudget): number =>
  budget.domain.opening.scutage.lost + newPayments(budget) * SCUTAGE_GOVERNANCE(budget.rules);

/** A liege who is not kept here is taken to be served by any war. */
function servesLiege({ campaign, domain, month }: StandingBudget): boolean {
  const liege = liegeOf(campaign, domain);
  const theirs = liege && warsOf(liege, month).map((war) => keyOf(war["Part of war"]));
  return warsOf(domain, month).some((war) => theirs?.includes(keyOf(war["Part of war"])) ?? true);
}

/** Carries the Governance that scutage has cost, and gives a point back for each year without it. */
export function settleScutage(budget: StandingBudget): void {
  const { rules, monthCells } = budget;
  const [before, paid] = [budget.domain.opening.scutage, newPayments(budget)];
  let lost = governanceLost(budget);
  if (lost === 0 && before.inARow + paid === 0) return;
  const secrecy = paymentsDue(budget).some(shownAsOf) ? SECRET : undefined;
  if (lost > before.lost)
    budget.note(
      bookLine("scutage governance", "Governance"),
      () => `${counted(lost, "point")} down for scutage`,
      secrecy,
    );
  let loyalMonths = lost === 0 || paysScutage(budget) ? 0 : before.loyalMonths + 1;
  if (loyalMonths >= SCUTAGE_RECOVERY(rules)) {
    budget.note(bookLine("loyal service", "Governance"), () => "A point is won back by loyal service");
    [lost, loyalMonths] = [lost - 1, 0];
  }
  const inARow = (servesLiege(budget) ? 0 : before.inARow) + paid;
  if (paid > 0 && inARow >= SCUTAGE_RENEWAL(rules))
    budget.warn(`After ${inARow} payments of scutage in a row, the liege demands that service be formally renewed.`);
  budget.carried.scutage = { lost, loyalMonths, inARow };
  const cells = { "Governance lost": lost, "Loyal months": loyalMonths, "Scutages in a row": inARow };
  for (const [header, figure] of Object.entries(cells)) if (figure > 0) monthCells[header] = figure;
}
