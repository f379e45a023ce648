import { INVASION, PLAGUE, POPULATION_GROWTH } from "./growth";
import { CLEARING, THINNING } from "./logging";
import { MIGRATION, PROMOTION } from "./migration";
import type { YearStep } from "../../../ledger/campaign/year-step";
import { NEW_VILLAGES } from "./villages";
import type { FiefFacts } from "../../dominion/ledger/facts";
import { PROSPECTING } from "./prospecting";

/** What a year does to the land and its people, in the order taken. Silver borrows them. */
export const LAND_STEPS: readonly YearStep<FiefFacts>[] = [
  POPULATION_GROWTH,
  PLAGUE,
  INVASION,
  MIGRATION,
  PROMOTION,
  NEW_VILLAGES,
  THINNING,
  CLEARING,
  PROSPECTING,
];
