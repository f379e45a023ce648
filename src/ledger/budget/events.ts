import { shownAsOf, bookLine, receivedRule, rowLine, SECRET, type Working } from "../campaign/lines";
import type { Money } from "../../core/money";
import type { DomainBudget } from "../campaign/domain-budget";
import type { DomainEvent, Facts } from "../campaign/campaign";
import { capitalised, showNumber } from "../../core/words";
import { showMonth } from "../../core/calendar";
import { charge } from "./costs";
import { RowError } from "../tables/rows";
import { isWar, warInWords } from "../campaign/war";
import { effectsOf } from "../campaign/effects";
import { upheavalOf } from "../campaign/people";
import { checkLandChange, effectsInWords, isHidden, leavesMark } from "./strikes";

export type Sum = [amount: Money, working: Working];

/** What a book makes of an event, beyond the cells that every book reads. */
export interface EventTerms {
  /** For a Loss or a Cost that is left blank. */
  loss?(): Sum | undefined;
  cost?(): Sum | undefined;
  readonly confidence?: number;
  /** For a Note that is left blank. */
  readonly note?: string;
  /** What it does for as long as it lasts. */
  readonly lasting?: string;
  /** Anything else that it does. */
  readonly effect?: string;
  /** The warning for an event that turns out to do nothing. */
  readonly ifIdle?: string;
  /** What the forecast then says that it could not price. */
  readonly unpriced?: string;
}

function describe(budget: DomainBudget, event: DomainEvent, terms: EventTerms): string {
  const { Until, Note } = event;
  const parts = [
    Note ?? terms.note,
    ...effectsInWords(budget, event),
    ...warInWords(event),
    terms.lasting,
    terms.effect,
    Until !== undefined && Until !== Infinity && `until ${showMonth(budget.campaign.calendar, Until)}`,
  ];
  return capitalised(parts.filter(Boolean).join("; "));
}

/** What an event does once, in its first month. Gives whether it did anything. */
function strike(budget: DomainBudget, event: DomainEvent, terms: EventTerms): boolean {
  const typed = (amount: Money | undefined): Sum | undefined =>
    amount === undefined ? undefined : [amount, () => "as typed"];
  const [loss, cost] = [typed(event.Loss) ?? terms.loss?.(), typed(event.Cost) ?? terms.cost?.()];
  const [shownAs, { confidence = 0 }] = [shownAsOf(event), terms];
  const lossLine = { ...rowLine(event, "event", "loss"), ...(!cost && { name: event.Event }) };
  if (loss) budget.take("Income", lossLine, 0 - loss[0], loss[1], { shownAs });
  if (cost) charge(budget, rowLine(event, "event"), ...cost, { share: "petty cash", shownAs });
  budget.shiftConfidence(confidence, rowLine(event, "event"), shownAs && SECRET);
  return Boolean(loss ?? cost) || confidence !== 0;
}

/** Posts the month's events. Their effect on each stream of income is `earn`'s part. */
export function postEvents<F extends Facts>(
  budget: DomainBudget<F>,
  termsOf?: (event: DomainEvent<F>) => EventTerms,
): void {
  for (const event of budget.events) {
    if (event.Change !== 0 && event.Affects.length === 0) {
      throw new RowError({ raw: event.raw, column: "Affects", reason: "this is blank. Say what the Change is to." });
    }
    checkLandChange(budget, event);
    const terms = termsOf?.(event) ?? {};
    const isNew = event.Month === budget.month;
    const struck = isNew && strike(budget, event, terms);
    const { income, rise } = effectsOf(budget, event);
    const marks = isNew && leavesMark(budget, event);
    const lingers =
      income.some(([, change]) => change !== 0) || rise !== 0 || terms.lasting !== undefined || isWar(event);
    if (lingers || marks || (isNew && (!struck || event.Note))) {
      budget.note(
        rowLine(event, "event"),
        () => describe(budget, event, terms),
        isHidden(budget, event) ? SECRET : undefined,
      );
    }
    if (!isNew || struck || lingers || marks || terms.effect || event["Effects as typed"]) continue;
    if (terms.ifIdle) budget.warn(terms.ifIdle, event);
    if (terms.unpriced) budget.unpriced.push(terms.unpriced);
  }
  for (const { from, event, people } of upheavalOf(budget).incomers) {
    const { rule, ...heading } = rowLine(event, "event");
    const line = { ...heading, rule: receivedRule(rule), name: `People from ${from.name}`, party: from.name };
    budget.note(line, () => `${showNumber(people)} arrive`, shownAsOf(event) && SECRET);
  }
  if (budget.handLaid?.losses) budget.take("Income", bookLine("losses"), 0 - budget.handLaid.losses, () => "as typed");
}
