import { rankOf, readMonth, writeMonth } from "../../core/calendar";
import { type Cell, textOf } from "../../core/cell";
import { attempt, RuleError } from "../../core/errors";
import { keyOf } from "../../core/names";
import type { History, MonthRecord } from "../../ledger/amendments/closed-month";
import { type Campaign, soleDomainOf, type Tables } from "../../ledger/campaign/campaign";
import { recordedLine } from "../../ledger/close/close";
import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { ROLLS } from "../../ledger/tables/dated";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { readSettings } from "../../ledger/reader/settings";
import { CAMPAIGN, HOUSE_RULES } from "../../ledger/tables/settings";
import type { TableSpec } from "../../ledger/tables/spec";
import { AT_START, recordsIn, seenKey, type Snapshot, snapshotAfter, tableIn } from "../records/input-snapshot";
import { loadLedger } from "../records/ledger-tables";
import { logsIn, removedRow, type Step } from "../records/log";
import { postedMonths } from "../records/posted";
import type { Workbook } from "../sheets/workbook";
import { CHANGES, SEEN } from "../tables/records";
import { nameKey } from "../tables/row-name";
import { rowsOfMonth, scan } from "../tables/scan";

type Filled = Readonly<Record<string, Cell>>;

/** The inputs as a close found them, from those that it left. */
function undone(left: Snapshot, steps: readonly Step[]): Snapshot {
  const rows = new Map(left);
  for (const step of steps) {
    const key = `${step.Table}\n${nameKey(step)}`;
    if (step.Action === "add") rows.delete(key);
    if (step.Action === "remove") rows.set(key, removedRow(step).cells as Filled);
    if (step.Action === "set" && rows.has(key)) rows.set(key, { ...rows.get(key), [step.Column]: step.Before });
  }
  return rows;
}

function rawRows(spec: TableSpec, rows: readonly Filled[], more: Iterable<string>): RawRow[] {
  const headers = [...new Set([...Object.keys(spec.fields), ...more, ...rows.flatMap(Object.keys)])];
  const columns = new Map(headers.map((header, at) => [header, at]));
  return rows.map((cells, at) => ({
    ...{ spec, source: 0, index: at + 1, number: at + 1, columns },
    cells: headers.map((header) => cells[header] ?? null),
  }));
}

/** A snapshot as tables. It keeps one row of each name, so house rules that add several things are taken from today. */
export function tablesOf(snapshot: Snapshot, today: Campaign): Map<TableSpec, readonly RawRow[]> {
  const byTable = new Map(TABLE_LIST.map(({ name }) => [name, new Map<string, Filled>()]));
  for (const [key, cells] of snapshot) byTable.get(tableIn(key))?.set(key, cells);
  return new Map(
    TABLE_LIST.map((spec) => {
      const [rows = new Map<string, Filled>(), now = []] = [byTable.get(spec.name), today.tables.get(spec)];
      const keys = spec === HOUSE_RULES ? now.map((raw) => seenKey(raw, soleDomainOf(today))) : [];
      const twins = now.filter((_, at) => rows.has(keys[at] ?? "") && keys.lastIndexOf(keys[at] ?? "") > at);
      return [spec, [...twins, ...rawRows(spec, [...rows.values()], now[0]?.columns.keys() ?? [])]];
    }),
  );
}

/** Each domain's last row of Months before a month. */
function standingBefore({ tables }: Campaign, month: string): RawRow[] {
  const rank = (raw: RawRow): number => rankOf(textOf(cellOf(raw, "Month")));
  const rows = (tables.get(MONTHS) ?? []).filter((raw) => rank(raw) < rankOf(month) && textOf(cellOf(raw, "Close")));
  return [
    ...new Map(
      rows.sort((a, b) => rank(a) - rank(b)).map((raw) => [keyOf(textOf(cellOf(raw, "Domain"))), raw]),
    ).values(),
  ];
}

/**
 * The record of the closed months from some month on: the Journal, and the inputs that Seen and Changes give back.
 * @param firstOf Picks that month, given those that are still here.
 */
export async function readHistory(
  workbook: Workbook,
  today: Campaign,
  firstOf: (months: readonly string[]) => string,
): Promise<History> {
  const loaded = await loadLedger(workbook, "closing");
  const posted = postedMonths(loaded.find(MONTHS.name));
  const months = posted.filter(({ history }) => history !== "moved").map(({ month }) => month);
  const first = rankOf(firstOf(months));
  const [journal, changes] = await Promise.all(
    [JOURNAL, CHANGES].map(({ name }) => {
      const table = loaded.find(name);
      return table && scan(workbook, table, (month) => rankOf(month) >= first);
    }),
  );
  const seen = loaded.find(SEEN.name);
  const records = seen ? recordsIn(seen) : [];

  function recordOf(month: string): MonthRecord {
    const close = posted.find((each) => each.month === month);
    if (close?.history === "moved") throw new RuleError("it was moved to another workbook.");
    const entries = journal ? rowsOfMonth(journal, month).map((row) => journal.record(row)) : [];
    if (!close) throw new RuleError("it is not on the Months sheet.");
    const log = changes && logsIn(changes, rowsOfMonth(changes, month)).find(({ id }) => close.ids.has(id));
    const upTo = records.filter((each) => each.month === AT_START || rankOf(each.month) <= rankOf(month));
    const isKept = ({ month: each }: { month: string }): boolean =>
      rankOf(each) > rankOf(month) || upTo.some((record) => record.month === each && record.isWhole);

    const inputs = tablesOf(undone(snapshotAfter(upTo), log?.steps ?? []), today);
    const settings = inputs.get(CAMPAIGN) ?? [];
    if (settings.length === 0) throw new RuleError("the record of its inputs is lost.");
    inputs.set(MONTHS, standingBefore(today, month));
    const { calendar } = readSettings(today.rules.books, settings, () => undefined);
    const isWhole = log?.isWhole === true && posted.every(isKept) && upTo[0]?.isWhole === true;
    return {
      inputs: rolledIn(inputs, today, month),
      lines: entries.map((cells) => recordedLine(cells, calendar)),
      isWhole,
    };
  }
  return { months, recordOf };
}

/** Only that month's dice, since later rows may name a domain or a month that its campaign did not have. */
function rolledIn(inputs: Map<TableSpec, readonly RawRow[]>, { calendar, tables }: Campaign, month: string): Tables {
  const isOfMonth = (raw: RawRow): boolean =>
    attempt(() => writeMonth(calendar, readMonth(calendar, textOf(cellOf(raw, "Month"))))) === month;
  const rolls = (tables.get(ROLLS) ?? []).filter(isOfMonth);
  return inputs.set(ROLLS, [...new Map(rolls.map((raw) => [seenKey(raw, ""), raw])).values()]);
}
