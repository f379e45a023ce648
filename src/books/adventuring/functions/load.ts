import { textOf, type Value, valueOf } from "../../../core/cell";
import { field, optional, orNone } from "../../../core/fields";
import { CARRIED, limitsOf, type Load, loadOf, type Packed, paceOf, worthOf } from "../rules/encumbrance";
import { attempt, blaming, RuleError } from "../../../core/errors";
import type { HouseRules } from "../../../core/house-rules";
import { inCoins } from "../../../core/money";
import { keyOf, Names } from "../../../core/names";
import { sum } from "../../../core/rounding";
import { capitalised } from "../../../core/words";
import { houseRules, readRow, rowsOf, type TableRow } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";

const about = { book: "adventuring", topic: "Encumbrance" } as const;

const strength = field.whole("The Strength score.", { min: 1, max: 1000 });

const GEAR = {
  Item: field.text("Name the item."),
  Quantity: optional(orNone(field.number("How many.", { max: 1e9 })), 1),
  Carried: optional(field.name(CARRIED, "How it is carried."), "stowed"),
  Enc: optional(orNone(field.number("The encumbrance of one.", { max: 1e6 }))),
  Cost: optional(orNone(field.money("The price of one."))),
  Owner: optional(field.text("Who carries it.")),
};

const gear = rowsOf(
  "Columns Item, Quantity, Carried (stowed, readied, worn or stored), and for unlisted gear Enc and Cost; then Owner.",
  GEAR,
  { aliases: { Item: ["Gear"], Quantity: ["Qty", "Count"], Enc: ["Encumbrance"], Cost: ["Price"] } },
);

function packedIn(row: TableRow<typeof GEAR>): Packed {
  const { Item, Quantity, Carried, Enc, Cost } = blaming("gear", () => readRow(row));
  return { item: Item, quantity: Quantity, carried: Carried, enc: Enc, cost: Cost };
}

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
  run: (a) =>
    figuresOf(a.strength, a.gear.map(packedIn), a.houseRules).map((figure, at) => [HEADINGS[at] ?? "", figure]),
});

export const PARTYLOAD = spill({
  name: "PARTYLOAD",
  ...about,
  summary:
    "Each adventurer's load, limits, speed and gear value, from one list of gear with an Owner column. A mistake shows as a Problem in that adventurer's row.",
  args: {
    members: rowsOf("Columns Name and Strength.", { Name: field.text("Name the adventurer."), Strength: strength }),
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
    // An error in a cell comes from another formula, and is passed on.
    for (const [argument, rows] of Object.entries({ members, gear }))
      blaming(argument, () => rows.forEach(({ cells }) => Object.values(cells).forEach(valueOf)));
    const names = members.map(({ cells }) => textOf(cells.Name));
    const ownerOf = ({ cells }: (typeof gear)[number]): string => textOf(cells.Owner);
    const line = (name: string, figures: () => Value[]): Value[] => {
      const found = attempt(figures);
      return found instanceof RuleError ? [name, "", "", "", "", "", "Problem", found.message] : [name, ...found];
    };
    const rows = members.map((member, at) =>
      line(names[at] ?? "", () => {
        const { Name, Strength } = member.read();
        const isOwn = (name: string): boolean => keyOf(name) === keyOf(Name);
        if (names.filter(isOwn).length > 1) throw new RuleError("Two adventurers have this name.");
        const pack = gear.filter((row) => isOwn(ownerOf(row))).map(packedIn);
        return [...figuresOf(Strength, pack, rules), inCoins(sum(pack, (each) => worthOf(each, rules)))];
      }),
    );
    const party = new Names("owner", names.filter(Boolean));
    const owners = new Set(party.all.map(keyOf));
    const unowned = line("No owner", () => {
      for (const row of gear.filter((each) => !owners.has(keyOf(ownerOf(each))))) {
        const { item, carried } = packedIn(row);
        const hint = owners.size ? ` ${party.hint(ownerOf(row))}` : "";
        if (carried !== "stored")
          throw new RuleError(`${item} needs an Owner in the party, or to be marked stored.${hint}`);
      }
      return [];
    });
    return [PARTY_HEADINGS, ...rows, ...(unowned.length > 1 ? [unowned] : [])];
  },
});
