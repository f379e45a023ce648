import { attempt, blaming, RuleError } from "../../core/errors";
import { keyOf, nearest } from "../../core/names";
import { quoted } from "../../core/words";
import { readMonth } from "../../core/calendar";
import { type Campaign, Domain } from "../campaign/campaign";
import { type Cell, textOf, type Value } from "../../core/cell";
import type { Reading } from "../../core/fields";
import { addRow, type Change, identityKey, setCell } from "../tables/changes";
import { cellOf, type RawRow } from "../tables/rows";
import { namingTheOnlyDomain } from "../campaign/second-domain";
import { DOMAINS, isOutside } from "../tables/domains";
import { HOUSE_RULES } from "../tables/settings";
import type { TableSpec } from "../tables/spec";
import { type Answers, type Incoming, type IncomingRow, NEW_DOMAIN, type Refused, type Word } from "./incoming";
import { all, isEmpty, ownValue, Tidier } from "./tidy";
import { bookNamed } from "../../core/books";
import { columnsOf, RULEBOOKS } from "../../edition";
import { HOLDINGS } from "../campaign/holdings";
import { columnsUnder } from "../campaign/schema";
import type { Rulebook } from "../campaign/rulebook";

/** One string for a row of any table, the same for a row in the workbook and for one on its way in. */
export function rowKey(campaign: Campaign, spec: TableSpec, cell: (header: string) => Cell | undefined): string {
  const parts = spec.identity.map((header) => {
    const text = textOf(cell(header));
    if (header === "Month") return String(attempt(() => readMonth(campaign.calendar, text)));
    return header === "Domain" && !text && spec !== HOUSE_RULES ? (campaign.domains[0]?.name ?? "") : text;
  });
  return identityKey([spec.name, ...parts]);
}

export interface Merged {
  readonly changes: readonly Change[];
  /** The line that each added or changed row came from, by `rowKey`. */
  readonly lines: ReadonlyMap<string, number>;
  readonly unchanged: number;
  readonly newDomains: readonly string[];
  readonly refused: readonly Refused[];
  readonly words: readonly Word[];
}

