import type { YearStep } from "./step";
import { YEARLY_INCOMES } from "./yearly-incomes";

/** In the order that they are taken. */
export const YEAR_STEPS: readonly YearStep[] = [YEARLY_INCOMES];
