import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { reeve } from "../support/functions";

// The worked examples in the manual of version 1.0.0, and its rule tables with and without a house rule for every key.
const { examples, tables } = JSON.parse(gunzipSync(readFileSync("tests/fixtures/released-manual.json.gz")).toString());

const near = (value) =>
  Array.isArray(value) ? value.map(near) : typeof value === "number" ? expect.closeTo(value, 3) : value;

/** A rule table's figures by row and column, since a table may gain either. */
const figuresIn = ([[, ...headings], ...rows]) =>
  Object.fromEntries(
    rows.map(([row, ...cells]) => [
      row,
      Object.fromEntries(cells.map((cell, at) => [headings[at].replace(/ \(.*\)$/, ""), cell])),
    ]),
  );

/** The examples whose figures were wrong, as the changelog says, by their call. */
const MENDED = {
  // Building days go by the price before quality: 30,000 at 500 a day is 60, less 15%.
  'STRONGHOLDPLAN[30000,"good",null,null,null,"baron",3]': [
    ["Cost", 31_500],
    ["Days", 51],
    ["Engineers", 1],
  ],
};

test.each<any>(examples)("example %# gives what the released manual shows", ({ name, args, gives }) => {
  expect([name, reeve(name, ...args)]).toEqual([name, near(MENDED[name + JSON.stringify(args)] ?? gives)]);
});

test.each<any>(tables)("$book.$table has its released figures, and takes every released key", (recorded) => {
  const { book, table, byTheBook, rules, ruled } = recorded;
  expect(figuresIn(reeve("RULETABLE", book, table))).toMatchObject(figuresIn(byTheBook));
  expect(figuresIn(reeve("RULETABLE", book, table, [["Rule", "Value"], ...rules]))).toMatchObject(figuresIn(ruled));
});
