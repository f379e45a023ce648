import { field, optional } from "../../../core/fields";
import { inCoins } from "../../../core/money";
import { Names } from "../../../core/names";
import { capitalised } from "../../../core/words";
import { trialOdds } from "../rules/mastery";
import {
  abandonedScroll,
  checkCanScribe,
  classOf,
  grimoireEntry,
  oddsOfReading,
  READERS,
  type Scribing,
  scroll,
  scrollTrialDC,
} from "../rules/scrolls";
import { ITEM_TIERS } from "../rules/use";
import { houseRules } from "../../../functions/arguments";
import { scalar, type Spill, spill } from "../../../functions/declare";
import { attribute, magan, mastery } from "./arguments";

const about = { book: "crafts", topic: "Scrolls" } as const;

const spent = ({ supplies, cost, days }: Scribing): Spill => [
  ["Supplies", supplies],
  ["Cost (sp)", inCoins(cost)],
  ["Days", days],
];

export const SCROLLCOST = scalar({
  name: "SCROLLCOST",
  ...about,
  summary: "What a scroll costs to scribe, in sp, with its vellum.",
  args: { magan, houseRules },
  examples: [{ args: [3], gives: 109 }],
  run: (a) => inCoins(scroll(a.magan, a.houseRules).cost),
});

export const SCROLLPLAN = spill({
  name: "SCROLLPLAN",
  ...about,
  summary: "A scroll's supplies, cost, days and class, the mastery that may scribe it, and the DC to read it.",
  args: { magan, houseRules },
  examples: [
    {
      args: [3],
      gives: [
        ["Supplies", 9],
        ["Cost (sp)", 109],
        ["Days", 3],
        ["Class", "Distortion"],
        ["Mastery", "untrained"],
        ["Tier", "T2"],
        ["Use DC", 4],
      ],
    },
  ],
  run({ magan, houseRules: rules }) {
    const { name, mastery, tier } = classOf(magan, rules);
    return [
      ...spent(scroll(magan, rules)),
      ["Class", capitalised(name)],
      ["Mastery", mastery],
      ["Tier", tier],
      ["Use DC", ITEM_TIERS.row(rules, tier).dc],
    ];
  },
});

export const SCROLLTRIAL = spill({
  name: "SCROLLTRIAL",
  ...about,
  summary: "A scroll's crafting trial, and what is lost by failing it and then abandoning or committing.",
  args: { magan, formDC: field.whole("The caster's DC for the spell's Form."), mastery, attribute, houseRules },
  examples: [
    {
      args: [8, 3, "skilled", 4],
      gives: [
        ["Trial DC", 7],
        ["Chance", 21 / 36],
        ["Abandon (sp)", 577],
        ["Abandon (days)", 6],
        ["Commit (sp)", 769],
        ["Commit (days)", 8],
      ],
    },
  ],
  run(a) {
    checkCanScribe(a.magan, a.mastery, a.houseRules);
    const dc = scrollTrialDC(a.magan, a.formDC, a.houseRules);
    if (dc === undefined)
      return [
        ["Trial DC", "No trial"],
        ["Chance", 1],
      ];
    const lost = (choice: string, { cost, days }: Scribing): Spill => [
      [`${choice} (sp)`, inCoins(cost)],
      [`${choice} (days)`, days],
    ];
    return [
      ["Trial DC", dc],
      ["Chance", trialOdds(a, dc, a.houseRules)],
      ...lost("Abandon", abandonedScroll(a.magan, a.houseRules)),
      ...lost("Commit", scroll(a.magan, a.houseRules)),
    ];
  },
});

export const READSCROLL = scalar({
  name: "READSCROLL",
  ...about,
  summary: "The chance to read a scroll without ruining it, as a fraction.",
  args: {
    magan,
    mastery,
    attribute,
    reader: optional(
      field.name(
        new Names("kind of reader", READERS, { aliases: { "own tradition": ["own"], "other tradition": ["other"] } }),
        "Own tradition (the default), other tradition, unknown form (of another tradition) or thief.",
      ),
      "own tradition",
    ),
    houseRules,
  },
  examples: [
    { args: [5, "skilled", 4], gives: 1 },
    { args: [5, "skilled", 4, "other tradition"], gives: 15 / 36 },
  ],
  run: (a) => oddsOfReading(a.magan, a, a.reader, a.houseRules),
});

export const GRIMOIRE = spill({
  name: "GRIMOIRE",
  ...about,
  summary: "The supplies, cost, days and pages that it takes to record a spell in a grimoire.",
  args: { magan, houseRules },
  examples: [
    {
      args: [4],
      gives: [
        ["Supplies", 16],
        ["Cost (sp)", 192],
        ["Days", 4],
        ["Pages", 4],
      ],
    },
  ],
  run(a) {
    const entry = grimoireEntry(a.magan, a.houseRules);
    return [...spent(entry), ["Pages", entry.pages]];
  },
});
