import { RuleError } from "../../../core/errors";
import type { HouseRules } from "../../../core/house-rules";
import { keyOf } from "../../../core/names";
import { sum } from "../../../core/rounding";
import { quoted } from "../../../core/words";
import { textOf, type Value } from "../../../core/cell";
import { addRow, type Cells, type Change, removeRow } from "../../../ledger/tables/changes";
import { RowReader } from "../../../ledger/tables/row-reader";
import { cellOf, keyOfRow, type RawRow, RowError, type RowOf } from "../../../ledger/tables/rows";
import type { TableSpec } from "../../../ledger/tables/spec";
import { MERCHANT_XP, type StepName, VENTURE_LOG, VENTURES } from "./tables";

/** The rows of the three trade tables, and what they are read under. */
export interface TradeBook {
  readonly ventures: readonly RawRow[];
  readonly log: readonly RawRow[];
  readonly experience: readonly RawRow[];
  readonly rules: HouseRules;
  readonly daysInMonth: number;
}

export type Entry = RowOf<typeof VENTURE_LOG>;

/** A row for the log, as its cells are to stand. */
export type Step = { readonly Step: StepName } & { readonly [Header in keyof typeof VENTURE_LOG.columns]?: Value };

export interface Venture {
  readonly name: string;
  readonly facts: RowOf<typeof VENTURES>;
  /** In the order in which they happened, however the sheet is sorted. */
  readonly entries: readonly Entry[];
  readonly rules: HouseRules;
  readonly book: TradeBook;
}

function readAll<Spec extends TableSpec>(spec: Spec, rows: readonly RawRow[], rules: HouseRules): RowOf<Spec>[] {
  const reader = new RowReader({ book: "silver", rules });
  return rows.flatMap(
    (raw) =>
      reader.read<Spec["columns"]>(spec.columns, raw, (problem) => {
        throw new RowError(problem);
      }) ?? [],
  );
}

export const sameName = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

const ventureOf = (raw: RawRow): string => textOf(cellOf(raw, "Venture"));

/** Reads one venture, so that a bad cell in another does not hold it up. */
export function ventureNamed(book: TradeBook, name: string): Venture {
  const { rules } = book;
  const own = (rows: readonly RawRow[]): RawRow[] => rows.filter((raw) => sameName(ventureOf(raw), name));
  const [facts, twin] = readAll(VENTURES, own(book.ventures), rules);
  if (!facts) throw new RuleError(`No venture is named ${quoted(name)}.`);
  if (twin)
    throw new RowError({ raw: twin.raw, column: "Venture", reason: "two ventures have this name. Rename one." });
  const entries = readAll(VENTURE_LOG, own(book.log), rules).sort((a, b) => a.Entry - b.Entry);
  return { name: facts.Venture, facts, entries, rules, book };
}

/** Rows of the log whose venture is not in Ventures, as after a renaming. */
export function strayEntries({ ventures, log }: TradeBook): RawRow[] {
  const known = new Set(ventures.map(keyOfRow));
  return log.filter((raw) => !known.has(keyOf(ventureOf(raw))));
}

export const experienceOf = (book: TradeBook, merchant: string): RowOf<typeof MERCHANT_XP>[] =>
  readAll(
    MERCHANT_XP,
    book.experience.filter((raw) => keyOfRow(raw) === keyOf(merchant)),
    book.rules,
  );

export const mxpOf = (book: TradeBook, merchant: string): number => sum(experienceOf(book, merchant), ({ MXP }) => MXP);

export const entriesOf = (venture: Venture, ...steps: StepName[]): Entry[] =>
  venture.entries.filter(({ Step }) => steps.includes(Step));

export const isSettled = (venture: Venture): boolean => entriesOf(venture, "share").length > 0;

export function startVenture(book: TradeBook, cells: Cells): Change[] {
  const name = String(cells.Venture);
  // Posting is marked by the venture's name, so one that is gone from Ventures still holds it.
  if ([...book.ventures, ...book.log, ...book.experience].some((raw) => sameName(ventureOf(raw), name))) {
    throw new RuleError(`there is already a venture named ${quoted(name)}.`, "Venture");
  }
  return [addRow(VENTURES, cells)];
}

/** Adds steps to the log as one entry. */
export function record(venture: Venture, steps: readonly Step[]): Change[] {
  if (isSettled(venture) && steps.some(({ Step }) => Step !== "posted")) {
    throw new RuleError("This venture is settled. Undo the split to go on with it.");
  }
  const Entry = (venture.entries.at(-1)?.Entry ?? 0) + 1;
  const filled = (step: Step): Cells => Object.fromEntries(Object.entries(step).filter(([, cell]) => cell));
  return steps.map((step) => addRow(VENTURE_LOG, { Entry, Venture: venture.name, ...filled(step) }));
}

export const lastEntry = ({ entries }: Venture): Entry[] =>
  entries.filter(({ Entry }) => Entry === entries.at(-1)?.Entry);

export function undoLast(venture: Venture): Change[] {
  if (entriesOf(venture, "posted").length > 0) throw new RuleError("A share has been posted, so the split stands.");
  return lastEntry(venture).map(removeRow);
}
