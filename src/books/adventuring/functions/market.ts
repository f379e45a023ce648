import { type Field, field, optional, orNone } from "../../../core/fields";
import { exchange, EXCHANGES, haggled } from "../rules/coins";
import {
  HIRELING_SHARE,
  hirelingPay,
  HIRELINGS,
  keep,
  LIFESTYLES,
  lootShare,
  sergeantsFor,
  WEEK,
} from "../rules/hirelings";
import { listPrice, pricedNames } from "../rules/prices";
import { RuleError } from "../../../core/errors";
import { inCoins } from "../../../core/money";
import { houseRules } from "../../../functions/arguments";
import { scalar } from "../../../functions/declare";

const about = { book: "adventuring", topic: "The adventurer's purse" } as const;

const howMany = (help: string, blank = 1): Field<number> => optional(orNone(field.number(help, { max: 1e6 })), blank);
const discount = optional(field.rate("What haggling takes off, up to 50%."), 0);

export const EXCHANGE = scalar({
  name: "EXCHANGE",
  ...about,
  summary: "What is left after a money changer's cut, or what is paid when using the wrong money, in sp.",
  args: {
    amount: field.money("The sum to change, or the price."),
    kind: field.name(EXCHANGES, "Change size or change foreign (fees); wrong coin or spend foreign (surcharges)."),
    roll: field.roll("The die alone. Blank is the average."),
    houseRules,
  },
  examples: [
    { args: [100, "wrong coin", 4], gives: 112 },
    { args: [100, "change size"], gives: 93.5 },
  ],
  run: (a) => inCoins(exchange(a.amount, a.kind, a.roll, a.houseRules)),
});

export const HAGGLE = scalar({
  name: "HAGGLE",
  ...about,
  summary: "A price after haggling, in sp.",
  args: { price: field.money("The asking price."), discount, houseRules },
  examples: [{ args: [200, 0.25], gives: 150 }],
  run: (a) => inCoins(haggled(a.price, a.discount, a.houseRules)),
});

export const ITEMPRICE = scalar({
  name: "ITEMPRICE",
  ...about,
  summary: "The price of gear, a beast, a boat, a fare or a service, in sp.",
  args: {
    item: field.name({ names: pricedNames }, "Such as rope, mule, ship passage or minor bribe."),
    quantity: howMany("How many as listed: packs of 20 arrows, miles, days or hit points. Blank is 1."),
    discount,
    houseRules,
  },
  examples: [
    { args: ["torches", 6], gives: 1.2 },
    { args: ["riding horse", 2, 0.1], gives: 360 },
  ],
  run: (a) => inCoins(haggled(listPrice(a.item, a.quantity, a.houseRules), a.discount, a.houseRules)),
});

export const HIRELINGPAY = scalar({
  name: "HIRELINGPAY",
  ...about,
  summary: "Hirelings' pay in sp, without their keep or sergeants.",
  args: {
    hireling: field.name(HIRELINGS, "Such as guard, guide or wilderness porter."),
    count: howMany("How many, or for a sage how many questions. Blank is 1."),
    days: howMany("Days of work. Blank is 1."),
    houseRules,
  },
  examples: [{ args: ["guards", 12, 7], gives: 168 }],
  run: (a) => inCoins(hirelingPay(a.hireling, a.count, a.days, a.houseRules)),
});

export const SERGEANTS = scalar({
  name: "SERGEANTS",
  ...about,
  summary: "The sergeants that hired guards need: one for each full ten.",
  args: { guards: field.whole("How many guards."), houseRules },
  examples: [{ args: [29], gives: 2 }],
  run: (a) => sergeantsFor(a.guards, a.houseRules),
});

export const LIFESTYLECOST = scalar({
  name: "LIFESTYLECOST",
  ...about,
  summary: "Food and lodging, in sp.",
  args: {
    lifestyle: field.name(LIFESTYLES, "Impoverished, common, rich or noble."),
    people: howMany("How many people. Blank is 1."),
    days: howMany("How many days. Blank is a week.", WEEK),
    houseRules,
  },
  examples: [{ args: ["common", 4], gives: 80 }],
  run: (a) => inCoins(keep(a.lifestyle, a.people, a.days, a.houseRules)),
});

export const LOOTSHARE = scalar({
  name: "LOOTSHARE",
  ...about,
  summary: "One full share of loot in sp, rounded down to the copper.",
  args: {
    loot: field.money("The loot to divide."),
    shares: field.number("Full shares: one for each adventurer."),
    hirelings: optional(field.whole("Hirelings on a half-share."), 0),
    houseRules,
  },
  examples: [{ args: [1000, 4, 2], gives: 200 }],
  run(a) {
    const all = a.shares + a.hirelings * HIRELING_SHARE(a.houseRules);
    if (all === 0) throw new RuleError("no one has a share. Give at least one.", "shares");
    return inCoins(lootShare(a.loot, 1, all, a.houseRules));
  },
});
