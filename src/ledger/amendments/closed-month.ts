import { writeMonth } from "../../core/calendar";
import { attempt, RuleError } from "../../core/errors";
import type { Money } from "../../core/money";
import { keyOf } from "../../core/names";
import { quoted } from "../../core/words";
import { budgetOf } from "../budget/budget";
import type { Campaign, Domain, Override, Tables } from "../campaign/campaign";
import type { Hindsight, Settlement } from "../campaign/domain-budget";
import {
  has,
  type Identity,
  isMoneySection,
  isReceived,
  type Line,
  lineKey,
  type RecordedLine,
} from "../campaign/lines";
import { type Close, closeMonth } from "../close/close";
import { identified } from "../format-1/lines";
import { changedTables, readAsTyped, readTables } from "../reader/read";
import { removeRow } from "../tables/changes";

/** What the workbook keeps of one closed month. */
export interface MonthRecord {
  /** The tables as they stood when it was closed. */
  readonly inputs: Tables;
  readonly lines: readonly RecordedLine[];
  /** False where the record of the inputs is damaged, so that they count only if they give the posted sums. */
  readonly isWhole: boolean;
}

/** The closed months, as the sheets write them. */
export interface History {
  /** Oldest first, less those that were moved away. */
  readonly months: readonly string[];
  /** Throws a RuleError where the record cannot be trusted. */
  recordOf(month: string): MonthRecord;
}

/** How far each line is from what was posted, by `sumKey`: in hundredths, or in points of Confidence. */
export type Amends = ReadonlyMap<string, number>;

/** Tells a line from every other of a month. The other party is left out, since no rule posts a row's sum to two. */
export const sumKey = (domain: string, { rule, source }: Identity, isConfidence = false): string =>
  [keyOf(domain), isConfidence, lineKey({ rule, source })].join("\n");

/** What a line came to, whether or not all of it was paid. */
export const dueOf = (line: Omit<Line, "working">): Money =>
  has(line, "unpaid") ? (line.assessed ?? line.amount) : line.amount;

/** A closed month that the real budget can work out again, on its own terms and from the sums that were posted. */
export class ClosedMonth {
  /** With no overrides of lines, since the Journal says what became of each. */
  readonly campaign: Campaign;
  /** The month as it was posted. */
  readonly close: Close;
  /** Its sums, each with its identity. */
  readonly lines: readonly RecordedLine[];
  readonly isFormat1: boolean;
  private readonly posted: ReadonlyMap<string, RecordedLine>;
  /** What the rules give for each line. It differs from the posted sum where a rule has since been mended. */
  private readonly byRule = new Map<string, Money>();

  constructor(month: string, { inputs, lines, isWhole }: MonthRecord, today: Campaign) {
    const options = { books: today.rules.books };
    const typed = readTables(inputs, options);
    const overridesOfLines = typed.domains.flatMap((domain) =>
      domain.overrides.filter((override) => !isReset(domain, override, lines)),
    );
    this.campaign = readAsTyped(changedTables(typed.tables, overridesOfLines.map(removeRow)), options);
    if (writeMonth(typed.calendar, typed.month) !== month)
      throw new RuleError("its inputs are those of another month.");
    this.isFormat1 = lines.some(({ rule }) => !rule);
    this.lines = this.isFormat1 ? this.identify(lines) : lines.filter(({ section }) => isMoneySection(section));
    this.posted = new Map(this.lines.map((line) => [sumKey(line.domain, line), line]));
    this.close = this.closeWith(this.campaign);

    const given = new Set(
      this.close.budgets.flatMap(({ domain, lines }) => lines.map((line) => sumKey(domain.name, line))),
    );
    for (const [key, line] of this.posted) {
      const byRule = this.byRule.get(key);
      const isOff = !isWhole && !has(line, "overridden") && (byRule ?? dueOf(line)) !== dueOf(line);
      if (isOff || (!given.has(key) && dueOf(line) !== 0 && !isReceived(line)))
        throw new RuleError(`its inputs no longer give ${quoted(line.name)} in ${line.domain}.`);
    }
  }

