import { textOf } from "../../core/cell";
import { digestOf, fingerprint } from "../../core/hash";
import { keyOf } from "../../core/names";
import { isEmpty } from "../tables/held-table";

/** A row's cells by header, about to be written or just read. */
export type Entry = Readonly<Record<string, unknown>>;

/** Excel keeps 15 digits of a number. */
const DIGITS = 14;
const UNSEALED = ["Domain", "Checksum", "History"];

/** Text that JSON leaves as it is. */
const PLAIN = /^[ !#-[\]-\ud7ff]*$/;

/** A number of hundredths has too few digits to lose any. */
const asKept = (number: number): number =>
  Math.abs(number) < 1e11 && Math.round(number * 100) / 100 === number ? number : +number.toPrecision(DIGITS);

const pairOf = (header: string, cell: unknown): string =>
  JSON.stringify([header, typeof cell === "number" ? asKept(cell) : cell]);

/** JSON as it stands within the JSON of a row's canonical text. */
const nested = (json: string): string => JSON.stringify(JSON.stringify(json)).slice(1, -1);

/** How a nested pair is spelt round a plain cell, which spares most cells three passes of JSON. */
const [QUOTE, END] = [String.raw`\\\"`, String.raw`]\"`];

/** A header, and how its nested pair starts. */
interface Heading {
  readonly header: string;
  readonly start: string;
}

/** Following a row's headers one by one leads to their order, since few rows have headers unlike all before. */
interface Path {
  readonly next: Map<string, Path>;
  order?: readonly Heading[];
}

const paths: Path = { next: new Map() };

/** The headers of a row's filled cells, in the order of their pairs. */
function filledIn(entry: Entry, leftOut: readonly string[] = []): readonly Heading[] {
  const counts = (header: string): boolean => !isEmpty(entry[header]) && !leftOut.includes(header);
  let path = paths;
  for (const header in entry) {
    if (!counts(header)) continue;
    let next = path.next.get(header);
    if (!next) path.next.set(header, (next = { next: new Map() }));
    path = next;
  }
  return (path.order ??= Object.keys(entry)
    .filter(counts)
    .map((header) => ({ header, json: pairOf(header, 0) }))
    .sort((a, b) => (a.json < b.json ? -1 : 1))
    .map(({ header, json }) => ({ header, start: nested(json).slice(0, -END.length - 1) })));
}

/** A row as text that is the same after a trip through any spreadsheet, whatever the order of its columns. */
const canonical = (entry: Entry, leftOut?: readonly string[]): string =>
  JSON.stringify(filledIn(entry, leftOut).map(({ header }) => pairOf(header, entry[header])));

/** The number that the first 12 hex digits of the fingerprint of a row's canonical text spell. */
function fingerprintNumber(entry: Entry, leftOut?: readonly string[]): number {
  let json = "";
  for (const { header, start } of filledIn(entry, leftOut)) {
    const cell = entry[header];
    if (json) json += ",";
    if (typeof cell === "string" && PLAIN.test(cell)) json += start + QUOTE + cell + QUOTE + END;
    else json += Number.isFinite(cell) ? start + asKept(cell as number) + END : nested(pairOf(header, cell));
  }
  const digest = digestOf(`"[${json}]"`);
  return digest.getUint32(0) * 2 ** 16 + digest.getUint16(4);
}

/** A sum of fingerprints, so that rows can be taken in any order and a chunk at a time. */
export class Tally {
  count = 0;
  private sum = 0;

  add(entry: Entry, leftOut?: readonly string[]): this {
    this.count++;
    this.sum = (this.sum + fingerprintNumber(entry, leftOut)) % 2 ** 48;
    return this;
  }

  /** It starts with a letter, so that nothing takes it for a number. */
  checksum(...more: unknown[]): string {
    return `s${fingerprint([this.count, this.sum, ...more], 12)}`;
  }
}

export const checksumOf = (entries: readonly Entry[]): string =>
  entries.reduce((tally: Tally, entry) => tally.add(entry), new Tally()).checksum();

const domainOf = (entry: Entry): string => keyOf(textOf(entry.Domain as string));

/** One month's Journal lines, tallied by domain. No checksum holds a domain's own name, so it can be renamed. */
export class MonthTally {
  private readonly domains = new Map<string, Tally>();
  private count = 0;
  /** A domain's lines follow one another. */
  private last?: { cell: unknown; tally: Tally };

  constructor(lines: readonly Entry[] = []) {
    for (const line of lines) this.add(line);
  }

  add(line: Entry): void {
    this.count++;
    if (!this.last || this.last.cell !== line.Domain) {
      const domain = domainOf(line);
      this.last = { cell: line.Domain, tally: this.domains.get(domain) ?? new Tally() };
      this.domains.set(domain, this.last.tally);
    }
    this.last.tally.add(line, UNSEALED);
  }

  /** A month's rows of Months, each with its line count and checksum. A missing row spoils the others'. */
  sealed<Row extends Entry>(rows: readonly Row[]): (Row & { Lines: number; Checksum: string })[] {
    return rows.map((row) => {
      const tally = this.domains.get(domainOf(row)) ?? new Tally();
      const counted = Object.assign({}, row, { Lines: tally.count });
      return Object.assign(counted, { Checksum: tally.checksum(canonical(counted, UNSEALED), rows.length) });
    });
  }

  /** Those of a month's rows of Months whose seal these lines break. */
  broken<Row extends Entry>(rows: readonly Row[]): Row[] {
    const sealed = this.sealed(rows);
    return rows.filter((row, at) => row.Checksum !== sealed[at]?.Checksum || row.Lines !== sealed[at]?.Lines);
  }

  /** Whether these are all the lines that were posted with those rows, and no others. */
  matches(rows: readonly Entry[]): boolean {
    return this.broken(rows).length === 0 && this.count === linesIn(rows);
  }
}

export const linesIn = (rows: readonly Entry[]): number => rows.reduce((sum, row) => sum + (Number(row.Lines) || 0), 0);
