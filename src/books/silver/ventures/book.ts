import { RuleError } from "../../../core/errors";
import type { HouseRules } from "../../../core/house-rules";
import { namer } from "../../../core/namer";
import { keyOf } from "../../../core/names";
import { sum } from "../../../core/rounding";
import { quoted } from "../../../core/words";
import { textOf, type Value } from "../../../core/cell";
import { addRow, type Cells, type Change, removeRow, setCell } from "../../../ledger/tables/changes";
import { RowReader } from "../../../ledger/campaign/row-reader";
import { cellOf, keyOfRow, type RawRow, RowError, type RowOf } from "../../../ledger/tables/rows";
import type { TableSpec } from "../../../ledger/tables/spec";
import { MERCHANT_XP, type StepName, VENTURE_LOG, VENTURES } from "./tables";
import { readingUnder } from "../../../core/fields";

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
export type Step = { readonly Step: StepName } & { readonly [Header in keyof typeof VENTURE_LOG.fields]?: Value };

export interface Venture {
  readonly name: string;
  /** What its rows in the log and in Merchant XP go by. A renaming leaves it as it was. */
  readonly logName: string;
  readonly facts: RowOf<typeof VENTURES>;
  /** In the order in which they happened, however the sheet is sorted. */
  readonly entries: readonly Entry[];
  readonly rules: HouseRules;
  readonly book: TradeBook;
}

function readAll<Spec extends TableSpec>(spec: Spec, rows: readonly RawRow[], rules: HouseRules): RowOf<Spec>[] {
  const reader = new RowReader(readingUnder("silver", rules));
  return rows.flatMap(
    (raw) =>
      reader.readWhole(spec, raw, (problem) => {
        throw new RowError(problem);
      }) ?? [],
  );
}

export const sameName = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

const ventureOf = (raw: RawRow): string => textOf(cellOf(raw, "Venture"));

/** The name that a row of Ventures has in the log and in Merchant XP. */
const logNameOf = (raw: RawRow): string => textOf(cellOf(raw, "Logged as")) || ventureOf(raw);

/** Reads one venture, so that a bad cell in another does not hold it up. */
export function ventureNamed(book: TradeBook, name: string): Venture {
  const { rules } = book;
  const under = (key: string, rows: readonly RawRow[]): RawRow[] => rows.filter((raw) => sameName(ventureOf(raw), key));
  const [facts, twin] = readAll(VENTURES, under(name, book.ventures), rules);
  if (!facts) throw new RuleError(`No venture is named ${quoted(name)}.`);
  if (twin)
    throw new RowError({ raw: twin.raw, column: "Venture", reason: "two ventures have this name. Rename one." });
  const logName = logNameOf(facts.raw);
  const copy = book.ventures.find((raw) => raw !== facts.raw && sameName(logNameOf(raw), logName));
  if (copy) {
    const reason = `${ventureOf(copy)} is logged under this name too. Give the newer one another.`;
    throw new RowError({ raw: facts.raw, column: "Logged as", reason });
  }
  const entries = readAll(VENTURE_LOG, under(logName, book.log), rules).sort((a, b) => a.Entry - b.Entry);
  return { name: facts.Venture, logName, facts, entries, rules, book };
}

/** Rows of the log whose venture is not in Ventures. */
export function strayEntries({ ventures, log }: TradeBook): RawRow[] {
  const known = new Set(ventures.map((raw) => keyOf(logNameOf(raw))));
  return log.filter((raw) => !known.has(keyOf(ventureOf(raw))));
}

/** The logs that may be this venture's, if it was renamed while its Logged as was blank. */
export const logsToClaim = ({ facts, entries, book }: Venture): string[] =>
  entries.length > 0 || facts["Logged as"] ? [] : [...new Set(strayEntries(book).map(ventureOf))].filter(Boolean);

export const claimLog = ({ facts }: Venture, logName: string): Change[] => [setCell(facts, "Logged as", logName)];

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
  if (book.ventures.some((raw) => sameName(ventureOf(raw), name))) {
    throw new RuleError(`there is already a venture named ${quoted(name)}.`, "Venture");
  }
  return [addRow(VENTURES, { ...cells, "Logged as": freeLogName(book, name) })];
}

/** A venture that was renamed or deleted still holds its name in the log. */
const freeLogName = ({ ventures, log, experience }: TradeBook, name: string): string =>
  namer([...ventures.map((raw) => textOf(cellOf(raw, "Logged as"))), ...[...log, ...experience].map(ventureOf)])(name);

/** Adds steps to the log as one entry. */
export function record(venture: Venture, steps: readonly Step[]): Change[] {
  if (isSettled(venture) && steps.some(({ Step }) => Step !== "posted")) {
    throw new RuleError("This venture is settled. Undo the split to go on with it.");
  }
  const Entry = (venture.entries.at(-1)?.Entry ?? 0) + 1;
  const filled = (step: Step): Cells => Object.fromEntries(Object.entries(step).filter(([, cell]) => cell));
  return [
    ...(venture.facts["Logged as"] ? [] : claimLog(venture, venture.logName)),
    ...steps.map((step) => addRow(VENTURE_LOG, { Entry, Venture: venture.logName, ...filled(step) })),
  ];
}

export const lastEntry = ({ entries }: Venture): Entry[] =>
  entries.filter(({ Entry }) => Entry === entries.at(-1)?.Entry);

export function undoLast(venture: Venture): Change[] {
  if (entriesOf(venture, "posted").length > 0) throw new RuleError("A share has been posted, so the split stands.");
  return lastEntry(venture).map(removeRow);
}
