import { Button, Checkbox } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { isError, textOf } from "../../core/cell";
import { counted, showNumber } from "../../core/words";
import type { Unused } from "../../ledger/import/incoming";
import { ORIGIN } from "../../ledger/import/origin";
import type { ImportPlan } from "../../ledger/import/plan";
import { heldIn, isEmpty } from "../../ledger/import/tidy";
import type { Change } from "../../ledger/tables/changes";
import { nameOf } from "../../ledger/tables/rows";
import { Callout, Disclosure, type FigureRow, FigureTable, Hint, Row, Section } from "../kit";

const FIRST_SHOWN = 30;

/** A list of any length, of which more is drawn on request. */
function Paged<Item>({ items, draw }: { items: readonly Item[]; draw(some: readonly Item[]): ReactNode }): ReactNode {
  const [count, setCount] = useState(FIRST_SHOWN);
  return (
    <>
      {draw(items.slice(0, count))}
      {items.length > count && (
        <Row>
          <Button size="small" onClick={() => setCount(count * 4)}>
            Show more ({showNumber(items.length - count)} left)
          </Button>
        </Row>
      )}
    </>
  );
}

interface ListedProps<Item> {
  readonly title: string;
  readonly items: readonly Item[];
  /** Open however long it is. */
  readonly matters?: boolean;
  rowOf(item: Item): FigureRow;
}

function Listed<Item>({ title, items, matters, rowOf }: ListedProps<Item>): ReactNode {
  if (items.length === 0) return null;
  return (
    <Disclosure title={title} note={showNumber(items.length)} startOpen={matters ?? items.length <= 6}>
      <Paged items={items} draw={(some) => <FigureTable label={title} rows={some.map(rowOf)} />} />
    </Disclosure>
  );
}

interface OutcomeProps {
  readonly plan: ImportPlan;
  /** "Line" or "Row". */
  readonly unit: string;
}

/** The rows that cannot be read, each with its cause. */
export function Refusals({
  plan,
  unit,
  skip,
  onSkip,
}: OutcomeProps & { skip: boolean; onSkip(skip: boolean): void }): ReactNode {
  const { refused, harms, changes } = plan;
  const count = new Set(refused.map(({ line }) => line)).size;
  const causes = (some: typeof refused): ReactNode => (
    <Callout intent={skip ? "warning" : "error"}>
      {some.map(({ line, reason }, at) => (
        <div key={at}>
          <strong>{`${unit} ${line}.`}</strong> {reason}
        </div>
      ))}
    </Callout>
  );
  return (
    <>
      {harms[0] && <Callout intent="error">This import would break a row of the ledger. {harms[0]}</Callout>}
      {count > 0 && (
        <Section title={`${counted(count, "row")} cannot be read`}>
          <Paged items={refused} draw={causes} />
          {changes.length > 0 && (
            <Checkbox label="Import the rest without them" checked={skip} onChange={() => onSkip(!skip)} />
          )}
        </Section>
      )}
    </>
  );
}

type SetChange = Extract<Change, { kind: "set" }>;

const replaces = ({ row, column }: SetChange): boolean => !isEmpty(heldIn(row, column));

function cellRow({ row, column, value }: SetChange): FigureRow {
  const held = heldIn(row, column);
  const was = isError(held) ? held.error : held === 0 ? "0" : textOf(held) || "blank";
  return {
    label: `${row.spec.key} ${nameOf(row)}`,
    note: `${column}: ${was} → ${value === "" ? "blank" : value}`,
    figures: "",
  };
}

function NotUsed({ unused, unit }: { unused: readonly Unused[]; unit: string }): ReactNode {
  const groups = [...new Set(unused.map(({ what }) => what))];
  const show = (some: readonly Unused[]): ReactNode =>
    some[0]?.line === undefined ? (
      <Hint>{some.map(({ text }) => text).join(", ")}</Hint>
    ) : (
      some.map(({ line, text = "" }) => <Hint key={line}>{`${unit} ${line}: ${text.slice(0, 80)}`}</Hint>)
    );
  return (
    groups.length > 0 && (
      <Disclosure title="Not used" note={showNumber(unused.length)} startOpen={unused.length <= 20}>
        {groups.map((what) => (
          <div key={what}>
            <div>{what}</div>
            <Paged items={unused.filter((each) => each.what === what)} draw={show} />
          </div>
        ))}
      </Disclosure>
    )
  );
}

/** All that the import would replace, fill, add and pass over. */
export function Outcome({ plan: { changes, renames, unchanged, missing, incoming }, unit }: OutcomeProps): ReactNode {
  const set = changes.filter((change) => change.kind === "set").filter(({ column }) => column !== ORIGIN);
  return (
    <>
      <Listed
        title="Renamed everywhere"
        items={renames}
        matters
        rowOf={({ table, from, to }) => ({ label: `${from} → ${to}`, figures: table.name })}
      />
      <Listed title="Replaced values" items={set.filter(replaces)} matters rowOf={cellRow} />
      <Listed title="Filled blanks" items={set.filter((change) => !replaces(change))} rowOf={cellRow} />
      <Listed
        title="New rows"
        items={changes.filter((change) => change.kind === "add")}
        rowOf={({ table, cells: { [table.key]: key, [ORIGIN]: _, ...rest } }) => ({
          label: String(key),
          note: Object.entries(rest)
            .map(
              ([header, value]) =>
                `${header}: ${typeof value === "number" && value >= 1000 ? showNumber(value) : value}`,
            )
            .join(" · "),
          figures: table.name,
        })}
      />
      <Listed
        title="Kept, though no longer in the file"
        items={missing}
        rowOf={(raw) => ({ label: nameOf(raw), figures: raw.spec.name })}
      />
      <NotUsed unused={incoming.unused} unit={unit} />
      {unchanged > 0 && <Hint>Already in the ledger, and unchanged: {counted(unchanged, "row")}.</Hint>}
    </>
  );
}
