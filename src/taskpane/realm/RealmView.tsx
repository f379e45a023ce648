import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { monthsInYear, showMonth } from "../../core/calendar";
import { type Campaign, type Domain, isActive } from "../../ledger/campaign/campaign";
import { isOutside } from "../../ledger/tables/domains";
import { BOOK_TITLES } from "../../core/books";
import { capitalised, counted, listed, showNumber } from "../../core/words";
import { confidenceBand } from "../../books/dominion/rules/confidence";
import { Amount, Callout, Choices, type FigureRow, FigureTable, Heading, Row } from "../kit";
import { useCampaign, useDomain, usePane } from "../kit";
import { useRowLinks } from "../rows/links";
import { Slot } from "../kit/Slot";
import { EstateLists } from "./EstateLists";

function factsOf(domain: Domain, budget: DomainBudget | undefined): FigureRow[] {
  const { opening, coin, book, facts, rules } = domain;
  const rows: FigureRow[] = [{ label: "Treasury", figures: <Amount of={opening.treasury} coin={coin} /> }];
  if (book === "kingdom") return rows;
  if (budget) rows.push({ label: "People", figures: showNumber(budget.census.people) });
  rows.push({
    label: "Confidence",
    figures: `${opening.confidence}, ${confidenceBand(opening.confidence, rules).name}`,
  });
  if (book === "heard") return [...rows, { label: "Overhead peak", figures: <Amount of={opening.peak} coin={coin} /> }];
  if (budget) rows.push({ label: "Demesne size", figures: budget.demesneSize });
  return [...rows, { label: "Tax level", figures: facts["Tax level"] }];
}

function standingOf(domain: Domain, campaign: Campaign): string {
  const { Ruler, Title, Liege, Kind } = domain.facts;
  const vassals = campaign.domains.filter(
    ({ facts }) => isActive(facts, campaign.month) && facts.Liege && campaign.domainNamed(facts.Liege) === domain,
  );
  return [
    BOOK_TITLES[domain.book],
    Ruler ?? (domain.book !== "kingdom" && (Kind === "fief" ? Title : Kind)),
    !Liege ? "no liege" : isOutside(Liege) ? "owes dues to a liege" : `vassal of ${Liege}`,
    vassals.length > 0 &&
      `liege of ${vassals.length > 3 ? counted(vassals.length, "domain") : listed(vassals.map(({ name }) => name))}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export default function RealmView(): ReactNode {
  const { open } = usePane();
  const { campaign, openMonth } = useCampaign();
  const domain = useDomain();
  const { edit } = useRowLinks();
  const { calendar } = campaign;
  const budget = openMonth.budgets.find((each) => each.domain === domain && each.problems.length === 0);
  const isUnread = campaign.problems.some((problem) => problem.raw && (problem.domain ?? domain.name) === domain.name);
  const year = `${counted(monthsInYear(calendar), "month")} of ${counted(calendar.daysInMonth, "day")}`;
  return (
    <>
      <Row spread>
        <Heading title={domain.name}>{capitalised(standingOf(domain, campaign))}</Heading>
        <Button size="small" aria-label="Edit the domain" onClick={() => edit("domain", domain.facts)}>
          Edit
        </Button>
      </Row>
      {isUnread && <Callout intent="warning">A row with a problem may be missing here. Month lists each one.</Callout>}
      <FigureTable label="The domain" rows={factsOf(domain, budget)} />
      <EstateLists budget={budget} />
      <Slot name="realmPanel" props={{}} />
      <Choices
        label="The campaign"
        choices={[
          {
            title: "Campaign and calendar",
            about: `${showMonth(calendar, campaign.month)} · ${year}`,
            onChoose: () => open("settings"),
          },
          { title: "Add a domain", about: "A liege, a vassal or a neighbour", onChoose: () => open("add-domain") },
        ]}
      />
    </>
  );
}
