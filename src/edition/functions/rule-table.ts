import { field, optional } from "../../core/fields";
import type { HouseRules } from "../../core/house-rules";
import { Names } from "../../core/names";
import type { Listing } from "../../core/listing";
import { capitalised } from "../../core/words";
import { houseRules, rulebook } from "../../functions/arguments";
import { type Spill, spill } from "../../functions/declare";
import { BOOKS } from "../books";
import { bookNamed } from "../../core/books";

function spillOf(listing: Listing, rules: HouseRules): Spill {
  const columns = listing.columns(rules).all;
  const rows = listing.names(rules);
  const headings = columns.map((column) => {
    const { unit } = listing.kind(column);
    return capitalised(unit ? `${column} (${unit})` : column);
  });
  return [
    [capitalised(rows?.what ?? "rule"), ...headings],
    ...(rows?.all ?? [""]).map((row) => [
      row || listing.name,
      ...columns.map((column) => listing.value(rules, row, column) ?? ""),
    ]),
  ];
}

export const RULETABLE = spill({
  name: "RULETABLE",
  topic: "Rule tables",
  summary: "Any table of any book, with house rules applied. With no table named, it lists that book's tables.",
  args: {
    rulebook: rulebook(...BOOKS.map(({ name }) => name)),
    table: optional(
      field.name(
        ({ book }) =>
          new Names(
            "table",
            book.tables.map(({ name }) => name),
          ),
        "The table's name. Leave it out for a list.",
      ),
    ),
    houseRules,
  },
  examples: [
    {
      args: ["heard", "dues"],
      gives: [
        ["Due", "Share (of income)"],
        ["salt tax", 0.2],
        ["tithe", 0.1],
      ],
    },
  ],
  run(a) {
    const listings = bookNamed(BOOKS, a.rulebook)?.tables ?? [];
    const chosen = listings.find(({ name }) => name === a.table);
    return chosen
      ? spillOf(chosen, a.houseRules)
      : [["Table", "About"], ...listings.map(({ name, about }) => [name, about])];
  },
});
