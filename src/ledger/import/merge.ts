import { bookNamed } from "../../core/books";
import { writeMonth } from "../../core/calendar";
import { textOf, type Value, valueOf } from "../../core/cell";
import { attempt, blaming, RuleError } from "../../core/errors";
import { itemsOf } from "../../core/fields";
import { isCover } from "../../core/land";
import { keyOf, nearest } from "../../core/names";
import { quoted } from "../../core/words";
import type { Rename } from "../amendments/renamer";
import type { Campaign, Domain } from "../campaign/campaign";
import { rulebooksIn } from "../campaign/rulebook";
import { columnsUnder } from "../campaign/schema";
import { namingTheOnlyDomain } from "../campaign/second-domain";
import { addRow, type Change, coalesced, setCell } from "../tables/changes";
import { DOMAINS, isOutside } from "../tables/domains";
import { HEXES } from "../tables/land";
import { cellOf, type RawRow } from "../tables/rows";
import { HOUSE_RULES } from "../tables/settings";
import { type Column, type TableSpec } from "../tables/spec";
import type { Answers, Incoming, IncomingRow, Placed, Refused } from "./incoming";
import { ORIGIN, originOf, showOrigin } from "./origin";
import { type Arrival, NEW_DOMAIN, Places, rowKey } from "./places";
import type { Questions } from "./questions";
import { type DomainReading, heldIn, isEmpty, Tidier } from "./tidy";

export interface Merged {
  /** They call each row of the ledger by the name that it has before `renames`. */
  readonly changes: readonly Change[];
  /** Made after the changes, in this order, along with all that names them. */
  readonly renames: readonly Rename[];
  /** The line that each added or changed row came from, by `rowKey`. */
  readonly lines: ReadonlyMap<string, number>;
  readonly unchanged: number;
  /** Rows that an earlier import of this kind brought, and this one does not have. They stay. */
  readonly missing: readonly RawRow[];
  readonly refused: readonly Refused[];
}

type Cells = Record<string, Value>;

/** Links each row that names a domain to a row of Domains, which is added if the ledger lacks it. */
function withDomains(
  campaign: Campaign,
  rows: readonly IncomingRow[],
  questions: Questions,
  refused: Refused[],
): IncomingRow[] {
  const known = campaign.domains.map(({ name }) => name);
  const domains = new Map<string, IncomingRow>();
  return rows.flatMap((row) => {
    const typed = row.spec === DOMAINS || row.links?.Domain ? "" : textOf(row.cells.Domain);
    if (!typed) return row;
    // A name that is close to a domain's may be a slip, so only the GM can say.
    const answer =
      campaign.domainNamed(typed)?.name ??
      questions.match(typed, "Domain", [NEW_DOMAIN, ...known], nearest(typed, known) ? undefined : NEW_DOMAIN);
    if (answer === undefined) {
      refused.push({ line: row.line, reason: `Domain: ${quoted(typed)} is not a known domain. Say which it is.` });
      return [];
    }
    const name = answer === NEW_DOMAIN ? typed : answer;
    const Domain = domains.get(keyOf(name)) ?? { spec: DOMAINS, line: row.line, cells: { Domain: name } };
    domains.set(keyOf(name), Domain);
    return { ...row, links: { ...row.links, Domain } };
  });
}

/** The rows and all that they link to, each group after those that it needs. */
function inWaves(rows: readonly IncomingRow[]): IncomingRow[][] {
  const linked = [...new Set(rows.flatMap(({ links = {} }) => Object.values(links)))];
  if (linked.length === 0) return [[...rows]];
  const earlier = inWaves(linked);
  const done = new Set(earlier.flat());
  return [...earlier, rows.filter((row) => !done.has(row))];
}

class Merger {
  readonly changes: Change[] = [];
  readonly renames: Rename[] = [];
  readonly lines = new Map<string, number>();
  readonly refused: Refused[] = [];
  readonly places = new Map<TableSpec, Places>();
  readonly placed = new Map<IncomingRow, Placed>();
  unchanged = 0;
  private readonly tidier: Tidier;
  /** How the cells of each new domain are read, by the key of its name. */
  private readonly readings = new Map<string, DomainReading>();

  constructor(
    private readonly campaign: Campaign,
    private readonly home: Domain,
    incoming: Incoming,
    private readonly answers: Answers,
    private readonly questions: Questions,
  ) {
    this.tidier = new Tidier(incoming.hasDecimalCommas ?? false, questions);
  }

  /** Runs a step for a row, or lists the row as refused. */
  trying<T>({ line }: IncomingRow, step: () => T): T[] {
    const outcome = attempt(step);
    if (!(outcome instanceof RuleError)) return [outcome];
    this.refused.push({ line, reason: outcome.message });
    return [];
  }

