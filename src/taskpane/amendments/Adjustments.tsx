import { Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Adjustment } from "../../ledger/amendments/correction";
import { showMoney } from "../../core/words";
import { Amount, FigureTable, Hint, Section } from "../kit";

function Adjusted({ domain, lines, total, edits }: Adjustment): ReactNode {
  const column = { coin: domain.coin, signed: true, among: lines.map(({ amount }) => amount) };
  const rows = lines.map(({ label, amount, note }) => ({ label, note, figures: <Amount of={amount} {...column} /> }));
  const sum = { label: "In all", figures: <Amount of={total} {...column} />, total: true };
  return (
    <Section title={domain.name}>
      {rows.length > 0 && <FigureTable label={domain.name} rows={rows.length > 1 ? [...rows, sum] : rows} />}
      {edits.length > 0 && <Hint>It also changes these. {edits.join(". ")}.</Hint>}
    </Section>
  );
}

interface AdjustmentsProps {
  readonly adjustments: readonly Adjustment[];
  /** The rules of the carried figures that are not to be reset. */
  readonly kept: readonly string[];
  setKept(kept: string[]): void;
}

/** What a correction would post on each book, and its offer to reset each carried figure that it moves. */
export function Adjustments({ adjustments, kept, setKept }: AdjustmentsProps): ReactNode {
  const resets = adjustments.flatMap(({ domain, resets }) => resets.map((reset) => ({ ...reset, domain })));
  return (
    <>
      {adjustments.map((each) =>
        each.lines.length + each.edits.length > 0 ? <Adjusted key={each.domain.name} {...each} /> : null,
      )}
      {[...new Map(resets.map(({ rule, name }) => [rule, name]))].map(([rule, name]) => (
        <div key={rule}>
          <Checkbox
            label={`Reset the ${name.charAt(0).toLowerCase()}${name.slice(1)}`}
            checked={!kept.includes(rule)}
            onChange={(_, { checked }) => setKept(checked ? kept.filter((each) => each !== rule) : [...kept, rule])}
          />
          <Hint>
            {resets
              .filter((each) => each.rule === rule)
              .map(({ domain, was, right }) => `${domain.name} from ${showMoney(was)} to ${showMoney(right)}`)
              .join("; ")}
            , where it would stand had the month been right.
          </Hint>
        </div>
      ))}
    </>
  );
}
