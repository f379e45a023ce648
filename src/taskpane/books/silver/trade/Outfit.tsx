import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { field, optional, orNone } from "../../../../core/fields";
import type { Entry } from "../../../../books/silver/ventures/book";
import { amount } from "../../../../books/silver/ventures/fields";
import {
  addAnimals,
  addShip,
  addWagons,
  hireCrew,
  loadingOf,
  partWith,
  signOn,
} from "../../../../books/silver/ventures/outfit";
import { partsOf } from "../../../../books/silver/ventures/roster";
import { Names } from "../../../../core/names";
import { namer } from "../../../../core/namer";
import { capitalised, showNumber } from "../../../../core/words";
import { CARAVAN_ANIMALS, FITTINGS, WAGONS } from "../../../../books/silver/rules/trade/caravan";
import { SHIP_RANKS } from "../../../../books/silver/rules/trade/shares";
import { Callout, FigureTable, Hint, Section } from "../../../kit";
import { Adder, shortForm } from "./Adder";
import { RemoveButton } from "./RemoveButton";
import type { PartProps } from "./useTrade";

const count = optional(field.whole("Blank: 1.", { max: 10_000 }), 1);
const bought = field.flag("Leave it off for what the party already owns.");
const labels = { count: "How many", bought: "Buy at the book's price", packs: "They carry packs" };

function formsFor({ venture, take }: PartProps): ReturnType<typeof shortForm>[] {
  const crew = shortForm({
    ...{ title: "Hire crew", submit: "Hire", labels: { count: labels.count, wage: "Wage each" } },
    fields: { role: field.text("Such as guards or a driver."), count, wage: amount("For the whole venture.") },
    onSubmit: (each) => take((now) => hireCrew(now, each.role, each.count, each.wage)),
  });
  if (venture.facts.By === "ship") {
    return [
      shortForm({
        ...{ title: "Add a ship", submit: "Add", labels: { miles: "Miles a day" } },
        fields: {
          ship: field.text("Its name or kind."),
          hold: field.number("What it carries, in hwt of 100 coins.", { min: 1, max: 1e6 }),
          miles: field.number("The book gives ships no speed.", { min: 1, max: 1000 }),
          hire: amount("What it costs for this voyage, if anything."),
        },
        onSubmit: ({ ship, hold, miles, hire }) => take((now) => addShip(now, ship, hold, miles, hire)),
      }),
      shortForm({
        ...{ title: "Sign on for shares", submit: "Sign on", labels },
        fields: { rank: field.name(SHIP_RANKS, "The merchant already holds a captain's shares."), count },
        onSubmit: (each) => take(() => signOn(each.rank, each.count)),
      }),
      crew,
    ];
  }
  return [
    shortForm({
      ...{ title: "Add animals", submit: "Add", labels },
      fields: {
        animal: field.name(CARAVAN_ANIMALS, "The slowest sets the pace."),
        count,
        packs: field.flag("Otherwise they pull the wagons, if there are any."),
        bought,
      },
      onSubmit: (each) => take((now) => addAnimals(now, each, each.bought)),
    }),
    shortForm({
      ...{ title: "Add a wagon", submit: "Add", labels },
      fields: {
        wagon: field.name(WAGONS, "Its own weight counts against the team."),
        count,
        fittings: field.list(FITTINGS, "For each of them."),
        bought,
      },
      onSubmit: (each) => take((now) => addWagons(now, each, each.bought)),
    }),
    crew,
  ];
}

const noteOn = ({ Step, Detail, Hwt, Miles }: Entry): string =>
  Step === "ship" ? `${showNumber(Hwt)} hwt, ${showNumber(Miles)} miles a day` : Detail;

function partingForm({ take }: PartProps, parts: readonly { entry: Entry }[]): ReturnType<typeof shortForm> {
  const free = namer([]);
  const byLabel = new Map(
    parts.map(({ entry }) => [free(entry.Detail ? `${entry.What} (${entry.Detail})` : entry.What), entry]),
  );
  return shortForm({
    ...{ title: "Part with some", submit: "Let go", labels },
    fields: {
      which: field.name(new Names("part of the outfit", [...byLabel.keys()]), "What is dismissed, sold or lost."),
      count: field.whole("What they have cost so far stands.", { min: 1, max: 1e6 }),
      moneyBack: optional(orNone(field.money("Blank: what was paid for any who joined today."))),
    },
    onSubmit: (each) => take((now) => partWith(now, byLabel.get(each.which) as Entry, each.count, each.moneyBack)),
  });
}

export function Outfit(props: PartProps): ReactNode {
  const { venture, at, reading, take, go } = props;
  const atSea = venture.facts.By === "ship";
  const parts = partsOf(at.roster, "animals", "wagon", "ship", "crew");
  const { load, atFullSpeed, atMost, pace } = loadingOf(venture, at);
  const hwt = (weight: number): string => `${showNumber(weight)} hwt`;
  return (
    <>
      <Section title={atSea ? "Ship and crew" : "Caravan"}>
        {parts.length === 0 ? (
          <Hint>{atSea ? "Add a ship, then its crew." : "Add animals, any wagons for them to pull, and a crew."}</Hint>
        ) : (
          <FigureTable
            label="Outfit"
            rows={parts.map(({ entry, count }) => ({
              label: capitalised(entry.What),
              note: noteOn(entry),
              figures: `× ${showNumber(count)}`,
              action: <RemoveButton entry={entry} take={take} />,
            }))}
          />
        )}
        <Adder reading={reading} forms={[...formsFor(props), ...(parts.length ? [partingForm(props, parts)] : [])]} />
      </Section>
      <Section title="Load">
        <FigureTable
          label="Load"
          rows={[
            { label: "Cargo and food", figures: hwt(load) },
            ...(atSea ? [] : [{ label: "Room at full speed", figures: hwt(atFullSpeed) }]),
            { label: atSea ? "Room in the hold" : "Room at half speed", figures: hwt(atMost) },
            { label: atSea ? "Miles a day" : "Miles a day on a trail", figures: showNumber(pace), total: true },
          ]}
        />
        {parts.length > 0 && pace === 0 && <Callout intent="warning">It cannot move with this load.</Callout>}
        {pace > 0 && load > atFullSpeed && <Callout intent="info">With this load it goes at half speed.</Callout>}
      </Section>
      {pace > 0 && <Button onClick={() => go("Travel")}>Next: travel</Button>}
    </>
  );
}
