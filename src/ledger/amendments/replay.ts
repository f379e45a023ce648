import { type Money, portion } from "../../core/money";
import { keyOf } from "../../core/names";
import { sum } from "../../core/rounding";
import { bookLine, type MoneySection, ONE_OFF, type Status } from "../campaign/lines";
import { DomainBudget } from "../campaign/domain-budget";
import { coinRate } from "../budget/transfers";
import { Month } from "../../core/calendar";
import { type Campaign, type Domain, fallsIn, type Override, Payment } from "../campaign/campaign";
import { TAXES } from "../../books/kingdom/ledger/phases";
import type { RowOf } from "../tables/rows";
import { type MistakeKind, OVERRIDES, PAYMENTS } from "../tables/dated";
import { OUTSIDE } from "../tables/domains";
import type { MONTHS } from "../tables/history";
import { allRowsOf, closedMonthsOf } from "../campaign/past";
import { titleIn } from "../campaign/correction-rows";
import type { PostedLine } from "../sharing/public-lines";
import { namedIn } from "../campaign/rulebook";

/** A sum that a closed month lacked. */
export interface Mistake {
  readonly domain: Domain;
  readonly month: Month;
  readonly kind: MistakeKind;
  /** What it does to the treasury, before any dues. */
  readonly amount: Money;
  readonly label: string;
  /** For a secret sum: what players see of it. */
  readonly shownAs?: string;
  readonly note?: string;
}

/** A closed month's Journal lines, of every domain. */
export type LinesOf = (month: Month) => readonly (PostedLine & { readonly domain: string })[];

export const TITHE = "Tithe";
export const LIEGE_DUE: Record<string, string> = { silver: "Liege's share", heard: "Salt tax", kingdom: "Tribute" };

export type Peak = { peak: Money; leanMonths: number };

/** How far each domain's lines and overhead peak stand from what was posted. */
export interface Replay {
  readonly lines: Map<Domain, Map<string, Money>>;
  readonly peaks: Map<Domain, Peak>;
}

interface Past {
  readonly months: readonly RowOf<typeof MONTHS>[];
  readonly payments: readonly Payment[];
  readonly overrides: readonly Override[];
}

const peakIn = (row: RowOf<typeof MONTHS> | undefined, { book, facts }: Domain): Peak =>
  ({ peak: 0, leanMonths: 0, ...book.opening?.(facts, row) }) as Peak;

/**
 * One domain's closed month, ready to be settled again by its own rulebook. Its income is taken as posted, since the
 * land has changed since. Whatever else has changed is the same with and without a mistake, and so cancels out.
 */
class PastMonth {
  readonly postedPeak: Peak;
  private readonly lines: ReturnType<LinesOf>;

  constructor(
    private readonly campaign: Campaign,
    private readonly domain: Domain,
    private readonly past: Past,
    private readonly row: RowOf<typeof MONTHS>,
    private readonly everyone: ReturnType<LinesOf>,
  ) {
    this.postedPeak = peakIn(past.months[past.months.indexOf(row) - 1], domain);
    this.lines = everyone.filter((line) => campaign.domainNamed(line.domain) === domain);
  }

  /** Who took a due that month, which may not be who takes it now. */
  payeeOf(due: string): string | undefined {
    const { name, facts, forces } = this.domain;
    const received = keyOf(`${due} from ${name}`);
    const taker = this.everyone.find(({ section, line }) => section === "Vassals" && keyOf(line) === received);
    const paid = this.lines.find(({ section, line }) => section === "Dues" && line === due);
    if (taker) return taker.domain;
    if (paid?.amount) return OUTSIDE;
    if (due === TITHE) return namedIn(this.domain, "Church");
    const owedNothing =
      !paid && this.lines.length > 0 && this.row.Income > 0 && !forces.some((force) => "Lent" in force && force.Lent);
    return owedNothing && this.domain.book.name !== "kingdom" ? undefined : facts.Liege;
  }

