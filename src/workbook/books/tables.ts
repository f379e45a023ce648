import { EVENT_TABLE } from "../../books/kingdom/ledger/event-table";
import { MERCHANT_XP, VENTURE_LOG, VENTURES } from "../../books/silver/ventures/tables";
import type { TableSpec } from "../../ledger/tables/spec";

/** The books' own tables, which a workbook gains when it first needs them. */
export const BOOK_TABLES: readonly TableSpec[] = [EVENT_TABLE, VENTURES, VENTURE_LOG, MERCHANT_XP];