  place(rows: readonly IncomingRow[]): void {
    for (const spec of new Set(rows.map((row) => row.spec))) {
      const places = this.places.get(spec) ?? new Places(this.campaign, spec, this.questions);
      this.places.set(spec, places);
      const own = rows.filter((row) => row.spec === spec);
      places.place(own.flatMap((row) => this.trying(row, () => this.arrivalOf(row))));
      for (const row of own) {
        const [place, refusal] = [places.placed.get(row), places.refusals.get(row)];
        if (place) this.placed.set(row, place);
        if (refusal) this.refused.push({ line: row.line, reason: refusal.message });
      }
    }
  }

  /** @param isListed Whether the material lists the row itself, and does not only name it. */
  write(row: IncomingRow, place: Placed, isListed: boolean): void {
    const { spec, line, links = {}, origin } = row;
    const { raw, renamed } = place;
    const settled = row.settle ? row.settle(place, this.placed) : {};
    if (!settled) return;
    const linked = Object.entries(links).map(([header, other]) => [header, this.placed.get(other)?.name] as const);
    const reading = this.readingOf(row, place);
    const cells = this.tidier.row(
      spec,
      { ...row.cells, ...settled, ...Object.fromEntries(linked), [spec.key]: null },
      reading,
    );
    if (place.domain) cells.Domain = place.domain;
    const isFollowed = raw && renamed && this.mayBeNamedElsewhere(raw, place);
    cells[spec.key] = isFollowed ? place.name : (renamed ?? place.name);
    if (origin && (origin.id || !raw || !originOf(raw))) cells[ORIGIN] = showOrigin(origin);

    const changes = raw ? this.updates(raw, cells, reading) : [addRow(spec, this.completed(row, cells, reading))];
    if (isFollowed)
      this.renames.unshift({
        table: spec,
        domain: spec === DOMAINS ? undefined : place.domain,
        from: place.name,
        to: renamed,
      });
    if (changes.length > 0)
      this.lines.set(
        rowKey(this.campaign, spec, (header) => cells[header]),
        line,
      );
    else if (isListed) this.unchanged++;
    this.changes.push(...changes);
  }

  private arrivalOf(row: IncomingRow): Arrival {
    const { spec, cells, links } = row;
    const key = cells[spec.key];
    const name = blaming(spec.key, () => (key === 0 ? "0" : textOf(valueOf(key))));
    if (!name) throw new RuleError("this is blank.", spec.key);
    if (spec === DOMAINS && (isOutside(name) || name === "*"))
      throw new RuleError(`no domain can be named ${quoted(name)}.`, "Domain");
    const owner = links?.Domain ?? links?.Liege;
    const domain = owner
      ? this.placed.get(owner)?.name
      : spec === HOUSE_RULES || spec === DOMAINS
        ? ""
        : this.home.name;
    if (domain === undefined) throw new RuleError("this is blank, or cannot be a domain's name.", "Domain");
    if (spec !== DOMAINS) blaming("Domain", () => valueOf(cells.Domain));
    return { row, name, domain };
  }

  private readingFor(domain: string): DomainReading | undefined {
    const held = this.campaign.domainNamed(domain);
    return this.readings.get(keyOf(domain)) ?? (held && { ...held.reading, book: held.book });
  }

  /** A new domain is under the book that its row names, or its liege's, or the one that the GM chooses for all. */
  private readingOf({ spec, cells, links }: IncomingRow, { domain }: Placed): DomainReading {
    const usual = { ...this.home.reading, book: this.home.book, rules: this.campaign.rules };
    const known = this.readingFor(domain);
    if (spec !== DOMAINS) return known ?? usual;
    const column = DOMAINS.fields.Rulebook;
    if (known && isEmpty(cells.Rulebook)) return known;
    const liege = links?.Liege && this.readingFor(this.placed.get(links.Liege)?.name ?? "");
    const name = isEmpty(cells.Rulebook)
      ? (liege?.book.name ?? this.questions.ask("New domains use", column.choices?.(usual) ?? [], usual.book.name))
      : blaming("Rulebook", () => this.tidier.value("Rulebook", column, cells.Rulebook ?? null, usual));
    const reading = {
      ...(known ?? usual),
      book: bookNamed(rulebooksIn(usual.rules.books), String(name)) ?? usual.book,
    };
    this.readings.set(keyOf(domain), reading);
    return reading;
  }

  /** A new row's cells, with the one answer for each fact that it needs and the material lacks. */
  private completed({ spec, cells: given }: IncomingRow, cells: Cells, reading: DomainReading): Cells {
    const whole: Cells = spec === DOMAINS ? { ...cells, Rulebook: reading.book.name } : { ...cells };
    for (const [header, column] of Object.entries(columnsUnder(reading.book, spec))) {
      const isNeeded = column.proposal !== undefined || (!column.optional && !(header in given));
      if (!isNeeded || header in whole) continue;
      const answer = this.missingFact(`${header} of new ${spec.name.toLowerCase()}`, column, cells, reading);
      if (answer !== undefined) whole[header] = answer;
    }
    return whole;
  }

