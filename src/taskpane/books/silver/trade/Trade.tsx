import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { nameOf } from "../../../../ledger/tables/rows";
import { profitOf } from "../../../../books/silver/ventures/accounts";
import { isSettled, strayEntries } from "../../../../books/silver/ventures/book";
import { openVenture, whereabouts } from "../../../../books/silver/ventures/summary";
import { attempt, RuleError } from "../../../../core/errors";
import { counted } from "../../../../core/words";
import { Amount, type Choice, Choices, EmptyState, Findings, Footer, Section, usePane } from "../../../kit";
import { COIN, useTrade } from "./useTrade";

export default function Trade(): ReactNode {
  const { open } = usePane();
  const { sheets, problem } = useTrade();
  if (!sheets) return problem && <Findings intent="error" findings={[problem]} />;

  const groups: Record<"Under way" | "Settled", Choice[]> = { "Under way": [], Settled: [] };
  for (const title of sheets.book.ventures.map(nameOf).filter(Boolean).reverse()) {
    const opened = attempt(() => openVenture(sheets.book, title));
    const choice = { title, onChoose: () => open("venture", { name: title }) };
    if (opened instanceof RuleError) {
      groups["Under way"].push({ ...choice, about: "One of its cells needs mending" });
      continue;
    }
    const { venture, at } = opened;
    const figure = isSettled(venture) ? <Amount of={profitOf(venture)} coin={COIN} signed /> : undefined;
    const about = `${venture.facts.Merchant} · ${whereabouts(venture, at)}`;
    groups[figure ? "Settled" : "Under way"].push({ ...choice, about, figure });
  }
  const strays = strayEntries(sheets.book);
  const message = `The Venture log sheet has ${counted(strays.length, "row")} of a venture that is not in Ventures. If you renamed it, open it below.`;

  return (
    <>
      {strays[0] && <Findings intent="warning" findings={[{ message, place: sheets.placeOf(strays[0], "Venture") }]} />}
      {sheets.book.ventures.length === 0 && (
        <EmptyState title="No venture yet">
          Roll up a market, buy, travel and sell. Every step is kept on a sheet, so you can stop at any point and go on
          another evening.
        </EmptyState>
      )}
      {Object.entries(groups).map(
        ([title, choices]) =>
          choices.length > 0 && (
            <Section key={title} title={title}>
              <Choices label={`Ventures: ${title}`} choices={choices} />
            </Section>
          ),
      )}
      <Footer>
        <Button appearance="primary" onClick={() => open("new-venture")}>
          New venture
        </Button>
        <Button onClick={() => open("trade-finder")}>Find a trade</Button>
      </Footer>
    </>
  );
}
