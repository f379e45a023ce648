import type { FiefBudget } from "../../dominion/ledger/facts";
import { demesneSize } from "../rules/demesne";
import { familiesOf } from "../rules/people";
import { censusOf } from "../../dominion/ledger/census";

export const demesneOf = (budget: FiefBudget): number =>
  demesneSize(familiesOf(censusOf(budget).people, budget.rules), budget.rules);
