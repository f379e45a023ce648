import { BY_THE_BOOK } from "../../core/house-rules";
import { figuresOf } from "../../core/listing";
import { capitalised } from "../../core/words";
import { BOOKS } from "../../edition";
import { CATALOGUE } from "../../edition/catalogue";
import { actionsUnder } from "../../ledger/actions/catalogue";
import type { Domain } from "../../ledger/campaign/campaign";
import { kindsUnder } from "../../ledger/campaign/holdings";
import type { Params } from "../context/feature";
import { searchFor, stemsOf } from "../kit/matching";
import { hasForm, ROW_FORMS, type RowFormId } from "../rows/forms";

/** Something that can be found by name, and the view that it opens. */
export interface Entry {
  readonly title: string;
  readonly about?: string;
  /** The book that it is from, where entries of several stand together. */
  readonly figure?: string;
  /** Other names for it. */
  readonly names?: readonly string[];
  /** Of the entries of one family, only the best match is listed. */
  readonly family?: string;
  readonly view: string;
  readonly params?: Params;
}

export interface Listed {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** The view with a search of its own, which can show the rest of a long list. */
  readonly searcher?: string;
}

/** The book's actions, and the forms that add a row where no action does the same. */
function actionsOf({ book }: Domain): Entry[] {
  const actions = actionsUnder(book).map(({ name, title, about, topic, aliases = [] }) => {
    return { title, about, names: [name, topic, ...aliases], view: "action", params: { name, title } };
  });
  // A domain is added by a tool, and an override from its line.
  const forms = (Object.keys(ROW_FORMS) as RowFormId[])
    .filter((form) => form !== "domain" && form !== "override" && hasForm(book, form))
    .map((form) => ({ form, title: ROW_FORMS[form].title }))
    .filter(({ title }) => !actions.some((action) => title.startsWith(action.title)))
    .map(({ form, title }) => ({ title, names: [form], view: "row", params: { form, title } }));
  const holdings = [...kindsUnder(book)].map(({ name: kind, about, aliases = [] }) => {
    const title = `Add a holding: ${kind}`;
    return { title, about, names: [kind, ...aliases], view: "row", params: { form: "holding", kind, title } };
  });
  return [...actions, ...forms, ...holdings];
}

/** Each table and each of its figures, those of the domain's own book first. */
function rulesOf(domain?: Domain): Entry[] {
  const books = [...BOOKS].sort((a, b) => Number(b === domain?.book) - Number(a === domain?.book));
  return books.flatMap(({ title: figure, tables }) =>
    tables.flatMap((listing) => {
      const family = `${listing.book}.${listing.name}`;
      const entry = (query: string): Entry => {
        const [table = "", ...rest] = query.split(".").slice(1);
        const title = capitalised(rest.length > 0 ? `${table}: ${rest.join(", ")}` : table);
        const where = { view: "house-rules", params: { query } };
        return { title, about: listing.about, figure, family, names: [query, ...rest], ...where };
      };
      return [family, ...figuresOf(listing, domain?.rules ?? BY_THE_BOOK).map(({ key }) => key)].map(entry);
    }),
  );
}

const FUNCTIONS = CATALOGUE.map(({ name, summary }) => {
  return { title: name, about: summary, view: "functions", params: { query: name } };
});

export const directoryOf = (domain?: Domain): Listed[] => [
  { title: "Actions", entries: domain ? actionsOf(domain) : [] },
  { title: "House rules", entries: rulesOf(domain), searcher: "house-rules" },
  { title: "Functions", entries: FUNCTIONS, searcher: "functions" },
];

/** What a search finds, best first: the very name, whole words of one, a part of one, and last a description. */
export function searchIn(directory: readonly Listed[], query: string): Listed[] {
  const [matches, words] = [searchFor(query), stemsOf(query)];
  const hasWords = (text: string): boolean => words.every((word) => stemsOf(text.replace(/[:,]/g, "")).includes(word));
  function fitOf({ title, about, names = [] }: Entry): number {
    const all = [title, ...names];
    if (!matches(all.join(" "))) return Number(matches(`${all.join(" ")} ${about ?? ""}`));
    const isNamed = (name: string): boolean => stemsOf(name).join() === words.join();
    return 2 + [all.some(isNamed), isNamed(title), hasWords(title), hasWords(all.join(" "))].filter(Boolean).length;
  }
  return directory
    .map((section) => {
      const families = new Set<string>();
      const found = section.entries
        .map((entry) => ({ entry, fit: fitOf(entry) }))
        .filter(({ fit }) => fit > 0)
        .sort((a, b) => b.fit - a.fit)
        .filter(({ entry: { family } }) => !family || (!families.has(family) && families.add(family)));
      return { ...section, entries: found.map(({ entry }) => entry), isNamed: (found[0]?.fit ?? 0) > 1 };
    })
    .filter(({ entries }) => entries.length > 0)
    .sort((a, b) => Number(b.isNamed) - Number(a.isNamed));
}
