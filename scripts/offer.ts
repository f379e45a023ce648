import { scripts } from "../package.json";
import { headerNames, RULEBOOKS } from "../src/edition";
import { kindsUnder } from "../src/ledger/campaign/holdings";
import { SETTINGS } from "../src/ledger/tables/settings";
import { OPTIONS } from "../src/cli/command";
import { CATALOGUE } from "../src/edition/catalogue";
import { BY_THE_BOOK } from "../src/core/house-rules";
import { allTables } from "./reference/tables";
import { LABELS } from "../src/books/dominion/ledger/hand-laid";
import { BOOKS } from "../src/edition";

/** Lists of names that users' workbooks depend on, each under a heading such as "function PORTFEE". */
export type Offer = Record<string, readonly string[]>;

/** All that this version offers to formulas, sheets and the command line. */
export async function currentOffer(): Promise<Offer> {
  const offer: Offer = {
    commands: Object.keys(scripts).sort(),
    flags: Object.keys(OPTIONS).sort(),
    settings: Object.keys(SETTINGS),
    labels: LABELS.all,
  };
  for (const { name, args } of CATALOGUE) {
    offer[`function ${name}`] = Object.entries(args).map(([label, { optional }]) => (optional ? `[${label}]` : label));
  }
  for (const spec of await allTables()) offer[`table ${spec.excelName}`] = headerNames(spec).all;
  for (const { name, ratings } of RULEBOOKS.flatMap(kindsUnder)) {
    offer[`holding ${name}`] = [...new Set([...(offer[`holding ${name}`] ?? []), ...Object.keys(ratings)])];
  }
  for (const listing of BOOKS.flatMap(({ tables }) => tables)) {
    const key = `${listing.book}.${listing.name}`;
    const [rows, columns] = [listing.names(BY_THE_BOOK)?.all, listing.columns(BY_THE_BOOK).all];
    if (!rows) offer[`rule ${key}`] = listing.kind("value").choices ?? [];
    else offer[`rule rows ${key}`] = listing.addable ? ["add", ...rows] : rows;
    // With one column a key names none, so gaining a second would break every key of the table.
    if (rows) offer[`rule columns ${key}`] = columns.length > 1 ? columns : ["(one)"];
  }
  return offer;
}

/** What a later offer has removed or reordered. A function may only gain optional arguments at its end. Only a table's key has a place. */
export function breaks(released: Offer, now: Offer): string[] {
  return Object.entries(released).flatMap(([heading, names]) => {
    const current = now[heading];
    if (!current) return `${heading} is gone`;
    const holds = heading.startsWith("function ")
      ? current.length >= names.length &&
        current.every((name, at) =>
          at < names.length ? [names[at], `[${names[at]}]`].includes(name) : name.startsWith("["),
        )
      : heading.startsWith("table ")
        ? current[0] === names[0] && names.every((name) => current.includes(name))
        : current.filter((name) => names.includes(name)).join("\n") === names.join("\n");
    return holds ? [] : `${heading} was ${names.join(", ")}, and is now ${current.join(", ")}`;
  });
}
