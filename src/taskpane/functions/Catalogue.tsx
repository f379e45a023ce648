import { type ReactNode, useState } from "react";
import { CATALOGUE, FEATURED } from "../../edition/catalogue";
import type { Declaration } from "../../functions/declare";
import { counted } from "../../core/words";
import type { ViewProps } from "../context/feature";
import { Disclosure, EmptyState, Search, searchFor, Section, Stack } from "../kit";
import { FunctionEntry } from "./FunctionEntry";

const TOPICS = [...new Set(CATALOGUE.map(({ topic }) => topic))].sort();

/** The functions that match, with those whose name does first. */
function matching(query: string): Declaration[] {
  const matches = searchFor(query.replace(/^=?\s*reeve\./i, ""));
  return CATALOGUE.filter(({ name, topic, summary, book, args }) =>
    matches([name, topic, summary, book, ...Object.keys(args)].join(" ")),
  ).sort((a, b) => Number(matches(b.name)) - Number(matches(a.name)));
}

const entries = (declarations: readonly Declaration[]): ReactNode => (
  <div>
    {declarations.map((declaration) => (
      <FunctionEntry key={declaration.name} declaration={declaration} />
    ))}
  </div>
);

function Found({ query }: { query: string }): ReactNode {
  const found = matching(query);
  if (found.length > 0) return <Section title={counted(found.length, "function")}>{entries(found)}</Section>;
  return <EmptyState title="No function matches">Try one word, such as tax, port, levy or castle.</EmptyState>;
}

function ByTopic(): ReactNode {
  return (
    <>
      <Section title="Start here">
        {entries(FEATURED.flatMap((name) => CATALOGUE.filter((each) => each.name === name)))}
      </Section>
      <Section title={`All ${CATALOGUE.length} functions`}>
        <Stack>
          {TOPICS.map((topic) => {
            const declarations = CATALOGUE.filter((each) => each.topic === topic);
            return (
              <Disclosure key={topic} title={topic} note={declarations.length}>
                {entries(declarations)}
              </Disclosure>
            );
          })}
        </Stack>
      </Section>
    </>
  );
}

export default function Catalogue({ params }: ViewProps): ReactNode {
  const [query, setQuery] = useState(String(params.query ?? ""));
  return (
    <>
      <Search label="Search functions" query={query} onChange={setQuery} />
      {query.trim() ? <Found query={query} /> : <ByTopic />}
    </>
  );
}
