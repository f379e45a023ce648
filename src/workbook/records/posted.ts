import { rankOf, yearIn } from "../../core/calendar";
import { type Cell, textOf } from "../../core/cell";
import { remembered } from "../../core/remembered";
import type { HeldRow, HeldTable } from "../tables/held-table";

/** A closed month, as Months has it. */
export interface Posted {
  /** As it is written, such as "Y1 M10". */
  readonly month: string;
  readonly ids: ReadonlySet<string>;
  readonly rows: readonly HeldRow[];
  readonly entries: readonly Readonly<Record<string, Cell>>[];
  /** Set where its lines are no longer expected to match its checksums. */
  readonly history?: "moved" | "edited";
}

export { rankOf, yearIn };

export const inOrder = (months: Iterable<string>): string[] =>
  [...new Set(months)].sort((a, b) => rankOf(a) - rankOf(b));

/** The closed months, oldest first. A row with no Close is a summary that the GM pasted, and is none of them. */
export const postedMonths = (months: HeldTable | undefined): readonly Posted[] => (months ? postedIn(months) : []);

const postedIn = remembered((months: HeldTable): Posted[] => {
  const groups = new Map<string, HeldRow[]>();
  let last: { month: Cell; close: Cell; rows?: HeldRow[] } | undefined;
  for (const row of months.body) {
    const [month, close] = [months.cell(row, "Month"), months.cell(row, "Close")];
    if (last?.month !== month || last.close !== close) {
      const text = textOf(month);
      const isPosted = textOf(close) !== "" && !Number.isNaN(rankOf(text));
      if (isPosted && !groups.has(text)) groups.set(text, []);
      last = { month, close, rows: isPosted ? groups.get(text) : undefined };
    }
    last.rows?.push(row);
  }
  return inOrder(groups.keys()).map((month) => {
    const rows = groups.get(month) ?? [];
    const marks = rows.map((row) => months.cell(row, "History"));
    return {
      month,
      rows,
      ids: new Set([...new Set(rows.map((row) => months.cell(row, "Close")))].map(textOf)),
      history: (["moved", "edited"] as const).find((mark) => marks.includes(mark)),
      get entries() {
        return rows.map((row) => months.record(row));
      },
    };
  });
});
