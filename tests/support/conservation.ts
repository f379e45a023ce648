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

/** The disasters and dealings in land that kill people, or take them across the ledger's edge. Any other only moves them. */
const OPEN_TO_THE_WORLD = {
  ...Object.fromEntries(["event", "plague", "earthquake", "annex"].map((name) => [name, () => true])),
  cede: ({ To }) => To === "outside",
  conquer: ({ From }) => From === "outside",
  settle: (answers) => answers["From abroad"] === "yes",
  "move people": (answers) => answers["Or to domain"] === "outside",
};

function acted(before, after, { action, answers, plan }) {
  const [was, now] = [before, after].map(inBudget);
  const [people, troops] = [now.people - was.people, now.troops - was.troops];
  if (plan.month > before.month)
    return [
      { people, troops },
      { people: 0, troops: 0 },
    ];
  // A prospector is hired, but no soldier is touched.
  if (["Disaster", "Land"].includes(action.topic)) {
    // Land and people bear other tolls, and so other roundings, once they have moved.
    const isTolled = all(before, "events").some(
      (event) => event.Month === before.month && TOUCH_PEOPLE.some((column) => event[column]),
    );
    const isFree = isTolled || OPEN_TO_THE_WORLD[action.name]?.(answers);
    return [
      { people, soldiers: now.soldiers },
      { people: isFree ? people : 0, soldiers: was.soldiers },
    ];
  }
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
