import { type Month, rankOf, showMonth, writeMonth } from "../../core/calendar";
import { RuleError } from "../../core/errors";
import { keyOf } from "../../core/names";
import { quoted } from "../../core/words";
import { shownAsOf } from "../campaign/lines";
import { type Domain, fallsIn } from "../campaign/campaign";
import type { DomainBudget } from "../campaign/domain-budget";
import { has, type Line } from "../campaign/lines";
import { allRowsOf, closedMonthsOf } from "../campaign/past";
import { BEQUEST, INHERITANCE, type MistakeKind, PAYMENTS } from "../tables/dated";
import { rowNamed } from "../tables/references";
import { dueOf, type Past } from "./closed-month";
import { inPlay, type Mistake } from "./mistakes";
import { Course, leftOut } from "./replay";

/** One domain's closed month, among the others. */
export interface Closed {
  readonly past: Past;
  readonly domain: Domain;
  readonly month: Month;
}

/** One sum of a closed month, as it stands after any corrections. */
export interface Sum extends Omit<Mistake, "amount"> {
  readonly label: string;
  /** What it did to the treasury, or its points of Confidence. */
  readonly posted: number;
  readonly isOutgoing: boolean;
  /** For a payment into a project: what was left to pay. */
  readonly most?: number;
}

const NOT_MISTAKES = ["correction", BEQUEST, INHERITANCE];

/** The month as corrections have left it, and the mistakes that they put right in it. */
function standing({ past, domain, month }: Closed): { budget: DomainBudget; mistakes: Mistake[]; written: string } {
  const { today, history } = past;
  if (!closedMonthsOf(today, domain).some(({ Month }) => Month === month))
    throw new RuleError(`${domain.name} has not closed ${showMonth(today.calendar, month)}.`, "month");
  const written = writeMonth(today.calendar, month);
  const { from, earlier } = inPlay(today, written, history.months);
  const mistakes = earlier.flatMap((each) => each.mistakes);
  const course = new Course(past, earlier, mistakes);
  for (const each of history.months)
    if (rankOf(each) >= rankOf(from) && rankOf(each) < rankOf(written) && course.differsIn(each)) course.through(each);
  const budget = course.through(written).budgets.find((each) => keyOf(each.domain.name) === keyOf(domain.name));
  if (!budget) throw new RuleError(`The record of ${written} has no ${domain.name}. Was it renamed in its sheet?`);
  const own = mistakes.filter((each) => each.month === written && each.domain === domain.name);
  return { budget, mistakes: own, written };
}

function kindOf(line: Line): MistakeKind {
  if (line.section === "Income") return has(line, "one-off") ? "windfall" : "income";
  if (line.section === "Confidence") return "confidence";
  return line.section === "Vassals" ? "vassal dues" : line.section === "Receipts" ? "receipt" : "cost";
}

/** The sums that can be corrected. Dues follow from income, and what another domain paid is corrected on its books. */
export function sumsOf(closed: Closed): Sum[] {
  const { budget, written } = standing(closed);
  const month = closed.past.month(written);
  const domain = closed.domain.name;
  const lines = budget.lines.filter((line) =>
    line.section === "Confidence"
      ? line.source !== undefined
      : line.section in budget.totals &&
        month.isOwn(domain, line) &&
        (line.section !== "Dues" || line.source !== undefined) &&
        !NOT_MISTAKES.includes(line.rule),
  );
  return lines.map((line) => {
    const { rule, source, shownAs, points } = line;
    const kind = kindOf(line);
    const project = rule === "project" ? rowNamed(budget.domain.projects, source?.key) : undefined;
    const dated = source?.month === undefined ? undefined : writeMonth(budget.campaign.calendar, source.month);
    return {
      ...{ domain, month: written, kind, rule, source: source && { ...source, month: dated }, shownAs },
      label: kind === "confidence" ? `${line.name}: Confidence` : line.name,
      most: project && project.Cost - project.Paid,
      posted: points ?? dueOf(line),
      isOutgoing: kind === "cost" || (kind !== "confidence" && line.amount < 0),
    };
  });
}

/** How players would have seen a row of that name, which the month had but which came to nothing or was typed too late. */
function secrecyOf(name: string, ...domains: Domain[]): string | undefined {
  const rows = domains.flatMap(({ payments, events, holdings, forces }) =>
    [payments, events, holdings, forces].flatMap((each) => rowNamed<(typeof each)[number]>(each, name) ?? []),
  );
  return rows.map(shownAsOf).find(Boolean);
}

/** A sum that the month left out altogether, as it stands after any corrections. It refuses to go on as another sum. */
export function missingSum(closed: Closed, asked: Pick<Sum, "label" | "kind" | "payee" | "shownAs">): Sum {
  const { past, domain } = closed;
  const { label, kind } = asked;
  const { budget, mistakes, written } = standing(closed);
  const month = past.month(written);
  const isCalled = (name = ""): boolean => keyOf(name) === keyOf(label);
  if (month.lines.some((line) => keyOf(line.domain) === keyOf(domain.name) && isCalled(line.name)))
    throw new RuleError(
      `that month has a line called ${quoted(label)}. Choose it above, or give another name.`,
      "label",
    );

  const payee = kind === "cost" ? asked.payee : undefined;
  if (payee && !month.close.budgets.some((each) => each.domain.name === payee))
    throw new RuleError(`${payee} did not exist in that month.`, "to");
  const earlier = leftOut(month, mistakes).find(({ name, amount }) => isCalled(name) && amount !== 0);
  if (earlier && (earlier.kind !== kind || earlier.payee !== payee)) {
    const as = `${earlier.kind}${earlier.payee ? ` to ${earlier.payee}` : ""}`;
    throw new RuleError(
      `a correction already has ${quoted(label)} as ${as}. Keep to that, or give another name.`,
      "label",
    );
  }
  const typedLate = allRowsOf(past.today, domain, PAYMENTS).filter((row) => fallsIn(row, closed.month));
  const shownAs =
    asked.shownAs ?? earlier?.shownAs ?? secrecyOf(label, budget.domain, { ...domain, payments: typedLate });
  const sum = { domain: domain.name, month: written, kind, label, name: label, payee, shownAs };
  return { ...sum, posted: earlier?.amount ?? 0, isOutgoing: kind === "cost" };
}
