import type { Book } from "../../core/books";
import { type Cell, isBlank, isError, textOf } from "../../core/cell";
import { keyOf } from "../../core/names";
import { isReceived } from "../campaign/lines";
import { rulebooksIn } from "../campaign/rulebook";
import { schemaOf } from "../campaign/schema";
import { TABLE_LIST } from "../campaign/table-list";
import type { Cells } from "../tables/changes";
import { itemsOf } from "../../core/fields";
import { asItem, lineIn } from "../budget/own-reckoning";
import { HOLDINGS } from "../campaign/holdings";
import { EVENTS, PAYMENTS } from "../tables/dated";
import { LOANS } from "../tables/loans";
import { OWN_LINES } from "../tables/own-lines";
import { PROJECTS } from "../tables/projects";
import { DOMAINS } from "../tables/domains";
import { FORCES } from "../tables/forces";
import { HEXES, SETTLEMENTS } from "../tables/land";
import { ORDERS } from "../actions/orders-table";
import type { TableSpec } from "../tables/spec";
import { listOfNames, namesListed } from "../../core/name-lists";

export interface Rename {
  /** The table whose row is renamed. */
  readonly table: TableSpec;
  /** The domain that owns the row, unless it is itself a domain. */
  readonly domain?: string;
  /** The row's month as the sheets write it, in a table whose rows have one. */
  readonly month?: string;
  readonly from: string;
  readonly to: string;
  /** For a settlement: a hex has its old name too, and is what a cell that may name either means. */
  readonly isShadowed?: boolean;
  /** The cells that say what only the row's old name did, such as a force's type or a hex's place on the map. */
  readonly kept?: Cells;
}

export type Filled = Readonly<Record<string, Cell | undefined>>;

/** The tables that hold names, though the budget does not read them. */
export const otherTables = (books: readonly Book[]): TableSpec[] => [
  ORDERS,
  ...rulebooksIn(books).flatMap(({ sideTables = [] }) => sideTables),
];

/** The tables whose rows give their names to lines. */
const LINE_TABLES: readonly TableSpec[] = [HOLDINGS, FORCES, PROJECTS, EVENTS, PAYMENTS, OWN_LINES, LOANS];

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

const isSame = (a: Cell | undefined, b: Cell | undefined): boolean => keyOf(textOf(a)) === keyOf(textOf(b));

/** Whether a label could have been made from a name, which then stands at its start, or a place's at its end. */
export const isMadeFrom = (label: string, name: string, { key }: TableSpec): boolean =>
  new RegExp(
    `^${literal(name)}($|: )${[HEXES.key, SETTLEMENTS.key].includes(key) ? `| ${literal(name)}$` : ""}`,
    "iu",
  ).test(label);

/** Whether a row that `owner` owns can name the renamed row. */
export const isInScope = ({ table, domain }: Pick<Rename, "table" | "domain">, owner: Cell | undefined): boolean =>
  table === DOMAINS || !domain || !textOf(owner) || isSame(owner, domain);

/** Puts a new name for an old one, in inputs and in history. Doing so twice is the same as doing it once. */
export class Renamer {
  private readonly specs: ReadonlyMap<string, TableSpec>;
  /** Either name. The longer goes first, so that "Mill" is not found again inside "Mill, North". */
  private readonly name: string;

  constructor(
    private readonly rename: Rename,
    private readonly books: readonly Book[],
  ) {
    this.specs = new Map([...TABLE_LIST, ...otherTables(books)].map((spec) => [spec.name, spec]));
    const names = [rename.from, rename.to].sort((a, b) => b.length - a.length);
    this.name = `(?:${names.map(literal).join("|")})`;
  }

  /** A row's cells. `about` gives its Domain and Month, where `cells` are only some of them. */
  row(table: string, cells: Filled, about: Filled = cells): Filled {
    const spec = this.specs.get(table);
    if (!spec || !isInScope(this.rename, about.Domain)) return cells;
    const renamed = Object.entries(cells).map(([header, cell]) => [header, this.cell(spec, header, cell, about)]);
    const isTheRow = spec === this.rename.table && isSame(cells[spec.key], this.rename.from);
    const kept = Object.entries((isTheRow && this.rename.kept) || {}).filter(([header]) => isBlank(cells[header]));
    return Object.fromEntries([...renamed, ...kept]);
  }

