import { keyOf } from "../../core/names";
import { type Cell, textOf } from "../../core/cell";
import { DRAFTS } from "../tables/drafts";
import { ORDERS } from "../tables/orders";
import { TABLE_LIST } from "../campaign/table-list";
import { OVERRIDES } from "../tables/dated";
import { DOMAINS } from "../tables/domains";
import { FORCES } from "../tables/forces";
import { HEXES, SETTLEMENTS } from "../tables/land";
import type { TableSpec } from "../tables/spec";
import { VENTURE_LOG } from "../../books/silver/ventures/tables";

export interface Rename {
  /** The table whose row is renamed. */
  readonly table: TableSpec;
  /** The domain that owns the row, unless it is itself a domain. */
  readonly domain?: string;
  readonly from: string;
  readonly to: string;
  /** For a settlement: a hex has its old name too, and is what a cell that may name either means. */
  readonly isShadowed?: boolean;
}

export type Filled = Readonly<Record<string, Cell>>;

/** The tables that hold names, though the budget does not read them. */
export const OTHER_TABLES: readonly TableSpec[] = [ORDERS, DRAFTS, VENTURE_LOG];

const SPECS = new Map([...TABLE_LIST, ...OTHER_TABLES].map((spec) => [spec.name, spec]));

/**
 * What stands before and after a name in the labels that Reeve makes from it. Elsewhere the same word may mean
 * something else: a hex called Iron has no part in "Iron mine".
 */
const PHRASES: Readonly<Record<string, readonly [before: string, after: string]>> = {
  Domains: ["\\b(?:from|to) ", "$|,| ×| from | as a "],
  Hexes: ["\\bhex ", "$| farms"],
  Settlements: ["^Promoting ", "$"],
  Projects: ["^", "$|: "],
};
const IN_NOTE = ["^|: ", "$"] as const;
/** In a domain's own lines its name is more likely that of its chief town, unless another domain wrote the label. */
const IN_OWN_LINE = ["\\b(?:from|to) ", "(?:, Y\\S+ M\\d+)? from "] as const;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Whether a row that `owner` owns can name the renamed row. */
export const isInScope = ({ table, domain }: Pick<Rename, "table" | "domain">, owner: Cell | undefined): boolean =>
  table === DOMAINS || !domain || !textOf(owner) || keyOf(textOf(owner)) === keyOf(domain);

/** Puts a new name for an old one, in inputs and in history. Doing so twice is the same as doing it once. */
export class Renamer {
  private readonly inLabel: RegExp;
  private readonly inNote: RegExp;
  private readonly inOwnLine: RegExp;

  constructor(private readonly rename: Rename) {
    const { table, from, to } = rename;
    // The longer goes first, so that "Mill" is not found again inside "Mill, North".
    const names = [from, keyOf(from), to, keyOf(to)].sort((a, b) => b.length - a.length).map(literal);
    const between = ([before, after]: readonly [string, string]): RegExp =>
      new RegExp(`(${before})(?:${names.join("|")})(?=${after})`, "giu");
    this.inLabel = between(PHRASES[table.name] ?? ["^", "$"]);
    this.inOwnLine = between(IN_OWN_LINE);
    this.inNote = table === SETTLEMENTS ? between(IN_NOTE) : this.inLabel;
  }

  /** The columns of a table that may hold the name. */
  columnsOf(spec: TableSpec): string[] {
    return [...Object.keys(spec.fields), "Church"].filter(
      (header) => this.isName(spec, header) || this.isLabel(spec, header),
    );
  }

  /** A cell of a row that `owner` owns. */
  cell(table: string, header: string, cell: Cell, owner: Cell | undefined): Cell {
    const spec = SPECS.get(table);
    if (!spec || !isInScope(this.rename, owner)) return cell;
    if (this.isName(spec, header)) return keyOf(textOf(cell)) === keyOf(this.rename.from) ? this.rename.to : cell;
    return this.isLabel(spec, header) ? this.reworded(cell, owner) : cell;
  }

  row(table: string, cells: Filled, owner = cells.Domain): Filled {
    return Object.fromEntries(
      Object.entries(cells).map(([header, cell]) => [header, this.cell(table, header, cell, owner)]),
    );
  }

  domain(cell: Cell): Cell {
    return this.cell(DOMAINS.name, DOMAINS.key, cell, undefined);
  }

  /** A row's key, as Changes and Seen hold it. */
  key(table: string, cell: Cell, owner: Cell | undefined): Cell {
    return this.cell(table, SPECS.get(table)?.key ?? "", cell, owner);
  }

  /** A Journal line: its domain, and the name where its label or working holds it. */
  line(cells: Filled): Filled {
    const Domain = this.domain(cells.Domain ?? null);
    if (!isInScope(this.rename, Domain)) return cells;
    const Line = this.reworded(cells.Line, Domain, cells.Section === "Notes" ? this.inNote : this.inLabel);
    return { ...cells, Domain, Line, Working: this.reworded(cells.Working, Domain) };
  }

  private isName(spec: TableSpec, header: string): boolean {
    const { table, isShadowed } = this.rename;
    if (spec === table && header === table.key) return true;
    const isStation = spec === FORCES && header === "Posted";
    const tables = isStation
      ? [HEXES.name, SETTLEMENTS.name]
      : spec === DOMAINS && header === "Church"
        ? [DOMAINS.name]
        : (spec.fields[header]?.refersTo ?? []);
    return tables.includes(table.name) && !(isShadowed && tables.includes(HEXES.name));
  }

  private isLabel(spec: TableSpec, header: string): boolean {
    const isDomain = this.rename.table === DOMAINS;
    if (spec === VENTURE_LOG) return isDomain && header === "Note";
    return header === spec.key && (spec === OVERRIDES || (isDomain && spec.dated === true));
  }

  private reworded(cell: Cell = null, owner: Cell = null, phrase = this.inLabel): Cell {
    const { table, to } = this.rename;
    if (typeof cell !== "string") return cell;
    const isOwn = table === DOMAINS && keyOf(textOf(this.domain(owner))) === keyOf(to);
    return cell.replace(isOwn ? this.inOwnLine : phrase, (_, before: string) => before + to);
  }
}
