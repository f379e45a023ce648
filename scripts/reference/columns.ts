import { columnsOf, RULEBOOKS } from "../../src/edition";
import { actionsUnder } from "../../src/ledger/actions/catalogue";
import { ORDERS } from "../../src/ledger/actions/orders-table";
import type { Rulebook } from "../../src/ledger/campaign/rulebook";
import { columnsUnder } from "../../src/ledger/campaign/schema";
import { HOLDINGS, kindsUnder } from "../../src/ledger/campaign/holdings";
import { HOLDING_COLUMNS, type HoldingKind } from "../../src/ledger/campaign/holding-kind";
import { CAMPAIGN, SETTINGS } from "../../src/ledger/tables/settings";
import type { Columns, TableSpec } from "../../src/ledger/tables/spec";
import { code, link, page, table } from "./markdown";
import { allTables } from "./tables";

const INTRO = `The columns of every table. The first is the key, which is unique within a domain. Headers match in any case and order.
A column that is not needed may be absent, and any column that is not listed here is your own and is kept. Write a month
like \`Y1 M10\`, or with your own month's name and its year. [The workbook](../workbook.md) has the sheets and the limits.`;

/** " (Silver, Heard)", for what not every rulebook has. */
function onlyUnder(has: (book: Rulebook) => boolean): string {
  const books = RULEBOOKS.filter(has);
  return books.length < RULEBOOKS.length ? ` (${books.map(({ title }) => title).join(", ")})` : "";
}

const columnTable = (heading: string, columns: Columns, spec?: TableSpec): string =>
  table(
    [heading, "Holds"],
    Object.entries(columns).map(([header, { help }]) => [
      header,
      help + onlyUnder((book) => !spec || header in columnsUnder(book, spec)),
    ]),
  );

const kindEntry = (kind: HoldingKind): string[] => [
  code(kind.name),
  kind.about + onlyUnder((book) => kindsUnder(book).includes(kind)),
  Object.entries(kind.ratings)
    .map(([header, { help }]) => `${header}: ${help}`)
    .join("<br>"),
];

/** Each order, with the column that answers each of its questions. */
function ordersTable(): string {
  const orders = new Map<string, Rulebook[]>();
  for (const book of RULEBOOKS) {
    for (const { name, about, order } of actionsUnder(book)) {
      const cells = Object.entries(order ?? {}).map(([header, label]) =>
        header === label ? header : `${header}: ${label}`,
      );
      const row = JSON.stringify([code(name), about, cells.join("<br>")]);
      if (order) orders.set(row, [...(orders.get(row) ?? []), book]);
    }
  }
  const rows = [...orders]
    .sort(([a], [b]) => a.localeCompare(b, "en"))
    .map(([row, books]) => {
      const [name, about, cells] = JSON.parse(row) as [string, string, string];
      return [name, about + onlyUnder((book) => books.includes(book)), cells];
    });
  return table(["Order", "What it does", "Its columns"], rows);
}

function tablesOf(spec: TableSpec): string[] {
  if (spec === ORDERS) return [columnTable("Column", columnsOf(spec), spec), ordersTable()];
  if (spec === CAMPAIGN) return [columnTable("Setting", SETTINGS)];
  if (spec !== HOLDINGS) return [columnTable("Column", columnsOf(spec), spec)];
  const kinds = [...new Set(RULEBOOKS.flatMap(kindsUnder))].sort((a, b) => a.name.localeCompare(b.name, "en"));
  return [
    columnTable("Column", HOLDING_COLUMNS),
    table(["Kind", "What it is", "Its own columns"], kinds.map(kindEntry)),
  ];
}

export async function columnsPage(): Promise<string> {
  const tables = await allTables();
  const sections = tables.flatMap((spec) => [
    `## ${spec.name}`,
    `${code(spec.excelName)}. ${spec.about}`,
    ...tablesOf(spec),
  ]);
  return page("# Tables and columns", INTRO, tables.map(({ name }) => link(name)).join(" · "), sections);
}
