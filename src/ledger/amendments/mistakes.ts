import { RuleError } from "../../core/errors";
import { type Money, portion } from "../../core/money";
import { keyOf } from "../../core/names";
import { roundHalfUp, sum } from "../../core/rounding";
import { quoted, showMoney } from "../../core/words";
import { OTHER_REVENUE, OTHER_REVENUE_ON } from "../../books/heard/rules/tax";
import { isMoneySection } from "../campaign/lines";
import { coinRate } from "../budget/transfers";
import type { Month } from "../../core/calendar";
import { type Campaign, type Domain, fallsIn } from "../campaign/campaign";
import { TAXES } from "../../books/kingdom/ledger/phases";
import { allRowsOf } from "../campaign/past";
import { type MistakeKind, PAYMENTS } from "../tables/dated";
import { titleIn } from "../campaign/correction-rows";
import { LIEGE_DUE, type LinesOf, type Mistake, TITHE } from "./replay";

/** One sum of a closed month, as it stands after any corrections. */
export interface Sum {
  readonly label: string;
  readonly kind: MistakeKind;
  /** What it did to the treasury. */
  readonly posted: Money;
  readonly isOutgoing: boolean;
  readonly shownAs?: string;
  /** The domain that received it, and as what. */
  readonly payee?: { readonly domain: Domain; readonly kind: MistakeKind };
}

/** A domain's closed month, and the Journal from then on. */
export interface Closed {
  readonly campaign: Campaign;
  readonly domain: Domain;
  readonly month: Month;
  readonly linesOf: LinesOf;
}

type Lines = ReturnType<LinesOf>;

const HEAD_TAX = /^(Suburban|Rural|Borderland|Wilderness|City|Town|Village) tax$/;
/** The line of income that each book works out from other lines. */
const DERIVED: Record<string, string | undefined> = {
  silver: "Confidence bonus",
  heard: "Other revenue",
  kingdom: undefined,
};

/** The corrections that Payments already holds, so that a further one starts from where they left the books. */
export const earlierMistakes = (campaign: Campaign): Mistake[] =>
  campaign.domains.flatMap((domain) =>
    allRowsOf(campaign, domain, PAYMENTS).flatMap((row) => {
      const { Payment, Kind, Corrects: month, "Corrects as": kind, Amount: amount } = row;
      const label = Payment.replace(`${titleIn(Payment)}: `, "");
      return Kind === "correction" && month !== undefined && kind ? [{ domain, month, kind, amount, label }] : [];
    }),
  );

/** The domain's money lines of the month, with what corrections have since added to each. */
function standingLines({ campaign, domain, month, linesOf }: Closed): Lines {
  const earlier = earlierMistakes(campaign).filter((each) => each.domain === domain && each.month === month);
  return linesOf(month)
    .filter((line) => campaign.domainNamed(line.domain) === domain && isMoneySection(line.section))
    .map((line) => ({
      ...line,
      amount: line.amount + sum(earlier, ({ label, amount }) => (keyOf(label) === keyOf(line.line) ? amount : 0)),
    }));
}

const kindOfReceived = (section: string): MistakeKind => (section === "Vassals" ? "vassal dues" : "receipt");

/** The sums that can be corrected. Dues follow from income, and what another domain paid is corrected on its books. */
export function sumsOf(closed: Closed): Sum[] {
  const { campaign, domain, month, linesOf } = closed;
  const payments = allRowsOf(campaign, domain, PAYMENTS).filter((payment) => fallsIn(payment, month));
  const isReceived = ({ line, working }: Lines[number]): boolean =>
    campaign.domains.some(({ name }) => line.endsWith(` from ${name}`) && working.includes(` from ${name}`));

  return standingLines(closed).flatMap((each): Sum | [] => {
    const { section, line: label, amount: posted, working } = each;
    const typed = payments.find(({ Payment }) => Payment === label);
    const isDue = section === "Dues" && !typed && [LIEGE_DUE[domain.book.name], TITHE].includes(label);
    if (isDue || (!typed && isReceived(each)) || titleIn(label) || working.includes(" left unpaid: ")) return [];
    const found = { label, posted, shownAs: each.shownAs || undefined, isOutgoing: posted < 0 };
    if (section === "Income") {
      const isTaxes = domain.book.name === "kingdom" && label === TAXES.name;
      return { ...found, kind: isTaxes ? "taxes" : typed?.Kind === "windfall" ? "windfall" : "income" };
    }
    if (section !== "Dues" && section !== "Costs") return { ...found, kind: kindOfReceived(section) };
    const received = linesOf(month).find(({ line }) => line === `${label} from ${domain.name}`);
    const taker = received && campaign.domainNamed(received.domain);
    const payee = taker && { domain: taker, kind: kindOfReceived(received.section) };
    return { ...found, kind: "cost", isOutgoing: true, payee };
  });
}

