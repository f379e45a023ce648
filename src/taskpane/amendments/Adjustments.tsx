import { Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Adjustment } from "../../ledger/amendments/correction";
import { showMoney } from "../../core/words";
import { Amount, FigureTable, Hint, Section } from "../kit";

function Adjusted({ domain, lines, total, changes }: Adjustment): ReactNode {
  const column = { coin: domain.coin, signed: true, among: lines.map(({ amount }) => amount) };
  const rows = lines.map(({ label, amount, note }) => ({ label, note, figures: <Amount of={amount} {...column} /> }));
  const sum = { label: "In all", figures: <Amount of={total} {...column} />, total: true };
  return (
    <Section title={domain.name}>
      <FigureTable label={domain.name} rows={rows.length > 1 ? [...rows, sum] : rows} />
      {changes.length === 0 && <Hint>It has ended, so this is not posted.</Hint>}
    </Section>
  );
}

interface AdjustmentsProps {
  readonly adjustments: readonly Adjustment[];
  readonly resetsPeak: boolean;
  setResetsPeak(resets: boolean): void;
}

/** What a correction would post on each book, and its offer to reset the overhead peak. */
export function Adjustments({ adjustments, resetsPeak, setResetsPeak }: AdjustmentsProps): ReactNode {
  const peaks = adjustments.flatMap(({ domain: { name, coin }, peak }) =>
    peak ? `${name} from ${showMoney(peak.was)} to ${showMoney(peak.right, coin)}` : [],
  );
  return (
    <>
      {adjustments.map((each) => (
        <Adjusted key={each.domain.name} {...each} />
      ))}
      {peaks.length > 0 && (
        <div>
          <Checkbox label="Reset the overhead peak" checked={resetsPeak} onChange={() => setResetsPeak(!resetsPeak)} />
          <Hint>{peaks.join("; ")}, where it would stand had the month been right.</Hint>
        </div>
      )}
    </>
  );
}
