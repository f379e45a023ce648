import type { Value } from "../../../core/cell";
import type { DomainPage } from "../../../ledger/campaign/domain-page";
import type { Place } from "../../../ledger/campaign/people";
import { figureIn, type NativeField, numberField } from "../../../ledger/page/fields";
import { type Format, formula, type Native, rangeOf, Slot, tidied, UNREAD } from "../../../ledger/page/slots";
import { nameOf, type RawRow } from "../../../ledger/tables/rows";
import type { TableSpec } from "../../../ledger/tables/spec";
import type { Field } from "../../../core/fields";
import type { LandFacts } from "./facts";

/** A longer list has one formula to a column, which fills it. */
const MOST_ROWS_ONE_BY_ONE = 15;

export type Column = readonly Slot[];

/** Gives a column's cell in the row that a formula is for, or all of them where one formula serves every row. */
export type At = (column: Column) => Native;

interface Entry<P> {
  readonly raw: RawRow;
  /** Absent from a spare row. */
  readonly place?: P;
  /** For a spare row: 1 once it is filled in for this domain. */
  readonly isOurs?: Slot;
}

const filling = (native: Native, length: number, format?: Format): Slot[] =>
  Array.from({ length }, (_, at) => (at === 0 ? formula(native, format) : new Slot(null, format)));

/** A domain's rows of Hexes or of Settlements as columns of its page. */
export class PlaceList<P extends Place<LandFacts>> {
  readonly entries: readonly Entry<P>[];
  /** What other rows know each by. */
  readonly keys: Column;
  readonly names: Column;

  /**
   * @param isWhole Whether every cell is live. If not, only head counts are, which costs far fewer formulas.
   * @param spare How many rows a player may add, the columns that they may fill in, and whether this list can take them.
   */
  constructor(
    private readonly page: DomainPage<LandFacts>,
    private readonly spec: TableSpec,
    places: readonly P[],
    readonly isWhole: boolean,
    spare: { readonly rows: number; readonly headers: readonly string[]; readonly areListed: boolean },
  ) {
    const { inputs, hasSpareRows } = page.binder;
    const added = (hasSpareRows ? inputs.spareRows(spec, spare.rows) : []).map((raw) => ({
      raw,
      isOurs: page.owns(raw, spare.headers),
    }));
    this.entries = [...places.map((place) => ({ raw: place.raw, place })), ...(spare.areListed ? added : [])];
    // Another page may read those rows, and then no fingerprint covers them.
    for (const { isOurs } of spare.areListed ? [] : added)
      page.doubtIf(
        `${isOurs}=1`,
        `${spec.name} has a new row that this sheet has no room for. Open the workbook with Reeve.`,
      );
    this.names = this.text(spec.key, ({ raw }) => nameOf(raw));
    this.keys = isWhole ? this.worked((at) => tidied(at(this.names))) : this.stored(({ raw }) => `row ${raw.sheetRow}`);
  }

  /** The key that finds one of its places, wherever a sort has put it. */
  keyOf({ raw }: P): Slot {
    return this.page.once(raw, () => {
      if (!this.isWhole) return this.page.working(this.spec.key, `row ${raw.sheetRow}`);
      const name = this.page.working(this.spec.key, nameOf(raw));
      const key = this.page.working(this.spec.key, { native: tidied(name) });
      this.page.doubtIf(
        `${this.countOf(key)}=0`,
        `A row of ${this.spec.name} that another row names is gone or renamed.`,
      );
      return key;
    });
  }

  countOf(key: Native | Slot): Native {
    return this.entries.length > 0 ? `SUMPRODUCT(EXACT(${rangeOf(this.keys)},${key})*1)` : "0";
  }

  /** The sum of a column over the rows in which another holds a word. */
  sumOf(column: Column, where?: Column, word?: string): Native {
    if (this.entries.length === 0) return "0";
    return where ? `SUMIF(${rangeOf(where)},"${word}",${rangeOf(column)})` : `SUM(${rangeOf(column)})`;
  }

  stored(value: (place: P) => Value, format?: Format): Column {
    return this.entries.map(({ place }) => new Slot(place ? value(place) : "", format));
  }

