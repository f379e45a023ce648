import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { drawnName } from "../../../books/dominion/actions/events";
import { SILVER } from "../../../books/silver";
import { actionNamed } from "../../../ledger/actions/catalogue";
import { isUnder } from "../../../ledger/campaign/rulebook";
import { Callout, useCampaign, useDomain, usePane } from "../../kit";

/** The events that have an action of their own. */
const ACTIONS: Readonly<Record<string, string>> = { earthquake: "earthquake", volcano: "earthquake", plague: "plague" };

/** Each of the book's events that begins this month, until the GM has looked its effects over. */
export default function DrawnEvents(): ReactNode {
  const { campaign, openMonth } = useCampaign();
  const { open } = usePane();
  const chosen = useDomain();
  const budget = openMonth.budgets.find((each) => each.domain === chosen);
  if (!isUnder(SILVER, budget)) return null;
  const { domain, events, month } = budget;
  return events.map((event) => {
    const { Event, Kind = "invasion", Month } = event;
    const isSettled = event["Effects as typed"] || event["Toll at year end"] || event.Affects.length > 0;
    if (Kind === "invasion" || Month !== month || isSettled) return null;
    const name = (domain.hexes.length > 0 && ACTIONS[Kind]) || "event";
    const params = {
      name,
      title: actionNamed(domain.book, name)?.title,
      "In place of": drawnName(event, { campaign }),
    };
    const review = (
      <Button size="small" aria-label={`See what ${Event} does`} onClick={() => open("action", params)}>
        See what it does
      </Button>
    );
    return (
      <Callout key={Event} intent="info" title={Event} actions={review}>
        {budget.unpriced.includes(Kind)
          ? "It does nothing until you accept or change its effects."
          : "Its usual effects count, unless you change them."}
      </Callout>
    );
  });
}
