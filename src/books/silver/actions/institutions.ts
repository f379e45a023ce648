import { shownAsOf } from "../../../ledger/campaign/lines";
import { monthsInYear, showMonth } from "../../../core/calendar";
import { parseDice } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import { field, NONE, optional } from "../../../core/fields";
import { roundDown } from "../../../core/rounding";
import { capitalised, counted, listed, showMoney, showNumber } from "../../../core/words";
import { BUILD } from "../../../ledger/actions/money";
import { oneOf } from "../../../ledger/actions/questions";
import { untilCell } from "../../../ledger/actions/war";
import { type Action, actionUnder, type Doing, type Scene } from "../../../ledger/campaign/action";
import type { HoldingOf } from "../../../ledger/campaign/holding-kind";
import { HOLDINGS } from "../../../ledger/campaign/holdings";
import { setCell, secrecyOf } from "../../../ledger/tables/changes";
import { EVENTS } from "../../../ledger/tables/dated";
import { FORCES } from "../../../ledger/tables/forces";
import { standingHoldings } from "../../dominion/actions/companies";
import { TRAITS } from "../../dominion/rules/traits";
import { MERCENARIES } from "../../dominion/rules/troops";
import { KNIGHTS_ASKED, volunteers } from "../../heard/actions/raising";
import { FREE_COMPANY, MILITARY_ORDER } from "../holdings";
import type { SilverFacts } from "../ledger/columns";
import { slotsOf } from "../ledger/institutions";
import { pointsOf } from "../standing/facts";
import { CLASSES, followersOf } from "../rules/followers";
import { CONTRACT_RATE, contractValue } from "../rules/free-company";
import { MILITARY_ORDERS } from "../rules/military-order";
import { SPENT_PRESTIGE } from "../rules/prestige";
import { tierNumber, tierReached } from "../rules/tiers";

const silverAction = actionUnder<SilverFacts>();

const UPGRADE = silverAction({
  ...{ name: "build upgrade", aliases: ["upgrade"], title: "Build an upgrade", topic: "Money", dated: true },
  about: "Build a mill, a school or the like, which takes a slot and raises a trait by 1.",
  order: { ...(BUILD.order as object), "Order option": "Trait" },
  prices: (scene) => BUILD.prices?.(scene) ?? [],
  more: BUILD.more as never,
  lacks({ budget }) {
    const { used, slots } = slotsOf(budget);
    return used >= slots && `All ${slots} of its upgrade slots are taken. A larger demesne has more.`;
  },
  fields: (scene) => ({
    Trait: field.name(TRAITS, "The trait that it raises once it is built."),
    ...BUILD.fields(scene),
  }),
  plan(answers, doing) {
    const [plan, { used, slots }] = [BUILD.plan(answers, doing), slotsOf(doing.budget)];
    const words = `${plan.words}, to raise ${capitalised(answers.Trait)}`;
    return { ...plan, words, notes: [`It takes slot ${used + 1} of ${slots}.`] };
  },
});

const { Strength, Reputation } = FREE_COMPANY.ratings;

const HIRE_COMPANY = silverAction({
  ...{ name: "hire a free company", title: "Hire a free company", topic: "Troops", dated: true },
  about: "Put a company under contract, paying half in advance and half at the end.",
  order: { What: "Company", Number: "Months" },
  fields: () => ({
    Company: field.text("Its name."),
    Months: field.whole("How long the contract runs.", { min: 1, max: 1200 }),
    Strength: optional({ ...Strength, help: `${Strength.help} Blank: 3.` }, 3),
    Reputation: optional({ ...Reputation, help: `${Reputation.help} Blank: 3.` }, 3),
  }),
  prices: ({ domain }) => [
    {
      once: [{ cell: "Number" }, { blank: 3 * 3 * CONTRACT_RATE(domain.rules) }],
      note: "That is for a company of Strength and Reputation 3. Half of it waits until the contract ends.",
    },
  ],
  plan({ Company, Months, Strength, Reputation }, { campaign, domain, month, add }) {
    const whole = contractValue(Strength, Reputation, domain.rules) * Months;
    const terms = { Hired: "yes", "Half in advance": "yes", Until: untilCell(campaign, month + Months - 1) };
    return {
      words: `Hire ${Company} for ${counted(Months, "month")}, for ${showMoney(whole, domain.coin)} in all`,
      changes: [add(HOLDINGS, capitalised(Company), { Kind: FREE_COMPANY.name, Strength, Reputation, ...terms })],
    };
  },
});

const ordersOf = (scene: Scene): HoldingOf<typeof MILITARY_ORDER.ratings>[] => standingHoldings(scene, MILITARY_ORDER);