  /** A column that is worked out from others. */
  worked(native: (at: At) => Native, format?: Format): Column {
    const { entries, isWhole } = this;
    if (!isWhole && entries.length > MOST_ROWS_ONE_BY_ONE) return filling(native(rangeOf), entries.length, format);
    return entries.map((entry, row) =>
      this.ifOurs(
        entry,
        native((column) => String(column[row])),
        format,
      ),
    );
  }

  text(header: string, value: (place: P) => string): Column {
    if (!this.isWhole) return this.stored(value);
    return this.entries.map((entry) => {
      const { raw, place } = entry;
      if (!raw.columns.has(header)) return new Slot(place ? value(place) : "");
      return this.ifOurs(entry, `IFERROR(${this.page.binder.inputs.read([raw], header)}&"",${UNREAD})`);
    });
  }

  /** A column that is live only in a list that is live whole. `blank` is what a table without that column gives. */
  read(header: string, field: NativeField, value: (place: P) => Value, blank: Value, format?: Format): Column {
    if (!this.isWhole) return this.stored(value, format);
    return this.watched(
      this.entries.map((entry) => {
        const { raw, place } = entry;
        const isRead = place ? this.page.canRead(raw, header, field) : raw.columns.has(header);
        if (isRead) return this.ifOurs(entry, field.read(this.page.binder.inputs.read([raw], header)), format);
        return place ? new Slot(value(place), format) : this.ifOurs(entry, JSON.stringify(blank), format);
      }),
    );
  }

  /** A head count, which is live in any list. A blank takes its figure from `blanks`, or else is 0. */
  heads(header: string, value: (place: P) => number | undefined, blanks?: Column): Column {
    const { page, entries } = this;
    const field = entries[0] && page.fieldOf(entries[0].raw, header);
    if (!field) return entries.map(() => new Slot(0, "whole"));
    const column: Slot[] = [];
    for (const run of this.runs(header, field)) {
      const [entry] = run as [Entry<P>];
      const blank = blanks ? rangeOf(blanks.slice(column.length, column.length + run.length)) : "0";
      const typed = entry.place && value(entry.place);
      const native = this.isRead(entry, header, field)
        ? numberField(field, page.domain.reading, blank).read(
            page.binder.inputs.read(
              run.map(({ raw }) => raw),
              header,
            ),
          )
        : typed === undefined
          ? blank
          : String(figureIn(field, typed));
      column.push(...(run.length > 1 ? filling(native, run.length, "whole") : [this.ifOurs(entry, native, "whole")]));
    }
    return this.watched(column);
  }

  /** Closes the gate when a cell of a column shows "?". */
  watched(column: Column): Column {
    if (column.length > 0) this.page.watch(this.spec.name, rangeOf(column));
    return column;
  }

  /** Whether a row's name is one that the ledger would refuse or pass over. */
  isMisnamed(at: At): Native {
    const hasTotal = this.entries.some(({ raw }) => /total/i.test(nameOf(raw)));
    const key = at(this.keys);
    return `(${key}="")+(${this.countOf(key)}>1)${hasTotal ? "" : `+ISNUMBER(FIND("total",${key}))`}`;
  }

  private isRead({ raw, place }: Entry<P>, header: string, field: Field<unknown>): boolean {
    const { page } = this;
    return place ? page.canRead(raw, header, numberField(field, page.domain.reading, "0")) : raw.columns.has(header);
  }

  /** The stretches of rows that one formula can read. */
  private runs(header: string, field: Field<unknown>): Entry<P>[][] {
    const isLong = !this.isWhole && this.entries.length > MOST_ROWS_ONE_BY_ONE;
    const runs: Entry<P>[][] = [];
    let next: number | undefined;
    for (const entry of this.entries) {
      const joins = isLong && this.isRead(entry, header, field);
      if (joins && entry.raw.sheetRow === next) runs.at(-1)?.push(entry);
      else runs.push([entry]);
      next = joins ? Number(entry.raw.sheetRow) + 1 : undefined;
    }
    return runs;
  }

  private ifOurs({ isOurs }: Entry<P>, native: Native, format: Format = "text"): Slot {
    return formula(isOurs ? `IF(${isOurs}=1,${native},"")` : native, format);
  }
}
