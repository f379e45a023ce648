import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Turn } from "../../../books/kingdom/ledger/turn";
import { showNumber } from "../../../core/words";

const useStyles = makeStyles({
  scores: {
    display: "flex",
    justifyContent: "space-between",
    margin: 0,
    padding: "6px 10px",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
    textAlign: "center",
    "& dt": { color: tokens.colorNeutralForeground2, fontSize: tokens.fontSizeBase200 },
    "& dd": { margin: 0, fontWeight: tokens.fontWeightSemibold },
  },
});

export function Standing({ turn: { scores, opening, unrest } }: { turn: Turn }): ReactNode {
  const figures = {
    Economy: showNumber(scores.economy),
    Loyalty: showNumber(scores.loyalty),
    Stability: showNumber(scores.stability),
    "Control DC": showNumber(scores.controlDC),
    Unrest: unrest === opening.unrest ? showNumber(unrest) : `${showNumber(opening.unrest)} → ${showNumber(unrest)}`,
  };
  return (
    <dl className={useStyles().scores}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