const TAKE_IN_KNIGHTS = silverAction({
  ...{ name: "take in knights", title: "Take in knights", topic: "Troops" },
  about: "Swear in the year's volunteers, by Heard's dice. Enough of them raise the order's tier.",
  order: { What: "Order" },
  lacks: (scene) => ordersOf(scene).length === 0 && "It has no military order. Add one as a holding.",
  fields: (scene) => ({
    Order: oneOf("military order", ordersOf(scene), "The order that they join."),
    ...KNIGHTS_ASKED,
  }),
  plan(answers, doing) {
    const [{ Order: order }, { campaign, domain, month, add }] = [answers, doing];
    const next = (order["Last intake"] ?? -Infinity) + monthsInYear(campaign.calendar);
    if (month < next)
      throw new RuleError(`Knights come once a year, and the next in ${showMonth(campaign.calendar, next)}.`);
    const knights = volunteers(answers, 0, doing);
    const reached = tierReached(MILITARY_ORDERS, order.Knights + knights, domain.rules);
    const tier = reached && tierNumber(reached) > tierNumber(order.Tier) ? reached : undefined;
    const words = `Take in ${counted(knights, "knight")}${tier ? `, which makes it tier ${tier}` : ""}`;
    const secrecy = secrecyOf(shownAsOf(order) !== undefined);
    return {
      words,
      changes: [
        setCell(order, "Knights", order.Knights + knights),
        setCell(order, "Last intake", untilCell(campaign, month)),
        ...(tier ? [setCell(order, "Tier", tier)] : []),
        add(EVENTS, `New knights of ${order.Holding}`, { Note: `${counted(knights, "knight")} sworn in`, ...secrecy }),
      ],
    };
  },
});

const rollFor = (written: string | null, label: string, { roll }: Doing): number | undefined =>
  written === null ? undefined : roll(label, parseDice(written));

const FOLLOWERS = silverAction({
  ...{ name: "take in followers", title: "Take in followers", topic: "Troops", dated: true },
  about: "Enrol those who come to a ruler's first stronghold.",
  fields: () => ({
    Class: field.name(CLASSES, "The ruler's class."),
    Troops: optional(
      field.name(MERCENARIES, "What a fighter's or a cleric's soldiers are. Blank: light footmen."),
      "light footman",
    ),
  }),
  plan({ Class, Troops }, doing) {
    const { rules } = doing.domain;
    const row = CLASSES.row(rules, Class);
    const rolls = [
      rollFor(row.dice, "Followers", doing),
      rollFor(row["other dice"], "Others who come", doing),
    ] as const;
    const groups = followersOf(Class, ...rolls, rules).map(({ who, count }) => ({
      who: who.replace(/,.*/, ""),
      count: roundDown(count),
    }));
    if (groups.length === 0) throw new RuleError(`no followers come to a ${Class}.`, "Class");
    return {
      words: `Take in ${listed(groups.map(({ who, count }) => `${showNumber(count)} ${who}`))}`,
      changes: groups.map(({ who, count }, at) => {
        const isArmed = at === 0 && (Class === "fighter" || Class === "cleric");
        // Only a fighter's followers must be paid.
        const cells = {
          Number: count || NONE,
          Troops: isArmed ? Troops : undefined,
          Pay: Class === "fighter" ? undefined : NONE,
        };
        return doing.add(FORCES, capitalised(who), cells);
      }),
    };
  },
});

const PRESTIGE = {
  Points: field.whole("How many.", { min: 1, max: 1e6 }),
  Kind: optional(field.name(SPENT_PRESTIGE, "Which points they are. Blank: dominion."), "dominion"),
};

const movingPrestige = (sign: 1 | -1, heading: Pick<Action, "name" | "title" | "about">): Action =>
  silverAction({
    ...{ ...heading, topic: "Rule", dated: true },
    ...(sign < 0 && { order: { What: "For", Number: "Points", "Order option": "Kind" }, prices: () => [{}] }),
    fields: () => ({ For: field.text(sign > 0 ? "The deed." : "What they buy."), ...PRESTIGE }),
    plan({ For, Points, Kind }, { add }) {
      const words = `${sign > 0 ? "Award" : "Spend"} ${counted(Points, pointsOf(Kind).slice(0, -1))}`;
      const cells = { Note: For, "Prestige kind": Kind, "Prestige points": sign * Points };
      return {
        words: `${words} for ${For}`,
        changes: [add(EVENTS, sign > 0 ? "Prestige won" : "Prestige spent", cells)],
      };
    },
  });

export const INSTITUTION_ACTIONS: readonly Action[] = [
  ...[HIRE_COMPANY, TAKE_IN_KNIGHTS, FOLLOWERS, UPGRADE],
  movingPrestige(1, {
    name: "award prestige",
    title: "Award prestige",
    about: "Give the ruler Prestige Points for a deed.",
  }),
  movingPrestige(-1, { name: "spend prestige", title: "Spend prestige", about: "Use the ruler's Prestige Points." }),
];
