import type { Rulebook } from "../books/rulebook";
import { postHoldings } from "../budget/holdings";
import { postProjectCosts } from "../budget/projects";

export const KINGDOM: Rulebook = { income: (page) => postHoldings(page), settle: (page) => postProjectCosts(page) };
