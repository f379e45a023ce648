import { BOOKS } from "./books";
import type { Source } from "../ledger/reader/ranges";
import { type Rulebook, rulebooksIn } from "../ledger/campaign/rulebook";
import { byTheBook } from "../core/house-rules";
import type { Columns, TableSpec } from "../ledger/tables/spec";
import { schemaOf } from "../ledger/campaign/schema";
import type { Names } from "../core/names";
import type { Campaign } from "../ledger/campaign/campaign";
import { readTables, tablesIn } from "../ledger/reader/read";

export { BOOKS };

export const RULEBOOKS = rulebooksIn(BOOKS) as [Rulebook, ...Rulebook[]];

/** No house rules, for any of the books. */
export const PRINTED = byTheBook(BOOKS);

/** Every column that a table may have on its sheet, under any book. */
export const columnsOf = (spec: TableSpec): Columns => schemaOf(BOOKS, spec).columns;

/** The headers of those columns, as people spell them. */
export const headerNames = (spec: TableSpec): Names => schemaOf(BOOKS, spec).headers;

export const readCampaign = (sources: readonly Source[]): Campaign =>
  readTables(tablesIn(BOOKS, sources).tables, { books: BOOKS });
