import { type Cell, textOf } from "../../campaign/cells/cell";
import type { Rename } from "../../campaign/amendments/rename";
import { TABLE_LIST } from "../../campaign/tables";
import { DOMAINS } from "../../campaign/tables/domains";
import { keyOf } from "../../rules/common/names";

export type Filled = Readonly<Record<string, Cell>>;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Puts a new name for an old one in rows of history. Doing so twice is the same as doing it once. */
export class Renamer {
  private readonly inWords: RegExp;

  constructor(private readonly rename: Rename) {
    // The longer goes first, so that "Mill" is not found inside "Mill Town".
    const names = [rename.from, rename.to].sort((a, b) => b.length - a.length).map(literal);
    this.inWords = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.join("|")})(?![\\p{L}\\p{N}])`, "gu");
  }

  /** A cell of a row that `owner` owns. */
  cell(table: string, header: string, cell: Cell, owner: Cell | undefined): Cell {
    const spec = TABLE_LIST.find(({ name }) => name === table);
    const { table: renamed, from, to } = this.rename;
    const names =
      (spec === renamed && header === renamed.key) || spec?.columns[header]?.refersTo?.includes(renamed.name);
    return names && keyOf(textOf(cell)) === keyOf(from) && this.isInScope(owner) ? to : cell;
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
    return table === this.rename.table.name ? this.cell(table, this.rename.table.key, cell, owner) : cell;
  }

  /** A Journal line: its domain, and the name where its label or working holds it. */
  line(cells: Filled): Filled {
    const { table, from, to } = this.rename;
    const Domain = this.domain(cells.Domain ?? null);
    // A domain is named in other domains' lines. In its own, the name is more likely that of its chief town.
    const isNamedHere = table === DOMAINS ? Domain !== to : this.isInScope(Domain);
    // A name with no letter could be any figure.
    if (!isNamedHere || !/\p{L}/u.test(from)) return { ...cells, Domain };
    const reworded = (cell: Cell = null): Cell =>
      typeof cell === "string" ? cell.replace(this.inWords, () => to) : cell;
    return { ...cells, Domain, Line: reworded(cells.Line), Working: reworded(cells.Working) };
  }

  private isInScope(owner: Cell | undefined): boolean {
    const { table, domain } = this.rename;
    return table === DOMAINS || !domain || !textOf(owner) || keyOf(textOf(owner)) === keyOf(domain);
  }
}
