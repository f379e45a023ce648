import { bookLine, rowLine, SECRET, type Working } from "../campaign/lines";
import type { Money } from "../../core/money";
import type { DomainBudget } from "../campaign/domain-budget";
import type { DomainEvent, Facts } from "../campaign/campaign";
import { capitalised, showRate } from "../../core/words";
import { showMonth } from "../../core/calendar";
import { shownAsOf } from "./streams";
import { charge } from "./costs";
import { RowError } from "../tables/rows";
import { isWar, warInWords } from "../campaign/war";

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
}

function describe(budget: DomainBudget, event: DomainEvent, terms: EventTerms): string {
  const { Affects, Change, Until, Note } = event;
  const parts = [
    Note ?? terms.note,
    Affects.length > 0 && `${Affects.join(", ")} ${Change > 0 ? "+" : ""}${showRate(Change)}`,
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
    const terms = termsOf?.(event) ?? {};
    const isNew = event.Month === budget.month;
    const struck = isNew && strike(budget, event, terms);
    const lingers = event.Change !== 0 || terms.lasting !== undefined || isWar(event);
    if (lingers || (isNew && (!struck || event.Note))) {
      budget.note(rowLine(event, "event"), () => describe(budget, event, terms), shownAsOf(event) && SECRET);
    }
    if (isNew && terms.ifIdle && !struck && !lingers && !terms.effect) budget.warn(terms.ifIdle, event);
  }
  if (budget.handLaid?.losses) budget.take("Income", bookLine("losses"), 0 - budget.handLaid.losses, () => "as typed");
}
