import { attempt, RuleError } from "../../core/errors";
import type { HouseRule, HouseRules } from "../../core/house-rules";
import { keyOf } from "../../core/names";
import { listed, quoted, showNumber } from "../../core/words";
import {
  type Calendar,
  endsYear,
  type Month,
  monthAt,
  monthOfYear,
  readMonth,
  showMonth,
  yearOf,
} from "../../core/calendar";
import { type Campaign, type Domain, type Estate, MAX_DOMAINS, type Tables } from "../campaign/campaign";
import { type Cell, isBlank, textOf, valueOf } from "../../core/cell";
import { looseRow } from "../tables/changes";
import { ESTATE_TABLES } from "../campaign/table-list";
import { DOMAINS } from "../tables/domains";
import { CARRIED, MONTHS } from "../tables/history";
import { CAMPAIGN, HOUSE_RULES, type Settings } from "../tables/settings";
import type { TableSpec } from "../tables/spec";
import { checkCampaign } from "./checks";
import { HouseRuleRows } from "./house-rule-rows";
import { unmatched } from "../tables/references";
import { RowReader } from "../campaign/row-reader";
import { cellOf, keyOfRow, nameOf, type Problem, type RawRow, type RowOf } from "../tables/rows";
import { readSettings, settingRow } from "./settings";
import { type Book, bookNamed } from "../../core/books";
import { type Rulebook, rulebooksIn } from "../campaign/rulebook";
import { remembered } from "../../core/remembered";
import { coinOf } from "../../core/fields";
import { OWN_LINES } from "../tables/own-lines";
import { isSameList } from "../../core/lists";
import { liesOutside } from "../campaign/sites";
import { EVENTS } from "../tables/dated";

export interface ReadOptions {
  readonly books: readonly Book[];
  /** The book of the one domain that every row belongs to where there is no Domains table. */
  readonly book?: Rulebook;
  readonly inlineRules?: readonly HouseRule[];
}

const NO_ROWS: readonly RawRow[] = [];

/** All that follows from Campaign and House rules alone, and so lasts while those two stand unchanged. */
export class Context {
  readonly problems: Problem[] = [];
  readonly settings: Settings;
  readonly calendar: Calendar;
  readonly houseRules: HouseRuleRows;
  private readonly readers = new Map<HouseRules, Map<Book, RowReader>>();
  private readonly months = new Map<Cell | undefined, Month | undefined>();

  constructor(
    private readonly tables: Tables,
    readonly options: ReadOptions,
  ) {
    const read = readSettings(options.books, tables.get(CAMPAIGN) ?? NO_ROWS, (problem) => this.problems.push(problem));
    [this.settings, this.calendar] = [read.settings, read.calendar];
    this.houseRules = new HouseRuleRows(options.books, tables.get(HOUSE_RULES) ?? NO_ROWS, options.inlineRules ?? []);
  }

  holdsFor(tables: Tables): boolean {
    return [CAMPAIGN, HOUSE_RULES].every((spec) => tables.get(spec) === this.tables.get(spec));
  }

  /** Whether a reading with these options may use it. A domain's bad house rule stays with it, though the domain may go. */
  suits({ books, book, inlineRules }: ReadOptions): boolean {
    const isPlain = !inlineRules?.length && !this.options.inlineRules?.length && this.houseRules.problems.length === 0;
    return isPlain && books === this.options.books && book === this.options.book;
  }

  reader(book: Book, rules: HouseRules): RowReader {
    const known = this.readers.get(rules)?.get(book);
    if (known) return known;
    const reader = new RowReader({ book, rules, calendar: this.tables.has(CAMPAIGN) ? this.calendar : undefined });
    this.readers.set(rules, (this.readers.get(rules) ?? new Map<Book, RowReader>()).set(book, reader));
    return reader;
  }

  /** A cell's month, where it plainly gives one. */
  monthIn(cell: Cell | undefined): Month | undefined {
    const known = this.months.get(cell);
    if (known !== undefined) return known;
    if (!this.months.has(cell)) {
      const month = attempt(() => readMonth(this.calendar, valueOf(cell) ?? ""));
      this.months.set(cell, month instanceof RuleError ? undefined : month);
    }
    return this.months.get(cell);
  }
}

