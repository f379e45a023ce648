import { HOLDINGS } from "./holdings";
import { EVENTS, OVERRIDES, PAYMENTS, ROLLS } from "./dated";
import { DOMAINS } from "./domains";
import { FORCES } from "./forces";
import { MONTHS } from "./history";
import { HEXES, SETTLEMENTS } from "./land";
import { PROJECTS } from "./projects";
import { CAMPAIGN, HOUSE_RULES } from "./settings";
import type { TableSpec } from "./spec";

/** The tables whose rows a domain owns, by the part of its estate that they fill. */
export const ESTATE_TABLES = {
  hexes: HEXES,
  settlements: SETTLEMENTS,
  holdings: HOLDINGS,
  forces: FORCES,
  projects: PROJECTS,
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
  HOUSE_RULES,
  MONTHS,
];
