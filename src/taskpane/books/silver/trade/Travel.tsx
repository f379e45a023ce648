import { Button, ProgressBar } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { field, optional } from "../../../../core/fields";
import { setOut } from "../../../../books/silver/ventures/journey";
import { loadingOf } from "../../../../books/silver/ventures/outfit";
import { isUnderWay, type Leg } from "../../../../books/silver/ventures/position";
import { showMarket } from "../../../../books/silver/ventures/summary";
import { showNumber } from "../../../../core/words";
import { MARKETS } from "../../../../books/silver/rules/trade/cities";
import { CLIMATES, GOING } from "../../../../books/silver/rules/trade/travel";
import { Callout, Disclosure, EmptyState, FigureTable, Form, Hint, Panel, Section, useForm } from "../../../kit";
import { RoadDay, SeaDay } from "./Day";
import type { PartProps } from "./useTrade";

const ROUTE = {
  to: field.name(MARKETS, "A city, or a class letter for any other town."),
  miles: field.number("From your map.", { min: 1, max: 1e5 }),
  terrain: optional(field.name(GOING, "It can be changed day by day.")),
  climate: optional(field.name(CLIMATES, "A dry or wet land or season shifts the weather.")),
};

function SetOut({ venture, at, reading, take, go }: PartProps): ReactNode {
  const form = useForm(ROUTE, reading, { terrain: "trail", climate: "normal" });
  if (loadingOf(venture, at).pace === 0) {
    return (
      <EmptyState title="Not ready to travel" action={<Button onClick={() => go("Outfit")}>Fit out</Button>}>
        There is nothing yet that can move this load.
      </EmptyState>
    );
  }
  return (
    <Form
      form={form}
      compact
      only={venture.facts.By === "ship" ? ["to", "miles"] : undefined}
      labels={{ to: "Destination" }}
      submit="Set out"
      onSubmit={(route) => take((now) => setOut(now, route))}
    />
  );
}

function Days({ leg }: { leg: Leg }): ReactNode {
  const rows = leg.days.map(({ Note, What, Miles }, at) => ({
    label: `Day ${at + 1}`,
    note: Note ?? What,
    figures: showNumber(Miles),
  }));
  return (
    rows.length > 0 && (
      <FigureTable label="The journey" headings={["On the way, latest first", "Miles"]} rows={rows.reverse()} />
    )
  );
}

export function Travel(props: PartProps): ReactNode {
  const { venture, at, go } = props;
  const { leg } = at;
  if (!leg) return <SetOut {...props} />;
  if (!isUnderWay(at)) {
    const toMarket = (
      <Button size="small" appearance="primary" onClick={() => go("Market")}>
        Go to market
      </Button>
    );
    return (
      <>
        <Callout intent="success" title={`Arrived in ${showMarket(leg.to)}`} actions={toMarket} />
        <Days leg={leg} />
        <Disclosure title="Travel on" startOpen={at.market !== undefined}>
          <SetOut {...props} />
        </Disclosure>
      </>
    );
  }
  const total = leg.entry.Miles;
  const Day = venture.facts.By === "ship" ? SeaDay : RoadDay;
  return (
    <>
      <Section title={`To ${showMarket(leg.to)}`}>
        <ProgressBar aria-label="Miles travelled" thickness="large" value={total - leg.left} max={total} />
        <Hint>
          {showNumber(total - leg.left)} of {showNumber(total)} miles
        </Hint>
      </Section>
      <Panel>
        <Day {...props} />
      </Panel>
      <Days leg={leg} />
    </>
  );
}
