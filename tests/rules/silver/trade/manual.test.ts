import "../../../../src/functions/catalogue";
import { readFileSync } from "node:fs";
import * as functions from "../../../../src/functions/trade";
import { BY_THE_BOOK } from "../../../../src/rules/common/house-rules";
import { figuresOf, listingsOf } from "../../../../src/rules/common/registry";

const page = readFileSync("docs/books/silver-trade.md", "utf8");

test("the manual names every trade function", () => {
  expect(Object.keys(functions).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test("every house-rule key that the manual gives is a real one", () => {
  const real = listingsOf("silver").flatMap((table) => [
    ...figuresOf(table, BY_THE_BOOK).map(({ key }) => key),
    ...(table.addable ? [`silver.${table.name}.add`] : []),
  ]);
  const cells = page.slice(page.indexOf("## Our rulings")).match(/\|[^|\n]*\|$/gm);
  const keys = cells.flatMap((cell) => [...cell.matchAll(/`(.+?)`/g)].map(([, key]) => `silver.${key.toLowerCase()}`));
  expect(keys.length).toBeGreaterThan(30);
  expect(keys.filter((key) => !real.includes(key))).toEqual([]);
});
