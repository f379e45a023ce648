import type { Cells } from "../../ledger/tables/changes";
import { type Cell, textOf } from "../../core/cell";
import { ESTATE_TABLES } from "../../ledger/campaign/table-list";
import { DOMAINS } from "../../ledger/tables/domains";
import { HOUSE_RULES } from "../../ledger/tables/settings";
import type { TableSpec } from "../../ledger/tables/spec";
import { HouseRules, isAddition } from "../../core/house-rules";
import { freeSheetName } from "../sheets/sheet";
import type { Loaded, Wanted } from "./load";
import { onSheet } from "./records";
import type { Edit, Place } from "../sheets/workbook";
import { Lists, LISTS, type RulebookReading } from "./lists";
import { specSheet } from "./spec-sheet";
import { headersOf } from "../../edition/drafts";
import type { Rulebook } from "../../ledger/campaign/rulebook";
import { RULEBOOKS } from "../../edition";
import { bookNamed } from "../../core/books";
import { BOOKS } from "../../edition";

/** What must be read before a table or a column is added to a workbook. */
export const LAYOUT_TABLES: readonly Wanted[] = [DOMAINS, HOUSE_RULES, LISTS];

const INPUT_TABLES: readonly TableSpec[] = Object.values(ESTATE_TABLES);

/** What `dropDownEdits` must have read: only the headers of the tables that have the drop-downs. */
export const DROP_DOWN_TABLES: readonly Wanted[] = [
  ...LAYOUT_TABLES,
  ...INPUT_TABLES.map((spec) => ({ spec, last: 1 })),
];

/** The rulebooks in play, from the Rulebook cells of Domains. Where none can be read, all of them. */
export function booksNamed(cells: readonly string[]): Rulebook[] {
  const books = RULEBOOKS.filter((book) => cells.some((cell) => bookNamed([book], cell)));
  return books.length > 0 ? books : [...RULEBOOKS];
}

/** How the drop-downs read the books: with all that the house rules add, whichever domain they are for. */
export function readingsOf(
  books: readonly Rulebook[],
  houseRules: readonly Readonly<Record<string, Cell | undefined>>[],
): RulebookReading[] {
  const given = houseRules.map(({ Rule, Value }) => ({ key: textOf(Rule), value: textOf(Value) }));
  const rules = HouseRules.of(BOOKS, [given.filter(isAddition)], () => undefined);
  return books.map((book) => ({ book, rules }));
}

export function layoutOf(loaded: Loaded): { books: Rulebook[]; lists?: Lists } {
  const [domains, rules, lists] = [DOMAINS, HOUSE_RULES, LISTS].map(({ name }) => loaded.find(name));
  const books = booksNamed(domains?.body.map((row) => textOf(domains.cell(row, "Rulebook"))) ?? []);
  const keyOf = (name: string): Place | undefined => {
    const table = loaded.find(name);
    return table?.place(table.site.area.row, table.spec.key);
  };
  const readings = readingsOf(books, rules?.body.map((row) => rules.record(row)) ?? []);
  return { books, lists: lists && new Lists(lists.place(lists.site.area.row), lists.header, readings, keyOf) };
}

/** Gives a new drop-down to each column whose choices are on no list yet, as after a house rule adds a troop type. */
export function dropDownEdits(loaded: Loaded): Edit[] {
  const { lists } = layoutOf(loaded);
  if (!lists) return [];
  const dropDowns = INPUT_TABLES.flatMap(({ name }) => loaded.find(name) ?? []).flatMap((table) =>
    [...table.columns.keys()].flatMap((header): Edit[] => {
      const source = lists.choicesFor(table.spec, header);
      const span = { ...table.place(table.site.area.row + 1, header), rows: "all", columns: 1 } as const;
      return source && lists.isNew(source) ? [{ kind: "dropDown", span, source }] : [];
    }),
  );
  return [...lists.edits, ...dropDowns];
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
      const rows = { Domains: books.map(({ name }) => ({ Rulebook: name })), [spec.name]: rowsFor(spec) };
      const headers = headersOf({ settings: {}, rows }, onSheet(spec));
      return specSheet({ spec, sheet: freeSheetName(loaded.outline, spec.name), headers, lists });
    });
  return [...(lists?.edits ?? []), ...sheets];
}
