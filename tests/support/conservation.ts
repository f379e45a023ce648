import { endsYear } from "../../src/core/calendar";
import { sum } from "../../src/core/rounding";
import { budgetOf } from "../../src/ledger/budget/budget";
import { isActive } from "../../src/ledger/campaign/campaign";
import { peopleIn, populationOf } from "../../src/ledger/campaign/people";
import { forcesOf, troopsOf } from "../../src/ledger/campaign/war";

/* That no one appears or vanishes without a cause. Each law gives what it found and what it expected. */

const all = (campaign, part): any[] => campaign.domains.flatMap((domain) => domain[part]);

/** The head counts that stand in the cells. */
const inCells = (campaign) => ({
  people: sum<any>(campaign.domains, (domain) =>
    sum([...domain.hexes, ...domain.settlements], (place) => peopleIn(place, domain) ?? 0),
  ),
  troops: sum(all(campaign, "forces"), (force) => force.Number),
});

/** Those that the open month counts. */
function inBudget(campaign) {
  const { budgets } = budgetOf(campaign);
  return {
    people: sum(budgets, (budget) => populationOf(budget) ?? 0),
    troops: sum(budgets.flatMap(forcesOf), (force) => force.Number),
    soldiers: sum(budgets, troopsOf),
  };
}

/** The actions that bring people in from outside the ledger or send them out of it, by the most that they may. */
const CROSSINGS = {
  recruit: ({ Number = 1, "Raised from": home }) => (home ? [0, 0] : [Number, Number]),
  "take in followers": () => [1, Infinity],
  "record losses": ({ Number }) => [-Number, 0],
  disband: ({ Number = Infinity }) => [-Number, 0],
};

function acted(before, after, { action, answers, plan }) {
  const [was, now] = [before, after].map(inBudget);
  const [people, troops] = [now.people - was.people, now.troops - was.troops];
  if (plan.month > before.month)
    return [
      { people, troops },
      { people: 0, troops: 0 },
    ];
  // The dead and settlers come and go by their own rules, and a prospector is hired, but no soldier is touched.
  if (["Disaster", "Land"].includes(action.topic)) return [now.soldiers, was.soldiers];
  const [least, most] = CROSSINGS[action.name]?.(answers) ?? [0, 0];
  return [people + troops, Math.min(most, Math.max(least, people + troops))];
}

const TOUCH_PEOPLE = ["Kind", "Share of people lost", "People taken", "People arriving"];

/** A close moves people by what the month's rows say, and by nothing else. */
function closed(before, after) {
  const { month, calendar } = before;
  const living = { domains: before.domains.filter(({ facts }) => isActive(facts, month)) };
  const events = all(living, "events").filter(({ Month }) => Month === month);
  const raised = sum(all(living, "forces"), (force) =>
    force.From === month && force["Raised from"] ? force.Number : 0,
  );
  const home = sum(events, (event) => (event["Sent home to"] ? event["Troops disbanded"] : 0));
  const gone = sum(events, (event) => event["Troops fallen"] + event["Troops disbanded"]);
  const [was, now] = [before, after].map(inCells);
  const isKept = (event) => event["Change to land"] === "ceded" && before.domainNamed(event["Passes to domain"] ?? "");
  const isReshaped = endsYear(calendar, month) || events.some((event) => event["Change to land"] && !isKept(event));
  const isMove = (event) => event["People move to"] ?? before.domainNamed(event["Passes to domain"] ?? "");
  const isStruck = events.some((event) => TOUCH_PEOPLE.some((column) => event[column]) && !isMove(event));
  const change = isStruck ? inBudget(before).people - inCells(living).people : home - raised;
  return [now, { people: isReshaped ? now.people : was.people + change, troops: was.troops - gone }];
}

/** What a step did to people and troops, and what it should have. */
export function conservation(step: string, before, after, drawn) {
  if (drawn) return acted(before, after, drawn);
  if (step === "close") return closed(before, after);
  // These take back or put right what a close did, which other laws check.
  return /reopen|correct|withdraw/.test(step) ? [] : [inCells(after), inCells(before)];
}
