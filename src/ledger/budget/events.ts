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
import type { Page } from "../campaign/domain-budget";
import { shownAsOf } from "./streams";

type Sum = [amount: Money, working: Working];

function printedSum(page: Page, event: DomainEvent, printed: BookEvent): Sum | undefined {
  const dice = eventDice(printed);
  if (!dice) return undefined;
  const roll = page.roll(event.Event, dice);
  const shown = roll === undefined ? `${showDice(dice)} on average` : `${roll} on ${showDice(dice)}`;
  return [eventAmount(printed, roll), () => `${shown} × ${showNumber(printed.times)}`];
}

function visit(page: Page, event: DomainEvent): Sum | undefined {
  const { Visitor, Days } = event;
  if (!Visitor) return undefined;
  if (page.domain.book !== "silver") {
    page.warn("only Silver prices a visit. Type what this one costs.", event, "Cost");
    return undefined;
  }
  const daily = visitorCost(Visitor, 1, undefined, page.rules);
  return [
    visitorCost(Visitor, Days, undefined, page.rules),
    () => `${counted(Days, "day")} × ${showMoney(daily)} for a ${Visitor}`,
  ];
}

function describe(page: Page, event: DomainEvent, printed: BookEvent | undefined): string {
  const { Affects, Change, Until, Trait, Note } = event;
  const [trait, change] = Trait ? [Trait, event["Trait change"]] : [printed?.trait, printed?.["trait change"] ?? 0];
  const ends = Until === undefined || Until === Infinity ? "" : `until ${showMonth(page.campaign.calendar, Until)}`;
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
function strike(page: Page, event: DomainEvent, printed: BookEvent | undefined): boolean {
  const typed = (amount: Money | undefined): Sum | undefined =>
    amount === undefined ? undefined : [amount, () => "as typed"];
  const loss = typed(event.Loss) ?? (printed?.loss ? printedSum(page, event, printed) : undefined);
  const cost = typed(event.Cost) ?? (printed?.cost ? printedSum(page, event, printed) : visit(page, event));
  const shownAs = shownAsOf(event);
  if (loss) page.take("Income", cost ? `${event.Event}: loss` : event.Event, 0 - loss[0], loss[1], { shownAs });
  if (cost) charge(page, "petty cash", event.Event, ...cost, shownAs);

  const points = event.Confidence ?? printed?.confidence ?? 0;
  page.shiftConfidence(points, event.Event, shownAs && SECRET);
  const usual = confidenceLimit("event", page.rules);
  if (Math.abs(event.Confidence ?? 0) > usual) {
    page.warn(`one event seldom moves Confidence by more than ${usual}.`, event, "Confidence");
  }
  return Boolean(loss ?? cost) || points !== 0;
}

/** Posts the month's events. Their effect on each stream of income is `earn`'s part. */
export function postEvents(page: Page): void {
  const { domain, month, campaign } = page;
  const lasting = typedTraits(domain);
  for (const event of page.events) {
    if (event.Change !== 0 && event.Affects.length === 0) {
      throw new RowError({ raw: event.raw, column: "Affects", reason: "this is blank. Say what the Change is to." });
    }
    const printed = printedEvent(event, domain);
    const isNew = event.Month === month;
    const struck = isNew && strike(page, event, printed);
    const lingers = event.Change !== 0 || Boolean(event.Trait ?? printed?.trait);
    if (lingers || (isNew && (!struck || event.Note))) {
      page.note(event.Event, () => describe(page, event, printed), shownAsOf(event) && SECRET);
    }
    if (isNew && printed && !struck && !lingers && !printed.prices) {
      page.warn("the book gives this event no figure. Type any loss, cost or change that it brings.", event);
    }
    if (!isNew || event.Trait || !printed?.trait) continue;
    const trait = printed.trait as Trait;
    if (printed.months === 0) {
      lasting[trait] = heldTrait(trait, lasting[trait] + printed["trait change"], page.rules);
      page.changes.push(setCell(domain.facts, capitalised(trait), lasting[trait]));
    } else if (event.Until === undefined && printed.months > 1) {
      page.changes.push(setCell(event, "Until", writeMonth(campaign.calendar, month + printed.months - 1)));
    }
  }
  if (page.handLaid?.losses) page.take("Income", "Losses", 0 - page.handLaid.losses, () => "as typed");
}
