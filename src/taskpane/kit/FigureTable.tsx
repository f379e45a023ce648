import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Money } from "../../core/money";
import { showMoney } from "../../core/words";
import { Hint } from "./layout";

const useStyles = makeStyles({
  table: { width: "100%", borderCollapse: "collapse" },
  row: { borderTop: `1px solid ${tokens.colorNeutralStroke3}`, verticalAlign: "baseline" },
  total: { borderTop: `1px solid ${tokens.colorNeutralStroke1}`, fontWeight: tokens.fontWeightSemibold },
  heading: { color: tokens.colorNeutralForeground3, fontSize: tokens.fontSizeBase200 },
  label: { padding: "4px 0", textAlign: "left", fontWeight: "inherit", width: "100%" },
  note: { fontWeight: tokens.fontWeightRegular },
  figure: {
    padding: "4px 0 4px 10px",
    textAlign: "right",
    whiteSpace: "nowrap",
    fontWeight: "inherit",
    fontVariantNumeric: "tabular-nums",
  },
  action: { padding: "2px 0 0 4px", whiteSpace: "nowrap", verticalAlign: "top" },
  amount: { whiteSpace: "nowrap", fontVariantNumeric: "tabular-nums" },
  coin: { color: tokens.colorNeutralForeground3, fontSize: "0.85em", fontWeight: tokens.fontWeightRegular },
});

interface AmountProps {
  readonly of: Money;
  readonly coin: string;
  /** Puts a plus before a gain. */
  readonly signed?: boolean;
  /** The sums in its column. If any has hundredths, a whole sum shows them too, so that the digits line up. */
  readonly among?: readonly Money[];
}

const isWhole = (amount: Money): boolean => amount % 100 === 0;

/** A sum with its coin. */
export function Amount({ of, coin, signed, among = [] }: AmountProps): ReactNode {
  const styles = useStyles();
  return (
    <span className={styles.amount}>
      {of < 0 ? "−" : signed && of > 0 ? "+" : ""}
      {showMoney(Math.abs(of))}
      {isWhole(of) && !among.every(isWhole) && ".00"} <span className={styles.coin}>{coin}</span>
    </span>
  );
}

export interface FigureRow {
  readonly label: ReactNode;
  /** One figure, or one for each column: text, or an `Amount`. */
  readonly figures: ReactNode | readonly ReactNode[];
  /** Its working, in small type below the label. */
  readonly note?: ReactNode;
  readonly total?: boolean;
  /** A small button at the end of the row. */
  readonly action?: ReactNode;
}

interface FigureTableProps {
  /** For a screen reader. */
  readonly label: string;
  /** Over the labels, then over each column of figures. */
  readonly headings?: readonly string[];
  readonly rows: readonly FigureRow[];
}

/** Labels on the left and figures on the right. */
export function FigureTable({ label, headings, rows }: FigureTableProps): ReactNode {
  const styles = useStyles();
  const hasActions = rows.some((row) => row.action);
  return (
    <table className={styles.table} aria-label={label}>
      {headings && (
        <thead>
          <tr className={styles.heading}>
            {headings.map((heading, at) => (
              <th key={at} scope="col" className={at === 0 ? styles.label : styles.figure}>
                {heading}
              </th>
            ))}
            {hasActions && <td />}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, at) => (
          <tr key={at} className={mergeClasses(styles.row, row.total && styles.total)}>
            <th scope="row" className={styles.label}>
              {row.label}
              {row.note && (
                <div className={styles.note}>
                  <Hint>{row.note}</Hint>
                </div>
              )}
            </th>
            {[row.figures].flat().map((figure, column) => (
              <td key={column} className={styles.figure}>
                {figure}
              </td>
            ))}
            {hasActions && <td className={styles.action}>{row.action}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
