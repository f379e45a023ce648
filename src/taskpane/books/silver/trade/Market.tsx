import { Button, Checkbox } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { field } from "../../../../core/fields";
import {
  buyersToMeet,
  loadsWanted,
  loseCargo,
  marketDay,
  meetBuyer,
  meetMerchant,
  rollMarket,
  waitInTown,
} from "../../../../books/silver/ventures/market";
import { isUnderWay, type Position } from "../../../../books/silver/ventures/position";
import { showMarket } from "../../../../books/silver/ventures/summary";
import type { Dice } from "../../../../core/dice";
import { Names } from "../../../../core/names";
import { sum } from "../../../../core/rounding";
import { capitalised, counted, showMoney, showNumber } from "../../../../core/words";
import { cargoRolled } from "../../../../books/silver/rules/trade/cargo";
import { classOf } from "../../../../books/silver/rules/trade/cities";
import { GOODS } from "../../../../books/silver/rules/trade/goods";
import { loadDice, merchantDice } from "../../../../books/silver/rules/trade/markets";
import type { Side } from "../../../../books/silver/rules/trade/prices";
import { FigureTable, Hint, Panel, Section } from "../../../kit";
import { Adder, shortForm } from "./Adder";
import { Deal } from "./Deal";
import { DiceStep, useRolls } from "./dice";
import { COIN, type PartProps, type VentureProps } from "./useTrade";

/** Arrived with cargo, and has bought nothing here. */
const isSelling = ({ leg, hold, purchases }: Position): boolean =>
  leg !== undefined && hold.size > 0 && purchases.every(({ entry }) => entry.Entry < leg.entry.Entry);

function RollMarket({ venture, at, take }: VentureProps): ReactNode {
  const rolls = useRolls(venture, "the market");
  const [withPoints, setWithPoints] = useState(true);
  const dice = merchantDice(at.city, venture.rules);
  const roll = (): Promise<void> => take((now) => rollMarket(now, rolls.take("Merchants", dice), withPoints));
  return (
    <Panel>
      <DiceStep
        submit={at.market ? "Look for more merchants" : "Roll up the market"}
        quiet={isSelling(at) && loadsWanted(venture, at) > 0}
        onSubmit={roll}
      >
        {rolls.input("Merchants", dice)}
        {venture.facts["Broker Points"] > 0 && (
          <Checkbox label="Add Broker Points" checked={withPoints} onChange={() => setWithPoints(!withPoints)} />
        )}
        <Hint>Type what real dice show. Any that you leave blank are rolled for you.</Hint>
      </DiceStep>
    </Panel>
  );
}

/** Who will take the cargo, and the roll for the next of them. */
function Buyers({ venture, at, take }: VentureProps): ReactNode {
  const rolls = useRolls(venture, "buyers");
  const [wanted, dice] = [loadsWanted(venture, at), loadDice(at.city, venture.rules)];
  if (wanted >= sum([...at.hold.values()], ({ loads }) => loads)) return null;
  if (!at.market) return <Hint>Roll up the market to find buyers.</Hint>;
  const taking = wanted > 0 && `The buyers you have met will take ${counted(wanted, "load")}. `;
  if (buyersToMeet(venture, at) === 0) return <Hint>{taking}Wait in town for more buyers.</Hint>;
  return (
    <Panel>
      <DiceStep
        submit="Find a buyer"
        quiet={!isSelling(at) || wanted > 0}
        onSubmit={() => take((now) => meetBuyer(now, rolls.take("Loads wanted", dice)))}
      >
        {rolls.input("Loads wanted", dice)}
        <Hint>{taking}Each merchant here takes one roll's loads.</Hint>
      </DiceStep>
    </Panel>
  );
}

const CARGO_ROLLS = ["Cargo", "Which kind", "Which mounts"];

function MeetMerchant({ venture, at, take }: VentureProps): ReactNode {
  const { rules } = venture;
  const rolls = useRolls(venture, "a merchant");
  /** Walks the cargo tables for as long as `roll` has a total to give. */
  function follow(roll: (label: string, dice: Dice) => number | undefined): { totals: number[]; asked: Dice[] } {
    const [totals, asked]: [number[], Dice[]] = [[], []];
    for (const label of CARGO_ROLLS) {
      const { next } = cargoRolled(totals, rules);
      if (next) asked.push(next);
      const total = next && roll(label, next);
      if (total === undefined) break;
      totals.push(total);
    }
    return { totals, asked };
  }
  const { totals, asked } = follow(rolls.of);
  const loads = loadDice(at.city, rules);
  const meet = (): Promise<void> =>
    take((now) => meetMerchant(now, follow(rolls.take).totals, rolls.take("Loads", loads)));
  return (
    <Panel>
      <DiceStep submit="Meet the next merchant" quiet={isSelling(at)} onSubmit={meet}>
        {asked.map((dice, step) => rolls.input(CARGO_ROLLS[step] ?? "", dice, CARGO_ROLLS.slice(step + 1)))}
        {totals.length > 0 && <Hint>{capitalised(cargoRolled(totals, rules).goods)}</Hint>}
        {rolls.input("Loads", loads)}
      </DiceStep>
    </Panel>
  );
}

