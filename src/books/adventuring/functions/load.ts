import { field, optional, orNone } from "../../../core/fields";
import { CARRIED, limitsOf, type Load, loadOf, type Packed, paceOf, worthOf } from "../rules/encumbrance";
import { blaming, RuleError } from "../../../core/errors";
import type { HouseRules } from "../../../core/house-rules";
import { inCoins } from "../../../core/money";
import { keyOf, Names } from "../../../core/names";
import { sum } from "../../../core/rounding";
import { capitalised } from "../../../core/words";
import { houseRules, tableOf } from "../../../functions/arguments";
import { type RangeArgument, scalar, spill } from "../../../functions/declare";

const about = { book: "adventuring", topic: "Encumbrance" } as const;

const strength = field.whole("The Strength score.", { min: 1, max: 1000 });

const gearTable = tableOf(
  "Columns Item, Quantity, Carried (stowed, readied, worn or stored), and for unlisted gear Enc and Cost; then Owner.",
  {
    Item: field.text("Name the item."),
    Quantity: optional(orNone(field.number("How many.", { max: 1e9 })), 1),
    Carried: optional(field.name(CARRIED, "How it is carried."), "stowed"),
    Enc: optional(orNone(field.number("The encumbrance of one.", { max: 1e6 }))),
    Cost: optional(orNone(field.money("The price of one."))),
    Owner: optional(field.text("Who carries it.")),
  },
  { aliases: { Item: ["Gear"], Quantity: ["Qty", "Count"], Enc: ["Encumbrance"], Cost: ["Price"] } },
);

const gear: RangeArgument<(Packed & { owner?: string })[]> = {
  ...gearTable,
  read: (grid, reading) =>
    gearTable.read(grid, reading).map((row) => ({
      item: row.Item,
      quantity: row.Quantity,
      carried: row.Carried,
      enc: row.Enc,
      cost: row.Cost,
      owner: row.Owner,
    })),
};

const HEADINGS = ["Readied", "Readied limit", "Stowed", "Stowed limit", "Move (ft)", "Burden"];

const PARTY_HEADINGS = ["Name", "Readied", "Limit", "Stowed", "Limit", "Move (ft)", "Burden", "Gear (sp)"];

function figuresOf(score: number, packed: readonly Packed[], rules: HouseRules): (number | string)[] {
  const load: Load = blaming("gear", () => loadOf(packed, rules));
  const limits = limitsOf(score, rules);
  const { move, name } = paceOf(score, load, rules);
  return [load.readied, limits.readied, load.stowed, limits.stowed, move, capitalised(name)];
}

export const MOVESPEED = scalar({
  name: "MOVESPEED",
  ...about,
  summary: "A Move action in feet under a load, or 0 if it is too heavy.",
  args: {
    strength,
    readied: field.number("Readied encumbrance."),
    stowed: field.number("Stowed encumbrance."),
    houseRules,
  },
  examples: [{ args: [11, 5, 13], gives: 20 }],
  run: (a) => paceOf(a.strength, a, a.houseRules).move,
});

export const ENCUMBRANCE = spill({
  name: "ENCUMBRANCE",
  ...about,
  summary: "One adventurer's load, limits and speed, from a list of gear and coins. It counts bundles and worn items.",
  args: { strength, gear, houseRules },
  examples: [
    {
      args: [
        11,
        [
          ["torch", 4, "readied"],
          ["boots", 1, "worn"],
          ["rations", 3, "stowed"],
        ],
      ],
      gives: [
        ["Readied", 2],
        ["Readied limit", 5],
        ["Stowed", 12],
        ["Stowed limit", 11],
        ["Move (ft)", 20],
        ["Burden", "Burdened"],
      ],
    },
  ],
  run: (a) => figuresOf(a.strength, a.gear, a.houseRules).map((figure, at) => [HEADINGS[at] ?? "", figure]),
});

export const PARTYLOAD = spill({
  name: "PARTYLOAD",
  ...about,
  summary: "Each adventurer's load, limits, speed and gear value, from one list of gear with an Owner column.",
  args: {
    members: tableOf("Columns Name and Strength.", { Name: field.text("Name the adventurer."), Strength: strength }),
    gear,
    houseRules,
  },
  examples: [
    {
      args: [
        [["Ada", 11]],
        [
          ["Owner", "Item"],
          ["Ada", "rope"],
        ],
      ],
      gives: [PARTY_HEADINGS, ["Ada", 0, 5, 2, 11, 30, "Unburdened", 2]],
    },
  ],
  run({ members, gear, houseRules: rules }) {
    const packs = new Map(members.map(({ Name }) => [keyOf(Name), [] as Packed[]]));
    if (packs.size < members.length) throw new RuleError("two adventurers have the same name.", "members");
    for (const line of gear) {
      const pack = packs.get(keyOf(line.owner ?? ""));
      if (pack) pack.push(line);
      else if (line.carried !== "stored") {
        const hint = members.length
          ? new Names(
              "owner",
              members.map(({ Name }) => Name),
            ).hint(line.owner)
          : "";
        throw new RuleError(`${line.item} needs an Owner in the party, or to be marked stored. ${hint}`.trim(), "gear");
      }
    }
    const rows = members.map(({ Name, Strength }) => {
      const pack = packs.get(keyOf(Name)) ?? [];
      return [Name, ...figuresOf(Strength, pack, rules), inCoins(sum(pack, (line) => worthOf(line, rules)))];
    });
    return [PARTY_HEADINGS, ...rows];
  },
});
