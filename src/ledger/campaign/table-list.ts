import { HOLDINGS } from "./holdings";
import { EVENTS, OVERRIDES, PAYMENTS, ROLLS } from "../tables/dated";
import { DOMAINS } from "../tables/domains";
import { FORCES } from "../tables/forces";
import { MONTHS } from "../tables/history";
import { HEXES, SETTLEMENTS } from "../tables/land";
import { PROJECTS } from "../tables/projects";
import { CAMPAIGN, HOUSE_RULES } from "../tables/settings";
import type { TableSpec } from "../tables/spec";
import { OWN_LINES } from "../tables/own-lines";
import { LOANS } from "../tables/loans";

/** The tables whose rows a domain owns, by the part of its estate that they fill. */
export const ESTATE_TABLES = {
  hexes: HEXES,
  settlements: SETTLEMENTS,
  holdings: HOLDINGS,
  forces: FORCES,
  projects: PROJECTS,
  loans: LOANS,
  events: EVENTS,
  payments: PAYMENTS,
  overrides: OVERRIDES,
  rolls: ROLLS,
};

/** Every table that the budget reads, in the order of their sheets. */
export const TABLE_LIST: readonly TableSpec[] = [
  CAMPAIGN,
  DOMAINS,
  ...Object.values(ESTATE_TABLES),
  OWN_LINES,
  HOUSE_RULES,
  MONTHS,
];
