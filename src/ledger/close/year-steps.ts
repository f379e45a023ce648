import { type Line, lineOf, rowLine, SECRET } from "../campaign/lines";
import type { DomainBudget, NeededRoll } from "../campaign/domain-budget";
import { type Month, writeMonth } from "../../core/calendar";
import type { Campaign, Domain, Roll } from "../campaign/campaign";
import { addRow, type Change, setCell } from "../tables/changes";
import { isSecret } from "../tables/secrecy";
import { ROLLS } from "../tables/dated";
import type { YearStep } from "../campaign/year-step";
import { peopleLeft, type Place, settingPeople } from "../campaign/people";
import { YEARLY_INCOMES } from "./yearly-incomes";
import type { RawRow } from "../tables/rows";
import { remembered } from "../../core/remembered";

/** What one step does to one domain, or would do if it were accepted. */
export interface StepOutcome {
  readonly step: YearStep;
  readonly budget: DomainBudget;
  readonly accepted: boolean;
  readonly rolls: readonly NeededRoll[];
  readonly lines: readonly Line[];
  readonly changes: readonly Change[];
}

/** Whether a step is taken for a domain. Undefined leaves it to the GM's stored choice, or else the step's default. */
export type StepChoice = (stepId: string, domain: string) => boolean | undefined;

export interface StepOptions {
  readonly choice?: StepChoice;
  /** Leaves out the steps that are not accepted, which are otherwise worked out to show what they would do. */
  readonly acceptedOnly?: boolean;
}

const decisionOn = (stepId: string, { rolls }: Domain, month: Month): Roll | undefined =>
  rolls.find((row) => row.Month === month && row["Step decided"] === stepId);

/** The change that stores whether the GM takes a step in the open month. It stands beside that month's dice. */
export function storeDecision(
  { calendar, month }: Campaign,
  domain: Domain,
  step: YearStep,
  accepted: boolean,
): Change {
  const row = decisionOn(step.id, domain, month);
  const skipped = accepted ? "no" : "yes";
  if (row) return setCell(row, "Step skipped", skipped);
  return addRow(ROLLS, {
    ...{ Roll: `Your choice: ${step.title}`, Domain: domain.name, Month: writeMonth(calendar, month) },
    ...{ "Step decided": step.id, "Step skipped": skipped },
  });
}

/** A holding that pays once a year does so under any book. */
const stepsUnder = remembered(({ steps = [] }: Domain["book"]) => [...new Set([...steps, YEARLY_INCOMES])]);

/** Works out each step that is due, on the results of those accepted before it. */
export function runYearSteps(budget: DomainBudget, { choice, acceptedOnly }: StepOptions = {}): StepOutcome[] {
  const isAccepted = (step: YearStep): boolean => {
    const stored = decisionOn(step.id, budget.domain, budget.month);
    return (
      choice?.(step.id, budget.domain.name) ?? (stored ? !stored["Step skipped"] : (step.byDefault?.(budget) ?? true))
    );
  };
  const counts = new Map<Place, number>();
  const taken = new Set<string>();
  return stepsUnder(budget.domain.book)
    .filter((step) => step.applies(budget) && (!acceptedOnly || isAccepted(step)))
    .map((step) => {
      const [rolls, lines, changes] = [[] as NeededRoll[], [] as Line[], [] as Change[]];
      const moved = new Map<Place, number>();
      step.run({
        budget,
        people: (place) => moved.get(place) ?? counts.get(place) ?? peopleLeft(budget, place),
        setPeople: (place, people) => moved.set(place, people),
        roll: (label, dice) => budget.roll(label, dice, undefined, rolls),
        took: (stepId) => taken.has(stepId),
        change: (change) => changes.push(change),
        say(name, working, { secret, about, causes } = {}) {
          const isHidden = (raw: RawRow): boolean => isSecret(raw, budget.domain.reading);
          const heading = { rule: step.id, source: about && rowLine(about, step.id).source, name };
          const shownAs = secret || causes?.some(isHidden) || (about && isHidden(about.raw)) ? SECRET : undefined;
          lines.push(lineOf(heading, "Notes", 0, () => working, { shownAs }));
        },
      });
      const accepted = isAccepted(step);
      if (accepted) taken.add(step.id);
      for (const [place, people] of moved) {
        changes.push(...settingPeople(place, people, budget.domain));
        if (accepted) counts.set(place, people);
      }
      return { step, budget, accepted, rolls, lines, changes };
    });
}
