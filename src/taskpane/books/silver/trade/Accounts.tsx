import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { field, optional, orNone } from "../../../../core/fields";
import {
  accountsOf,
  addPartner,
  addSum,
  payoutsOf,
  profitOf,
  settle,
} from "../../../../books/silver/ventures/accounts";
import { isSettled } from "../../../../books/silver/ventures/book";
import { writeOff } from "../../../../books/silver/ventures/journey";
import { isUnderWay } from "../../../../books/silver/ventures/position";
import { partsOf } from "../../../../books/silver/ventures/roster";
import { showMarket } from "../../../../books/silver/ventures/summary";
import { portion } from "../../../../core/money";
import { counted, listed, showNumber } from "../../../../core/words";
import { seaRate } from "../../../../books/silver/rules/trade/shares";
import { Amount, Callout, FigureTable, Hint, Section, useAction } from "../../../kit";
import { Adder, shortForm } from "./Adder";
import { Posting } from "./Posting";
import { RemoveButton } from "./RemoveButton";
import { COIN, type VentureProps } from "./useTrade";

function sumForms({ venture, take }: VentureProps): ReturnType<typeof shortForm>[] {
  const plain = (kind: "cost" | "income", title: string, example: string): ReturnType<typeof shortForm> =>
    shortForm({
      ...{ title, submit: "Add", labels: { what: "What for" } },
      fields: { what: field.text(`Such as ${example}.`), amount: field.money("The whole sum.", { min: 0.01 }) },
      onSubmit: ({ what, amount }) => take(() => addSum(kind, what, amount)),
    });
  const consignment = shortForm({
    ...{ title: "Sell on consignment", submit: "Add the fee" },
    fields: {
      sale: field.money("What the owner's cargo sold for.", { min: 0.01 }),
      rate: optional(orNone(field.rate("The ship's share, from 10% to 40%. Blank: 25%."))),
    },
    onSubmit: ({ sale, rate }) =>
      take(({ rules }) =>
        addSum("income", "Consignment fee", portion(sale, seaRate("consignment", rate, rules, "rate"))),
      ),
  });
  return [
    plain("cost", "Add a cost", "tolls, repairs or guild dues"),
    plain("income", "Add income", "fares or a fee for hire"),
    ...(venture.facts.By === "ship" ? [consignment] : []),
  ];
}

export function Accounts(props: VentureProps): ReactNode {
  const { venture, at, reading, take } = props;
  const { run, busy } = useAction();
  const settled = isSettled(venture);
  const profit = profitOf(venture);
  const payouts = payoutsOf(venture);
  const unsold = [...at.hold.values()].map(({ goods, loads }) => `${showNumber(loads)} ${goods}`);
  const partner = shortForm({
    ...{ title: "Add a partner", submit: "Add" },
    fields: {
      name: field.text("Each partner earns MXP on their own part."),
      shares: field.number(`${venture.facts.Merchant} holds ${payouts.find(({ kind }) => kind === "share")?.shares}.`, {
        min: 0.01,
        max: 1e6,
      }),
    },
    onSubmit: ({ name, shares }) => take((now) => addPartner(now, name, shares)),
  });
  const removal = (name: string): ReactNode => {
    const part = partsOf(at.roster, "partner").find(({ entry }) => entry.What === name);
    return !settled && part && <RemoveButton entry={part.entry} take={take} />;
  };

  return (
    <>
      <Section title="Accounts">
        <FigureTable
          label="Accounts"
          rows={[
            ...accountsOf(venture).map(({ name, amount, working }) => ({
              label: name,
              note: working,
              figures: <Amount of={amount} coin={COIN} />,
            })),
            { label: profit < 0 ? "Loss" : "Profit", figures: <Amount of={profit} coin={COIN} />, total: true },
          ]}
        />
        {!settled && <Adder reading={reading} forms={sumForms(props)} />}
      </Section>
      {(!settled || payouts.length > 1) && (
        <Section title="Shares">
          <FigureTable
            label="Shares"
            rows={payouts.map(({ name, shares, amount }) => ({
              label: name,
              note: shares > 0 && counted(shares, "share"),
              figures: <Amount of={amount} coin={COIN} />,
              action: removal(name),
            }))}
          />
          {!settled && <Adder reading={reading} forms={[partner]} />}
        </Section>
      )}
      {settled ? (
        payouts.map((payout) => payout.kind === "share" && <Posting key={payout.name} {...props} payout={payout} />)
      ) : isUnderWay(at) ? (
        <>
          <Hint>
            The split waits until {showMarket(at.leg?.to ?? "")}. If the venture will never get there, write it off: its
            cargo is lost.
          </Hint>
          <Button disabledFocusable={busy} onClick={() => run(() => take(writeOff))}>
            Write it off as lost
          </Button>
        </>
      ) : (
        <>
          {unsold.length > 0 && <Callout intent="warning">Unsold cargo counts as nothing: {listed(unsold)}.</Callout>}
          <Button appearance="primary" disabledFocusable={busy} onClick={() => run(() => take(settle))}>
            {profit < 0 ? "Split the loss" : "Split the profit"}
          </Button>
        </>
      )}
    </>
  );
}