export function Market(props: PartProps): ReactNode {
  const { venture, at, reading, take, go } = props;
  const [deal, setDeal] = useState<{ goods: string; side: Side }>();
  const inTown = !isUnderWay(at);
  if (deal && inTown) return <Deal {...props} {...deal} close={() => setDeal(undefined)} />;

  const day = marketDay(venture, at);
  const offers = at.market?.offers ?? [];
  const lots = [...at.hold.values()];
  const button = (goods: string, side: Side): ReactNode => (
    <Button
      size="small"
      appearance={side === "sell" && isSelling(at) ? "primary" : "secondary"}
      style={{ minWidth: 48, margin: "3px 0 0 8px" }}
      aria-label={`${capitalised(side)} ${goods}`}
      onClick={() => setDeal({ goods, side })}
    >
      {capitalised(side)}
    </Button>
  );
  const baseOf = (goods: string): string => {
    const { price, weight } = GOODS.row(venture.rules, goods);
    return `Base price ${price === null ? "varies" : `${showNumber(price)} ${COIN}`}${weight ? `, ${weight} hwt a load` : ""}`;
  };
  const wait = shortForm({
    ...{ title: "Wait in town", submit: "Wait", initial: { days: 7 } },
    fields: { days: field.whole("Animals eat, and prices are rolled afresh each week.", { min: 1, max: 3650 }) },
    onSubmit: ({ days }) => take((now) => waitInTown(now, days)),
  });
  const other = shortForm({
    ...{ title: "Buy other goods", submit: "Ask the price" },
    fields: { goods: field.name(GOODS, "Anything that you rule is for sale here.") },
    onSubmit: async ({ goods }) => setDeal({ goods, side: "buy" }),
  });
  const lose = shortForm({
    ...{ title: "Lose cargo", submit: "Remove it" },
    fields: {
      goods: field.name(new Names("cargo", [...at.hold.keys()]), "What was stolen, spoilt or given away."),
      loads: field.whole("How many loads.", { min: 1 }),
    },
    onSubmit: ({ goods, loads }) => take((now) => loseCargo(now, goods, loads)),
  });

  const cargo = lots.length > 0 && (
    <Section title="Your cargo">
      <FigureTable
        label="Your cargo"
        rows={lots.map(({ goods, loads, cost, weight }) => ({
          label: capitalised(goods),
          note: `Cost ${showMoney(cost, COIN)}${weight ? `, ${showNumber(weight)} hwt` : ""}`,
          figures: counted(loads, "load"),
          action: inTown && loadsWanted(venture, at) > 0 && button(goods, "sell"),
        }))}
      />
      {inTown && (at.leg || at.day > 0) && <Buyers {...props} />}
    </Section>
  );
  const market = (
    <Section title={`Market of ${showMarket(at.city)}`}>
      <Hint>
        Class {classOf(at.city, venture.rules)}.{" "}
        {day && at.market && `Week ${day.week}: ${day.arrived} of ${counted(at.market.due, "merchant")} here.`}
      </Hint>
      {offers.length > 0 && (
        <FigureTable
          label="On offer"
          rows={offers.map(({ goods, loads }) => ({
            label: capitalised(goods),
            note: baseOf(goods),
            figures: loads ? counted(loads, "load") : "Sold out",
            action: loads > 0 && button(goods, "buy"),
          }))}
        />
      )}
      {day && offers.length < day.arrived ? (
        <MeetMerchant {...props} />
      ) : (
        day?.weeksWaited !== 0 && <RollMarket {...props} />
      )}
    </Section>
  );
  const next =
    at.leg && lots.length === 0 ? "Accounts" : lots.length > 0 && at.market && !isSelling(at) ? "Outfit" : undefined;

  return (
    <>
      {inTown && at.leg && cargo}
      {inTown ? market : <Hint>There is no market until {showMarket(at.leg?.to ?? "")}.</Hint>}
      {!(inTown && at.leg) && cargo}
      <Adder reading={reading} forms={[...(inTown ? [wait, other] : []), ...(lots.length ? [lose] : [])]} />
      {inTown && next && (
        <Button onClick={() => go(next)}>Next: {next === "Outfit" ? "fit out" : "the accounts"}</Button>
      )}
    </>
  );
}
