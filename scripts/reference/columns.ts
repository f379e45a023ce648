import { HOLDING_KINDS, HOLDINGS } from "../../src/ledger/tables/holdings";
import { HOLDING_COLUMNS, type HoldingKind } from "../../src/ledger/campaign/holding-kind";
import { CAMPAIGN, SETTINGS } from "../../src/ledger/tables/settings";
import type { Columns, TableSpec } from "../../src/ledger/tables/spec";
import { type Book, BOOK_TITLES } from "../../src/core/books";
import { code, link, page, table } from "./markdown";
import { allTables } from "./tables";

const INTRO = `The columns of every table. The first is the key, which is unique within a domain. Headers match in any case and order.
A column that is not needed may be absent, and any column that is not listed here is your own and is kept. Write a month
like \`Y1 M10\`, or with your own month's name and its year. [The workbook](workbook.md) has the sheets and the limits.`;

const titles = (books: readonly Book[]): string => books.map((book) => BOOK_TITLES[book]).join(", ");

const columnTable = (heading: string, columns: Columns): string =>
  table(
    [heading, "Holds"],
    Object.entries(columns).map(([header, { help, books }]) => [header, books ? `${help} (${titles(books)})` : help]),
  );

const kindEntry = ({ name, about, books, ratings }: HoldingKind): string[] => [
  code(name),
  `${about} (${titles(books)})`,
  Object.entries(ratings)
    .map(([header, { help }]) => `${header}: ${help}`)
    .join("<br>"),
];

function columnsOf(spec: TableSpec): string[] {
  if (spec === CAMPAIGN) return [columnTable("Setting", SETTINGS)];
  if (spec !== HOLDINGS) return [columnTable("Column", spec.columns)];
  return [
    columnTable("Column", HOLDING_COLUMNS),
    table(["Kind", "What it is", "Its own columns"], HOLDING_KINDS.map(kindEntry)),
  ];
}

export async function columnsPage(): Promise<string> {
  const tables = await allTables();
  const sections = tables.flatMap((spec) => [
    `## ${spec.name}`,
    `${code(spec.excelName)}. ${spec.about}`,
    ...columnsOf(spec),
  ]);
  return page("# Tables and columns", INTRO, tables.map(({ name }) => link(name)).join(" · "), sections);
}
