import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { Names } from "../../../core/names";
import { openTable } from "../../../core/tables";
import { GEAR, GEAR_SPELLINGS } from "./gear";

const priced = (prices: Record<string, number>): Record<string, { cost: number }> =>
  Object.fromEntries(Object.entries(prices).map(([name, cost]) => [name, { cost }]));

const aliases = {
  "magical healing": ["magical healing of wounds"],
  "curing disease": ["magical curing of disease", "cure disease"],
  "lifting a curse": ["lifting a curse or undoing magic", "undoing magic", "lift curse"],
  "minor spell": ["casting a minor spell"],
  "minor bribe": ["bribe to overlook a minor crime"],
  "major bribe": ["bribe to overlook a major crime"],
  "capital bribe": ["bribe to overlook a capital crime"],
  "minor crime": ["hire someone for a minor crime"],
  "major crime": ["hire someone for a major crime"],
  "infamous crime": ["hire someone for an infamous crime"],
  "draft horse": ["draught horse"],
  warhorse: ["horse, battle trained"],
  ox: ["oxen", "ox, plow-trained"],
  dog: ["dog, working"],
  sheep: ["sheep or goat"],
  "river ferry": ["ferry", "river ferry, per passenger"],
  "ship passage": ["ship passage, per expected day"],
  "carriage travel": ["carriage travel, per mile"],
  "cart travel": ["cart travel, per mile"],
  "fishing boat": ["small fishing boat"],
  "war galleon": ["galleon"],
};

export const SERVICES = openTable({
  book: "adventuring",
  name: "services",
  about: "Magic, bribes and hired crimes. Magical healing is by the hit point.",
  each: "service",
  columns: { cost: holds.coins("sp") },
  newRow: { cost: 0 },
  aliases,
  rows: priced({
    "magical healing": 10,
    "curing disease": 500,
    "lifting a curse": 1_000,
    "minor spell": 250,
    "minor bribe": 10,
    "major bribe": 500,
    "capital bribe": 10_000,
    "minor crime": 50,
    "major crime": 1_000,
    "infamous crime": 25_000,
  }),
});

export const TRANSPORT = openTable({
  book: "adventuring",
  name: "transport",
  about: "Beasts, boats and fares. A ferry is by the passenger, a passage by the day, and road travel by the mile.",
  each: "beast, boat or fare",
  columns: { cost: holds.coins("sp") },
  newRow: { cost: 0 },
  aliases,
  rows: priced({
    "riding horse": 200,
    "draft horse": 150,
    warhorse: 2_000,
    mule: 30,
    cow: 10,
    ox: 15,
    chicken: 1,
    pig: 3,
    dog: 20,
    sheep: 5,
    goat: 5,
    "river ferry": 1,
    "ship passage": 5,
    "carriage travel": 1,
    "cart travel": 0.5,
    rowboat: 30,
    "fishing boat": 200,
    "merchant ship": 5_000,
    "war galleon": 50_000,
  }),
});

const pricesOf = (rules: HouseRules): Map<string, number> =>
  rules.once(pricesOf, () => {
    const rows = [...GEAR.rows(rules), ...TRANSPORT.rows(rules), ...SERVICES.rows(rules)];
    return new Map(rows.map(({ name, cost }) => [name, cost]));
  });

/** All that has a price: gear, beasts, transport and services. */
export const pricedNames = (rules: HouseRules): Names =>
  rules.once(
    pricedNames,
    () =>
      new Names("item or service", [...pricesOf(rules).keys()], {
        aliases: { ...GEAR_SPELLINGS.aliases, ...aliases },
        unclear: { ...GEAR_SPELLINGS.unclear, horse: ["riding horse", "draft horse", "warhorse"] },
      }),
  );

export const listPrice = (item: string, quantity: number, rules: HouseRules): Money =>
  money((pricesOf(rules).get(item) ?? 0) * quantity);
