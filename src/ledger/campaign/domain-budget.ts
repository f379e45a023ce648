import { checkRoll, type Dice } from "../../core/dice";
import type { HouseRules } from "../../core/house-rules";
import { inCoins, type Money, money, portion } from "../../core/money";
import { cleaned, keyOf } from "../../core/names";
import type { Season } from "../../core/seasons";
import { showMoney, showNumber, showSigned } from "../../core/words";
import { type Month, seasonOf, writeMonth } from "../../core/calendar";
import {
  type Campaign,
  type Carried,
  type Domain,
  type DomainEvent,
  type Facts,
  fallsIn,
  type Holding,
  type Override,
  type Roll,
} from "./campaign";
import type { Value } from "../../core/cell";
import { addRow, type Change } from "../tables/changes";
import { rowNamed } from "../tables/references";
import { type Problem, type RawRow, RowError, within } from "../tables/rows";
import { ARREARS, PAYMENTS, type Stream } from "../tables/dated";
import { activeHoldings } from "./estate";
import {
  bookLine,
  type Heading,
  type Identity,
  type Line,
  lineKey,
  lineOf,
  type MoneySection,
  SECRET,
  type Status,
  type Working,
} from "./lines";
import { namer } from "../../core/namer";
import { roundHalfUp } from "../../core/rounding";
import { remembered } from "../../core/remembered";
import type { DomainPage } from "./domain-page";
import type { Native } from "../page/slots";

export type { Working };

/** Throws a month's dice where none are stored. */
export type DiceSource = (dice: Dice, label: string, domain: string) => number;

/** A roll that the month calls for. */
export interface NeededRoll {
  readonly name: string;
  /** Its name in Rolls. */
  readonly label: string;
  /** The row that it is for, if any. */
  readonly of?: RawRow;
  readonly dice: Dice;
  /** Undefined until it is rolled. */
  readonly result?: number;
  /** Its row of Rolls, if it has one. */
  readonly row?: Roll;
}

/** A share of the budget beside what was really spent. */
export interface Target {
  readonly name: string;
  readonly share: number;
  readonly amount: Money;
  readonly spent?: Money;
}

/** What a ledger laid out by hand gives for one month. */
export interface HandLaid {
  readonly season?: Season;
  readonly confidence?: number;
  readonly takings: readonly [Stream, Money][];
  readonly losses: Money;
}

/** Something of a domain's month that can be counted: people of a kind, hexes, troops or a sum of money. */
export interface Measure<F extends Facts = Facts> {
  /** In lower case, as a GM would type it. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** A count, or for money a sum in hundredths. */
  of(budget: DomainBudget<F>): number;
  /** The same as a formula on the domain's sheet, in coins for money. Without it, that sheet is stored. */
  native?(page: DomainPage<F>): Native;
  /** For money: how much of it comes from one-off sums. */
  once?(budget: DomainBudget<F>): Money;
  /** A count in words, such as "4,600 people". A measure without this is money. */
  show?(count: number): string;
}

export type Extra = Pick<Line, "share" | "shownAs" | "stream" | "status">;

/** What a line comes to, with its sign, and how much of that changes hands. */
export interface Settlement {
  readonly due: Money;
  readonly paid: Money;
  readonly status?: readonly Status[];
  readonly working?: Working;
}

/** For a closed month that is worked out again: it takes the place of that month's overrides of lines. */
export interface Hindsight {
  settle(domain: Domain, line: Line): Settlement;
  points(domain: Domain, cause: Heading, points: number): number;
}

/** A figure that a domain carries from month to month, and that an override of this name sets anew. */
export interface Reset<F extends Facts = Facts> extends Heading {
  /** In hundredths, as an override's Amount is read. */
  of(carried: Carried<F>): number;
  /** Whether players are told of it. */
  readonly isPublic?: boolean;
  /** Another figure, whose reset starts this one afresh unless it is given too. */
  readonly goesWith?: Reset<F>;
}

export const OPENING_CONFIDENCE: Reset = {
  ...bookLine("opening confidence", "Opening Confidence"),
  of: ({ confidence }) => money(confidence),
};

/** An override names a line by its label, unless it gives the rule of one that comes from no row. */
function fits(override: Override, { rule, source, name }: Heading): boolean {
  const pinned = override["Overrides rule"];
  if (pinned !== undefined && pinned !== rule) return false;
  return (pinned !== undefined && !source) || keyOf(override.Override) === keyOf(name);
}

