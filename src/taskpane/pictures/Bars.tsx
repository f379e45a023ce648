import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Money } from "../../core/money";
import { sum } from "../../core/rounding";
import { counted } from "../../core/words";
import { Amount, Hint, Row, Section } from "../kit";

const useStyles = makeStyles({
  list: { listStyleType: "none", margin: 0, padding: 0, display: "grid", gap: "5px", fontSize: tokens.fontSizeBase200 },
  bar: { height: "6px", minWidth: "2px", borderRadius: "0 3px 3px 0", forcedColorAdjust: "none" },
});

export interface Bar {
  readonly name: string;
  readonly amount: Money;
}

const MOST_BARS = 9;

/** The largest sums first, and the small ones as one. */
export function largest(bars: readonly Bar[]): Bar[] {
  const sorted = [...bars].sort((a, b) => b.amount - a.amount);
  if (sorted.length <= MOST_BARS) return sorted;
  const rest = sorted.splice(MOST_BARS - 1);
  return [...sorted, { name: counted(rest.length, "smaller line"), amount: sum(rest, ({ amount }) => amount) }];
}

interface BarsProps {
  readonly title: string;
  readonly bars: readonly Bar[];
  /** The sum that fills the width, so that two lists can share a scale. */
  readonly full: Money;
  readonly color: string;
  readonly coin: string;
}

export function Bars({ title, bars, full, color, coin }: BarsProps): ReactNode {
  const styles = useStyles();
  return (
    <Section title={title} action={<Amount of={sum(bars, ({ amount }) => amount)} coin={coin} />}>
      {bars.length === 0 && <Hint>Nothing this month.</Hint>}
      <ul className={styles.list}>
        {bars.map(({ name, amount }, at) => (
          <li key={at}>
            <Row spread>
              <span>{name}</span> <Amount of={amount} coin={coin} />
            </Row>
            <div className={styles.bar} style={{ width: `${(100 * amount) / full}%`, backgroundColor: color }} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
