import { checkRoll, type Dice } from "../../core/dice";
import type { HouseRules } from "../../core/house-rules";
import { inCoins, type Money } from "../../core/money";
import { cleaned } from "../../core/names";
import type { Season } from "../../core/seasons";
import { showMoney, showSigned } from "../../core/words";
import { demesneSize } from "../../books/silver/rules/demesne";
import { familiesOf } from "../../books/silver/rules/people";
import type { Trait } from "../../books/dominion/rules/traits";
import { type Month, seasonOf, writeMonth } from "../../core/calendar";
import {
  type Campaign,
  type Domain,
  type DomainEvent,
  fallsIn,
  type Holding,
  type Override,
  type Roll,
  type Standing,
} from "./campaign";
import type { Value } from "../../core/cell";
import { addRow, type Change } from "../tables/changes";
import { rowNamed } from "../tables/references";
import { type Problem, type RawRow, RowError, within } from "../tables/rows";
import { PAYMENTS } from "../tables/dated";
import { type Census, censusOf, leviesOf, type Place } from "../../books/dominion/ledger/census";
import { activeHoldings, traitsOf } from "./estate";
import type { HandLaid } from "../budget/hand-laid";
import { type Line, type MoneySection, SECRET, type Working } from "./lines";

export type { Working };

/** Throws a month's dice where none are stored. */
export type DiceSource = (dice: Dice, label: string, domain: string) => number;

/** A roll that the month calls for. */
export interface NeededRoll {
  readonly label: string;
  readonly dice: Dice;
  /** Undefined until it is rolled. */
  readonly result?: number;
  /** Its row of Rolls, if it has one. */
  readonly row?: Roll;
}

/** A Silver budget share beside what was really spent. */
export interface Target {
  readonly name: string;
  readonly share: number;
  readonly amount: Money;
  readonly spent?: Money;
}

type Extra = Pick<Line, "share" | "shownAs"> & {
  /** The domain to which arrears would be owed. */
  readonly owedTo?: string;
};

const ARREARS = "Arrears: ";

/** One domain's open month, which its rulebook fills in line by line. */
export class DomainBudget {
  readonly rules: HouseRules;
  readonly month: Month;
  readonly season: Season | undefined;
  /** In the order posted. */
  readonly lines: Line[] = [];
  readonly totals: Record<MoneySection, Money> = { Income: 0, Vassals: 0, Receipts: 0, Dues: 0, Costs: 0 };
  readonly targets: Target[] = [];
  readonly rolls: NeededRoll[] = [];
  /** What stops the month from being worked out. With any, the budget's figures mean nothing. */
  readonly problems: Problem[] = [];
  /** Raised along the way. `warningsOf` gives them all. */
  readonly warnings: Problem[] = [];
  /** The edits that closing the month makes. */
  readonly changes: Change[] = [];
  /** Further cells for the domain's row of Months. */
  readonly monthCells: Record<string, Value> = {};
  /** Where the month leaves the domain, apart from the treasury. */
  readonly carried: { -readonly [Key in Exclude<keyof Standing, "treasury">]: Standing[Key] };
  readonly events: readonly DomainEvent[];
  readonly holdings: readonly Holding[];
  readonly overrides: readonly Override[];
  readonly overridden = new Set<Override>();
  /** The month's changes to Confidence, before the cap. */
  confidenceChange = 0;
  /** The part of Income that is windfall. */
  windfalls: Money = 0;
  /** Under Heard, income less dues: what overhead is reckoned from. */
  net: Money = 0;
  private readonly storedRolls: readonly Roll[];
  private counted?: { levies: Map<Place, number>; census: Census };
  private cover?: string;
  private rated?: Record<Trait, number>;

  constructor(
    readonly campaign: Campaign,
    readonly domain: Domain,
    private readonly dice?: DiceSource,
    readonly handLaid?: HandLaid,
  ) {
    const { month, calendar, isDated } = campaign;
    [this.rules, this.month] = [domain.rules, month];
    this.season = handLaid?.season ?? (isDated ? seasonOf(calendar, month) : undefined);
    this.carried = { ...domain.opening, confidence: this.confidence };
    this.events = domain.events.filter((event) => fallsIn(event, month));
    this.overrides = domain.overrides.filter((override) => override.Month === month);
    this.storedRolls = domain.rolls.filter((roll) => roll.Month === month);
    this.holdings = activeHoldings(domain, month);
  }

  /** At the start of the month. */
  get confidence(): number {
    return this.handLaid?.confidence ?? this.domain.opening.confidence;
  }

  get census(): Census {
    return this.count().census;
  }

  get levies(): ReadonlyMap<Place, number> {
    return this.count().levies;
  }

  get demesneSize(): number {
    return demesneSize(familiesOf(this.census.people, this.rules), this.rules);
  }

  /** With the month's events and the finished projects. */
  get traits(): Readonly<Record<Trait, number>> {
    return (this.rated ??= traitsOf(this.domain, this.events, this.month));
  }

  /** The change in the treasury. */
  get balance(): Money {
    const { Income, Vassals, Receipts, Dues, Costs } = this.totals;
    return Income + Vassals + Receipts + Dues + Costs;
  }

