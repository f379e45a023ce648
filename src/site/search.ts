import MiniSearch, { type SearchResult } from "minisearch";
import type { Passage } from "./manual";

/* The search box of the site's pages. */

const MOST_SHOWN = 12;
const [BEFORE, AFTER] = [50, 130];

const box = document.querySelector("#search") as HTMLInputElement;
const list = document.querySelector("#found") as HTMLElement;
const folder = box.dataset.folder ?? "";

async function loadIndex(): Promise<MiniSearch<Passage>> {
  const index = new MiniSearch<Passage>({
    fields: ["heading", "page", "text"],
    storeFields: ["page", "heading", "text", "isReference"],
    searchOptions: {
      ...{ prefix: true, fuzzy: 0.15, combineWith: "AND", boost: { heading: 3 } },
      boostDocument: (_, __, stored) => (stored?.isReference ? 0.5 : 1),
    },
  });
  index.addAll(await (await fetch(`${folder}search.json`)).json());
  return index;
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** The words around the query, or around the first of its words. */
function excerpt(text: string, wanted: readonly string[]): string {
  const at = wanted.map((words) => text.toLowerCase().indexOf(words)).find((found) => found >= 0) ?? 0;
  const start = at > BEFORE ? text.indexOf(" ", at - BEFORE) + 1 : 0;
  return `${start > 0 ? "…" : ""}${text.slice(start, at + AFTER)}${at + AFTER < text.length ? "…" : ""}`;
}

function entry({ id, page, heading, text, terms }: SearchResult): HTMLElement {
  const link = element("a", page === heading ? page : `${page} › ${heading}`);
  link.setAttribute("href", folder + id);
  return element("li", link, element("p", excerpt(text, [box.value.trim().toLowerCase(), ...terms])));
}

let index: Promise<MiniSearch<Passage>> | undefined;

async function show(): Promise<void> {
  const loaded = await (index ??= loadIndex());
  const query = box.value.trim();
  const found = loaded.search(query).slice(0, MOST_SHOWN).map(entry);
  list.replaceChildren(
    ...(found.length > 0 || !query ? found : [element("li", "Nothing in the manual has those words.")]),
  );
}

box.addEventListener("input", () =>
  show().catch(() => {
    index = undefined;
    list.replaceChildren(element("li", "The search could not be loaded. Check your connection, and type again."));
  }),
);
box.addEventListener("keydown", ({ key }) => key === "Enter" && list.querySelector("a")?.click());
// A link to this same page loads nothing, so the list would stay over it.
list.addEventListener("click", () => setTimeout(() => list.replaceChildren()));
