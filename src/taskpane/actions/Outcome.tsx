import type { ReactNode } from "react";
import { showMonth } from "../../core/calendar";
import { showSigned } from "../../core/words";
import type { Planned } from "../../ledger/actions/perform";
import type { Difference, Preview } from "../../ledger/actions/preview";
import { Amount, Callout, type FigureRow, FigureTable, Hint } from "../kit";

const MOST_DOMAINS = 6;

function rowsOf({ after, before, lines, balance, people, troops, confidence }: Difference): FigureRow[] {
  const { coin } = after.domain;
  const among = [...lines.map(({ amount }) => amount), balance];
  const isNew = (name: string): boolean => !before?.lines.some((line) => line.name === name);
  return [
    ...Object.entries({ People: people, Troops: troops, Confidence: confidence }).flatMap(([label, change]) =>
      change === 0 ? [] : { label, figures: showSigned(change) },
    ),
    ...lines.map(({ name, amount, working }) => ({
      label: name,
      note: isNew(name) && working() !== "as typed" && working(),
      figures: <Amount of={amount} signed {...{ coin, among }} />,
    })),
    { label: "Change to the month", total: true, figures: <Amount of={balance} signed {...{ coin, among }} /> },
    { label: "Treasury at the month's end", figures: <Amount of={after.closingTreasury} coin={coin} /> },
  ];
}

/** What an action would do to its month, in each domain that it touches. */
export function Outcome({ plan, preview: { month, differences } }: { plan: Planned; preview: Preview }): ReactNode {
  const [{ after: own, balance }] = differences;
  const when = showMonth(own.campaign.calendar, month);
  return (
    <>
      <strong>{plan.words}</strong>
      {plan.notes?.map((note) => note && <Hint key={note}>{note}</Hint>)}
      {differences.slice(0, MOST_DOMAINS).map((difference) => {
        const { name } = difference.after.domain;
        return (
          <FigureTable key={name} label={name} headings={[`${name}, ${when}`, "Change"]} rows={rowsOf(difference)} />
        );
      })}
      {differences.length > MOST_DOMAINS && <Hint>It touches {differences.length - MOST_DOMAINS} more.</Hint>}
      {own.closingTreasury < 0 && balance < 0 && <Callout intent="warning">The treasury cannot bear this.</Callout>}
    </>
  );
}
