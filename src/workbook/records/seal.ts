import { textOf } from "../../core/cell";
import { fingerprint } from "../../core/hash";
import { keyOf } from "../../core/names";
import { isEmpty } from "../tables/held-table";

/** A row's cells by header, about to be written or just read. */
export type Entry = Readonly<Record<string, unknown>>;

/** Excel keeps 15 digits of a number. */
const DIGITS = 14;
const UNSEALED = ["Domain", "Checksum", "History"];

/** A row as text that is the same after a trip through any spreadsheet, whatever the order of its columns. */
function canonical(entry: Entry, leftOut: readonly string[] = []): string {
  const filled = Object.entries(entry).filter(([header, cell]) => !isEmpty(cell) && !leftOut.includes(header));
  const cells = filled.map(([header, cell]) => [header, typeof cell === "number" ? +cell.toPrecision(DIGITS) : cell]);
  return JSON.stringify(cells.map((pair) => JSON.stringify(pair)).sort());
}

/** A sum of fingerprints, so that rows can be taken in any order and a chunk at a time. */
export class Tally {
  count = 0;
  private sum = 0;

  add(entry: Entry, leftOut?: readonly string[]): this {
    this.count++;
    this.sum = (this.sum + parseInt(fingerprint(canonical(entry, leftOut), 12), 16)) % 2 ** 48;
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
    this.domains.set(domainOf(line), (this.domains.get(domainOf(line)) ?? new Tally()).add(line, UNSEALED));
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
