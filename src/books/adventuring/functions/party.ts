import { field, optional, orNone } from "../../../core/fields";
import {
  HIRELING_SHARE,
  hirelingPay,
  HIRELINGS,
  isPaidByTheDay,
  keep,
  LIFESTYLES,
  lootShare,
  sergeantsLacking,
  WEEK,
} from "../rules/hirelings";
import { inCoins, type Money } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { capitalised } from "../../../core/words";
import { houseRules, tableOf } from "../../../functions/arguments";
import { spill } from "../../../functions/declare";

const about = { book: "adventuring", topic: "The adventurer's purse" } as const;

const Name = optional(field.text("Name the adventurer."), "No name");
const Hireling = field.name(HIRELINGS, "The kind of hireling.");
const Count = optional(orNone(field.whole("How many.", { max: 1e6 })), 1);
const Lifestyle = optional(field.name(LIFESTYLES, "How well they live."));
const Shares = optional(orNone(field.number("Shares of loot each.", { max: 1000 })));
const options = { optional: true, aliases: { Count: ["Number"], Hireling: ["Kind"] } };

export const PARTYKEEP = spill({
  name: "PARTYKEEP",
  ...about,
  summary: "A party's pay and keep in sp, with any sergeants that its guards lack. A blank Lifestyle costs nothing.",
  args: {
    members: tableOf("Columns Name and Lifestyle.", { Name, Lifestyle }),
    hirelings: tableOf("Columns Hireling, Count and Lifestyle.", { Hireling, Count, Lifestyle }, options),
    days: optional(field.number("How many days. Blank is a week.", { max: 1e6 }), WEEK),
    houseRules,
  },
  examples: [
    {
      args: [[["Ada", "rich"]], [["guard", 10, "impoverished"]]],
      gives: [
        ["Who", "Count", "Pay (sp)", "Keep (sp)", "Total (sp)"],
        ["Adventurers", 1, 0, 200, 200],
        ["Guard", 10, 140, 50, 190],
        ["Sergeant (needed)", 1, 70, 5, 75],
        ["Total", 12, 210, 255, 465],
      ],
    },
  ],
  run({ members, hirelings, days, houseRules: rules }) {
    const kept = (lifestyle: string | undefined, people: number): Money =>
      lifestyle ? keep(lifestyle, people, days, rules) : 0;
    const band = hirelings.map((row) => ({
      who: capitalised(row.Hireling),
      hireling: row.Hireling,
      count: row.Count,
      lifestyle: row.Lifestyle,
    }));
    const lacking = sergeantsLacking(band, rules);
    const lifestyle = band.find(({ hireling }) => hireling === "guard")?.lifestyle;
    if (lacking) band.push({ who: "Sergeant (needed)", hireling: "sergeant", count: lacking, lifestyle });
    const lines = [
      { who: "Adventurers", count: members.length, pay: 0, keep: sum(members, (row) => kept(row.Lifestyle, 1)) },
      ...band.map(({ who, hireling, count, lifestyle }) => ({
        who,
        count,
        pay: hirelingPay(hireling, count, days, rules),
        keep: isPaidByTheDay(hireling) ? kept(lifestyle, count) : 0,
      })),
    ];
    const total = (figure: "count" | "pay" | "keep"): number => sum(lines, (line) => line[figure]);
    return [
      ["Who", "Count", "Pay (sp)", "Keep (sp)", "Total (sp)"],
      ...[...lines, { who: "Total", count: total("count"), pay: total("pay"), keep: total("keep") }].map(
        ({ who, count, pay, keep }) => [who, count, ...[pay, keep, pay + keep].map(inCoins)],
      ),
    ];
  },
});

export const LOOTSPLIT = spill({
  name: "LOOTSPLIT",
  ...about,
  summary:
    "Divides loot to the copper. Blank Shares are one for an adventurer and a half for a hireling; none is none.",
  args: {
    loot: field.money("The loot to divide."),
    members: tableOf("Columns Name and Shares.", { Name, Shares }),
    hirelings: tableOf("Columns Hireling, Count and Shares.", { Hireling, Count, Shares }, options),
    houseRules,
  },
  examples: [
    {
      args: [100, [["Ada"], ["Bram"]], [["guide", 2]]],
      gives: [
        ["Who", "Count", "Shares", "Each (sp)", "Total (sp)"],
        ["Ada", 1, 1, 33.3, 33.3],
        ["Bram", 1, 1, 33.3, 33.3],
        ["Guide", 2, 0.5, 16.6, 33.2],
        ["Left over", "", "", "", 0.2],
      ],
    },
  ],
  run({ loot, members, hirelings, houseRules: rules }) {
    const takers = [
      ...members.map((row) => ({ who: row.Name, count: 1, shares: row.Shares ?? 1 })),
      ...hirelings.map((row) => ({
        who: capitalised(row.Hireling),
        count: row.Count,
        shares: row.Shares ?? (isPaidByTheDay(row.Hireling) ? HIRELING_SHARE(rules) : 0),
      })),
    ].filter(({ count, shares }) => count * shares > 0);
    const all = sum(takers, ({ count, shares }) => count * shares);
    const each = (shares: number): Money => lootShare(loot, shares, all, rules);
    return [
      ["Who", "Count", "Shares", "Each (sp)", "Total (sp)"],
      ...takers.map(({ who, count, shares }) => [
        who,
        count,
        shares,
        inCoins(each(shares)),
        inCoins(each(shares) * count),
      ]),
      ["Left over", "", "", "", inCoins(loot - sum(takers, ({ count, shares }) => count * each(shares)))],
    ];
  },
});
