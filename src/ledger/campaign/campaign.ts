import type { HouseRules } from "../../core/house-rules";
import type { Money } from "../../core/money";
import type { Calendar, Month } from "../../core/calendar";
import type { Reading } from "../../core/fields";
import type { Problem, RawRow, Row, RowOf } from "../tables/rows";
import type { EVENTS, OVERRIDES, PAYMENTS, ROLLS } from "../tables/dated";
import type { DOMAINS } from "../tables/domains";
import type { FORCES } from "../tables/forces";
import type { HOLDING_COLUMNS } from "./holding-kind";
import type { HEXES, SETTLEMENTS } from "../tables/land";
import type { PROJECTS } from "../tables/projects";
import type { TableSpec } from "../tables/spec";
import type { Rulebook } from "./rulebook";
import type { Settings } from "../tables/settings";
import type { OWN_LINES } from "../tables/own-lines";
import type { LOANS } from "../tables/loans";

export const MAX_DOMAINS = 200;

/** What one book adds to the ledger's types: its own capabilities, the values of its columns, and what it carries. */
export interface Facts {
  readonly book: unknown;
  readonly domain: unknown;
  readonly hex: unknown;
  readonly settlement: unknown;
  readonly force: unknown;
  readonly project: unknown;
  readonly event: unknown;
  /** Its columns of Months. */
  readonly month: unknown;
  readonly carried: unknown;
  readonly handLaid: unknown;
}

export type Hex<F extends Facts = Facts> = RowOf<typeof HEXES> & F["hex"];
export type Settlement<F extends Facts = Facts> = RowOf<typeof SETTLEMENTS> & F["settlement"];
/** It also has its kind's ratings. */
export type Holding = Row<typeof HOLDING_COLUMNS>;
export type Force<F extends Facts = Facts> = RowOf<typeof FORCES> & F["force"];
export type Project<F extends Facts = Facts> = RowOf<typeof PROJECTS> & F["project"];
export type DomainEvent<F extends Facts = Facts> = RowOf<typeof EVENTS> & F["event"];
export type Payment = RowOf<typeof PAYMENTS>;
export type Override = RowOf<typeof OVERRIDES>;
export type Loan = RowOf<typeof LOANS>;
export type OwnLine = RowOf<typeof OWN_LINES>;
export type Roll = RowOf<typeof ROLLS>;

/** What a domain carries from one month into the next, besides its treasury. Confidence is 0 under a book with none. */
export type Carried<F extends Facts = Facts> = { confidence: number } & F["carried"];

/** A domain's own rows. Dated rows that ended before the open month are left out; later ones are kept. */
export interface Estate<F extends Facts = Facts> {
  readonly hexes: Hex<F>[];
  readonly settlements: Settlement<F>[];
  readonly holdings: Holding[];
  readonly forces: Force<F>[];
  readonly projects: Project<F>[];
  readonly events: DomainEvent<F>[];
  readonly loans: Loan[];
  readonly payments: Payment[];
  readonly overrides: Override[];
  readonly rolls: Roll[];
}

export interface Domain<F extends Facts = Facts> extends Estate<F> {
  readonly name: string;
  readonly book: Rulebook & F["book"];
  readonly coin: string;
  /** The campaign's house rules, then this domain's own. */
  readonly rules: HouseRules;
  readonly reading: Reading;
  /** Its row of Domains. */
  readonly facts: RowOf<typeof DOMAINS> & F["domain"];
  /** As of the start of the open month. */
  readonly opening: { readonly treasury: Money } & Readonly<Carried<F>>;
  /** Those that are its own, and those for every domain in its coin. */
  readonly ownLines: OwnLine[];
  /** Its latest row of Months. */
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

/** The name that stands in for a blank Domain: that of the only domain, if there is just one. */
export const soleDomainOf = ({ domains: [only, other] }: Campaign): string => (only && !other ? only.name : "");
