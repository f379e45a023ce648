import type { Payees } from "../budget/dues";
import type { Page } from "./domain-budget";

/** How one book runs a domain's month. Each part fills in the page, and throws a RuleError for bad input. */
export interface Rulebook {
  /** The domain's own gross income. It needs nothing from any other domain. */
  income(page: Page): void;
  /** Dues, costs and all that carries forward. By now the page holds what vassals and other domains have paid. */
  settle(page: Page, payees: Payees): void;
  /** Adds the warnings that only this book knows of, once the page is settled. */
  warn?(page: Page): void;
}