/** What a change to one stream does to Silver's Confidence bonus or Heard's other revenue, at that month's rate. */
function derivedChange(closed: Closed, label: string, change: Money): Money {
  const [book, { rules }] = [closed.domain.book.name, closed.domain];
  const income = standingLines(closed).filter(({ section }) => section === "Income");
  const at = income.findIndex(({ line }) => line === DERIVED[book]);
  const derived = income[at];
  if (!derived || derived.working.startsWith("Overridden")) return 0;
  const isOnAll = book === "silver" || OTHER_REVENUE_ON(rules) === "everything";
  const streams = income.slice(0, at).filter(({ line }) => isOnAll || HEAD_TAX.test(line));
  const base = sum(streams, ({ amount }) => amount);
  const byRule = (amount: Money): Money => portion(Math.max(0, amount), book === "heard" ? OTHER_REVENUE(rules) : 1);
  if (byRule(base) === 0 || !streams.some(({ line }) => line === label)) return 0;
  // The month's Confidence or events, which the Journal holds only in the result.
  const factor = roundHalfUp((derived.amount / byRule(base)) * 1e4) / 1e4;
  return portion(byRule(base + change), factor) - portion(byRule(base), factor);
}

/** What corrections have made so far of a sum that the month left out. It refuses to go on as another sum. */
function postedSince({ campaign, domain, month }: Closed, label: string, kind: MistakeKind, paidTo?: Domain): Money {
  const earlier = earlierMistakes(campaign).filter((each) => each.month === month);
  const called = (name: string): Mistake[] => earlier.filter((each) => keyOf(each.label) === keyOf(name));
  const own = called(label).filter((each) => each.domain === domain);
  const [posted, last] = [sum(own, ({ amount }) => amount), own.at(-1)];
  if (!last || posted === 0) return 0;
  const payee = called(`${label} from ${domain.name}`).at(-1)?.domain;
  if (last.kind === kind && payee === paidTo) return posted;
  const as = `${last.kind}${payee ? ` to ${payee.name}` : ""}`;
  throw new RuleError(
    `a correction already has ${quoted(label)} as ${as}. Keep to that, or give another name.`,
    "label",
  );
}

/** A sum that the month left out altogether, as it stands after any corrections. */
export function missingSum(closed: Closed, label: string, kind: MistakeKind, paidTo?: Domain): Sum {
  if (standingLines(closed).some(({ line }) => keyOf(line) === keyOf(label))) {
    throw new RuleError(
      `that month has a line called ${quoted(label)}. Choose it above, or give another name.`,
      "label",
    );
  }
  const isOutgoing = kind === "cost";
  const payee = isOutgoing && paidTo ? ({ domain: paidTo, kind: "receipt" } as const) : undefined;
  return { label, kind, posted: postedSince(closed, label, kind, payee?.domain), isOutgoing, payee };
}

/**
 * All that was wrong because one sum was, before any dues: the sum, a line worked out from it, and the payee's side.
 * @param size What the sum should have been. Money out is given without a sign.
 */
export function mistakesIn(closed: Closed, wrong: Sum, size: Money): Mistake[] {
  const { campaign, domain, month } = closed;
  const { label, kind, posted, shownAs, payee } = wrong;
  const right = wrong.isOutgoing ? 0 - Math.abs(size) : size;
  if (right === posted) throw new RuleError("that is what the month has, so there is nothing to correct.", "right");
  const show = (amount: Money): string => showMoney(wrong.isOutgoing ? Math.abs(amount) : amount);
  const note = posted === 0 ? "It was left out" : `It was ${show(posted)}, and should have been ${show(right)}`;
  const mistakes: Mistake[] = [{ domain, month, kind, label, amount: right - posted, shownAs, note }];

  const derived = derivedChange(closed, label, right - posted);
  mistakes.push({ domain, month, kind: "income", label: DERIVED[domain.book.name] ?? "", amount: derived });
  if (payee) {
    const rate = coinRate(campaign, domain, payee.domain);
    const amount = portion(0 - right, rate) - portion(0 - posted, rate);
    mistakes.push({ ...payee, month, label: `${label} from ${domain.name}`, amount, shownAs });
  }
  return mistakes.filter(({ amount }) => amount !== 0);
}
