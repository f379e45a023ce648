import { lazy, type ReactNode, Suspense, useDeferredValue, useState } from "react";
import { actionsUnder } from "../../ledger/actions/catalogue";
import { Choices, Search, searchFor, Section, useCampaignState, usePane } from "../kit";

const RulesAndFunctions = lazy(() => import("./RulesAndFunctions"));

const HEADINGS = ["Actions", "Plan", "Play", "Share", "Workbook"] as const;

export default function Tools(): ReactNode {
  const { features, workbook, open } = usePane();
  const { domain } = useCampaignState();
  const [query, setQuery] = useState("");
  const sought = useDeferredValue(query.trim());
  const views = features
    .flatMap(({ views = [] }) => views)
    .filter(({ host = workbook.host }) => host === workbook.host)
    .filter(({ books }) => !books || !domain || books.includes(domain.book))
    .map(({ id, title, about, place }) => ({ place, title, about, words: "", onChoose: () => open(id) }));
  // There are too many actions to list here unasked.
  const actions = (domain && query.trim() ? actionsUnder(domain.book) : []).map(({ name, title, about, ...rest }) => ({
    ...{ place: "Actions", title, about, words: [name, rest.topic, ...(rest.aliases ?? [])].join(" ") },
    onChoose: () => open("action", { name, title }),
  }));
  const matches = searchFor(query);
  const found = [...actions, ...views]
    .filter(({ title, about, words }) => matches(`${title} ${about} ${words}`))
    .sort((a, b) => Number(matches(b.title)) - Number(matches(a.title)));
  const sections = HEADINGS.flatMap((heading) => {
    const choices = found.filter(({ place }) => place === heading);
    if (choices.length === 0) return [];
    return (
      <Section key={heading} title={heading}>
        <Choices label={heading} choices={choices} />
      </Section>
    );
  });
  return (
    <>
      <Search label="Find a tool, action, rule or function" query={query} onChange={setQuery} />
      {sections}
      <Suspense>{sought && <RulesAndFunctions query={sought} isAlone={sections.length === 0} />}</Suspense>
    </>
  );
}