function noMonth(cell: Cell | undefined): string {
  const number = /^Y-?\d+ M(\d+)$/.exec(textOf(cell))?.[1];
  return number
    ? `this month is closed, so a year cannot have fewer than ${number} months. Set the calendar back on the Campaign sheet.`
    : "this is not a month such as Y1 M10.";
}

/** Each domain's latest row of Months. */
function latestMonths(rows: readonly RawRow[], context: Context, problems: Problem[]): Map<string, [Month, RawRow]> {
  const bySpelling = new Map<Cell | undefined, [Month, RawRow]>();
  for (const raw of rows) {
    const close = cellOf(raw, "Close");
    if (isBlank(close) && raw.columns.has("Close")) continue;
    const month = context.monthIn(cellOf(raw, "Month"));
    const domain = cellOf(raw, "Domain");
    if (month === undefined) problems.push({ raw, column: "Month", reason: noMonth(cellOf(raw, "Month")) });
    else if (month >= (bySpelling.get(domain)?.[0] ?? -Infinity)) bySpelling.set(domain, [month, raw]);
  }
  const inOrder = [...bySpelling].sort((a, b) => a[1][0] - b[1][0]);
  return new Map(inOrder.map(([domain, latest]) => [keyOf(textOf(domain)), latest]));
}

/** The month that follows the last closed one. A change to the year's length must neither repeat nor skip a year end. */
function monthAfter([last, raw]: [Month, RawRow], tables: Tables, { calendar }: Context, problems: Problem[]): Month {
  const length = Number(cellOf(raw, "Year length"));
  if (!length || !tables.has(CAMPAIGN)) return last + 1;
  if (monthOfYear(calendar, last) === length) return monthAt(calendar, yearOf(calendar, last) + 1, 1);
  if (endsYear(calendar, last)) {
    const reason = `${showMonth(calendar, last)} was closed in a year of ${length} months, and a shorter year would never have its year end. Set the calendar back, or reopen that month.`;
    problems.push({ raw: settingRow(tables.get(CAMPAIGN) ?? NO_ROWS, "Months in year"), column: "Value", reason });
  }
  return last + 1;
}

function hasEnded(raw: RawRow, month: Month, context: Context): boolean {
  const until = cellOf(raw, "Until");
  const isPast = (cell: Cell | undefined): boolean => (context.monthIn(cell) ?? Infinity) < month;
  // An Until before the row's own month is a slip, which must be read to be reported.
  return isPast(cellOf(raw, "Month")) && (isBlank(until) || isPast(until));
}

const rulebooksOf = remembered(rulebooksIn);

const carriedColumns = remembered((book: Rulebook) => ({ ...CARRIED, ...book.columns?.[MONTHS.name] }));

function readDomain(raw: RawRow, last: RawRow | undefined, context: Context, problems: Problem[]): Domain | undefined {
  const name = nameOf(raw);
  const report = (problem: Problem): number => problems.push({ ...problem, domain: name || undefined });
  const rules = context.houseRules.rulesFor(raw.source < 0 ? "" : name);
  const rulebooks = rulebooksOf(rules.books);
  const book = bookNamed(rulebooks, textOf(cellOf(raw, "Rulebook"))) ?? (rulebooks[0] as Rulebook);
  const reader = context.reader(book, rules);
  // A row that cannot be read still stands for its domain, so that the domain's other rows are checked too.
  const standIn = (): RawRow => looseRow(DOMAINS, { Domain: name, Rulebook: book.name });
  const facts = reader.readWhole(DOMAINS, raw, report) ?? (name && reader.readWhole(DOMAINS, standIn(), report));
  if (!facts) return undefined;
  const carried = last && (reader.read(carriedColumns(book), last, report) as RowOf<typeof MONTHS> | undefined);
  const treasury = carried?.Treasury ?? facts["Opening treasury"];
  const opening = { treasury, confidence: 0, ...book.opening?.(facts, carried) };
  return {
    name,
    book,
    coin: coinOf(reader.reading).label,
    rules,
    reading: reader.reading,
    facts,
    opening,
    lastMonth: last,
    ownLines: [],
    hexes: [],
    settlements: [],
    holdings: [],
    forces: [],
    projects: [],
    loans: [],
    events: [],
    payments: [],
    overrides: [],
    rolls: [],
  };
}