/** Sets incoming rows against the campaign by key. It adds rows and fills or changes cells; it never clears one. */
export function merge(campaign: Campaign, home: Domain, incoming: Incoming, answers: Answers): Merged {
  const tidier = new Tidier(answers, incoming.hasDecimalCommas ?? false);
  const newReading: Reading = {
    ...home.reading,
    book: bookNamed(RULEBOOKS, answers.book ?? "") ?? home.book,
    rules: campaign.rules,
  };
  const known = campaign.domains.map(({ name }) => name);
  const newDomains = new Map<string, string>();

  function ownerOf({ spec, cells }: IncomingRow): string {
    const typed = textOf(cells.Domain);
    if (!typed) return spec === HOUSE_RULES || spec === DOMAINS ? "" : home.name;
    const name = campaign.domainNamed(typed)?.name ?? newDomains.get(keyOf(typed));
    if (isOutside(typed) || typed === "*") throw new RuleError(`no domain can be named ${quoted(typed)}.`, "Domain");
    if (name !== undefined || spec === DOMAINS) return name ?? typed;
    // A name that is close to a domain's may be a slip, so only the GM can say.
    const suggestion = incoming.format !== "table" || !nearest(typed, known) ? NEW_DOMAIN : undefined;
    const answer = tidier.ask("Domain", typed, [NEW_DOMAIN, ...known], suggestion);
    if (answer === undefined) throw new RuleError(`${quoted(typed)} is not a known domain. Say which it is.`, "Domain");
    return answer === NEW_DOMAIN ? typed : answer;
  }

  function tidied(row: IncomingRow): Record<string, Value> {
    const { spec, cells } = row;
    const Domain = ownerOf(row);
    const book = bookNamed(RULEBOOKS, spec === DOMAINS ? textOf(cells.Rulebook) : "");
    const reading = !book ? (campaign.domainNamed(Domain)?.reading ?? newReading) : { ...newReading, book };
    const tidy: Record<string, Value> = {};
    const kind =
      spec === HOLDINGS &&
      !isEmpty(cells.Kind) &&
      blaming("Kind", () => tidier.value("Kind", HOLDINGS.fields.Kind, cells.Kind ?? null, reading));
    const columns = { ...columnsOf(spec), ...columnsUnder(reading.book as Rulebook, spec, kind || null) };
    all(Object.entries(cells), ([header, cell = null]) => {
      if (isEmpty(cell)) return;
      // A rule's value, and a rating with no kind to read it by, are checked later with the whole campaign.
      const isUnread =
        (spec === HOUSE_RULES && header === "Value") || (spec === HOLDINGS && !kind && header !== spec.key);
      const column = isUnread || !Object.hasOwn(columns, header) ? undefined : columns[header];
      const value = column ? blaming(header, () => tidier.value(header, column, cell, reading)) : ownValue(cell);
      if (value !== "") tidy[header] = value;
    });
    if (tidy[spec.key] === undefined) throw new RuleError("this is blank.", spec.key);
    return Domain ? { ...tidy, Domain } : tidy;
  }

  const existing = new Map<string, RawRow>();
  for (const spec of new Set(incoming.rows.map((row) => row.spec))) {
    for (const raw of campaign.tables.get(spec) ?? [])
      existing.set(
        rowKey(campaign, spec, (header) => cellOf(raw, header)),
        raw,
      );
  }
  const [changes, refused] = [[] as Change[], [] as Refused[]];
  const [seen, lines] = [new Map<string, number>(), new Map<string, number>()];
  for (const row of incoming.rows) {
    const { spec, line, defaults } = row;
    const cells = attempt(() => tidied(row));
    if (cells instanceof RuleError) {
      refused.push({ line, reason: cells.message });
      continue;
    }
    const key = rowKey(campaign, spec, (header) => cells[header]);
    if (seen.has(key)) {
      refused.push({
        line,
        reason: `${spec.key}: ${quoted(cells[spec.key] ?? "")} is also on line ${seen.get(key)}. Rename or remove one.`,
      });
      continue;
    }
    seen.set(key, line);
    const domain = String(cells.Domain ?? "");
    if (domain && !campaign.domainNamed(domain) && !newDomains.has(keyOf(domain))) {
      newDomains.set(keyOf(domain), domain);
      if (spec !== DOMAINS) changes.push(addRow(DOMAINS, { Domain: domain, Rulebook: newReading.book.name }));
    }
    const raw = existing.get(key);
    const own = raw
      ? updates(raw, cells)
      : [addRow(spec, { ...(spec === DOMAINS && { Rulebook: newReading.book.name }), ...defaults, ...cells })];
    if (own.length > 0) lines.set(key, line);
    changes.push(...own);
  }
  const named = newDomains.size > 0 ? namingTheOnlyDomain(campaign) : [];
  const words = [...(incoming.words ?? []), ...tidier.words.values()];
  return {
    changes: [...named, ...changes],
    lines,
    unchanged: seen.size - lines.size,
    newDomains: [...newDomains.values()],
    refused,
    words,
  };
}

/** What a cell of the workbook holds now, in a column of ours or of the GM's own. */
export function heldIn(raw: RawRow, header: string): Cell | undefined {
  if (Object.hasOwn(columnsOf(raw.spec), header)) return cellOf(raw, header);
  return raw.cells[raw.headings?.findIndex((heading) => keyOf(textOf(heading)) === keyOf(header)) ?? -1];
}

const updates = (raw: RawRow, cells: Readonly<Record<string, Value>>): Change[] =>
  Object.entries(cells).flatMap(([header, value]) =>
    raw.spec.identity.includes(header) || keyOf(textOf(heldIn(raw, header))) === keyOf(textOf(value))
      ? []
      : setCell({ raw }, header, value),
  );
