import { field, optional } from "../../../core/fields";
import { RuleError } from "../../../core/errors";
import { capitalised } from "../../../core/words";
import { household, SERVANTS } from "../rules/household";
import { castleRooms, CISTERN_VOLUME, cisternDays, roomNames, roomSize, STORED_MONTHS } from "../rules/rooms";
import { breachDamage, fieldRepair, STRUCTURES } from "../rules/siege";
import { houseRules } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";

const heading = { book: "heard", topic: "Castles and sieges" } as const;

const residents = {
  title: field.name(SERVANTS, "The lord's title, from knight to emperor."),
  peopleOfStatus: field.whole("The lord's family, children included, with officials and guests."),
  garrison: field.whole("The soldiers."),
};
const months = optional(field.number("The months of food in store. Blank is 6.", { max: 1200 }), STORED_MONTHS);

export const HOUSEHOLD = scalar({
  ...heading,
  name: "HOUSEHOLD",
  summary: "Everyone who lives in a castle, with the servants and the smithy and kitchen hands that it needs.",
  args: { ...residents, houseRules },
  examples: [{ args: ["baron", 13, 100], gives: 138 }],
  run: (a) => household(a.title, a.peopleOfStatus, a.garrison, a.houseRules).total,
});

export const ROOMSIZE = scalar({
  ...heading,
  name: "ROOMSIZE",
  summary: "A castle room's area in square feet, or a cellar's or granary's volume in cubic feet.",
  args: {
    room: field.name(({ rules }) => roomNames(rules), "The room, such as great hall, kitchen or smithy."),
    people: field.whole("Those it serves: soldiers for a smithy, armory or storehouse; horses for a stable."),
    months,
    houseRules,
  },
  examples: [
    { args: ["great hall", 10], gives: 1000 },
    { args: ["cellar", 150], gives: 6000 },
  ],
  run: (a) => roomSize(a.room, a.people, a.months, a.houseRules),
});

export const CASTLEROOMS = spill({
  ...heading,
  name: "CASTLEROOMS",
  summary: "Every room that a castle's household needs, with its size.",
  args: {
    ...residents,
    children: optional(field.whole("How many of the people of status are children."), 0),
    horses: optional(field.whole("The horses stabled."), 0),
    months,
    houseRules,
  },
  examples: [
    {
      args: ["knight", 2, 0],
      note: "A manor with one servant and one cook",
      gives: [
        ["Room", "Serves", "Size", "Unit"],
        ["Lord's chamber", 2, 450, "sq ft"],
        ["Common quarters", 2, 40, "sq ft"],
        ["Great hall", 2, 600, "sq ft"],
        ["Chapel", 2, 300, "sq ft"],
        ["Kitchen", 2, 152, "sq ft"],
        ["Buttery", 2, 51, "sq ft"],
        ["Pantry", 2, 76, "sq ft"],
        ["Commoners' kitchen", 2, 152, "sq ft"],
        ["Cellar", 4, 160, "cu ft"],
        ["Granary", 4, 80, "cu ft"],
        ["Garderobes for gentry", 2, 1, "latrines"],
        ["Garderobes for commoners", 2, 1, "latrines"],
      ],
    },
  ],
  run(a) {
    if (a.children > a.peopleOfStatus) {
      throw new RuleError("there are more children than people of status. Count them there too.", "children");
    }
    const rooms = castleRooms(household(a.title, a.peopleOfStatus, a.garrison, a.houseRules), a, a.houseRules);
    return [
      ["Room", "Serves", "Size", "Unit"],
      ...rooms.map(({ room, serves, size, unit }) => [capitalised(room), serves, size, unit]),
    ];
  },
});

export const CISTERNDAYS = scalar({
  ...heading,
  name: "CISTERNDAYS",
  summary: "How many whole days a castle's cisterns last.",
  args: {
    people: field.whole("Those who drink from them.", { min: 1 }),
    cubicFeet: optional(field.number("Their volume. Blank is one cistern of 30."), CISTERN_VOLUME),
    houseRules,
  },
  examples: [{ args: [100], gives: 3 }],
  run: (a) => cisternDays(a.cubicFeet, a.people, a.houseRules),
});

export const BREACH = scalar({
  ...heading,
  name: "BREACH",
  summary: "The damage that opens a 10-foot breach.",
  args: {
    hitPoints: field.number("The whole structure's hit points."),
    frontage: field.number("The width of the face attacked, in feet.", { min: 1 }),
    kind: optional(field.name(STRUCTURES, "Building (the default) or wall."), "building"),
    thickness: optional(field.number("In feet. Blank is 5.", { max: 1000 }), 0),
    houseRules,
  },
  examples: [
    { args: [500, 100, "wall", 10], gives: 40 },
    { args: [2500, 60], gives: 42, note: "A keep" },
  ],
  run: (a) => breachDamage(a, a.houseRules),
});

export const FIELDREPAIR = scalar({
  ...heading,
  name: "FIELDREPAIR",
  summary: "The hit points of one breach that defenders patch during a siege.",
  args: {
    damage: field.number("The damage done."),
    workers: field.whole("Those set to mend it, who cannot fight meanwhile."),
    days: optional(field.number("How long they work. Blank is one day."), 1),
    houseRules,
  },
  examples: [{ args: [200, 50, 2], gives: 60 }],
  run: (a) => fieldRepair(a.damage, a.workers, a.days, a.houseRules),
});
