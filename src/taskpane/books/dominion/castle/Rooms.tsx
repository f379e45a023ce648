import type { ReactNode } from "react";
import { headsOf, payrollOf } from "../../../../books/dominion/ledger/payroll";
import { field, optional, orNone } from "../../../../core/fields";
import { capitalised, showNumber } from "../../../../core/words";
import { household, SERVANTS } from "../../../../books/heard/rules/household";
import { castleRooms, STORED_MONTHS } from "../../../../books/heard/rules/rooms";
import { Callout, Disclosure, FigureTable, Hint, Inputs, useDraftForm } from "../../../kit";
import type { FiefBudget } from "../../../../books/dominion/ledger/facts";

const heads = (help: string): ReturnType<typeof field.whole> => field.whole(help, { max: 1e7 });

const FIELDS = {
  title: field.name(SERVANTS, "The lord's title, which sets the number of servants."),
  peopleOfStatus: field.whole("The lord's family, children included, with officials and guests.", { min: 1, max: 1e4 }),
  children: heads("How many of the people of status are children."),
  garrison: heads("The soldiers who live there."),
  horses: heads("The horses stabled."),
  months: optional(orNone(field.number("The months of food in store.", { max: 1200 })), STORED_MONTHS),
};

/** Heard's household for a castle, and the rooms that it needs. Neither changes the price. */
export function Rooms({ budget }: { budget: FiefBudget }): ReactNode {
  const { rules, reading, facts } = budget.domain;
  const garrison = headsOf(payrollOf(budget).filter(({ isTroop }) => isTroop));
  const form = useDraftForm("Castle rooms", budget.domain.name, FIELDS, reading, {
    title: facts.Title,
    peopleOfStatus: 10,
    garrison,
    months: STORED_MONTHS,
  });
  const { values } = form;
  const isSound = values && values.children <= values.peopleOfStatus;
  const home = isSound && household(values.title, values.peopleOfStatus, values.garrison, rules);
  return (
    <Disclosure title="Household and rooms" note={home && `${showNumber(home.total)} people`}>
      <Hint>By Heard's rules. They help to draw the plan, and do not change the price.</Hint>
      <Inputs form={form} compact labels={{ months: "Months of food" }} />
      {values && !isSound && <Callout intent="error">Count the children among the people of status.</Callout>}
      {home && (
        <>
          <FigureTable
            label="Household"
            rows={[
              { label: "People of status", figures: showNumber(home.peopleOfStatus) },
              { label: "Garrison", figures: showNumber(home.garrison) },
              { label: "Servants", figures: showNumber(home.servants) },
              { label: "Smithy and stable hands", figures: showNumber(home.smithyHands) },
              { label: "Kitchen hands", figures: showNumber(home.kitchenHands) },
              { label: "Household", figures: showNumber(home.total), total: true },
            ]}
          />
          <FigureTable
            label="Rooms"
            headings={["Room", "Serves", "Size"]}
            rows={castleRooms(home, values, rules).map(({ room, serves, size, unit }) => ({
              label: capitalised(room),
              figures: [showNumber(serves), `${showNumber(size)} ${unit}`],
            }))}
          />
        </>
      )}
    </Disclosure>
  );
}