/** The rules of those of a book's lines that house rules have turned off. */
const rulesOffUnder = remembered(({ lineSwitches }: Pick<Domain["book"], "lineSwitches">) =>
  remembered(
    (rules: HouseRules) =>
      lineSwitches?.rows(rules).flatMap(({ name, posted }) => (posted === "off" ? name : [])) ?? [],
  ),
);

/** One domain's open month, which its rulebook fills in line by line. */
export class DomainBudget<F extends Facts = Facts> {
  /** Itself, also where it is looked at for only some of the domain's places. */
  readonly whole: DomainBudget<F> = this;
  readonly rules: HouseRules;
  readonly month: Month;
  readonly season: Season | undefined;
  /** In the order posted. */
  readonly lines: Line[] = [];
  readonly totals: Record<MoneySection, Money> = { Income: 0, Vassals: 0, Receipts: 0, Dues: 0, Costs: 0 };
  /** Every line that has been worked out, even to nothing. It is kept only for a GM's own lines to name. */
  readonly headings: Heading[] = [];
  readonly targets: Target[] = [];
  readonly rolls: NeededRoll[] = [];
  /** What stops the month from being worked out. With any, the budget's figures mean nothing. */
  readonly problems: Problem[] = [];
  /** Raised along the way. `warningsOf` gives them all. */
  readonly warnings: Problem[] = [];
  /** The kinds of the month's events that came to nothing, for want of a figure. */
  readonly unpriced: string[] = [];
  /** The edits that closing the month makes. */
  readonly changes: Change[] = [];
  /** Further cells for the domain's row of Months. */
  readonly monthCells: Record<string, Value> = {};
  /** Where the month leaves the domain, apart from the treasury. */
  readonly carried: Carried<F>;
  readonly events: readonly DomainEvent<F>[];
  readonly holdings: readonly Holding[];
  readonly overrides: readonly Override[];
  /** The line that each override was found to mean. */
  readonly overridden = new Map<Override, Heading>();
  /** At the start of the month. */
  readonly confidence: number;
  /** The month's changes to Confidence, before the cap. */
  confidenceChange = 0;
  /** Income less dues and what is in kind, once those are settled. */
  net: Money = 0;
  /** The dues that fall on one-off sums. */
  duesOnOneOffs: Money = 0;
  areDuesSettled = false;
  private readonly storedRolls: readonly Roll[];
  /** What each line came to, where that is not what its rule gave. */
  private assessments?: Map<string, Money>;
  private readonly rulesOff: readonly string[];
  private known?: Map<object, unknown>;
  private cover?: string;
  private exchange = 1;

  constructor(
    readonly campaign: Campaign,
    readonly domain: Domain<F>,
    private readonly dice?: DiceSource,
    readonly handLaid?: HandLaid & F["handLaid"],
    private readonly hindsight?: Hindsight,
  ) {
    const { month, calendar, isDated } = campaign;
    this.rules = domain.rules;
    this.month = month;
    this.rulesOff = rulesOffUnder(domain.book)(domain.rules);
    this.season = handLaid?.season ?? (isDated ? seasonOf(calendar, month) : undefined);
    this.events = domain.events.filter((event) => fallsIn(event, month));
    this.overrides = domain.overrides.filter((override) => override.Month === month);
    this.storedRolls = domain.rolls.filter((roll) => roll.Month === month);
    this.holdings = activeHoldings(domain, month);
    const reset = domain.book.resets?.includes(OPENING_CONFIDENCE) ? this.reset(OPENING_CONFIDENCE) : undefined;
    this.confidence = handLaid?.confidence ?? (reset === undefined ? domain.opening.confidence : inCoins(reset));
    this.carried = { ...domain.opening, confidence: this.confidence } as Carried<F>;
  }

  /** The change in the treasury. */
  get balance(): Money {
    const { Income, Vassals, Receipts, Dues, Costs } = this.totals;
    return Income + Vassals + Receipts + Dues + Costs;
  }

  get closingTreasury(): Money {
    return this.domain.opening.treasury + this.balance;
  }

  /** The month as if the domain had only these places, for counting what they pay. Nothing may be posted to it. */
  over(places: Pick<Domain<F>, "hexes" | "settlements">): DomainBudget<F> {
    const domain = { ...this.domain, ...places };
    return Object.assign(Object.create(this) as DomainBudget<F>, { domain, known: undefined });
  }

