import type { Edit, Place } from "../sheets/workbook";
import type { Corner, Part } from "./formula-parts";
import { STATEMENT_NOTE, STATEMENT_SHEET, statementCharts, statementSheet } from "./statement";
import { DOMAIN_AT, PARTS } from "./statement-formulas";
import { YEAR_NOTE, YEAR_SHEET, yearChart, yearSheet } from "./year";
import { CHOOSERS_AT, YEAR_PARTS } from "./year-formulas";

/** A sheet that shows closed months in native formulas. */
export interface Report {
  readonly name: string;
  /** The line under its title, by which it is known whatever it is called. */
  readonly note: string;
  /** Where its domain is chosen. */
  readonly domainAt: Corner;
  /** Its formulas. They go in last: Excel refuses them until every table exists, and `charts` overwrites some. */
  readonly parts: Readonly<Record<string, Part>>;
  /** Parts whose first cell is a label that has stood there in every version. */
  readonly landmarks: readonly Part[];
  /** @param domains The header cell of the Domains table's key column. */
  layout(sheet: string, domains: Place, domain: string): Edit[];
  charts(sheet: string): Edit[];
}

export const STATEMENT: Report = {
  ...{ name: STATEMENT_SHEET, note: STATEMENT_NOTE, domainAt: DOMAIN_AT, parts: PARTS },
  ...{ landmarks: [PARTS.workings, PARTS.lineRows], layout: statementSheet, charts: statementCharts },
};

export const YEAR: Report = {
  ...{ name: YEAR_SHEET, note: YEAR_NOTE, domainAt: CHOOSERS_AT, parts: YEAR_PARTS },
  ...{ landmarks: [YEAR_PARTS.workings, YEAR_PARTS.keys], layout: yearSheet, charts: yearChart },
};

export const REPORTS = [STATEMENT, YEAR];
