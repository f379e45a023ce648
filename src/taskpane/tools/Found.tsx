import { type ReactNode, useMemo } from "react";
import { showNumber } from "../../core/words";
import type { View } from "../context/feature";
import { Choices, EmptyState, Section, useCampaignState, usePane } from "../kit";
import { directoryOf, type Entry, searchIn } from "./directory";

const MOST_SHOWN = 5;

/** The tools, actions, rules and functions that a search finds. */
export default function Found({ query, views }: { query: string; views: readonly View[] }): ReactNode {
  const { open } = usePane();
  const { domain } = useCampaignState();
  const fixed = useMemo(() => directoryOf(domain), [domain]);
  const tools = views.map(({ id, title, about }) => ({ title, about, view: id }));
  const sought = query.replace(/^=?\s*reeve\./i, "");
  const sections = searchIn([{ title: "Tools", entries: tools }, ...fixed], sought);
  if (sections.length === 0)
    return <EmptyState title="Nothing by that name">Try one word, such as war or tithe.</EmptyState>;
  return sections.map(({ title, entries, searcher }) => {
    const isCut = searcher && entries.length > MOST_SHOWN;
    const more = { title: `${showNumber(entries.length - MOST_SHOWN + 1)} more`, view: searcher ?? "" };
    const shown: readonly Entry[] = isCut
      ? [...entries.slice(0, MOST_SHOWN - 1), { ...more, params: { query: sought } }]
      : entries;
    return (
      <Section key={title} title={title}>
        <Choices
          label={title}
          choices={shown.map(({ view, params, ...entry }) => ({ ...entry, onChoose: () => open(view, params) }))}
        />
      </Section>
    );
  });
}