  /** Works out something about this budget once. A WeakMap would keep a forecast's many budgets from being collected. */
  once<T>(work: (budget: DomainBudget<F>) => T): T {
    const known = (this.known ??= new Map());
    let value = known.get(work) as T | undefined;
    if (value === undefined) known.set(work, (value = work(this)));
    return value;
  }

  /** What a line comes to once any override has had its say, whether or not it is then paid. */
  assessed(heading: Heading, amount: Money): Money {
    const settled = this.assessments?.get(lineKey(heading));
    return settled ?? this.override(heading)?.Amount ?? (this.isOff(heading) ? 0 : amount);
  }

  /** What an override sets a carried figure to, if one does. */
  reset({ rule, name, isPublic }: Reset<F>): number | undefined {
    const override = this.override({ rule, name });
    if (!override) return undefined;
    const { Amount = 0, Reason } = override;
    this.note({ rule, name }, () => `Reset to ${showMoney(Amount)}: ${Reason}`, isPublic ? undefined : SECRET);
    return Amount;
  }

  /** Posts money in. A negative amount is a loss. Gives the amount posted. */
  take(
    section: "Income" | "Vassals" | "Receipts",
    heading: Heading,
    amount: Money,
    working: Working,
    extra?: Extra,
  ): Money {
    return this.post(lineOf(heading, section, amount, working, extra, this.cover), amount < 0 ? -1 : 1);
  }

  /** Posts money out, given as a positive amount. Gives the amount paid, which leaves out what is left owing. */
  pay(section: "Dues" | "Costs", heading: Heading, amount: Money, working: Working, extra?: Extra): Money {
    return 0 - this.post(lineOf(heading, section, 0 - amount, working, extra, this.cover), -1);
  }

  /** Adds a line as it stands, past any override. */
  enter(line: Line): void {
    this.lines.push(this.cover && !line.shownAs ? { ...line, shownAs: this.cover } : line);
    if (line.section in this.totals) this.totals[line.section as MoneySection] += line.amount;
  }

  note(heading: Heading, working: Working, shownAs = this.cover && SECRET): void {
    this.lines.push(lineOf(heading, "Notes", 0, working, { shownAs }));
  }

  /** Where there is a label, the sums that `post` enters are shown to players under it, and its notes not at all. */
  under(shownAs: string | undefined, post: () => void): void {
    this.cover = shownAs;
    try {
      post();
    } finally {
      this.cover = undefined;
    }
  }

  /** Players may see the cause, but never the points, so those stand only in the working. */
  shiftConfidence(byRule: number, cause: Heading, shownAs?: string): void {
    const points = this.hindsight?.points(this.domain, cause, byRule) ?? byRule;
    if (points === 0) return;
    this.confidenceChange += points;
    this.lines.push(lineOf(cause, "Confidence", 0, () => showSigned(points), { points, shownAs }));
  }

  /**
   * The stored or freshly thrown total of a named roll, or undefined until there is one.
   * @param of The row that it is for. Its roll is numbered if something else has a roll of the same name.
   */
  roll(name: string, dice: Dice, of?: { readonly raw: RawRow }, rolls = this.rolls): number | undefined {
    const asked = rolls.find((roll) => roll.name === name && roll.of === of?.raw);
    if (asked) return asked.result;
    const lower = name.toLowerCase();
    const isTaken = rolls.some(({ label }) => label.toLowerCase() === lower);
    const label = isTaken ? namer(rolls.map((roll) => roll.label))(name) : name;
    const row = this.storedRolls.length > 0 ? rowNamed(this.storedRolls, label) : undefined;
    const stored = row?.Result;
    const result =
      row && stored !== undefined
        ? within(row, "Result", () => checkRoll(dice, stored))
        : this.dice?.(dice, label, this.domain.name);
    rolls.push({ name, label, of: of?.raw, dice, result, row });
    return result;
  }

  warn(reason: string, row?: { readonly raw: RawRow }, column?: string): void {
    this.warnings.push({ reason, domain: this.domain.name, raw: row?.raw, column });
  }

  /** The month's override of a line, which must fit no other. Of several, the last stands. */
  override(heading: Heading): Override | undefined {
    let last: Override | undefined;
    for (const override of this.overrides) {
      if (!fits(override, heading)) continue;
      if (lineKey(this.overridden.get(override) ?? heading) !== lineKey(heading)) {
        const reason = "two lines have this name. Rename what one comes from.";
        throw new RowError({ raw: override.raw, column: "Override", reason });
      }
      this.overridden.set((last = override), heading);
    }
    return last;
  }

