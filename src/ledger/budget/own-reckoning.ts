import { reckon } from "./rated";
import { type Domain, fallsIn, isActive, type OwnLine } from "../campaign/campaign";
import { figureOf, measuresUnder, NET } from "./own-measures";
import { shownAsOf, type Factor, type Heading, isMoneySection, type Line, lineKey, rowLine } from "../campaign/lines";
import type { DomainBudget, Measure } from "../campaign/domain-budget";
import { monthOfYear } from "../../core/calendar";
import type { Rated, Reckoning } from "./rated";
import { keyOfRow, type RawRow, RowError, within } from "../tables/rows";
import { attempt, blaming, RuleError } from "../../core/errors";
import { rollOrAverage } from "../../core/dice";
import { eventFactors } from "./event-income";
import { GROSS, GROSS_WITH_VASSALS } from "./measures";
import { rowNamed } from "../tables/references";
import { keyOf, nearest } from "../../core/names";
import { OWN_LINES } from "../tables/own-lines";
import type { Money } from "../../core/money";
import { listed, quoted } from "../../core/words";
import { sum } from "../../core/rounding";
import { EVENTS, PAYMENTS } from "../tables/dated";
import { remembered } from "../../core/remembered";
import type { DomainPage } from "../campaign/domain-page";
import { added } from "../page/slots";

/** In Per, this stands before the name of a line that a measure also has. */
const LINE = /^line: ?/i;

/** How Per names a line, so that it is not taken for a measure. */
export const asItem = ({ book }: Pick<Domain, "book">, name: string): string =>
  measuresUnder(book).names.match(name) || LINE.test(name) ? `line: ${name}` : name;

/** The name of the line that an item of Per means, unless it means a measure. */
export const lineIn = ({ book }: Pick<Domain, "book">, item: string): string | undefined =>
  LINE.test(item) ? item.replace(LINE, "") : measuresUnder(book).names.match(item) ? undefined : item;

export const ownHeading = remembered((line: OwnLine): Heading => rowLine(line, `own ${line.Kind}`));

export function fallsThisMonth(line: OwnLine, { campaign, month }: DomainBudget): boolean {
  const months = line["In months"];
  return isActive(line, month) && (months.length === 0 || months.includes(monthOfYear(campaign.calendar, month)));
}

/** Works out one domain's own lines, each once, and each after the lines that it counts. */
export class OwnReckoner {
  /** Until the income is all in, no line can count the gross. */
  isIncomeIn = false;
  private readonly done = new Map<OwnLine, Reckoning>();
  private readonly path: OwnLine[] = [];

  constructor(private readonly budget: DomainBudget) {}

  reckon(line: OwnLine): Reckoning {
    const known = this.done.get(line);
    if (known) return known;
    if (this.path.includes(line)) throw this.loop(this.path.slice(this.path.indexOf(line)));
    this.path.push(line);
    try {
      const reckoning = within(line, undefined, () => reckon(this.budget, this.rated(line)));
      this.done.set(line, reckoning);
      return reckoning;
    } finally {
      this.path.pop();
    }
  }

  /** The line as any rated line is declared. */
  rated(line: OwnLine): Rated {
    const measures = line.Per.map((item) => blaming("Per", () => this.measureOf(item)));
    const [ofMoney, ofCount] = [measures.find(({ show }) => !show), measures.find(({ show }) => show)];
    if (ofMoney && ofCount) {
      throw new RuleError(
        `${ofMoney.name} is money and ${ofCount.name} is a count, so they cannot be added. Give each a line.`,
        "Per",
      );
    }
    const isSecret = shownAsOf(line) !== undefined;
    const terms = (measures.length > 0 ? measures : [A_MONTH]).map((measure) => ({
      measure,
      rate: () => line.Rate,
      nativeRate: (page: DomainPage) => (isSecret ? String(line.Rate) : page.number(line, "Rate")),
    }));
    return { terms, factors: () => this.factorsOf(line, ofMoney ? undefined : measures), ...ownHeading(line) };
  }

