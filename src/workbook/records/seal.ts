import { sha256 } from "@noble/hashes/sha2";
import { textOf } from "../../core/cell";
import { fingerprint } from "../../core/hash";
import { keyOf } from "../../core/names";
import { isEmpty } from "../tables/held-table";

/** A row's cells by header, about to be written or just read. */
export type Entry = Readonly<Record<string, unknown>>;

/** Excel keeps 15 digits of a number. */
const DIGITS = 14;
const UNSEALED = ["Domain", "Checksum", "History"];

/** A filled cell as JSON with its header, and that as it stands within the JSON of a row's canonical text. */
interface Pair {
  readonly json: string;
  readonly nested: string;
}

const MOST_REMEMBERED = 5000;
/** By header and cell. Most cells of a record repeat, and spelling them is most of the cost of a checksum. */
const knownPairs = new Map<string, Map<unknown, Pair>>();

function pairOf(header: string, cell: unknown): Pair {
  let known = knownPairs.get(header);
  if (!known || known.size > MOST_REMEMBERED) knownPairs.set(header, (known = new Map()));
  let pair = known.get(cell);
  if (!pair) {
    const json = JSON.stringify([header, typeof cell === "number" ? +cell.toPrecision(DIGITS) : cell]);
    known.set(cell, (pair = { json, nested: JSON.stringify(JSON.stringify(json)).slice(1, -1) }));
  }
  return pair;
}

function pairsOf(entry: Entry, leftOut: readonly string[] = []): Pair[] {
  const pairs: Pair[] = [];
  for (const header in entry)
    if (!isEmpty(entry[header]) && !leftOut.includes(header)) pairs.push(pairOf(header, entry[header]));
  return pairs.sort((a, b) => (a.json < b.json ? -1 : 1));
}

/** A row as text that is the same after a trip through any spreadsheet, whatever the order of its columns. */
const canonical = (entry: Entry, leftOut?: readonly string[]): string =>
  JSON.stringify(pairsOf(entry, leftOut).map(({ json }) => json));

const scratch = new Uint8Array(16_384);
const encoder = new TextEncoder();

/** The number that a value's fingerprint of 12 hex digits spells, from its JSON. */
function fingerprintNumber(json: string): number {
  const fits = 3 * json.length <= scratch.length;
  const digest = sha256(fits ? scratch.subarray(0, encoder.encodeInto(json, scratch).written) : json);
  let number = 0;
  for (let at = 0; at < 6; at++) number = number * 256 + (digest[at] as number);
  return number;
}

/** A sum of fingerprints, so that rows can be taken in any order and a chunk at a time. */
export class Tally {
  count = 0;
  private sum = 0;

  add(entry: Entry, leftOut?: readonly string[]): this {
    this.count++;
    const canonicalAsJson = `"[${pairsOf(entry, leftOut)
      .map(({ nested }) => nested)
      .join()}]"`;
    this.sum = (this.sum + fingerprintNumber(canonicalAsJson)) % 2 ** 48;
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

  constructor(lines: readonly Entry[] = []) {
    for (const line of lines) this.add(line);
  }

  add(line: Entry): void {
    this.count++;
    const domain = domainOf(line);
    this.domains.set(domain, (this.domains.get(domain) ?? new Tally()).add(line, UNSEALED));
  }

  /** A month's rows of Months, each with its line count and checksum. A missing row spoils the others'. */
  sealed<Row extends Entry>(rows: readonly Row[]): (Row & { Lines: number; Checksum: string })[] {
    return rows.map((row) => {
      const tally = this.domains.get(domainOf(row)) ?? new Tally();
      const counted = { ...row, Lines: tally.count };
      return { ...counted, Checksum: tally.checksum(canonical(counted, UNSEALED), rows.length) };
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
