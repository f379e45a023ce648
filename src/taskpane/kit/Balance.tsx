import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Money } from "../../core/money";
import { Amount } from "./FigureTable";

const useStyles = makeStyles({
  balance: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr) auto",
    alignItems: "baseline",
    gap: "2px 8px",
    margin: 0,
    padding: "10px 12px",
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground3,
    "> dt": { color: tokens.colorNeutralForeground2 },
    "> dd": { margin: 0, textAlign: "right" },
  },
  closing: { paddingTop: "4px", fontWeight: tokens.fontWeightSemibold },
  large: { fontSize: tokens.fontSizeBase500, fontWeight: tokens.fontWeightSemibold },
});

interface BalanceProps {
  /** This and the closing treasury are not known for some months from before the ledger. */
  readonly opening?: Money;
  readonly moneyIn: Money;
  /** As a negative sum. */
  readonly moneyOut: Money;
  readonly closing?: Money;
  readonly coin: string;
}

/** What a month does to the treasury, at a glance. */
export function Balance({ opening, moneyIn, moneyOut, closing, coin }: BalanceProps): ReactNode {
  const styles = useStyles();
  const column = { coin, among: [opening ?? 0, moneyIn, moneyOut, closing ?? 0] };
  return (
    <dl className={styles.balance}>
      <dt>Opening treasury</dt>
      <dd>{opening === undefined ? "Not given" : <Amount of={opening} {...column} />}</dd>
      <dt>Money in</dt>
      <dd>
        <Amount of={moneyIn} {...column} signed />
      </dd>
      <dt>Money out</dt>
      <dd>
        <Amount of={moneyOut} {...column} />
      </dd>
      <dt className={styles.closing}>Closing treasury</dt>
      <dd className={styles.large}>{closing === undefined ? "Not given" : <Amount of={closing} {...column} />}</dd>
    </dl>
  );
}
