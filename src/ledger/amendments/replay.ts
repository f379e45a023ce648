import { rankOf, writeMonth } from "../../core/calendar";
import { textOf } from "../../core/cell";
import { inCoins } from "../../core/money";
import { namer } from "../../core/namer";
import { keyOf } from "../../core/names";
import { type Campaign, soleDomainOf, type Tables } from "../campaign/campaign";
import { sum } from "../../core/rounding";
import { OVERDRAFT_INTEREST } from "../budget/debt-rules";
import type { DomainBudget } from "../campaign/domain-budget";
import { correctionOf } from "../campaign/correction-rows";
import { type Close, monthsRows } from "../close/close";
import { lineCalled } from "../format-1/lines";
import { changedTables, readAsTyped } from "../reader/read";
import { ESTATE_TABLES } from "../campaign/table-list";
import { addRow, type Change, removeRow, setCell } from "../tables/changes";
import { OVERRIDES, PAYMENTS } from "../tables/dated";
import { type Difference, differences, following, merging, reversed } from "../tables/differences";
import { DOMAINS } from "../tables/domains";
import { MONTHS } from "../tables/history";
import { cellOf, nameOf } from "../tables/rows";
import { type ClosedMonth, type Past, sumKey } from "./closed-month";
import { type Earlier, type Mistake, sourceIn } from "./mistakes";

export const CARRIED_TABLES = [DOMAINS, ...Object.values(ESTATE_TABLES).filter((spec) => spec !== OVERRIDES)];

/** The identity of the line that a mistake is about, or none where the month left the sum out. */
export function keyOfMistake(
  closed: ClosedMonth,
  { domain, kind, rule, source, name = "" }: Mistake,
): string | undefined {
  if (rule) return sumKey(domain, { rule, source: sourceIn(closed.campaign, source) }, kind === "confidence");
  const own = closed.isFormat1 ? closed.lines.filter((line) => keyOf(line.domain) === keyOf(domain)) : [];
  const line = lineCalled(own, name);
  return line && sumKey(domain, line);
}

/** Sums that were left out, each once, with all that its corrections have made of it. */
export function leftOut(closed: ClosedMonth, mistakes: readonly Mistake[]): Mistake[] {
  const sums = new Map<string, Mistake>();
  for (const mistake of mistakes.filter((each) => !keyOfMistake(closed, each))) {
    const key = [mistake.domain, mistake.name ?? ""].map(keyOf).join("\n");
    sums.set(key, { ...mistake, amount: (sums.get(key)?.amount ?? 0) + mistake.amount });
  }
  return [...sums.values()];
}

/** The course that the campaign would have taken had some mistakes not been made. */
export class Course {
  /** How the rows would differ from those that the last month left. */
  private rows: Difference[] = [];
  private left?: Tables;
  /** How far each domain's carried figures would be from those in Months. */
  private standing = new Map<string, [column: string, by: number][]>();

  constructor(
    private readonly past: Past,
    private readonly earlier: readonly Earlier[],
    private readonly mistakes: readonly Mistake[],
  ) {}

  /** Whether a month would have gone otherwise than its record says. */
  differsIn(month: string): boolean {
    const isAmended = this.mistakes.some((each) => each.month === month) || this.postedIn(month).length > 0;
    return isAmended || this.rows.length > 0 || this.standing.size > 0;
  }