/** A campaign, with what `withChanges` needs to build the next one from it. */
export interface Assembly {
  readonly campaign: Campaign;
  readonly context: Context;
  /** The rows that can still matter. */
  readonly live: Tables;
  /** Each domain's last row of Months. */
  readonly latest: ReadonlyMap<string, [Month, RawRow]>;
}

const ESTATE_PARTS = Object.entries(ESTATE_TABLES) as [keyof Estate, TableSpec][];

/** Builds the typed campaign from its rows. A table that is as it was in a sound `earlier` one is not read again. */
export function assemble(tables: Tables, context: Context, earlier?: Assembly): Assembly {
  const problems = [...context.problems];
  const live = new Map(tables);
  const sound = earlier?.context === context && earlier.campaign.problems.length === 0 ? earlier : undefined;
  const latest =
    sound && sound.campaign.tables.get(MONTHS) === tables.get(MONTHS)
      ? sound.latest
      : latestMonths(tables.get(MONTHS) ?? NO_ROWS, context, problems);
  const closed = [...latest.values()];
  const lastClosed = closed.reduce((last, each) => (last && last[0] > each[0] ? last : each), closed[0]);
  const month = lastClosed ? monthAfter(lastClosed, tables, context, problems) : context.calendar.start;
  if (tables.has(MONTHS))
    live.set(
      MONTHS,
      closed.map(([, raw]) => raw),
    );

  const book = (context.options.book ?? rulebooksIn(context.options.books)[0])?.name;
  const rows = tables.get(DOMAINS) ?? [looseRow(DOMAINS, { Domain: book, Rulebook: book, Liege: "outside" })];
  if (rows.length > MAX_DOMAINS)
    throw new RuleError(`Domains is past the limit of ${showNumber(MAX_DOMAINS)} domains.`);
  const byKey = new Map<string, Domain>();
  for (const raw of rows) {
    const last = latest.get(keyOfRow(raw)) ?? (rows.length === 1 ? latest.get("") : undefined);
    const domain = readDomain(raw, last?.[1], context, problems);
    if (domain && byKey.has(keyOf(domain.name))) problems.push({ raw, column: "Domain", reason: TWICE });
    else if (domain) byKey.set(keyOf(domain.name), domain);
  }
  const domains = [...byKey.values()];
  if (rows.length === 0) problems.push({ reason: "Domains has no rows. Add a domain." });

  const owners = new Map<Cell | undefined, Domain | undefined>();
  const strays = new Map<Cell | undefined, Problem>();
  const ownerOf = (raw: RawRow): Domain | undefined => {
    const cell = cellOf(raw, "Domain");
    const known = owners.get(cell);
    if (known) return known;
    if (!owners.has(cell)) {
      const isSole = !tables.has(DOMAINS) || (isBlank(cell) && rows.length === 1);
      owners.set(cell, isSole ? domains[0] : byKey.get(keyOf(textOf(cell))));
    }
    const owner = owners.get(cell);
    if (owner || rows.length === 0 || liesOutside(raw)) return owner;
    const problem = strays.get(cell) ?? ownerless(raw, domains);
    if (raw.spec !== MONTHS) strays.set(cell, problem);
    problems.push({ ...problem, raw });
    return undefined;
  };
  for (const [at, raw] of closed) if (at === lastClosed?.[0]) ownerOf(raw);
  for (const raw of context.houseRules.rows) if (!isBlank(cellOf(raw, "Domain"))) ownerOf(raw);

  const before = sound?.live.get(DOMAINS) === rows ? sound.campaign.domains : undefined;
  const isOver = (raw: RawRow): boolean => hasEnded(raw, month, context);
  // The year end looks back on the year's events of some kinds, and on its logging.
  const isRecalled = (raw: RawRow): boolean =>
    ["Kind", "Change to land"].some((header) => !isBlank(cellOf(raw, header))) &&
    yearOf(context.calendar, context.monthIn(cellOf(raw, "Month")) ?? month) === yearOf(context.calendar, month);
  for (const [part, spec] of ESTATE_PARTS) {
    const all = tables.get(spec) ?? NO_ROWS;
    const current = spec.dated && tables.has(CAMPAIGN) && all.some(isOver) ? all.filter((raw) => !isOver(raw)) : all;
    if (current !== all)
      live.set(spec, spec === EVENTS ? all.filter((raw) => !isOver(raw) || isRecalled(raw)) : current);
    const isUnchanged = before !== undefined && current === sound?.live.get(spec);
    for (const raw of isUnchanged ? NO_ROWS : current) {
      const owner = ownerOf(raw);
      const report = (problem: Problem): number => problems.push({ ...problem, domain: owner?.name });
      const row = owner && context.reader(owner.book, owner.rules).readWhole(spec, raw, report);
      if (row) (owner[part] as unknown[]).push(row);
    }
    // A list that holds the same rows stays the same object, so that its index, checks and census stand.
    domains.forEach((domain: Record<keyof Estate, unknown[]>, at) => {
      const list = before?.[at]?.[part];
      if (list && (isUnchanged || isSameList(list, domain[part]))) domain[part] = list;
    });
  }

  for (const raw of tables.get(OWN_LINES) ?? NO_ROWS) {
    const isShared = tables.has(DOMAINS) && isBlank(cellOf(raw, "Domain"));
    for (const owner of isShared ? sharing(raw, domains, problems) : [ownerOf(raw) ?? []].flat()) {
      const row = context
        .reader(owner.book, owner.rules)
        .readWhole(OWN_LINES, raw, (problem) => problems.push({ ...problem, domain: owner.name }));
      if (row) owner.ownLines.push(row);
    }
  }

  const { settings, calendar, houseRules } = context;
  const campaign: Campaign = {
    settings,
    calendar,
    month,
    isDated: tables.has(CAMPAIGN),
    rules: houseRules.common,
    domains,
    problems,
    tables,
    domainNamed: finderIn(byKey),
  };
  problems.push(...houseRules.problems);
  checkCampaign(campaign, (problem) => problems.push(problem), before);
  return { campaign, context, live, latest };
}