  /** @param counts What it counts, unless that is money. */
  private factorsOf(line: OwnLine, counts: readonly Measure[] | undefined): Factor[] {
    const { budget } = this;
    const { Times, Dice: dice, Kind } = line;
    const roll = dice && budget.roll(line["Own line"], dice, line);
    const isEarned = Kind === "income" || Kind === "in kind";
    return [
      ...(Times
        ? [
            {
              times: figureOf(budget.campaign, budget.domain, Times),
              why: Times,
              cell: { raw: budget.domain.facts.raw, header: Times },
            },
          ]
        : []),
      ...(dice
        ? [{ times: rollOrAverage(dice, roll) + dice.plus, why: `its dice${roll === undefined ? " on average" : ""}` }]
        : []),
      // A share of other lines has felt the month's events through them.
      ...(isEarned && counts
        ? eventFactors(budget, "own lines", (part) => (counts.length > 0 ? sum(counts, (each) => each.of(part)) : 1))
        : []),
      ...((line["Follows Confidence"] && [budget.domain.book.temper?.(budget) ?? []].flat()) || []),
    ];
  }

  private measureOf(item: string): Measure {
    const { domain, areDuesSettled } = this.budget;
    const name = lineIn(domain, item);
    if (name !== undefined) return this.lineNamed(name);
    const { all, names } = measuresUnder(domain.book);
    const measure = all.find((each) => each.name === names.find(item)) as Measure;
    const isEarly =
      measure === NET ? !areDuesSettled : [GROSS, GROSS_WITH_VASSALS].includes(measure) && !this.isIncomeIn;
    if (isEarly) throw this.loop(this.path, measure.name);
    return measure;
  }

  private lineNamed(name: string): Measure {
    const { budget } = this;
    const own = rowNamed(budget.domain.ownLines, name);
    const others = budget.headings.filter(
      (each) => keyOf(each.name) === keyOf(name) && each.source?.table !== OWN_LINES.name,
    );
    if (own) {
      const of = (): Money =>
        fallsThisMonth(own, budget) ? budget.assessed(ownHeading(own), this.reckon(own).amount) : 0;
      const native: Measure["native"] = (page) => (fallsThisMonth(own, budget) ? page.assessed(ownHeading(own)) : "0");
      return { name: own["Own line"], of, native };
    }
    const keys = new Set(others.map(lineKey));
    if (keys.size > 1) throw new RuleError(`two lines are called ${quoted(name)}. Rename what one comes from.`);
    if (keys.size === 0 && !this.isAbsentRow(name)) throw this.unknown(name);
    const posted = (line: Line): Money =>
      isMoneySection(line.section) && keys.has(lineKey(line)) ? Math.abs(line.assessed ?? line.amount) : 0;
    const native: Measure["native"] = ({ lines }) =>
      added(lines.flatMap((line) => (keys.has(lineKey(line)) ? line.assessed : [])));
    return { name, of: ({ lines }) => sum(lines, posted), native };
  }

  /** Whether a name is that of a row which posts nothing this month, such as a mine that is shut. */
  private isAbsentRow(name: string): boolean {
    const { campaign, domain, month, holdings } = this.budget;
    const isIdle = (row: { readonly raw: RawRow }): boolean => keyOfRow(row.raw) === keyOf(name);
    const past = [PAYMENTS, EVENTS].flatMap((spec) => campaign.tables.get(spec) ?? []).map((raw) => ({ raw }));
    const isCurrent = [...domain.payments, ...domain.events].some((row) => isIdle(row) && fallsIn(row, month));
    return (
      (!isCurrent && past.some(isIdle)) ||
      (domain.holdings.some(isIdle) && (!holdings.some(isIdle) || !this.isIncomeIn))
    );
  }

  private unknown(name: string): RuleError {
    const { domain, headings } = this.budget;
    const { all, names } = measuresUnder(domain.book);
    const ambiguity = attempt(() => names.find(name));
    if (ambiguity instanceof RuleError && ambiguity.reason.endsWith("Say which.")) return ambiguity;
    const known = [...all, ...headings]
      .map((each) => each.name)
      .concat(domain.ownLines.map((line) => line["Own line"]));
    const close = nearest(name, known);
    const hint = close ? `Did you mean ${close}?` : `Use one such as ${listed(names.all.slice(0, 4), "or")}.`;
    return new RuleError(`${quoted(name)} is not a measure, or a line that is worked out before this one. ${hint}`);
  }

  private loop(lines: readonly OwnLine[], through?: string): RowError {
    const names = lines.map((line) => line["Own line"]);
    const chain = [...names, ...(through ? [through] : []), names[0]].join(" → ");
    const reason = `these are worked out from each other in a loop: ${chain}. Count something else in one of them.`;
    return new RowError({ raw: (lines.at(-1) as OwnLine).raw, column: "Per", reason });
  }
}

const A_MONTH: Measure = { name: "a month", of: () => 1, native: () => "1", show: () => "1 month" };