  private missingFact(
    label: string,
    { proposal, choices, form }: Column,
    cells: Cells,
    reading: DomainReading,
  ): string | undefined {
    const { calendar, month } = this.campaign;
    if (form === "month")
      return this.questions.ask(
        label,
        [writeMonth(calendar, month), writeMonth(calendar, month + 1)],
        writeMonth(calendar, month),
      );
    if (!choices) return undefined;
    if (typeof proposal !== "object") return this.questions.ask(label, choices(reading), proposal);
    const byFigure = `by its ${proposal.from}`;
    const answer = this.questions.ask(label, [byFigure, ...choices(reading)], byFigure);
    return answer === byFigure ? proposal.choose(Number(cells[proposal.from]) || 0) : answer;
  }

  private updates(raw: RawRow, cells: Cells, reading: DomainReading): Change[] {
    const { spec } = raw;
    const columns = columnsUnder(reading.book, spec, cells.Kind);
    const owner = textOf(cellOf(raw, "Domain")) || (spec === HOUSE_RULES ? "" : (this.campaign.domains[0]?.name ?? ""));
    const isMoved = spec !== DOMAINS && keyOf(owner) !== keyOf(String(cells.Domain ?? ""));
    // The hex that a settlement stands in is its old domain's.
    const left = Object.entries(columns).filter(
      ([header, { refersTo }]) => isMoved && refersTo?.includes(HEXES.name) && !isEmpty(cellOf(raw, header)),
    );
    return Object.entries({ ...Object.fromEntries(left.map(([header]) => [header, ""])), ...cells }).flatMap(
      ([header, given]) => {
        const held = heldIn(raw, header);
        const isPlace = header === spec.key || header === "Domain" || header === ORIGIN || given === "";
        if (header === "Domain" && spec !== DOMAINS ? !isMoved : header === "Month" && spec.dated) return [];
        if (this.answers.onlyFillBlanks && !isEmpty(held) && !isPlace) return [];
        const column = Object.hasOwn(columns, header) ? columns[header] : undefined;
        const read =
          column && !isEmpty(held)
            ? attempt(() => new Tidier(false).value(header, column, held ?? null, reading))
            : held;
        const was = read instanceof RuleError ? held : read;
        const value = column?.form === "list" ? joined(textOf(was), String(given)) : given;
        const isSame =
          typeof was === "object" && was
            ? false
            : isEmpty(was) === isEmpty(value) && keyOf(textOf(was)) === keyOf(textOf(value));
        return isSame ? [] : setCell({ raw }, header, value);
      },
    );
  }

  /** Whether closed months or other rows may hold a row's name, so that a new one must be carried through them. */
  private mayBeNamedElsewhere(raw: RawRow, { domain }: Placed): boolean {
    const owner = this.campaign.domainNamed(textOf(cellOf(raw, "Domain"))) ?? this.campaign.domains[0];
    if (raw.spec === DOMAINS || raw.spec === HEXES) return true;
    return (
      keyOf(owner?.name ?? "") === keyOf(domain) && (owner?.lastMonth !== undefined || Boolean(owner?.forces.length))
    );
  }
}

/** A list gains items and loses none, but a hex has only one kind of cover. */
function joined(held: string, given: string): string {
  const added = itemsOf(given);
  const kept = itemsOf(held).filter((item) => added.includes(item) || !isCover(item) || !added.some(isCover));
  return [...new Set([...kept, ...added])].join(", ");
}

/** Sets incoming rows against the campaign. It adds rows and fills or changes cells; it removes no row. */
export function merge(
  campaign: Campaign,
  home: Domain,
  incoming: Incoming,
  answers: Answers,
  questions: Questions,
): Merged {
  const merger = new Merger(campaign, home, incoming, answers, questions);
  const { changes, renames, lines, refused, placed } = merger;
  const rows = withDomains(campaign, incoming.rows, questions, refused);
  const waves = inWaves(rows);
  for (const wave of waves) merger.place(wave);
  const listed = new Set(rows);
  for (const row of waves.flat()) {
    const place = placed.get(row);
    if (place) merger.trying(row, () => merger.write(row, place, listed.has(row)));
  }
  const addsDomain = changes.some((change) => change.kind === "add" && change.table === DOMAINS);
  return {
    changes: coalesced([...(addsDomain ? namingTheOnlyDomain(campaign) : []), ...changes]),
    missing: [...merger.places.values()].flatMap((places) => places.missing()),
    ...{ renames, lines, refused, unchanged: merger.unchanged },
  };
}
