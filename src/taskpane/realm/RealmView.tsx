import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { monthsInYear, showMonth } from "../../core/calendar";
import { type Campaign, type Domain, isActive } from "../../ledger/campaign/campaign";
import { isOutside } from "../../ledger/tables/domains";
import { capitalised, counted, listed, showNumber } from "../../core/words";
import {
  Amount,
  Callout,
  Choices,
  type FigureRow,
  FigureTable,
  Heading,
  Row,
  useCampaign,
  useDomain,
  usePane,
} from "../kit";
import { useRowLinks } from "../rows/links";
import { Slot } from "../kit/Slot";
import { EstateLists } from "./EstateLists";
import { populationOf } from "../../ledger/campaign/people";

function factsOf(domain: Domain, budget: DomainBudget | undefined): FigureRow[] {
  const { opening, coin, book, rules } = domain;
  const [people, band] = [budget && populationOf(budget), book.band?.(opening.confidence, rules)];
  const figures = {
    People: people === undefined ? undefined : showNumber(people),
    Confidence: band && `${opening.confidence}, ${band}`,
    ...book.describe?.(domain, budget),
  };
  return [
    { label: "Treasury", figures: <Amount of={opening.treasury} coin={coin} /> },
    ...Object.entries(figures).flatMap(([label, figure]) => (figure === undefined ? [] : { label, figures: figure })),
  ];
}

function standingOf(domain: Domain, campaign: Campaign): string {
  const { Ruler, Liege } = domain.facts;
  const vassals = campaign.domains.filter(
    ({ facts }) => isActive(facts, campaign.month) && facts.Liege && campaign.domainNamed(facts.Liege) === domain,
  );
  return [
    domain.book.title,
    Ruler ?? domain.book.about?.domain?.(domain.facts),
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
