import { inCoins } from "../../core/money";
import { keyOf } from "../../core/names";
import { FIGURE } from "../budget/own-measures";
import { headingOf, type Rated, showFactor } from "../budget/rated";
import { eventFactors } from "../budget/event-income";
import { coinRate } from "../budget/transfers";
import type { Facts } from "../campaign/campaign";
import type { DomainBudget } from "../campaign/domain-budget";
import { BeyondFormulas, type DomainPage, type PageLine, type Working } from "../campaign/domain-page";
import {
  shownAsOf,
  type Factor,
  has,
  type Heading,
  isMoneySection,
  type Line,
  lineKey,
  type MoneySection,
  receivedRule,
} from "../campaign/lines";
import { schemaOf } from "../campaign/schema";
import { numberField } from "../page/fields";
import { added, type Native, type Slot, toHundredths } from "../page/slots";
import { publicLine } from "../sharing/public-lines";
import type { Stream } from "../tables/dated";

/** How a line is shown. A secret one shows only its sum, under its label. */
export interface Shown extends Partial<Pick<PageLine, "workings" | "note" | "stream" | "isInKind">> {
  readonly shownAs?: string;
}

/** A line's formula before it is rounded, and how it is shown. */
export interface Worked extends Shown {
  readonly exact: Native;
}

/** Without their signs. */
export interface Posted {
  readonly paid: Native;
  readonly assessed: Native;
}

const labelOf = (section: string, line: string, shownAs = ""): string =>
  publicLine({ section, line, shownAs, amount: 0, working: "" })?.name ?? line;

/** What an override makes of a line's formula. */
function overriding({ budget }: DomainPage, heading: Heading, due: Native): Posted | undefined {
  const override = [...budget.overridden].filter(([, line]) => lineKey(line) === lineKey(heading)).at(-1)?.[0];
  if (!override) return undefined;
  const [part, owed] = [String(inCoins(override.Amount ?? 0)), override["Owed in all"]];
  if (!override.Unpaid) return { paid: part, assessed: part };
  if (owed !== undefined) return { paid: part, assessed: String(inCoins(owed)) };
  return { paid: `IF(${part}>=ROUND(${due},2),0,${part})`, assessed: `MAX(${part},${due})` };
}

/** Posts a sum, which for dues and costs is given without its sign. Switches and overrides have their say. */
export function post(
  page: DomainPage,
  section: MoneySection,
  heading: Heading,
  sum: Native,
  shown: Shown = {},
): Posted {
  const isOff = page.budget.isOff(heading);
  const overridden = overriding(page, heading, isOff ? "0" : sum);
  if (isOff && !overridden) return { paid: "0", assessed: "0" };
  const sign = section === "Dues" || section === "Costs" ? "-" : "";
  const amount = page.shown(sign ? `-(${overridden?.paid ?? sum})` : (overridden?.paid ?? sum));
  const paid = `(${sign}${amount})`;
  const { shownAs, stream, isInKind, workings = [], note } = shown;
  page.lines.push({
    ...{ ...headingOf(heading), name: labelOf(section, heading.name, shownAs), section, stream, isInKind, amount },
    assessed: overridden?.assessed ?? `ABS(${amount})`,
    ...(shownAs ? { workings: [] } : { workings, note: overridden ? "as the GM rules" : note }),
  });
  return { paid, assessed: overridden?.assessed ?? paid };
}

/** Posts a running cost, unless the book meets such costs in bulk. */
export function charge(page: DomainPage, heading: Heading, sum: Native, shown?: Shown): void {
  if (!page.domain.book.costsMetFrom?.(page.budget)) post(page, "Costs", heading, sum, shown);
}

/** Pays dues or a cost, and puts it on the page of the domain that receives it. */
export function payTo(
  page: DomainPage,
  payee: string | undefined,
  section: "Dues" | "Costs",
  line: Heading,
  sum: Native,
  shown: Shown = {},
): Posted {
  const { budget, domain, binder } = page;
  const party = payee === undefined ? undefined : budget.campaign.domainNamed(payee)?.name;
  const posted = post(page, section, { ...line, party }, sum, shown);
  const other = binder.pageOf(party);
  if (!other || posted.paid === "0") return posted;
  const rate = coinRate(budget.campaign, domain, other.domain);
  const amount = other.shown(rate === 1 ? posted.paid : toHundredths(`${posted.paid}*${rate}`));
  const into = section === "Dues" ? "Vassals" : "Receipts";
  other.lines.push({
    ...{ rule: receivedRule(line.rule), source: line.source, party: domain.name, section: into, amount },
    ...{
      name: labelOf(into, `${line.name} from ${domain.name}`, shown.shownAs),
      assessed: String(amount),
      workings: [],
    },
  });
  return posted;
}

/** The budget's sums that a page lacks so far. */
export function missingFrom({ budget, lines }: DomainPage): Line[] {
  const posted = new Set(lines.map(lineKey));
  return budget.lines.filter((line) => isMoneySection(line.section) && !posted.has(lineKey(line)));
}

