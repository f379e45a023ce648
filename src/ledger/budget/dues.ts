import type { Money } from "../../core/money";
import { counted, showMoney, showRate } from "../../core/words";
import type { Domain } from "../campaign/campaign";
import { within } from "../tables/rows";
import { headsOf, type Paid, totalPay } from "../../books/dominion/ledger/payroll";
import type { Working } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import { receive } from "./transfers";

/** Who takes a domain's dues. Either is undefined where it is not kept in this workbook. */
export interface Payees {
  readonly liege?: DomainBudget;
  readonly church?: DomainBudget;
}

/** A theocracy answers only to its Immortal, and an order pays its monarch in service. */
export const owesLiege = ({ facts }: Domain): boolean =>
  facts.Liege !== undefined && facts.Kind !== "theocracy" && facts.Kind !== "order";

/** A theocracy keeps its tithes, unless it answers to a higher church. */
export const owesChurch = ({ facts }: Domain): boolean => facts.Kind !== "theocracy" || facts.Church !== undefined;

/** Pays one due and puts it on the payee's budget too. Gives what it was assessed at. */
export function payDue(
  budget: DomainBudget,
  column: "Liege" | "Church",
  payee: DomainBudget | undefined,
  due: { name: string; amount: Money; working: Working },
): Money {
  const paid = budget.pay("Dues", due.name, due.amount, due.working, { owedTo: payee?.domain.name });
  const line = { section: "Vassals", name: `${due.name} from ${budget.domain.name}`, amount: paid } as const;
  if (payee) within(budget.domain.facts, column, () => receive(payee, budget, line));
  return budget.assessed(due.name, due.amount);
}

/** The two dues as a book names and reckons them. */
export interface DuesRule {
  readonly liegeName: string;
  readonly liegeRate: number;
  readonly titheRate: number;
  liegeShare(gross: Money, fromVassals: Money): Money;
  tithe(gross: Money): Money;
}

/** The dues that fall on some part of a domain's own income. */
export const duesOn = ({ domain }: DomainBudget, income: Money, rule: DuesRule): Money =>
  (owesLiege(domain) ? rule.liegeShare(income, 0) : 0) + (owesChurch(domain) ? rule.tithe(income) : 0);

/** Pays the liege and the church. Gives what the dues came to, whether met in coin, met in troops or left owing. */
export function postDues(budget: DomainBudget, payees: Payees, payroll: readonly Paid[], rule: DuesRule): Money {
  const { domain } = budget;
  const [gross, fromVassals] = [Math.max(0, budget.totals.Income), budget.totals.Vassals];
  // Heard's lieges take no mercenaries in place of salt tax.
  const lent = payroll.filter(
    ({ force, isTroop }) => isTroop && force.Lent && (force.Native || domain.book !== "heard"),
  );
  let total = 0;
  if (owesLiege(domain)) {
    const whole = rule.liegeShare(gross, fromVassals);
    const inTroops = Math.min(whole, totalPay(lent));
    const troops = (): string => `${counted(headsOf(lent), "soldier")} lent, worth ${showMoney(inTroops, domain.coin)}`;
    const working = (): string =>
      `${showRate(rule.liegeRate)} of ${showMoney(gross + fromVassals)}${inTroops > 0 ? `, less ${troops()}` : ""}`;
    total +=
      inTroops + payDue(budget, "Liege", payees.liege, { name: rule.liegeName, amount: whole - inTroops, working });
    if (inTroops > 0) payees.liege?.note(`Troops from ${domain.name}`, troops);
  }
  if (owesChurch(domain)) {
    const base = gross + (domain.facts.Kind === "theocracy" ? fromVassals : 0);
    const working = (): string => `${showRate(rule.titheRate)} of ${showMoney(base)}`;
    total += payDue(budget, "Church", payees.church, { name: "Tithe", amount: rule.tithe(base), working });
  }
  return total;
}