  settle(peak: Peak, mistakes: readonly Mistake[], fromVassals: Money): DomainBudget {
    const { domain, past, row } = this;
    const month = row.Month;
    const then: Domain = {
      ...{ ...domain, holdings: [], projects: [], events: [], payments: [], rolls: [] },
      facts: {
        ...domain.facts,
        Liege: this.payeeOf(LIEGE_DUE[domain.book.name] ?? ""),
        ...{ Church: this.payeeOf(TITHE) },
      },
      opening: { ...domain.opening, ...peak },
      forces: domain.forces.map((force) => ({ ...force, "Raised from": undefined })),
      // What was left unpaid was still owed. A peak that an earlier correction reset follows from replaying that one.
      overrides: past.overrides
        .filter(({ Amount, Unpaid, Reason }) => (Amount !== undefined || !Unpaid) && !titleIn(Reason))
        .map((override) => ({ ...override, Unpaid: false })),
    };
    const budget = new DomainBudget({ ...this.campaign, month }, then);
    const enter = (section: MoneySection, rule: string, amount: Money, status?: readonly Status[]): void =>
      budget.enter({ ...bookLine(rule), section, status, amount, working: () => "" });
    const posted = (name: string): Money =>
      sum(this.lines, ({ section, line, amount }) => (section === "Income" && line === name ? amount : 0));
    const missed = (wanted: MistakeKind): Money => sum(mistakes, ({ kind, amount }) => (kind === wanted ? amount : 0));

    enter("Income", TAXES.rule, posted(TAXES.name) + missed("taxes"));
    enter("Income", "", row.Income - posted(TAXES.name) + missed("income") + missed("windfall"));
    enter("Vassals", "", row.Vassals + fromVassals + missed("vassal dues"));
    const windfalls = past.payments.filter((payment) => payment.Kind === "windfall" && fallsIn(payment, month));
    const once = sum(windfalls, ({ Payment }) => posted(Payment)) + missed("windfall");
    enter("Income", "", -once);
    enter("Income", "", once, ONE_OFF);
    domain.book.settle(budget, {});
    return budget;
  }
}

const outgoings = ({ lines }: DomainBudget, name: string): Money =>
  sum(lines, (line) => (line.name === name && (line.section === "Dues" || line.section === "Costs") ? line.amount : 0));

/** Settles the closed months again with some mistakes put right, from each vassal up to its highest liege. */
export function replay(campaign: Campaign, mistakes: readonly Mistake[], linesOf: LinesOf): Replay {
  const result: Replay = { lines: new Map(), peaks: new Map() };
  const pasts = new Map<Domain, Past>();
  const pastOf = (domain: Domain): Past => {
    const past = pasts.get(domain) ?? {
      months: closedMonthsOf(campaign, domain),
      payments: allRowsOf(campaign, domain, PAYMENTS),
      overrides: allRowsOf(campaign, domain, OVERRIDES),
    };
    pasts.set(domain, past);
    return past;
  };

  for (let month = Math.min(...mistakes.map((each) => each.month)); month < campaign.month; month++) {
    const own = mistakes.filter((each) => each.month === month);
    const opening = new Map(result.peaks);
    const [received, paid] = [new Map<Domain, Map<string, Money>>(), new Map<Domain, Map<string, Money>>()];
    const queue = new Set([...own.map(({ domain }) => domain), ...opening.keys()]);
    // A liege joins the queue again whenever what it receives has changed.
    for (const domain of queue) {
      queue.delete(domain);
      const past = pastOf(domain);
      const row = past.months.find(({ Month }) => Month === month);
      if (!row) continue;
      const closed = new PastMonth(campaign, domain, past, row, linesOf(month));
      const was = closed.settle(closed.postedPeak, [], 0);
      const right = closed.settle(
        opening.get(domain) ?? closed.postedPeak,
        own.filter((each) => each.domain === domain),
        sum([...(received.get(domain)?.values() ?? [])], (amount) => amount),
      );
      const names = [...was.lines, ...right.lines].map(({ name }) => name);
      paid.set(domain, new Map(names.map((name) => [name, outgoings(right, name) - outgoings(was, name)])));
      if ("peak" in right.carried) result.peaks.set(domain, right.carried as unknown as Peak);

      for (const due of [LIEGE_DUE[domain.book.name] ?? "", TITHE]) {
        const payee = campaign.domainNamed(closed.payeeOf(due) ?? "");
        const [before, after] = [0 - outgoings(was, due), 0 - outgoings(right, due)];
        if (!payee) continue;
        const rate = before === after ? 1 : coinRate(campaign, domain, payee);
        const [name, more] = [`${due} from ${domain.name}`, portion(after, rate) - portion(before, rate)];
        const book = received.get(payee) ?? new Map<string, Money>();
        if ((book.get(name) ?? 0) !== more) queue.add(payee);
        received.set(payee, book.set(name, more));
      }
    }
    for (const [domain, lines] of [...received, ...paid]) {
      const totals = result.lines.get(domain) ?? new Map<string, Money>();
      for (const [name, amount] of lines) totals.set(name, (totals.get(name) ?? 0) + amount);
      result.lines.set(domain, totals);
    }
  }
  return result;
}