/** Copies some of the budget's lines as they stand, for procedures that have no formula. */
export function store(page: DomainPage, test: (line: Line) => boolean): void {
  for (const line of missingFrom(page).filter(test)) {
    const [section, assessed] = [line.section as MoneySection, Math.abs(line.assessed ?? line.amount)];
    page.lines.push({
      ...{ ...headingOf(line), name: labelOf(section, line.name, line.shownAs), section, stream: line.stream },
      ...{ amount: page.shown(inCoins(line.amount)), assessed: String(inCoins(assessed)), workings: [] },
      ...{ isInKind: has(line, "in kind"), isStored: true },
    });
  }
}

/** A factor's cell, if it is in a column of the GM's own. Any other may bear on stored lines, or be secret. */
function typedFactor(page: DomainPage, { cell, times }: Factor): Slot | undefined {
  const header = cell && [...cell.raw.columns.keys()].find((each) => keyOf(each) === keyOf(cell.header));
  if (!cell || !header) return undefined;
  if (header in schemaOf(page.domain.rules.books, cell.raw.spec).columns) return void page.binder.inputs.pin(cell.raw);
  return page.input(cell.raw, header, numberField(FIGURE, page.domain.reading), times, "rate");
}

/** A sum as some factors leave it. Those that a secret event brings go unmentioned. */
function scaled({ budget }: DomainPage, worked: Worked, factors: readonly Factor[]): Worked {
  const secret = budget.events.flatMap((event) => shownAsOf(event) ?? []);
  const told = factors.filter(({ why, times }) => times !== 1 && !secret.includes(why));
  const notes = told.map((factor) => (factor.cell ? `× ${factor.why}` : showFactor(factor)));
  return {
    ...worked,
    exact: [worked.exact, ...factors.flatMap(({ times }) => (times === 1 ? [] : times))].join("*"),
    note: [worked.note, ...notes].filter(Boolean).join(", "),
  };
}

/** A rated line's formula, from its declaration. */
export function reckon<F extends Facts>(page: DomainPage<F>, line: Rated<F>, shownAs?: string): Worked {
  if (line.rounding) throw new BeyondFormulas();
  const factors = (line.factors?.(page.budget) ?? []).map((factor) => ({
    factor,
    typed: typedFactor(page, factor),
  }));
  const typed = factors.filter((each) => each.typed);
  const byRate = new Map<Native, Rated<F>["terms"][number]["measure"][]>();
  for (const { measure, nativeRate } of line.terms) {
    if (!measure.native || !nativeRate) throw new BeyondFormulas();
    const rate = [nativeRate(page), ...typed.map((each) => each.typed)].join("*");
    byRate.set(rate, [...(byRate.get(rate) ?? []), measure]);
  }
  const secretLines = page.domain.ownLines.flatMap((own) => (shownAsOf(own) ? own["Own line"] : []));
  const secrets = [...secretLines, ...page.budget.lines.flatMap((each) => (each.shownAs ? each.name : []))].map(keyOf);
  const terms = [...byRate].map(([rate, measures]) => ({
    ...{ rate, measures },
    quantity: added(measures.map((measure) => measure.native?.(page) ?? "")),
  }));
  const workings = (shownAs ? [] : terms).map(({ rate, measures, quantity }): Required<Working> => {
    const isCount = measures.some(({ show }) => show);
    return {
      note: measures.flatMap(({ name }) => (secrets.includes(keyOf(name)) ? [] : name)).join(", "),
      quantity: page.working("Quantity", { native: page.gated(quantity) }, isCount ? "whole" : "money"),
      rate: page.working("Rate", { native: page.gated(rate) }, isCount ? "rate" : "share"),
    };
  });
  const exact = added((shownAs ? terms : workings).map(({ quantity, rate }) => `${quantity}*${rate}`));
  const note = typed.map(({ factor }) => `by its ${factor.why}`).join(", ");
  const fixed = factors.flatMap((each) => (each.typed ? [] : each.factor));
  return scaled(page, { exact, workings, note, shownAs }, fixed);
}

const streamFactors = (budget: DomainBudget, stream: Stream): Factor[] =>
  eventFactors(budget, stream).concat(budget.domain.book.collected?.(budget, stream) ?? []);

/** Posts a stream's income as the month's events and its book leave it. */
export function earn(page: DomainPage, stream: Stream | undefined, heading: Heading, worked: Worked): void {
  const { exact, ...shown } = scaled(page, worked, stream ? streamFactors(page.budget, stream) : []);
  post(page, "Income", heading, toHundredths(exact), { ...shown, stream });
}

export function earnRated<F extends Facts>(page: DomainPage<F>, lines: readonly Rated<F>[]): void {
  for (const line of lines) earn(page, line.stream, line, reckon(page, line));
}
