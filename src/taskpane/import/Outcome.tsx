import { Checkbox } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { textOf } from "../../core/cell";
import { heldIn } from "../../ledger/import/merge";
import type { ImportPlan } from "../../ledger/import/plan";
import { nameOf } from "../../ledger/tables/rows";
import { counted, showNumber } from "../../core/words";
import { Callout, Disclosure, type FigureRow, FigureTable, Hint, Section } from "../kit";

const MOST_SHOWN = 30;

function Listed({ title, count, rows }: { title: string; count: number; rows: readonly FigureRow[] }): ReactNode {
  if (count === 0) return null;
  return (
    <Disclosure title={title} note={showNumber(count)} startOpen={count <= 6}>
      <FigureTable label={title} rows={rows} />
      {count > rows.length && <Hint>And {showNumber(count - rows.length)} more.</Hint>}
    </Disclosure>
  );
}

/** The rows that cannot be read, each with its cause. */
export function Refusals({
  plan,
  unit,
  skip,
  onSkip,
}: {
  plan: ImportPlan;
  unit: string;
  skip: boolean;
  onSkip(skip: boolean): void;
}): ReactNode {
  const { refused, changes } = plan;
  if (refused.length === 0) return null;
  const count = new Set(refused.map(({ line }) => line)).size;
  return (
    <Section title={`${counted(count, "row")} cannot be read`}>
      <Callout intent={skip ? "warning" : "error"}>
        {refused.slice(0, MOST_SHOWN).map(({ line, reason }, at) => (
          <div key={at}>
            <strong>{`${unit} ${line}.`}</strong> {reason}
          </div>
        ))}
        {refused.length > MOST_SHOWN && `And ${showNumber(refused.length - MOST_SHOWN)} more.`}
      </Callout>
      {changes.length > 0 && (
        <Checkbox label="Import the rest without them" checked={skip} onChange={() => onSkip(!skip)} />
      )}
    </Section>
  );
}

/** What the import would add and change. */
export function Outcome({ plan: { changes, unchanged } }: { plan: ImportPlan }): ReactNode {
  const added = changes.filter((change) => change.kind === "add");
  const set = changes.filter((change) => change.kind === "set");
  const newRows = added.slice(0, MOST_SHOWN).map(({ table, cells: { [table.key]: key, ...rest } }) => ({
    label: String(key),
    note: Object.entries(rest)
      .map(([header, value]) => `${header}: ${value}`)
      .join(" · "),
    figures: table.name,
  }));
  const newCells = set.slice(0, MOST_SHOWN).map(({ row, column, value }) => ({
    label: `${row.spec.key} ${nameOf(row)}`,
    note: `${column}: ${textOf(heldIn(row, column)) || "blank"} → ${value}`,
    figures: row.spec.name,
  }));
  return (
    <>
      <Listed title="New rows" count={added.length} rows={newRows} />
      <Listed title="Changed cells" count={set.length} rows={newCells} />
      {unchanged > 0 && <Hint>Already in the ledger, and unchanged: {counted(unchanged, "row")}.</Hint>}
    </>
  );
}
