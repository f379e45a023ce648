import { parseDice } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import { type Field, field, NONE, optional, orNone, type ValuesOf } from "../../../core/fields";
import { Names } from "../../../core/names";
import { roundDown, sum } from "../../../core/rounding";
import { monthsInYear, showMonth, yearOf } from "../../../core/calendar";
import { capitalised, counted, showMoney, showNumber } from "../../../core/words";
import { oneOf, onePlace, placesOf } from "../../../ledger/actions/questions";
import { monthsLong, untilCell } from "../../../ledger/actions/war";
import type { Action, Doing, Scene } from "../../../ledger/campaign/action";
import type { Holding } from "../../../ledger/campaign/campaign";
import { HOLDINGS } from "../../../ledger/campaign/holdings";
import { isSettlement } from "../../../ledger/campaign/people";
import type { Cells } from "../../../ledger/tables/changes";
import { EVENTS } from "../../../ledger/tables/dated";
import { FORCES } from "../../../ledger/tables/forces";
import { nameOf } from "../../../ledger/tables/rows";
import { type Counted, standingHoldings } from "../../dominion/actions/companies";
import { fiefAction } from "../../dominion/actions/recruit";
import { censusOf } from "../../dominion/ledger/census";
import { PEASANT_LEVY, SWORN_KNIGHTS } from "../holdings";
import { knightsJoining, VOLUNTEERS } from "../rules/clergy";
import { FREE_SERVICE, HARSH_MEASURES, peasantPay, peasantsMustered, pressGang } from "../rules/peasants";
import { siteName } from "../../../ledger/campaign/sites";

const TRADES = { spearman: { Troops: "normal man" }, rower: { Staff: "rower" }, sailor: { Staff: "sailor" } };

/** The points that a harsh measure costs its ruler. */
export const confidenceLost = ({ domain }: Scene, measure: "press gang" | "plunder", help: string): Field<number> => {
  const { confidence } = HARSH_MEASURES.row(domain.rules, measure);
  return optional(orNone(field.whole(`${help} Blank: ${confidence}.`, { max: 500 })), confidence);
};

/** @param untrained The book's own cells for spearmen who are pressed. */
export const pressing = (untrained: Cells): Action =>
  fiefAction({
    ...{ name: "press men", aliases: ["press gang", "press"], title: "Press men", topic: "Troops", dated: true },
    about: "Seize untrained spearmen, rowers or sailors. It takes no bounty, but costs Confidence.",
    order: { What: "As", Number: "Number", "Raised from": "Raised from" },
    more: ["Convicts"],
    initial: ({ domain }) => ({ "Raised from": placesOf(domain).map(({ raw }) => nameOf(raw))[0] }),
    fields: (scene) => ({
      As: optional(
        field.name(new Names("trade", ["spearman", "rower", "sailor"] as const), "Blank: spearmen."),
        "spearman",
      ),
      Number: optional(field.whole("How many. Blank: all that the gangs can take in a month.", { max: 1e7 })),
      "Raised from": onePlace(placesOf(scene.domain), "The place that loses these people."),
      "Confidence lost": confidenceLost(scene, "press gang", "What the month's Confidence check costs."),
      Convicts: field.flag("They serve for their freedom: no pay, no limit but your own, and no check."),
    }),
    plan({ As, Number, "Raised from": place, "Confidence lost": points, Convicts }, { budget, domain, month, add }) {
      const taken = sum(domain.forces, (force) => (force["Press-ganged"] && force.From === month ? force.Number : 0));
      const civilians = censusOf(budget).people + (month === budget.month ? taken : 0);
      const most = Math.max(0, pressGang(civilians, domain.rules) - taken);
      if (Convicts && !Number) throw new RuleError("this is blank. Say how many convicts there are.", "Number");
      if (!Convicts && (Number ?? 1) > most)
        throw new RuleError(
          `press gangs can take ${most ? `only ${showNumber(most)}` : "no"} more that month.`,
          "Number",
        );
      const number = Number ?? most;
      const who = `${Convicts ? "convict" : "pressed"} ${As === "spearman" ? "spearmen" : `${As}s`}`;
      const cells = {
        ...{ ...TRADES[As], ...(As === "spearman" && untrained), Number: number, "Raised from": nameOf(place.raw) },
        ...(Convicts ? { Pay: NONE } : { "Press-ganged": "yes" }),
      };
      const isChecked = !Convicts && taken === 0 && points > 0;
      return {
        words: `Raise ${showNumber(number)} ${who} from ${siteName(place)}`,
        changes: [
          add(FORCES, capitalised(who), cells),
          ...(isChecked ? [add(EVENTS, "Press gangs", { Confidence: -points })] : []),
        ],
      };
    },
  });

