import { eventNamed, type DomainEvent as BookEvent } from "../../books/dominion/rules/events";
import { heldTrait, type Trait } from "../../books/dominion/rules/traits";
import type { Month } from "../../core/calendar";
import { type Domain, type DomainEvent, type Holding, isActive, type Project } from "./campaign";
import { rowNamed } from "../tables/references";

/** Whether a project's effects have begun, which is the month after it was finished. */
export const isStanding = (project: Project | undefined, month: Month): boolean =>
  (project?.Finished ?? Infinity) < month;

export const activeHoldings = (domain: Domain, month: Month): Holding[] =>
  domain.holdings.filter(
    (holding) =>
      isActive(holding, month) &&
      (holding["Waits for"] === undefined || isStanding(rowNamed(domain.projects, holding["Waits for"]), month)),
  );

/** The row of Silver's event tables behind an event. Its figures are in Silver's terms, so no other book uses them. */
export const printedEvent = (event: DomainEvent, { book, rules }: Domain): BookEvent | undefined =>
  book === "silver" ? eventNamed(event.Kind ?? event.Event, rules) : undefined;

/** A domain's typed traits, by the rules' names for them. */
export const typedTraits = ({ facts }: Domain): Record<Trait, number> => ({
  infrastructure: facts.Infrastructure,
  economics: facts.Economics,
  education: facts.Education,
  governance: facts.Governance,
  culture: facts.Culture,
  criminal: facts.Criminal,
});

export function traitsOf(domain: Domain, events: readonly DomainEvent[], month: Month): Record<Trait, number> {
  const traits = typedTraits(domain);
  for (const project of domain.projects) {
    if (project.Trait && isStanding(project, month)) traits[project.Trait] += project["Trait change"];
  }
  for (const event of events) {
    const printed = printedEvent(event, domain);
    // A lasting change is written into Domains when its first month closes.
    const isFelt = printed?.trait && (printed.months > 0 || event.Month === month);
    if (event.Trait) traits[event.Trait] += event["Trait change"];
    else if (isFelt) traits[printed.trait as Trait] += printed["trait change"];
  }
  for (const trait of Object.keys(traits) as Trait[]) traits[trait] = heldTrait(trait, traits[trait], domain.rules);
  return traits;
}