  /** A recorded or the open month as it would have begun. What corrections did to it by hand is worked out instead. */
  opening(recorded: Campaign, more: readonly Change[] = []): Campaign {
    const [sole, month] = [soleDomainOf(recorded), writeMonth(recorded.calendar, recorded.month)];
    const posted = this.postedIn(month);
    const resets = (recorded.tables.get(OVERRIDES) ?? []).filter(
      (raw) => textOf(cellOf(raw, "Month")) === month && posted.some(({ title }) => title === correctionOf({ raw })),
    );
    const standing = recorded.domains.flatMap(({ name, lastMonth: raw }) =>
      (this.standing.get(name) ?? []).flatMap(([column, by]) =>
        raw ? setCell({ raw }, column, inCoins(Math.round((Number(cellOf(raw, column) ?? 0) + by) * 100))) : [],
      ),
    );
    let tables = changedTables(recorded.tables, [...resets.map((raw) => removeRow({ raw })), ...standing, ...more]);
    for (const { edits } of [...posted].reverse())
      tables = changedTables(tables, merging(tables, edits.map(reversed), sole));
    const moves = this.left
      ? differences(this.left, tables, [...new Set(this.rows.map(({ table }) => table))], sole)
      : [];
    tables = changedTables(tables, merging(tables, following(this.rows, moves, sole), sole));
    return readAsTyped(tables, { books: recorded.rules.books });
  }

  /** Works out one closed month, and carries what would have been different into the next. */
  through(month: string): Close {
    const closed = this.past.month(month);
    const { campaign } = closed;
    if (!this.differsIn(month)) return closed.close;

    const mistakes = this.mistakes.filter((each) => each.month === month);
    const amends = new Map<string, number>();
    for (const mistake of mistakes) {
      const key = keyOfMistake(closed, mistake);
      if (key) amends.set(key, (amends.get(key) ?? 0) + mistake.amount);
    }
    const freeName = namer((campaign.tables.get(PAYMENTS) ?? []).map(nameOf));
    const rows = leftOut(closed, mistakes).map(({ name = "", domain, kind, amount, payee, shownAs }) =>
      addRow(PAYMENTS, {
        ...{ Payment: freeName(name), Domain: domain, Month: month, Kind: kind, To: payee, "Shown as": shownAs },
        Amount: inCoins(kind === "cost" ? 0 - amount : amount),
        "Corrects row": name,
      }),
    );
    const close = closed.closeWith(this.opening(campaign, rows), amends);

    this.left = changedTables(campaign.tables, closed.close.changes);
    const right = changedTables(close.campaign.tables, close.changes);
    this.rows = differences(this.left, right, CARRIED_TABLES, soleDomainOf(campaign)).filter(
      ({ table, was, now }) => table !== PAYMENTS || was || rankOf(String(now?.Month)) > rankOf(month),
    );
    this.standing = standingBetween(closed.close, close, this.postedIn(month));
    return close;
  }

  private postedIn(month: string): Earlier[] {
    return this.earlier.filter(({ postedIn }) => postedIn === month);
  }
}

/** The treasury counts only where a debt bears interest. What corrections posted is already in the course's own lines. */
function treasuryGap(posted: DomainBudget | undefined, right: DomainBudget, corrections: readonly Earlier[]): number {
  if (!posted || OVERDRAFT_INTEREST(right.rules) === 0) return 0;
  const rows = right.domain.payments.filter(
    (row) => row.Month === right.month && corrections.some(({ title }) => title === correctionOf(row)),
  );
  return inCoins(right.closingTreasury - posted.closingTreasury - sum(rows, ({ Amount }) => Amount));
}

function standingBetween(
  posted: Close,
  right: Close,
  corrections: readonly Earlier[],
): Map<string, [string, number][]> {
  const [before, after] = [monthsRows(posted), monthsRows(right)];
  const gaps = right.budgets.map((budget, at) => {
    const { domain } = budget;
    const columns = ["Treasury", "Confidence", ...Object.keys(domain.book.columns?.[MONTHS.name] ?? {})];
    const gap = (column: string): number =>
      column === "Treasury"
        ? treasuryGap(posted.budgets[at], budget, corrections)
        : Number(after[at]?.[column] ?? 0) - Number(before[at]?.[column] ?? 0);
    return [domain.name, columns.filter(gap).map((column): [string, number] => [column, gap(column)])] as const;
  });
  return new Map(gaps.filter(([, columns]) => columns.length > 0));
}