export const MUSTER_PEASANTS = fiefAction({
  ...{ name: "muster peasants", aliases: ["peasant levy"], title: "Muster peasants", topic: "Troops", dated: true },
  about: "Call farmers to defend the land. They serve for nothing at first, and go on paying tax.",
  order: { Number: "Number", Where: "Mostly from" },
  prices: ({ domain: { rules, coin } }) => [
    { note: `After ${FREE_SERVICE(rules)} days, each is paid ${showMoney(peasantPay(1, rules), coin)} a month.` },
  ],
  lacks: ({ domain }) => domain.hexes.length === 0 && "It has no farmland.",
  fields: ({ domain }) => ({
    Number: optional(field.whole("How many. Blank: all that can be mustered.", { max: 1e7 })),
    Months: monthsLong("Blank: until you disband them."),
    "Mostly from": optional(
      oneOf(
        "hex",
        placesOf(domain).filter((place) => !isSettlement(place)),
        "The hex that bears their losses. Blank: the most peopled.",
      ),
    ),
    "Leader's Charisma": PEASANT_LEVY.ratings["Leader's Charisma"],
  }),
  plan({ Number, Months, "Mostly from": hex }, doing) {
    const { budget, domain, month, cells, add } = doing;
    const levies = standingHoldings<Counted<"Peasants">>(doing, PEASANT_LEVY);
    const serving = sum(levies, (levy) => ((levy.Until ?? Infinity) >= month ? levy.Peasants : 0));
    const farmers = sum(Object.values(censusOf(budget).farmers), (people) => people);
    const most = Math.max(0, peasantsMustered(farmers, domain.rules).most - serving);
    if ((Number ?? 1) > most)
      throw new RuleError(`${most ? `only ${showNumber(most)}` : "no"} more can be mustered.`, "Number");
    const row = {
      ...{ Kind: PEASANT_LEVY.name, Peasants: Number ?? most, Hex: hex && nameOf(hex.raw) },
      ...{
        Until: Months && untilCell(doing.campaign, month + Months - 1),
        "Leader's Charisma": cells["Leader's Charisma"],
      },
    };
    return {
      words: `Muster ${counted(Number ?? most, "peasant")}${Months ? ` for ${counted(Months, "month")}` : ""}`,
      changes: [add(HOLDINGS, "Peasant levy", row)],
    };
  },
});

export const KNIGHTS_ASKED = {
  Situation: optional(field.name(VOLUNTEERS, "How well the order is thought of. Blank: fair."), "fair"),
};

/** @param retainers The most that the leader may have, as an order is founded. */
export function volunteers({ Situation }: ValuesOf<typeof KNIGHTS_ASKED>, retainers: number, doing: Doing): number {
  const { rules } = doing.domain;
  const roll = doing.roll("Knights who come", parseDice(VOLUNTEERS.row(rules, Situation).dice));
  const knights = roundDown(knightsJoining(Situation, retainers, roll, rules));
  if (knights === 0) throw new RuleError("No knight comes this year.");
  return knights;
}

const swornIn = (scene: Scene): Holding[] => standingHoldings(scene, SWORN_KNIGHTS);

export const TAKE_IN_KNIGHTS = fiefAction({
  ...{ name: "take in knights", title: "Take in knights", topic: "Troops", dated: true },
  about: "Swear in the year's volunteers. They serve unpaid, and each draws donations to the order.",
  order: {},
  lacks: (scene) =>
    scene.domain.facts.Kind !== "order" &&
    scene.domain.facts.Kind !== "theocracy" &&
    swornIn(scene).length === 0 &&
    "Only a military order or a theocracy takes in knights. Set its Kind.",
  fields: (scene) => ({
    ...KNIGHTS_ASKED,
    ...(swornIn(scene).length === 0 && {
      Retainers: optional(field.whole("The most that its founder's Charisma allows.", { max: 100 }), 0),
    }),
  }),
  plan(answers, doing) {
    const { campaign, month, add } = doing;
    const year = monthsInYear(campaign.calendar);
    const last = swornIn(doing).find(({ From = -Infinity }) => Math.abs(month - From) < year)?.From;
    if (last !== undefined)
      throw new RuleError(
        `knights come once a year, and the next in ${showMonth(campaign.calendar, last + year)}.`,
        "When",
      );
    const Knights = volunteers(answers, Number(answers.Retainers ?? 0), doing);
    const name = `Knights of year ${yearOf(campaign.calendar, month)}`;
    return {
      words: `Take in ${counted(Knights, "knight")}`,
      changes: [add(HOLDINGS, name, { Kind: SWORN_KNIGHTS.name, Knights })],
    };
  },
});
