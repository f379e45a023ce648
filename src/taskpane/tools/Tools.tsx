import { Link } from "@fluentui/react-components";
import { lazy, type ReactNode, Suspense, useDeferredValue, useState } from "react";
import { Choices, Search, Section, useCampaignState, usePane } from "../kit";

const Found = lazy(() => import("./Found"));

const HEADINGS = ["Play", "Share", "Plan", "Rules", "Workbook"] as const;

export default function Tools(): ReactNode {
  const { features, workbook, open } = usePane();
  const { domain } = useCampaignState();
  const [query, setQuery] = useState("");
  const sought = useDeferredValue(query.trim());
  const views = features
    .flatMap(({ views = [] }) => views)
    .filter(({ id, place, host = workbook.host }) => id !== "tools" && place !== "nowhere" && host === workbook.host)
    .filter(({ books }) => !books || !domain || books.includes(domain.book));
  const listed = HEADINGS.map((heading) => {
    // The workbook's tools are many and seldom needed, and their names say what they do.
    const choices = views
      .filter(({ place }) => place === heading)
      .map(({ id, title, about }) => ({ title, about: heading !== "Workbook" && about, onChoose: () => open(id) }));
    return (
      <Section key={heading} title={heading}>
        <Choices label={heading} choices={choices} />
      </Section>
    );
  });
  return (
    <>
      <Search label="Find a tool, action, rule or function" query={query} onChange={setQuery} />
      <Suspense>{sought ? <Found query={sought} views={views} /> : listed}</Suspense>
      <Link href="help/index.html" target="_blank">
        Open the manual
      </Link>
    </>
  );
}