  domain(cell: Cell | undefined): Cell {
    return this.rename.table === DOMAINS && isSame(cell, this.rename.from) ? this.rename.to : (cell ?? null);
  }

  /** A row of the Journal. One that format 1 posted keeps its wording, since nothing says where it came from. */
  line(cells: Filled): Filled {
    const line = { ...cells, Domain: this.domain(cells.Domain) };
    const [rule, party] = [textOf(cells["Line rule"]), cells["Other party"]];
    if (!rule) return line;
    if (this.rename.table === DOMAINS) {
      if (!isSame(this.domain(party), this.rename.to)) return line;
      const [Line, Working] = [
        this.afterWord(cells.Line, "from|to", "$"),
        this.afterWord(cells.Working, "from|to", "$| ×|, at "),
      ];
      return { ...line, Line, Working, "Other party": this.rename.to };
    }
    if (!isInScope(this.rename, isReceived({ rule }) ? party : cells.Domain)) return line;
    const Working = this.rename.table === HEXES ? this.afterWord(cells.Working, "hex", "$| farms") : cells.Working;
    return this.isRow(cells["Source table"], cells["Source row"], cells["Source month"])
      ? { ...line, Line: this.label(textOf(cells.Line)), Working, "Source row": this.rename.to }
      : { ...line, Working };
  }

  /** A label that was made from the row's name, which stands at its start or at its end. */
  label(label: string): string {
    const [start, end] = [new RegExp(`^${this.name}(?=$|: | from | to )`, "iu"), new RegExp(` ${this.name}$`, "iu")];
    return start.test(label)
      ? label.replace(start, () => this.rename.to)
      : label.replace(end, () => ` ${this.rename.to}`);
  }

  /** Whether a table's name, a row's and its month point to the renamed row. */
  isRow(table: Cell | undefined, key: Cell | undefined, month: Cell | undefined): boolean {
    const { from, month: own = "" } = this.rename;
    return table === this.rename.table.name && isSame(key, from) && (!this.rename.table.dated || isSame(month, own));
  }

  private cell(spec: TableSpec, header: string, cell: Cell | undefined, row: Filled): Cell | undefined {
    const { table, from, to, isShadowed } = this.rename;
    if (header === spec.key && spec === table) return this.isRow(spec.name, cell, row.Month) ? to : cell;
    if (spec === PAYMENTS && header === "Corrects row")
      return this.isRow(row["Corrects table"], cell, row["Corrects row month"]) ? to : cell;
    if (table === DOMAINS && header === "Note" && !TABLE_LIST.includes(spec))
      return this.afterWord(cell, "to", " as a ");
    if (spec === OWN_LINES && header === "Per" && LINE_TABLES.includes(table)) return this.counted(cell);
    const isStation = spec === FORCES && header === "Posted";
    const tables = isStation
      ? [HEXES.name, SETTLEMENTS.name]
      : (schemaOf(this.books, spec).columns[header]?.refersTo ?? []);
    const isName = tables.includes(table.name) && !(isShadowed && tables.includes(HEXES.name));
    if (!isName || !schemaOf(this.books, spec).columns[header]?.namesSeveral)
      return isName && isSame(cell, from) ? to : cell;
    const names = isError(cell) ? [] : namesListed(cell);
    const isNamed = names.some((name) => isSame(name, from));
    return isNamed ? listOfNames(names.map((name) => (isSame(name, from) ? to : name))) : cell;
  }

  /** A Per cell, which names other lines by their labels. */
  private counted(cell: Cell | undefined): Cell | undefined {
    const domains = rulebooksIn(this.books).map((book) => ({ book }));
    const items = itemsOf(cell);
    const renamed = items.map((item) => {
      const [label] = domains.map((domain) => lineIn(domain, item)).filter((_, __, all) => all.every(Boolean));
      if (!label || !isMadeFrom(label, this.rename.from, this.rename.table)) return item;
      const spellings = domains.map((domain) => asItem(domain, this.label(label)));
      return spellings.reduce((longest, each) => (each.length > longest.length ? each : longest));
    });
    return renamed.some((item, at) => item !== items[at]) ? renamed.join(", ") : cell;
  }

  private afterWord(cell: Cell | undefined, words: string, ending: string): Cell | undefined {
    const phrase = new RegExp(`\\b((?:${words}) )${this.name}(?=${ending})`, "iu");
    return typeof cell === "string" ? cell.replace(phrase, (_, word: string) => word + this.rename.to) : cell;
  }
}
