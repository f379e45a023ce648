import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { field, optional } from "../../../../core/fields";
import { tally } from "../../../../books/silver/ventures/fields";
import {
  haggle,
  loadsAvailable,
  loadsWanted,
  quoteFor,
  resaleBar,
  rollPrice,
  strikeDeal,
  typedBase,
} from "../../../../books/silver/ventures/market";
import { attempt, RuleError } from "../../../../core/errors";
import { inCoins } from "../../../../core/money";
import { capitalised, counted } from "../../../../core/words";
import { APPRAISAL_DIE } from "../../../../books/silver/rules/trade/bargaining";
import { GOODS } from "../../../../books/silver/rules/trade/goods";
import { PRICE_DICE, type Side } from "../../../../books/silver/rules/trade/prices";
import { Amount, Callout, Disclosure, type FigureRow, FigureTable, Form, Inputs, Section, useForm } from "../../../kit";
import { DiceStep, useRolls } from "./dice";
import { COIN, type VentureProps } from "./useTrade";

interface DealProps extends VentureProps {
  readonly goods: string;
  readonly side: Side;
  close(): void;
}

function AskPrice({ venture, reading, take, goods, close }: DealProps): ReactNode {
  const rolls = useRolls(venture, `the price of ${goods}`);
  const varies = GOODS.row(venture.rules, goods).price === null;
  const help = goods === "monsters" ? "100 SP a Hit Die, × 10 for each asterisk." : "The book leaves this to you.";
  const known = typedBase(venture, goods);
  const basePrice = varies ? field.money(help, { min: 0.01 }) : optional(field.money(help));
  const form = useForm({ basePrice }, reading, { basePrice: known && inCoins(known) });
  const { values } = form;
  return (
    <DiceStep
      submit="Ask the price"
      buttons={<Button onClick={close}>Cancel</Button>}
      check={form.check}
      onSubmit={async () =>
        values && take((now) => rollPrice(now, goods, rolls.take("Price", PRICE_DICE(venture.rules)), values.basePrice))
      }
    >
      {varies && <Inputs form={form} />}
      {rolls.input("Price", PRICE_DICE(venture.rules))}
    </DiceStep>
  );
}

const TERMS = {
  loads: field.whole("How many change hands.", { min: 1, max: 1e6 }),
  npcBargaining: tally("Blank: unskilled.", 99),
  weight: optional(field.number("What one load weighs, in hwt.", { max: 1e6 })),
  npcAppraisal: tally("Their Appraisal or Intelligence, for a check.", 99),
  npcCharisma: tally("For the house rule on unskilled bargaining.", 99),
  carriedAway: field.flag("They failed a Wisdom check, and go past the limit."),
};

const LABELS = {
  npcBargaining: "Their Bargaining",
  npcAppraisal: "Their Appraisal",
  npcCharisma: "Their Charisma",
  carriedAway: "Carried away",
};

function Haggle({
  venture,
  at,
  reading,
  take,
  goods,
  side,
  close,
  working,
}: DealProps & { working: string }): ReactNode {
  const { facts, rules } = venture;
  const rolls = useRolls(venture, `appraising ${goods}`);
  const most = Math.min(loadsAvailable(at, goods, side), side === "sell" ? loadsWanted(venture, at) : Infinity);
  // An even match until the GM says otherwise: a blank would be an unskilled NPC, and a gift.
  const form = useForm(TERMS, reading, {
    loads: Number.isFinite(most) ? most : 1,
    npcBargaining: facts.Bargaining || "",
  });
  const dice = { goods, side, ownRoll: rolls.of("Your appraisal"), npcRoll: rolls.of("Their appraisal") };
  const deal = haggle(venture, { npcBargaining: facts.Bargaining, ...form.values, ...dice });
  const sum = (of: number): ReactNode => <Amount of={of} coin={COIN} />;
  const misjudged = (label: string, of: number): FigureRow[] =>
    of === deal.market ? [] : [{ label, figures: sum(of) }];
  const ahead = `${deal.edge > 0 ? "You are" : "They are"} ${counted(Math.abs(deal.edge), "point")} ahead`;
  const rows: FigureRow[] = [
    { label: "Market price", note: working, figures: sum(deal.market) },
    ...misjudged("You take it for", deal.ownAppraisal),
    ...misjudged("They take it for", deal.npcAppraisal),
    {
      label: "After bargaining",
      note: `${deal.edge ? ahead : "An even match"}${deal.held ? ", held at the limit" : ""}`,
      figures: sum(deal.price),
    },
    {
      label: side === "buy" ? "To pay" : "To receive",
      figures: sum(deal.price * (form.values?.loads ?? 0)),
      total: true,
    },
  ];
  const unweighed = side === "buy" && GOODS.row(rules, goods).weight === null;

  return (
    <Form
      form={form}
      compact
      only={["loads", "npcBargaining", ...(unweighed ? (["weight"] as const) : [])]}
      labels={LABELS}
      submit={capitalised(side)}
      onCancel={close}
      onSubmit={(values) =>
        take((now) => strikeDeal(now, { ...values, ...dice }, values.loads, values.weight)).then(close)
      }
    >
      <Disclosure
        title="Appraisal and more"
        mustOpen={Boolean(form.messages.npcAppraisal ?? form.messages.npcCharisma)}
      >
        {facts.Appraisal > 0 &&
          !facts.Abilities.includes("evaluate") &&
          rolls.input("Your appraisal", APPRAISAL_DIE(venture.rules))}
        <Inputs form={form} compact only={["npcAppraisal", "npcCharisma"]} labels={LABELS} />
        {form.typed.npcAppraisal && rolls.input("Their appraisal", APPRAISAL_DIE(venture.rules))}
        <Inputs form={form} only={["carriedAway"]} labels={LABELS} />
      </Disclosure>
      <FigureTable label="The deal" rows={rows} />
    </Form>
  );
}

/** One purchase or sale: the week's price roll, then appraisal and bargaining. */
export function Deal(props: DealProps): ReactNode {
  const { venture, at, goods, side, close } = props;
  const quote = attempt(() => quoteFor(venture, goods, side));
  const bar = quote instanceof RuleError ? quote.message : side === "sell" && resaleBar(venture, at, goods);
  return (
    <Section title={`${capitalised(side)} ${goods}`}>
      {bar || quote instanceof RuleError ? (
        <Callout intent="warning" onDismiss={close}>
          {bar}
        </Callout>
      ) : quote ? (
        <Haggle {...props} working={quote.working} />
      ) : (
        <AskPrice {...props} />
      )}
    </Section>
  );
}