  private overriding(line: Line, sign: 1 | -1): Settlement | undefined {
    const override = this.override(line);
    if (!override) return undefined;
    const { raw, Amount, Unpaid, Reason, "Owed in all": owed } = override;
    const refuse = (column: string, reason: string): never => {
      throw new RowError({ raw, column, reason });
    };
    if (!Unpaid) {
      if (owed !== undefined) refuse("Owed in all", "this goes with Unpaid. Clear it, and give the sum as the Amount.");
      const sum = sign * (Amount ?? refuse("Amount", "this is blank. Give a sum or none, or mark it Unpaid.")) + 0;
      const working = (): string => `Overridden: ${Reason} (${showMoney(Math.abs(line.amount))} by the rules)`;
      return { due: sum, paid: sum, status: ["overridden"], working };
    }
    if (line.section !== "Dues" && line.section !== "Costs")
      refuse("Unpaid", "only dues and costs can be left unpaid.");
    // An Amount that cannot be a part of what the rules give is the sum that is owed instead.
    const isWhole = owed === undefined && Amount !== undefined && Amount >= Math.abs(line.amount);
    const [size, part] = isWhole ? [Amount, 0] : [owed ?? Math.abs(line.amount), Amount ?? 0];
    if (part > size) refuse("Amount", `this is more than the ${showMoney(size)} that is owed in all.`);
    return {
      ...{
        due: 0 - size,
        paid: 0 - part,
        status: owed === undefined && !isWhole ? ["unpaid"] : ["overridden", "unpaid"],
      },
      working: () => `${showMoney(size - part)}${part > 0 ? ` of ${showMoney(size)}` : ""} left unpaid: ${Reason}`,
    };
  }

  /** Whether a house rule has turned off one of the book's lines. */
  isOff({ rule, source }: Identity): boolean {
    return !source && this.rulesOff.includes(rule);
  }

  /** Runs `post` for a holding of another book, whose sums are in a coin worth `rate` of the domain's. */
  exchanging(rate: number, post: () => void): void {
    this.exchange = rate;
    try {
      post();
    } finally {
      this.exchange = 1;
    }
  }

  private post(given: Line, sign: 1 | -1): Money {
    const { exchange } = this;
    if (this.domain.ownLines.length > 0) this.headings.push(given);
    if (this.isOff(given)) return this.postOrOverride({ ...given, amount: 0 }, sign);
    if (exchange === 1) return this.postOrOverride(given, sign);
    const working = (): string => `${given.working()}, × ${showNumber(exchange)} for the coin`;
    return roundHalfUp(
      this.postOrOverride({ ...given, amount: portion(given.amount, exchange), working }, sign) / exchange,
    );
  }

  private postOrOverride(line: Line, sign: 1 | -1): Money {
    const settled = this.hindsight?.settle(this.domain, line) ?? this.overriding(line, sign);
    if (!settled) {
      if (line.amount !== 0) this.enter(line);
      return line.amount;
    }
    const { due, paid, status = [], working = line.working } = settled;
    (this.assessments ??= new Map()).set(lineKey(line), Math.abs(due));
    if (due === 0 && status.length === 0) return 0;
    const assessed = status.includes("unpaid") ? due : line.assessed;
    this.enter({ ...line, amount: paid, assessed, working, status: [...(line.status ?? []), ...status] });
    if (paid > due) this.changes.push(this.arrears(line, paid - due));
    return paid;
  }

  private arrears({ rule, name, section, shownAs, party }: Line, size: Money): Change {
    const { calendar } = this.campaign;
    const due = this.domain.payments.filter(({ Month }) => Month === this.month + 1).map(({ Payment }) => Payment);
    return addRow(PAYMENTS, {
      Payment: namer(due)(rule === ARREARS ? name : cleaned(`Arrears: ${name}, ${writeMonth(calendar, this.month)}`)),
      Domain: this.domain.name,
      Month: writeMonth(calendar, this.month + 1),
      Kind: section === "Dues" ? "dues" : "cost",
      Amount: inCoins(size),
      ...(party && { To: party }),
      ...(shownAs && { Secret: "yes", "Shown as": shownAs }),
      "Made for": ARREARS,
    });
  }
}
