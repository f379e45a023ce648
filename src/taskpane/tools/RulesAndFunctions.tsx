import { type ReactNode, useMemo } from "react";
import { BY_THE_BOOK } from "../../core/house-rules";
import { capitalised, showNumber } from "../../core/words";
import { BOOKS } from "../../edition";
import { CATALOGUE } from "../../edition/catalogue";
import { allListings, compare } from "../house-rules/figures";
import { type Choice, Choices, EmptyState, searchFor, Section, useCampaignState, usePane } from "../kit";

const MOST_SHOWN = 4;

/** The rule tables and the functions whose names hold a search, each of which opens in its own view. */
export default function RulesAndFunctions({ query, isAlone }: { query: string; isAlone: boolean }): ReactNode {
  const { open } = usePane();
  const { domain } = useCampaignState();
  const rules = domain?.rules ?? BY_THE_BOOK;
  const tables = useMemo(
    () => allListings().map((listing) => ({ listing, figures: compare(listing, rules) })),
    [rules],
  );
  const sought = query.replace(/^=?\s*reeve\./i, "");
  const matches = searchFor(sought);
  const isOwn = (book: string): number => Number(book === domain?.book.name);
  const found: [title: string, view: string, choices: Choice[]][] = [
    [
      "House rules",
      "house-rules",
      tables
        .filter(({ figures }) => figures.some(({ key }) => matches(key)))
        .map(({ listing }) => listing)
        .sort((a, b) => isOwn(b.book) - isOwn(a.book) || Number(matches(b.name)) - Number(matches(a.name)))
        .map(({ book, name, about }) => ({
          ...{ title: capitalised(name), about, figure: BOOKS.find((each) => each.name === book)?.title },
          onChoose: () =>
            open("house-rules", {
              query: matches(`${book}.${name}`) ? `${book}.${name}` : `${book}.${name} ${sought}`,
            }),
        })),
    ],
    [
      "Functions",
      "functions",
      CATALOGUE.filter(({ name, summary }) => matches(`${name} ${summary}`))
        .sort((a, b) => Number(matches(b.name)) - Number(matches(a.name)))
        .map(({ name, summary }) => ({
          title: name,
          about: summary,
          onChoose: () => open("functions", { query: name }),
        })),
    ],
  ];
  const sections = found.filter(([, , choices]) => choices.length > 0);
  if (sections.length === 0)
    return isAlone && <EmptyState title="Nothing by that name">Try one word, such as war or tithe.</EmptyState>;
  return sections.map(([title, view, choices]) => {
    const more = {
      title: `${showNumber(choices.length - MOST_SHOWN)} more`,
      onChoose: () => open(view, { query: sought }),
    };
    return (
      <Section key={title} title={title}>
        <Choices
          label={title}
          choices={choices.length > MOST_SHOWN + 1 ? [...choices.slice(0, MOST_SHOWN), more] : choices}
        />
      </Section>
    );
  });
}
