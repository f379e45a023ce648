import { readFileSync } from "node:fs";
import { CATALOGUE } from "../../../src/functions/catalogue";
import { BY_THE_BOOK } from "../../../src/rules/common/house-rules";
import { figuresOf, listingsOf } from "../../../src/rules/common/registry";

test.each(["kingdom", "crafts", "adventuring"] as const)(
  "the %s page names its every function, and only real keys",
  (book) => {
    const page = readFileSync(`docs/books/${book}.md`, "utf8");
    const unnamed = CATALOGUE.filter((each) => each.book === book && !page.includes(`\`${each.name}\``));
    expect(unnamed.map(({ name }) => name)).toEqual([]);

    const keys = listingsOf(book).flatMap((listing) => figuresOf(listing, BY_THE_BOOK).map(({ key }) => key));
    const cited = page.split("## Rulings")[1].match(new RegExp(`(?<=\`)${book}\\.[^\`]+`, "g"))!;
    expect(cited.filter((key) => !keys.includes(key.toLowerCase()))).toEqual([]);
  },
);
