import { headsOf, type Paid, totalPay } from "./payroll";
import { type Fief, type FiefBudget, type FiefFacts, isFiefBudget } from "./facts";
import { type Rated, reckon, type Term } from "../../../ledger/budget/rated";
import { GROSS, GROSS_WITH_VASSALS } from "../../../ledger/budget/measures";
import { shownAsOf, bookLine, SECRET } from "../../../ledger/campaign/lines";
import type { DomainBudget, Measure } from "../../../ledger/campaign/domain-budget";
import { RowError } from "../../../ledger/tables/rows";
import { payDue } from "../../../ledger/budget/dues";
import { counted, showMoney } from "../../../core/words";
import type { Payees } from "../../../ledger/campaign/rulebook";
import { finishDues } from "../../../ledger/budget/own-lines";
import type { Listing } from "../../../core/listing";

/** A theocracy answers only to its Immortal, and an order pays its monarch in service. */
const paysLieges = ({ facts }: Fief): boolean => facts.Kind !== "theocracy" && facts.Kind !== "order";

export const owesLiege = (domain: Fief): boolean => domain.facts.Liege !== undefined && paysLieges(domain);

/** A theocracy keeps its tithes, unless it answers to a higher church. */
export const owesChurch = ({ facts }: Fief): boolean => facts.Kind !== "theocracy" || facts.Church !== undefined;

/** A theocracy may stand under the very lord whose tithe it takes, since it pays him nothing. */
export const duesColumns = (domain: Fief): string[] => (paysLieges(domain) ? ["Liege", "Church"] : ["Church"]);

const isChurch = ({ domain }: FiefBudget): boolean => domain.facts.Kind === "theocracy";

/** Vassals have tithed their own income already. What a theocracy receives is itself tithe, and is passed up. */
const TITHED: Measure<FiefFacts> = {
  name: "tithed income",
  of: (budget) => (isChurch(budget) ? GROSS_WITH_VASSALS : GROSS).of(budget),
  native: (page) => (isChurch(page.budget) ? GROSS_WITH_VASSALS : GROSS).native?.(page) ?? "",
  once: (budget) => (isChurch(budget) ? GROSS_WITH_VASSALS : GROSS).once?.(budget) ?? 0,
};

/** The figure of a book that is a due's rate. */
type Share = (domain: Fief) => readonly [table: Listing, row?: string];

const shareOf = (measure: Measure<FiefFacts>, share: Share): Term<FiefFacts> => ({
  measure,
  rate({ domain, rules }) {
    const [table, row = ""] = share(domain);
    return table.value(rules, row, table.columns(rules).all[0] ?? "") as number;
  },
  nativeRate: (page) => page.rate(...share(page.domain)),
});

export interface Dues {
  readonly liege: Rated<FiefFacts>;
  readonly church: Rated<FiefFacts>;
}

/** Declares a book's two dues. The liege's falls on everything, what vassals pay included. */
export const duesAt = (liegeName: string, liegeShare: Share, tithe: Share): Dues => ({
  liege: { ...bookLine("liege share", liegeName), terms: [shareOf(GROSS_WITH_VASSALS, liegeShare)] },
  church: { ...bookLine("tithe"), terms: [shareOf(TITHED, tithe)] },
});

function checkChurch({ domain }: FiefBudget, church: DomainBudget | undefined): void {
  if (!church || (isFiefBudget(church) && isChurch(church))) return;
  const reason = `${church.domain.name} is not a theocracy. Set its Kind, or leave this blank.`;
  throw new RowError({ raw: domain.facts.raw, column: "Church", reason });
}

/**
 * Pays the liege and the church, and then the GM's own dues. Each comes off the net, whether met in coin, met in troops
 * or left owing.
 * @param lent The troops whose pay counts towards the liege's share.
 */
export function postDues(budget: FiefBudget, payees: Payees, dues: Dues, lent: readonly Paid[]): void {
  const { domain } = budget;
  checkChurch(budget, payees.Church);
  let total = 0;
  if (owesLiege(domain)) {
    const whole = reckon(budget, dues.liege);
    const inTroops = Math.min(whole.amount, totalPay(lent));
    const troops = (): string => `${counted(headsOf(lent), "soldier")} lent, worth ${showMoney(inTroops, domain.coin)}`;
    const working = (): string => whole.working() + (inTroops > 0 ? `, less ${troops()}` : "");
    total +=
      inTroops + payDue(budget, payees, "Liege", dues.liege, { ...whole, amount: whole.amount - inTroops, working });
    const secret = lent.some(({ force }) => shownAsOf(force)) ? SECRET : undefined;
    if (inTroops > 0)
      payees.Liege?.note(
        { ...bookLine("lent troops", `Troops from ${domain.name}`), party: domain.name },
        troops,
        secret,
      );
  }
  if (owesChurch(domain)) total += payDue(budget, payees, "Church", dues.church, reckon(budget, dues.church));
  finishDues(budget, payees, total);
}
