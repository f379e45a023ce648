import { PERCENTILE, averageOf, type Dice } from "../../../core/dice";
import { roundHalfUp } from "../../../core/rounding";
import { capitalised } from "../../../core/words";
import { drawEvent, drawEvents, type DrawnEvent, eventCountDice, type EventSetting } from "../../dominion/rules/events";
import { type Month, monthsInYear, showMonth, writeMonth } from "../../../core/calendar";
import { addRow } from "../../../ledger/tables/changes";
import { namer } from "../../../core/namer";
import { EVENTS } from "../../../ledger/tables/dated";
import { isLastMonth } from "../../heard/year-end/people";
import type { YearEnd, YearStep } from "../../../ledger/campaign/year-step";
import type { FiefBudget, FiefFacts } from "../../dominion/ledger/facts";

const keepsSecrets = ({ campaign }: FiefBudget): boolean => !campaign.settings["Players can open"];

function settingOf({ campaign, domain, holdings, carried }: FiefBudget): EventSetting {
  const has = (feature: "coast" | "volcano"): boolean => domain.hexes.some((hex) => hex.Features.includes(feature));
  return {
    sea: has("coast") || holdings.some(({ Kind }) => Kind === "port"),
    volcano: has("volcano"),
    confidence: carried.confidence,
    monthsInYear: monthsInYear(campaign.calendar),
  };
}

/** An event has no average, so nothing is drawn until every die is in. A stand-in lets the draw name the rest. */
function whenRolled(
  year: YearEnd<FiefFacts>,
  draw: (roller: (dice: Dice, label: string) => number) => DrawnEvent[],
): DrawnEvent[] {
  let isWaiting = false;
  const drawn = draw((dice, label) => {
    const roll = dice.sides > 1 ? year.roll(label, dice) : dice.count;
    isWaiting ||= roll === undefined;
    return roll ?? dice.count;
  });
  return isWaiting ? [] : drawn;
}

/** Enters events in the months that follow this one. */
function enter(year: YearEnd<FiefFacts>, drawn: readonly DrawnEvent[], secret: boolean): void {
  const { campaign, domain } = year.budget;
  const namers = new Map<Month, (name: string) => string>();
  for (const { event, kind, roll, month: ahead } of drawn) {
    const month = year.budget.month + ahead;
    const taken = domain.events.filter(({ Month }) => Month === month).map(({ Event }) => Event);
    const freeName = namers.get(month) ?? namer(taken);
    namers.set(month, freeName);
    const Event = freeName(capitalised(event.name));
    const cells = { Event, Domain: domain.name, Month: writeMonth(campaign.calendar, month), Kind: event.name };
    year.change(addRow(EVENTS, { ...cells, ...(secret && { Secret: "yes" }) }));
    year.say(`Coming: ${Event}`, `${showMonth(campaign.calendar, month)} (${roll} on the ${kind} table)`, {
      secret: true,
    });
  }
}

export const NEXT_YEARS_EVENTS: YearStep<FiefFacts> = {
  id: "events",
  title: "Next year's events",
  about: "Once its dice are rolled, the year's events go into Events as secrets.",
  applies: (budget) => isLastMonth(budget) && keepsSecrets(budget),
  run(year) {
    const drawn = whenRolled(year, (roller) => drawEvents(roller, settingOf(year.budget), year.budget.rules));
    enter(year, drawn, true);
  },
};

/** Where players can open the workbook, a year drawn ahead would be theirs to read. */
export const NEXT_MONTHS_EVENT: YearStep<FiefFacts> = {
  id: "monthly event",
  title: "Next month's event",
  about: "Players can open this workbook, so events are drawn a month at a time, as often as the book has them.",
  applies: (budget) => !keepsSecrets(budget),
  run(year) {
    const { rules } = year.budget;
    const setting = settingOf(year.budget);
    const yearly = eventCountDice(rules);
    const chance = roundHalfUp(((averageOf(yearly) + yearly.plus) / setting.monthsInYear) * 100);
    if ((year.roll(`Event next month, on ${chance} or less`, PERCENTILE) ?? Infinity) > chance) return;
    const drawn = whenRolled(year, (roller) =>
      drawEvent(roller, "Coming event", { ...setting, monthsInYear: 1 }, rules),
    );
    enter(year, drawn, false);
  },
};
