import type { Sum } from "../../../ledger/budget/events";
import type { DomainEvent } from "../../../ledger/campaign/campaign";
import { type DomainEvent as BookEvent, eventAmount, eventDice, eventNamed } from "../../dominion/rules/events";
import { rolled } from "../../dominion/holdings/ratings";
import type { SilverBudget, SilverFacts } from "./columns";
import { heldTrait, type Trait } from "../../dominion/rules/traits";
import { isStanding } from "../../../ledger/campaign/estate";
import { capitalised, counted, showMoney, showNumber, showRate, showSigned } from "../../../core/words";
import { visitorCost } from "../rules/visitors";
import { type EventTerms, postEvents } from "../../../ledger/budget/events";
import { typedTerms } from "../../dominion/ledger/events";
import { setCell } from "../../../ledger/tables/changes";
import { writeMonth } from "../../../core/calendar";
import { institutionBonuses } from "./institutions";
import { governanceLost } from "../standing/scutage";
import { storedOf } from "./stored-effects";

type SilverEvent = DomainEvent<SilverFacts>;

/** The row of the book's event tables behind an event. */
const printedEvent = ({ rules }: SilverBudget, { Kind }: SilverEvent): BookEvent | undefined =>
  Kind === undefined ? undefined : eventNamed(Kind, rules);

/** A domain's typed traits, by the rules' names for them. */
const typedTraits = ({ domain: { facts } }: SilverBudget): Record<Trait, number> => ({
  infrastructure: facts.Infrastructure,
  economics: facts.Economics,
  education: facts.Education,
  governance: facts.Governance,
  culture: facts.Culture,
  criminal: facts.Criminal,
});

function heldTraits(budget: SilverBudget): Record<Trait, number> {
  const { domain, events, month } = budget;
  const traits = typedTraits(budget);
  for (const [trait, points] of institutionBonuses(budget)) traits[trait] += points;
  traits.governance -= governanceLost(budget);
  for (const project of domain.projects) {
    if (project.Trait && isStanding(project, month)) traits[project.Trait] += project["Trait change"];
  }
  for (const event of events) {
    const printed = printedEvent(budget, event);
    // A lasting change is written into Domains when its first month closes.
    const isFelt = printed?.trait && (printed.months > 0 || event.Month === month);
    if (event.Trait) traits[event.Trait] += event["Trait change"];
    else if (isFelt) traits[printed.trait as Trait] += printed["trait change"];
  }
  for (const trait of Object.keys(traits) as Trait[]) traits[trait] = heldTrait(trait, traits[trait], domain.rules);
  return traits;
}

/** With the month's events, the finished projects, institutions and scutage. */
export const traitsOf = (budget: SilverBudget): Readonly<Record<Trait, number>> => budget.once(heldTraits);

function printedSum(budget: SilverBudget, event: SilverEvent, printed: BookEvent): Sum | undefined {
  const dice = eventDice(printed);
  if (!dice) return undefined;
  const roll = budget.roll(event.Event, dice, event);
  return [eventAmount(printed, roll), () => `${rolled(dice, roll)} × ${showNumber(printed.times)}`];
}

function visit({ rules }: SilverBudget, { Visitor, Days }: SilverEvent): Sum | undefined {
  if (!Visitor) return undefined;
  const daily = visitorCost(Visitor, 1, undefined, rules);
  return [
    visitorCost(Visitor, Days, undefined, rules),
    () => `${counted(Days, "day")} × ${showMoney(daily)} for a ${Visitor}`,
  ];
}

function termsOf(budget: SilverBudget, event: SilverEvent): EventTerms {
  const printed = printedEvent(budget, event);
  const [trait, change] = event.Trait
    ? [event.Trait, event["Trait change"]]
    : [printed?.trait, printed?.["trait change"] ?? 0];
  const stored = storedOf(budget, event);
  const asStored = (amount = 0): Sum | undefined => (amount > 0 ? [amount, () => "your stored figure"] : undefined);
  // A doubling of the year's growth is felt at the year end.
  const waits = event.Kind === "population change" || event["Toll at year end"];
  return {
    loss: () => asStored(stored?.loss) ?? (printed?.loss ? printedSum(budget, event, printed) : undefined),
    cost: () =>
      (!event.Visitor && asStored(stored?.cost)) ||
      (printed?.cost ? printedSum(budget, event, printed) : visit(budget, event)),
    unpriced: waits ? undefined : printed?.name,
    confidence: typedTerms(budget, event).confidence ?? printed?.confidence,
    note: printed?.note,
    lasting: trait ? `${trait} ${showSigned(change)}` : undefined,
    effect: printed?.prices ? `its price ${printed.prices > 0 ? "+" : ""}${showRate(printed.prices)}` : undefined,
    ifIdle: printed && "the book gives this event no figure. Type any loss, cost or change that it brings.",
  };
}

/** Posts the month's events with the book's figures, and writes down how long their effects last. */
export function postSilverEvents(budget: SilverBudget): void {
  const { domain, month, campaign } = budget;
  postEvents(budget, (event) => termsOf(budget, event));
  const lasting = typedTraits(budget);
  for (const event of budget.events) {
    const printed = printedEvent(budget, event);
    if (event.Month !== month || !printed) continue;
    const [trait, stored] = [event.Trait ? null : (printed.trait as Trait | null), storedOf(budget, event)];
    const goesOn = trait !== null || (stored !== undefined && (stored.income.length > 0 || stored.rise !== 0));
    if (trait && printed.months === 0) {
      lasting[trait] = heldTrait(trait, lasting[trait] + printed["trait change"], budget.rules);
      budget.changes.push(setCell(domain.facts, capitalised(trait), lasting[trait]));
    } else if (goesOn && event.Until === undefined && printed.months > 1) {
      budget.changes.push(setCell(event, "Until", writeMonth(campaign.calendar, month + printed.months - 1)));
    }
  }
}