  /** Whether a line was posted by a rule of its own domain, and not as the other side of another's. */
  isOwn = (domain: string, line: Identity): boolean => this.byRule.has(sumKey(domain, line));

  /** Closes the month from other inputs. A sum moves from what was posted by as much as its rule's result moves. */
  closeWith(campaign: Campaign, amends: Amends = new Map()): Close {
    const settle = (domain: Domain, line: Line): Settlement => {
      const key = sumKey(domain.name, line);
      if (!this.close) this.byRule.set(key, line.amount);
      const [posted, byRule = 0] = [this.posted.get(key), this.byRule.get(key)];
      const status = posted?.status?.filter((each) => each === "overridden" || each === "unpaid") ?? [];
      const was = posted ? dueOf(posted) : 0;
      const moved = line.amount === 0 && byRule !== 0 ? 0 : was + line.amount - byRule;
      const due = (status.includes("overridden") ? was : moved) + (amends.get(key) ?? 0);
      return { due, paid: posted && has(posted, "unpaid") ? Math.max(posted.amount, due) : due, status };
    };
    const points: Hindsight["points"] = (domain, cause, byRule) =>
      byRule + (amends.get(sumKey(domain.name, cause, true)) ?? 0);
    return closeMonth(campaign, { hindsight: { settle, points }, acceptedOnly: true });
  }

  /** Finds which line each of format 1's was. An overridden sum is taken as posted, since others follow from it. */
  private identify(posted: readonly RecordedLine[]): RecordedLine[] {
    const given = new Map<Domain, Line[]>();
    const settle = (domain: Domain, line: Line): Settlement => {
      given.set(domain, [...(given.get(domain) ?? []), line]);
      const [twin, other] = postedBy(domain).filter(
        ({ section, name }) => section === line.section && name === line.name,
      );
      const [known] = twin && !other ? identified([twin], [line]) : [];
      return known?.status ? { due: dueOf(known), paid: known.amount } : { due: line.amount, paid: line.amount };
    };
    const postedBy = (domain: Domain): RecordedLine[] =>
      posted.filter((line) => this.campaign.domainNamed(line.domain) === domain);
    const { budgets } = budgetOf(this.campaign, { hindsight: { settle, points: (_, __, points) => points } });
    return budgets.flatMap(({ domain, lines, problems }) =>
      problems.length > 0
        ? []
        : identified(postedBy(domain), [...(given.get(domain) ?? []), ...lines.filter(isReceived)]),
    );
  }
}

/** Whether an override set a carried figure anew, which leaves a note in the Journal and no sum. */
function isReset(domain: Domain, override: Override, lines: readonly RecordedLine[]): boolean {
  const pinned = override["Overrides rule"];
  const reset = domain.book.resets?.find(({ rule, name }) =>
    pinned ? rule === pinned : keyOf(name) === keyOf(override.Override),
  );
  const isNote = (line: RecordedLine): boolean =>
    keyOf(line.domain) === keyOf(domain.name) && (!line.rule || line.rule === reset?.rule);
  return reset !== undefined && lines.some(isNote);
}

/** The closed months of a history, each worked out when it is first needed. */
export class Past {
  private readonly known = new Map<string, ClosedMonth>();

  constructor(
    readonly today: Campaign,
    readonly history: History,
  ) {}

  month(month: string): ClosedMonth {
    const closed =
      this.known.get(month) ?? attempt(() => new ClosedMonth(month, this.history.recordOf(month), this.today));
    if (closed instanceof RuleError)
      throw new RuleError(
        `${month} cannot be worked out again: ${closed.message} Post the difference as a sum of this month.`,
      );
    this.known.set(month, closed);
    return closed;
  }
}
