import { showDice } from "../../core/dice";
import type { Money } from "../../core/money";
import { capitalised, counted, showMoney, showNumber, showRate, showSigned } from "../../core/words";
import { confidenceLimit } from "../../books/dominion/rules/confidence";
import { type DomainEvent as BookEvent, eventAmount, eventDice } from "../../books/dominion/rules/events";
import { heldTrait, type Trait } from "../../books/dominion/rules/traits";
import { visitorCost } from "../../books/silver/rules/visitors";
import { showMonth, writeMonth } from "../../core/calendar";
import type { DomainEvent } from "../campaign/campaign";
import { setCell } from "../tables/changes";
import { RowError } from "../tables/rows";
import { charge } from "./costs";
import { printedEvent, typedTraits } from "../campaign/estate";
import { SECRET, type Working } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import { shownAsOf } from "./streams";

type Sum = [amount: Money, working: Working];

function printedSum(budget: DomainBudget, event: DomainEvent, printed: BookEvent): Sum | undefined {
  const dice = eventDice(printed);
  if (!dice) return undefined;
  const roll = budget.roll(event.Event, dice);
  const shown = roll === undefined ? `${showDice(dice)} on average` : `${roll} on ${showDice(dice)}`;
  return [eventAmount(printed, roll), () => `${shown} × ${showNumber(printed.times)}`];
}

function visit(budget: DomainBudget, event: DomainEvent): Sum | undefined {
  const { Visitor, Days } = event;
  if (!Visitor) return undefined;
  if (budget.domain.book !== "silver") {
    budget.warn("only Silver prices a visit. Type what this one costs.", event, "Cost");
    return undefined;
  }
  const daily = visitorCost(Visitor, 1, undefined, budget.rules);
  return [
    visitorCost(Visitor, Days, undefined, budget.rules),
    () => `${counted(Days, "day")} × ${showMoney(daily)} for a ${Visitor}`,
  ];
}

function describe(budget: DomainBudget, event: DomainEvent, printed: BookEvent | undefined): string {
  const { Affects, Change, Until, Trait, Note } = event;
  const [trait, change] = Trait ? [Trait, event["Trait change"]] : [printed?.trait, printed?.["trait change"] ?? 0];
  const ends = Until === undefined || Until === Infinity ? "" : `until ${showMonth(budget.campaign.calendar, Until)}`;
  const parts = [
    Note ?? printed?.note,
    Affects.length > 0 && `${Affects.join(", ")} ${Change > 0 ? "+" : ""}${showRate(Change)}`,
    trait && `${trait} ${showSigned(change)}`,
    printed?.prices && `its price ${printed.prices > 0 ? "+" : ""}${showRate(printed.prices)}`,
    ends,
  ];
  return capitalised(parts.filter(Boolean).join("; "));
}

/** What an event does once, in its first month. Gives whether it did anything. */
function strike(budget: DomainBudget, event: DomainEvent, printed: BookEvent | undefined): boolean {
  const typed = (amount: Money | undefined): Sum | undefined =>
    amount === undefined ? undefined : [amount, () => "as typed"];
  const loss = typed(event.Loss) ?? (printed?.loss ? printedSum(budget, event, printed) : undefined);
  const cost = typed(event.Cost) ?? (printed?.cost ? printedSum(budget, event, printed) : visit(budget, event));
  const shownAs = shownAsOf(event);
  if (loss) budget.take("Income", cost ? `${event.Event}: loss` : event.Event, 0 - loss[0], loss[1], { shownAs });
  if (cost) charge(budget, "petty cash", event.Event, ...cost, shownAs);

  const points = event.Confidence ?? printed?.confidence ?? 0;
  budget.shiftConfidence(points, event.Event, shownAs && SECRET);
  const usual = confidenceLimit("event", budget.rules);
  if (Math.abs(event.Confidence ?? 0) > usual) {
    budget.warn(`one event seldom moves Confidence by more than ${usual}.`, event, "Confidence");
  }
  return Boolean(loss ?? cost) || points !== 0;
}

/** Posts the month's events. Their effect on each stream of income is `earn`'s part. */
export function postEvents(budget: DomainBudget): void {
  const { domain, month, campaign } = budget;
  const lasting = typedTraits(domain);
  for (const event of budget.events) {
    if (event.Change !== 0 && event.Affects.length === 0) {
      throw new RowError({ raw: event.raw, column: "Affects", reason: "this is blank. Say what the Change is to." });
    }
    const printed = printedEvent(event, domain);
    const isNew = event.Month === month;
    const struck = isNew && strike(budget, event, printed);
    const lingers = event.Change !== 0 || Boolean(event.Trait ?? printed?.trait);
    if (lingers || (isNew && (!struck || event.Note))) {
      budget.note(event.Event, () => describe(budget, event, printed), shownAsOf(event) && SECRET);
    }
    if (isNew && printed && !struck && !lingers && !printed.prices) {
      budget.warn("the book gives this event no figure. Type any loss, cost or change that it brings.", event);
    }
    if (!isNew || event.Trait || !printed?.trait) continue;
    const trait = printed.trait as Trait;
    if (printed.months === 0) {
      lasting[trait] = heldTrait(trait, lasting[trait] + printed["trait change"], budget.rules);
      budget.changes.push(setCell(domain.facts, capitalised(trait), lasting[trait]));
    } else if (event.Until === undefined && printed.months > 1) {
      budget.changes.push(setCell(event, "Until", writeMonth(campaign.calendar, month + printed.months - 1)));
    }
  }
  if (budget.handLaid?.losses) budget.take("Income", "Losses", 0 - budget.handLaid.losses, () => "as typed");
}
