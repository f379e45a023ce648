import type { HouseRules } from "../../core/house-rules";
import type { Money } from "../../core/money";
import type { Calendar, Month } from "../../core/calendar";
import type { Reading } from "../../core/fields";
import type { Problem, RawRow, Row, RowOf } from "../tables/rows";
import type { Settings } from "../reader/settings";
import type { EVENTS, OVERRIDES, PAYMENTS, ROLLS } from "../tables/dated";
import type { DOMAINS } from "../tables/domains";
import type { FORCES } from "../tables/forces";
import type { HOLDING_COLUMNS } from "./holding-kind";
import type { HEXES, SETTLEMENTS } from "../tables/land";
import type { PROJECTS } from "../tables/projects";
import type { RulingBookName, TableSpec } from "../tables/spec";

export const MAX_DOMAINS = 200;

export type Hex = RowOf<typeof HEXES>;
export type Settlement = RowOf<typeof SETTLEMENTS>;
/** It also has its kind's ratings. */
export type Holding = Row<typeof HOLDING_COLUMNS>;
export type Force = RowOf<typeof FORCES>;
export type Project = RowOf<typeof PROJECTS>;
export type DomainEvent = RowOf<typeof EVENTS>;
export type Payment = RowOf<typeof PAYMENTS>;
export type Override = RowOf<typeof OVERRIDES>;
export type Roll = RowOf<typeof ROLLS>;

/** What a domain carries from one month into the next. */
export interface Standing {
  readonly treasury: Money;
  readonly confidence: number;
  readonly peak: Money;
  readonly leanMonths: number;
  readonly monthsOnHigh: number;
}

/** A domain's own rows. Dated rows that ended before the open month are left out; later ones are kept. */
export interface Estate {
  readonly hexes: Hex[];
  readonly settlements: Settlement[];
  readonly holdings: Holding[];
  readonly forces: Force[];
  readonly projects: Project[];
  readonly events: DomainEvent[];
  readonly payments: Payment[];
  readonly overrides: Override[];
  readonly rolls: Roll[];
}

export interface Domain extends Estate {
  readonly name: string;
  readonly book: RulingBookName;
  readonly coin: string;
  /** The campaign's house rules, then this domain's own. */
  readonly rules: HouseRules;
  readonly reading: Reading;
  /** Its row of Domains. */
  readonly facts: RowOf<typeof DOMAINS>;
  /** As of the start of the open month. */
  readonly opening: Standing;
  /** Its latest row of Months, for a rulebook that carries more than `opening`. */
  readonly lastMonth?: RawRow;
}

/** The rows of each table that was given. */
export type Tables = ReadonlyMap<TableSpec, readonly RawRow[]>;

export interface Campaign {
  readonly settings: Settings;
  readonly calendar: Calendar;
  /** The open month: the one after the last in Months. */
  readonly month: Month;
  /** False without a Campaign table, where `month` is a placeholder and there is no season. */
  readonly isDated: boolean;
  /** The house rules that hold for every domain. */
  readonly rules: HouseRules;
  /** In the order of their rows, those not yet begun and those ended included. */
  readonly domains: readonly Domain[];
  readonly problems: readonly Problem[];
  readonly tables: Tables;
  /** The domain that a name spells, if any. */
  domainNamed(name: string): Domain | undefined;
}

/** Whether a row with From and Until columns counts in a month. */
export const isActive = (row: { readonly From?: Month; readonly Until?: Month }, month: Month): boolean =>
  (row.From ?? -Infinity) <= month && month <= (row.Until ?? Infinity);

/** Whether a dated row counts in a month. With no Until it lasts one month. */
export const fallsIn = (row: { readonly Month: Month; readonly Until?: Month }, month: Month): boolean =>
  row.Month <= month && month <= (row.Until ?? row.Month);