  get closingTreasury(): Money {
    return this.domain.opening.treasury + this.balance;
  }

  /** What a line comes to once any override has had its say, whether or not it is then paid. */
  assessed(name: string, amount: Money): Money {
    return this.override(name)?.Amount ?? amount;
  }

  /** Posts money in. A negative amount is a loss. Gives the amount posted. */
  take(
    section: "Income" | "Vassals" | "Receipts",
    name: string,
    amount: Money,
    working: Working,
    extra?: Extra,
  ): Money {
    return this.post(
      { section, name, amount, working, share: extra?.share, shownAs: extra?.shownAs ?? this.cover },
      amount < 0 ? -1 : 1,
    );
  }

  /** Posts money out, given as a positive amount. Gives the amount paid, which is 0 if it is left owing. */
  pay(section: "Dues" | "Costs", name: string, amount: Money, working: Working, extra?: Extra): Money {
    const line = {
      section,
      name,
      amount: 0 - amount,
      working,
      share: extra?.share,
      shownAs: extra?.shownAs ?? this.cover,
    };
    return 0 - this.post(line, -1, extra?.owedTo);
  }

  /** Adds a line as it stands, past any override. */
  enter(line: Line): void {
    this.lines.push(line);
    if (line.section in this.totals) this.totals[line.section as MoneySection] += line.amount;
  }

  note(name: string, working: Working, shownAs = this.cover && SECRET): void {
    this.lines.push({ section: "Notes", name, amount: 0, working, shownAs });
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
  shiftConfidence(points: number, cause: string, shownAs?: string): void {
    if (points === 0) return;
    this.confidenceChange += points;
    this.lines.push({ section: "Confidence", name: cause, amount: 0, working: () => showSigned(points), shownAs });
  }

  /** The stored or freshly thrown total of a named roll, or undefined until there is one. */
  roll(label: string, dice: Dice, rolls = this.rolls): number | undefined {
    const asked = rolls.find((roll) => roll.label === label);
    if (asked) return asked.result;
    const row = this.storedRolls.length > 0 ? rowNamed(this.storedRolls, label) : undefined;
    const stored = row?.Result;
    const result =
      row && stored !== undefined
        ? within(row, "Result", () => checkRoll(dice, stored))
        : this.dice?.(dice, label, this.domain.name);
    rolls.push({ label, dice, result, row });
    return result;
  }

  warn(reason: string, row?: { readonly raw: RawRow }, column?: string): void {
    this.warnings.push({ reason, domain: this.domain.name, raw: row?.raw, column });
  }

  override(name: string): Override | undefined {
    const override = this.overrides.length > 0 ? rowNamed(this.overrides, name) : undefined;
    if (override) this.overridden.add(override);
    return override;
  }

  private count(): NonNullable<DomainBudget["counted"]> {
    if (!this.counted) {
      const levies = leviesOf(this.domain, this.month);
      this.counted = { levies, census: censusOf(this.domain, this.holdings, levies) };
      this.handLaid?.addTo(this.counted.census);
    }
    return this.counted;
  }

  private post(line: Line, sign: 1 | -1, owedTo?: string): Money {
    const override = this.override(line.name);
    if (!override) {
      if (line.amount !== 0) this.enter(line);
      return line.amount;
    }
    const { raw, Amount, Unpaid, Reason } = override;
    if (this.lines.some(({ name, section }) => name === line.name && section in this.totals)) {
      throw new RowError({ raw, column: "Override", reason: "two lines have this name. Rename what one comes from." });
    }
    if (Amount === undefined && !Unpaid) {
      throw new RowError({ raw, column: "Amount", reason: "this is blank. Give a sum or none, or mark it Unpaid." });
    }
    const size = Amount ?? Math.abs(line.amount);
    const was = `${showMoney(Math.abs(line.amount))} by the rules`;
    if (!Unpaid) {
      this.enter({ ...line, amount: sign * size + 0, working: () => `Overridden: ${Reason} (${was})` });
      return sign * size + 0;
    }
    if (line.section !== "Dues" && line.section !== "Costs") {
      throw new RowError({ raw, column: "Unpaid", reason: "only dues and costs can be left unpaid." });
    }
    this.enter({ ...line, amount: 0, working: () => `${showMoney(size)} left unpaid: ${Reason}` });
    if (size > 0) this.changes.push(this.arrears(line, size, owedTo));
    return 0;
  }

  private arrears({ name, section, shownAs }: Line, size: Money, owedTo: string | undefined): Change {
    const { calendar } = this.campaign;
    return addRow(PAYMENTS, {
      Payment: name.startsWith(ARREARS) ? name : cleaned(`${ARREARS}${name}, ${writeMonth(calendar, this.month)}`),
      Domain: this.domain.name,
      Month: writeMonth(calendar, this.month + 1),
      Kind: section === "Dues" ? "dues" : "cost",
      Amount: inCoins(size),
      ...(owedTo && { To: owedTo }),
      ...(shownAs && { Secret: "yes", "Shown as": shownAs }),
    });
  }
}
