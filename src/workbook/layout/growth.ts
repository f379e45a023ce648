import type { Reading } from "../../campaign/cells/fields";
import type { Cells } from "../../campaign/changes";
import { textOf } from "../../campaign/cells/cell";
import { headersOf } from "../../campaign/draft";
import { DOMAINS } from "../../campaign/tables/domains";
import { RULING_BOOKS, type TableSpec } from "../../campaign/tables/spec";
import { type Book, bookNames } from "../../rules/common/books";
import { BY_THE_BOOK } from "../../rules/common/house-rules";
import { freeSheetName } from "../sheets/sheet";
import type { Loaded, Wanted } from "../tables/load";
import { onSheet } from "../tables/records";
import type { Edit, Place } from "../workbook";
import { Lists, LISTS } from "./lists";
import { specSheet } from "./spec-sheet";

/** What must be read before a table or a column is added to a workbook. */
export const LAYOUT_TABLES: readonly Wanted[] = [DOMAINS, LISTS];

const RULING = bookNames(RULING_BOOKS);

/** The rulebooks in play, from the Rulebook cells of Domains. Where none can be read, all of them. */
export function booksNamed(cells: readonly string[]): Book[] {
  const books = RULING_BOOKS.filter((book) => cells.some((cell) => RULING.match(cell) === book));
  return books.length > 0 ? books : [...RULING_BOOKS];
}

export const readingsOf = (books: readonly Book[]): Reading[] => books.map((book) => ({ book, rules: BY_THE_BOOK }));

export function layoutOf(loaded: Loaded): { books: Book[]; lists?: Lists } {
  const [domains, lists] = [loaded.find(DOMAINS.name), loaded.find(LISTS.name)];
  const books = booksNamed(domains?.body.map((row) => textOf(domains.cell(row, "Rulebook"))) ?? []);
  const keyOf = (name: string): Place | undefined => {
    const table = loaded.find(name);
    return table?.place(table.site.area.row, table.spec.key);
  };
  return { books, lists: lists && new Lists(lists.place(lists.site.area.row), lists.header, readingsOf(books), keyOf) };
}

/** Empty sheets for those of some tables that the workbook lacks, with the columns that `rowsFor` them will need. */
export function missingTableEdits(
  loaded: Loaded,
  specs: readonly TableSpec[],
  rowsFor: (spec: TableSpec) => readonly Cells[] = () => [],
): Edit[] {
  const { books, lists } = layoutOf(loaded);
  const sheets = specs
    .filter(({ name }) => !loaded.find(name))
    .flatMap((spec) => {
      const rows = { Domains: books.map((Rulebook) => ({ Rulebook })), [spec.name]: rowsFor(spec) };
      const headers = headersOf({ settings: {}, rows }, onSheet(spec));
      return specSheet({ spec, sheet: freeSheetName(loaded.outline, spec.name), headers, lists });
    });
  return [...(lists?.edits ?? []), ...sheets];
}
