import "../../src/edition/catalogue";
import { BY_THE_BOOK } from "../../src/core/house-rules";
import type { Listing } from "../../src/core/listing";
import { showFigure } from "../../src/taskpane/house-rules/figures";
import { code, link, page, table } from "./markdown";
import { BOOKS } from "../../src/edition";

const INTRO = `Every switch, price, rate and table of the five books has a key, and so have the dice of each procedure, such as
\`silver.dice.price\`. A table that is read on d% keeps that die, and has a key for each row's range. One row of the House rules sheet changes one figure, for all domains or for the
one in its Domain column. The pane's House rules view searches the keys and writes the row for you.

| Rule | Value | What it does |
| --- | --- | --- |
| \`heard.other revenue\` | 20% | Changes a lone figure |
| \`heard.tax.large town\` | 0.4 | Changes one row of a table with one column |
| \`silver.troops.archer.elf\` | 12 | Changes one cell: \`book.table.row.column\` |
| \`silver.troops.add\` | pikeman | Adds a row, where the table takes one. Set its figures with further rows |

Here 0 is 0. An unknown key is an error that suggests the nearest. Closed months never change. A figure marked House is our
own, where the book gives none. Below are the defaults.`;

const keyOf = ({ book, name }: Listing): string => `${book}.${name}`;
const figure = (listing: Listing, row: string, column: string): string =>
  showFigure(listing.value(BY_THE_BOOK, row, column), listing.kind(column));

function loneFigure(listing: Listing): string[] {
  const { choices, unit } = listing.kind("value");
  const others = choices ? ` (or ${choices.slice(1).join(", ")})` : ` ${unit}`;
  return [code(keyOf(listing)), `${figure(listing, "", "value")}${others}`.trim(), listing.about];
}

function ruleTable(listing: Listing, rows: readonly string[]): string[] {
  const columns = listing.columns(BY_THE_BOOK).all;
  const key = code(`${keyOf(listing)}.row${columns.length > 1 ? ".column" : ""}`);
  const lead = `${listing.about} Keys: ${key}${listing.addable ? `, ${code(`${keyOf(listing)}.add`)}` : ""}.`;
  const heading = (column: string): string =>
    column + (listing.kind(column).unit ? ` (${listing.kind(column).unit})` : "");
  // A table this wide is nearly all zeros, and reads better as a list.
  const filled = (row: string): string[] =>
    columns
      .filter((column) => listing.value(BY_THE_BOOK, row, column))
      .map((column) => `${column} ${figure(listing, row, column)}`);
  const body =
    columns.length > 20
      ? table(
          ["Row", "Columns that are not 0"],
          rows.map((row) => [row, filled(row).join(", ")]),
        )
      : table(
          ["Row", ...columns.map(heading)],
          rows.map((row) => [row, ...columns.map((column) => figure(listing, row, column))]),
        );
  return [`### ${keyOf(listing)}`, lead, body];
}

export function houseRulesPage(): string {
  const books = BOOKS.flatMap((book) => {
    const listings = book.tables.map((listing) => ({ listing, rows: listing.names(BY_THE_BOOK)?.all }));
    const lone = listings.flatMap(({ listing, rows }) => (rows ? [] : [loneFigure(listing)]));
    const tables = listings.flatMap(({ listing, rows }) => (rows ? ruleTable(listing, rows) : []));
    return [`## ${book.title}`, table(["Key", "Default", "What it is"], lone), ...tables];
  });
  return page("# House rules", INTRO, BOOKS.map((book) => link(book.title)).join(" · "), books);
}
