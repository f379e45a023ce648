import { NEXT_MONTHS_EVENT, NEXT_YEARS_EVENTS } from "../../silver/ledger/coming-events";
import { INVASION, PLAGUE, POPULATION_GROWTH } from "./growth";
import { CLEARING, THINNING } from "./logging";
import { MIGRATION, PROMOTION } from "./migration";
import { DEPLETION } from "./mines";
import type { YearStep } from "../../../ledger/campaign/year-step";
import { NEW_VILLAGES } from "./villages";
import { YEARLY_INCOMES } from "../../../ledger/close/yearly-incomes";

/** In the order that they are taken. */
export const YEAR_STEPS: readonly YearStep[] = [
  POPULATION_GROWTH,
  PLAGUE,
  INVASION,
  MIGRATION,
  PROMOTION,
  NEW_VILLAGES,
  THINNING,
  CLEARING,
  DEPLETION,
  YEARLY_INCOMES,
  NEXT_YEARS_EVENTS,
  NEXT_MONTHS_EVENT,
];
