import { readdirSync, readFileSync } from "node:fs";
import { CATALOGUE } from "../../src/edition/catalogue";
import { BY_THE_BOOK } from "../../src/core/house-rules";
import { figuresOf } from "../../src/core/listing";
import { BOOKS } from "../../src/edition";

const budgets = readdirSync("docs/books").map((file) => [file, readFileSync(`docs/books/${file}`, "utf8")]);
const quotedIn = (text: string) => [...text.matchAll(/`(.+?)`/g)].map(([, words]) => words);

test("the books' pages name every function of a book, and no function that is gone", () => {
  const named = budgets.flatMap(([, budget]) => quotedIn(budget)).filter((words) => /^[A-Z]{3,}$/.test(words));
  const all = CATALOGUE.map(({ name }) => name);
  expect(named.filter((name) => !all.includes(name))).toEqual([]);
  expect(CATALOGUE.filter(({ name, book }) => book && !named.includes(name)).map(({ name }) => name)).toEqual([]);
});

const listings = BOOKS.flatMap(({ tables }) => tables);
const real = new Set(
  listings.flatMap((table) => [
    ...figuresOf(table, BY_THE_BOOK).map(({ key }) => key),
    `${table.book}.${table.name}.…`,
    ...(table.addable ? [`${table.book}.${table.name}.add`] : []),
  ]),
);
const choices = new Set(listings.flatMap((table) => table.kind("value")?.choices ?? []));

test.each(budgets)("every key among the rulings of %s is a real one", (file, budget) => {
  const book = file.replace(/[-.].*/, "");
  const lastCells = budget.slice(budget.search(/^## (Our r|R)ulings/m)).match(/\|[^|\n]*\|$/gm);
  const keys = lastCells.flatMap(quotedIn).filter((words) => !choices.has(words));
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.filter((key) => !real.has(key.toLowerCase()) && !real.has(`${book}.${key.toLowerCase()}`))).toEqual([]);
});