/** Made apart from `assemble`, or each campaign would keep alive the one that it was built on. */
const finderIn =
  (byKey: ReadonlyMap<string, Domain>): Campaign["domainNamed"] =>
  (name) =>
    byKey.get(keyOf(name));

/** The domains that an own line with no Domain holds for. */
function sharing(raw: RawRow, domains: readonly Domain[], problems: Problem[]): Domain[] {
  const coin = textOf(cellOf(raw, "Coin")) || (domains[0]?.coin ?? "");
  const found = domains.filter((domain) => keyOf(domain.coin) === keyOf(coin));
  const coins = listed([...new Set(domains.map((domain) => domain.coin))], "or");
  if (found.length === 0 && coins)
    problems.push({ raw, column: "Coin", reason: `no domain counts in ${quoted(coin)}. Use ${coins}.` });
  return found;
}

const TWICE = "another domain has this name. Rename one.";

function ownerless(raw: RawRow, domains: readonly Domain[]): Problem {
  const cell = attempt(() => valueOf(cellOf(raw, "Domain")));
  if (cell instanceof RuleError) return { raw, column: "Domain", reason: cell.reason };
  const name = textOf(cell);
  const known = domains.map((domain) => domain.name);
  if (!name)
    return { raw, column: "Domain", reason: "this is blank, and there is more than one domain. Say whose it is." };
  const problem = unmatched({ raw, column: "Domain" }, name, "domain", [DOMAINS.name], known);
  const ending = " To end a domain, keep its row of Domains and give it an Until.";
  return raw.spec === MONTHS ? { ...problem, reason: problem.reason + ending } : problem;
}
