import type { Payees } from "../budget/dues";
import type { DomainBudget } from "./domain-budget";

/** How one book runs a domain's month. Each part fills in the budget, and throws a RuleError for bad input. */
export interface Rulebook {
  /** The domain's own gross income. It needs nothing from any other domain. */
  income(budget: DomainBudget): void;
  /** Dues, costs and all that carries forward. By now the budget holds what vassals and other domains have paid. */
  settle(budget: DomainBudget, payees: Payees): void;
  /** Adds the warnings that only this book knows of, once the budget is settled. */
  warn?(budget: DomainBudget): void;
}
