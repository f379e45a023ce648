import type { ReactNode } from "react";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { type Cell, isError } from "../../core/cell";
import type { Change } from "../../ledger/tables/changes";
import type { Close } from "../../ledger/close/close";
import { cellOf, nameOf } from "../../ledger/tables/rows";
import { showNumber } from "../../core/words";
import { type FigureRow, FigureTable, Hint, Section } from "../kit";
import type { InWords } from "../../ledger/campaign/rulebook";

const MOST_SHOWN = 100;

function showCell(cell: Cell | undefined): string {
  if (typeof cell === "number") return showNumber(cell);
  return isError(cell) ? cell.error : String(cell ?? "") || "blank";
}

function rowFor(change: Change): FigureRow {
  if (change.kind === "add") {
    const { table, cells } = change;
    return { label: showCell(cells[table.key]), note: table.name, figures: "added" };
  }
  const [label, table] = [nameOf(change.row), change.row.spec.name];
  if (change.kind === "remove") return { label, note: table, figures: "removed" };
  const figures = `${showCell(cellOf(change.row, change.column))} → ${showCell(change.value)}`;
  return { label, note: `${table}, ${change.column}`, figures };
}

function carriedRows({ domain: { opening, book }, carried }: DomainBudget): FigureRow[] {
  const [before = {}, after = {}] = [opening, carried].map((state): InWords => ({
    Confidence: showNumber(state.confidence),
    ...book.carriedInWords?.(state),
  }));
  return Object.keys(after)
    .filter((label) => before[label] !== after[label])
    .map((label) => ({ label, figures: `${before[label]} → ${after[label]}` }));
}

/** What a close does to one domain, besides posting its lines. */
export function Changes({ close, budget }: { close: Close; budget: DomainBudget }): ReactNode {
  const steps = close.steps.filter((step) => step.budget === budget);
  const own = new Set([budget, ...steps].flatMap(({ changes }) => changes));
  const rows = [...carriedRows(budget), ...close.changes.filter((change) => own.has(change)).map(rowFor)];
  return (
    <Section title="What will change">
      {rows.length === 0 ? (
        <Hint>Only the treasury.</Hint>
      ) : (
        <FigureTable label="What will change" rows={rows.slice(0, MOST_SHOWN)} />
      )}
      {rows.length > MOST_SHOWN && <Hint>And {showNumber(rows.length - MOST_SHOWN)} more.</Hint>}
    </Section>
  );
}
