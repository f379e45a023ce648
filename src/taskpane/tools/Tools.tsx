import type { ReactNode } from "react";
import { Choices, Section, useCampaignState, usePane } from "../kit";

const HEADINGS = ["Plan", "Play", "Share", "Workbook"] as const;

export default function Tools(): ReactNode {
  const { features, workbook, open } = usePane();
  const { domain } = useCampaignState();
  const offered = features
    .flatMap(({ views = [] }) => views)
    .filter(({ host = workbook.host }) => host === workbook.host)
    .filter(({ books }) => !books || !domain || books.includes(domain.book));
  return HEADINGS.map((heading) => {
    const choices = offered
      .filter(({ place }) => place === heading)
      .map(({ id, title, about }) => ({ title, about, onChoose: () => open(id) }));
    return (
      choices.length > 0 && (
        <Section key={heading} title={heading}>
          <Choices label={heading} choices={choices} />
        </Section>
      )
    );
  });
}
