import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { Names } from "../../../core/names";
import { roundDown, roundUp } from "../../../core/rounding";
import { type RowName, ruleTable } from "../../../core/tables";
import type { Household } from "./household";

export const ROOMS = ruleTable({
  book: "heard",
  name: "rooms",
  about: "The floor area of a castle's rooms. Where the book gives a range, this is its middle.",
  each: "room",
  columns: { base: holds.number("sq ft"), each: holds.number("sq ft a person or horse") },
  rows: {
    "lord's chamber": { base: 450, each: 0 },
    "guest rooms": { base: 0, each: 250 },
    "children's room": { base: 0, each: 30 },
    "common quarters": { base: 0, each: 20 },
    "great hall": { base: 500, each: 50 },
    "commoners' hall": { base: 50, each: 20 },
    kitchen: { base: 150, each: 1 },
    smithy: { base: 150, each: 5 },
    stable: { base: 0, each: 100 },
  },
});

export const ANNEXES = ruleTable({
  book: "heard",
  name: "annexes",
  about: "Rooms sized from another: chapel from great hall; buttery, pantry from kitchen; the rest from smithy.",
  each: "room",
  columns: { share: holds.rate("of the main room", { max: 10 }) },
  rows: {
    chapel: { share: 1 / 2 },
    buttery: { share: 1 / 3 },
    pantry: { share: 1 / 2 },
    armory: { share: 1 / 3 },
    storehouse: { share: 1 / 2 },
  },
});

const MAIN_ROOM: Readonly<Record<RowName<typeof ANNEXES>, RowName<typeof ROOMS>>> = {
  chapel: "great hall",
  buttery: "kitchen",
  pantry: "kitchen",
  armory: "smithy",
  storehouse: "smithy",
};

export const STORES = ruleTable({
  book: "heard",
  name: "stores",
  about: "The room that six months of food takes.",
  each: "store",
  columns: { volume: holds.number("cu ft a person") },
  rows: { cellar: { volume: 40 }, granary: { volume: 20 } },
});

export const STORED_MONTHS = 6;

export type Room = RowName<typeof ROOMS | typeof ANNEXES | typeof STORES>;

export const roomNames = (rules: HouseRules): Names<Room> =>
  rules.once(roomNames, () => {
    const rooms = [ROOMS, ANNEXES, STORES].flatMap((table): readonly Room[] => table.names(rules).all);
    const aliases = {
      "common quarters": ["barracks", "dormitory"],
      "commoners' hall": ["guardroom", "mess hall", "servants' hall", "office"],
      smithy: ["blacksmith"],
      armory: ["armoury"],
    };
    return new Names("room", rooms, { aliases });
  });

const isStore = (room: Room): room is RowName<typeof STORES> => room === "cellar" || room === "granary";
const isAnnex = (room: Room): room is RowName<typeof ANNEXES> => room in MAIN_ROOM;

/** In square feet, or cubic feet for `months` of stores. An annex serves the same people as its main room. */
export function roomSize(room: Room, served: number, months: number, rules: HouseRules): number {
  if (isStore(room)) return roundUp((served * STORES.row(rules, room).volume * months) / STORED_MONTHS);
  if (isAnnex(room)) return roundUp(roomSize(MAIN_ROOM[room], served, months, rules) * ANNEXES.row(rules, room).share);
  const { base, each } = ROOMS.row(rules, room);
  return roundUp(base + each * served);
}

export const GARDEROBES = ruleTable({
  book: "heard",
  name: "garderobes",
  about: "How many people share one latrine.",
  each: "station",
  columns: { people: holds.number("each", { min: 1 }) },
  rows: { gentry: { people: 5 }, commoners: { people: 20 } },
});

export const WATER = ruleTable({
  book: "heard",
  name: "water",
  about: "What a cistern of 30 cubic feet holds, and what one person drinks in a day.",
  each: "measure",
  columns: { gallons: holds.number("gallons", { min: 0.01 }) },
  rows: { cistern: { gallons: 250 }, person: { gallons: 0.75 } },
});

export const CISTERN_VOLUME = 30;

/** Whole days of water. */
export const cisternDays = (cubicFeet: number, people: number, rules: HouseRules): number =>
  roundDown(
    ((cubicFeet / CISTERN_VOLUME) * WATER.row(rules, "cistern").gallons) /
      (people * WATER.row(rules, "person").gallons),
  );

export interface PlannedRoom {
  readonly room: string;
  /** The people, or for a stable the horses, that it is sized for. */
  readonly serves: number;
  readonly size: number;
  readonly unit: "sq ft" | "cu ft" | "latrines";
}

export interface CastleNeeds {
  /** Counted among the people of status. */
  readonly children: number;
  readonly horses: number;
  readonly months: number;
}

/** Every room that a household needs. The lord and lady share a chamber; other adults of status have one each. */
export function castleRooms(home: Household, needs: CastleNeeds, rules: HouseRules): PlannedRoom[] {
  const { peopleOfStatus: gentry, garrison, total } = home;
  const commoners = total - gentry;
  const couple = Math.min(2, gentry);
  const sized = (room: Room, serves: number, label: string = room): PlannedRoom => ({
    room: label,
    serves,
    size: roomSize(room, serves, needs.months, rules),
    unit: isStore(room) ? "cu ft" : "sq ft",
  });
  const latrines = (station: "gentry" | "commoners", serves: number): PlannedRoom => ({
    room: `garderobes for ${station}`,
    serves,
    size: roundUp(serves / GARDEROBES.row(rules, station).people),
    unit: "latrines",
  });
  return [
    sized("lord's chamber", couple),
    sized("guest rooms", Math.max(0, gentry - couple - needs.children)),
    sized("children's room", needs.children),
    sized("common quarters", commoners),
    ...(["great hall", "chapel", "kitchen", "buttery", "pantry"] as const).map((room) => sized(room, gentry)),
    sized("commoners' hall", garrison, "mess hall"),
    sized("kitchen", commoners, "commoners' kitchen"),
    ...(["smithy", "armory", "storehouse"] as const).map((room) => sized(room, garrison)),
    sized("stable", needs.horses),
    sized("cellar", total),
    sized("granary", total),
    latrines("gentry", gentry),
    latrines("commoners", commoners),
  ].filter(({ serves }) => serves > 0);
}
