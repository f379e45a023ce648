import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { Names } from "../../../../core/names";
import { openTable, type RowName, ruleGrid, ruleTable } from "../../../../core/tables";
import { GOODS } from "./goods";

export const CITY_CLASSES = ruleTable({
  book: "silver",
  name: "city class",
  about: "How many merchants a market has, how many loads each brings, and what its size adds to the price roll.",
  each: "city class",
  columns: {
    merchants: holds.dice("merchants"),
    loads: holds.dice("loads a merchant"),
    price: holds.whole("added to the price roll", { min: -20, max: 20 }),
  },
  rows: {
    A: { merchants: "1d6+2", loads: "3d8", price: 1 },
    B: { merchants: "1d6+2", loads: "3d8", price: 1 },
    C: { merchants: "1d6+1", loads: "2d8", price: 0 },
    D: { merchants: "1d6+1", loads: "2d8", price: 0 },
    E: { merchants: "1d6", loads: "2d6", price: -1 },
    F: { merchants: "1d6-1", loads: "2d4", price: -1 },
  },
});
export type CityClass = RowName<typeof CITY_CLASSES>;

const LETTERS: readonly CityClass[] = ["A", "B", "C", "D", "E", "F"];

const OTHER_NAMES = { "Dengar/Evemur": ["Dengar", "Evemur"], "Glantri City": ["Glantri"], Thyatis: ["Thyatis City"] };

/** Where the book's list of classes disagrees with itself or with its table of supply and demand, that table wins. */
export const CITIES = openTable<{ class: CityClass }>({
  book: "silver",
  name: "cities",
  about: "The class of each market in the Known World. A city that you add starts as class D.",
  each: "city",
  columns: { class: holds.choice(LETTERS) },
  rows: {
    Airhel: { class: "D" },
    Akesoli: { class: "D" },
    Akorros: { class: "C" },
    Alfheim: { class: "C" },
    Ansimont: { class: "F" },
    Athenos: { class: "D" },
    Atruaghin: { class: "E" },
    Bazzan: { class: "D" },
    Castellan: { class: "E" },
    Darokin: { class: "A" },
    "Dengar/Evemur": { class: "B" },
    Ethengai: { class: "D" },
    Freiburg: { class: "D" },
    "Glantri City": { class: "B" },
    Kelven: { class: "C" },
    Kerendas: { class: "D" },
    Kopstar: { class: "D" },
    Norrvik: { class: "C" },
    Reiven: { class: "E" },
    "Sayr Ulan": { class: "B" },
    Selenica: { class: "D" },
    Shireton: { class: "D" },
    Soderfjord: { class: "C" },
    Specularum: { class: "B" },
    Stahl: { class: "D" },
    Tameronikas: { class: "D" },
    "Tel Akbir": { class: "E" },
    Tenobar: { class: "E" },
    Thyatis: { class: "A" },
    Trintan: { class: "D" },
    Vyornes: { class: "D" },
    Ylaruam: { class: "D" },
  },
  newRow: { class: "D" },
  aliases: OTHER_NAMES,
});

// prettier-ignore
export const SUPPLY_AND_DEMAND = ruleGrid({
  book: "silver",
  name: "supply and demand",
  about: "What each city adds to the price roll of a good: less where it is plentiful, more where it is wanted.",
  rows: CITIES,
  columns: GOODS,
  holds: holds.whole("added to the price roll", { min: -20, max: 20 }),
  cells: {
    Akesoli: { coffee: -3, mounts: -3, tobacco: -3, textiles: -2, beer: 3, "semiprecious stones": 4 },
    Akorros: { silk: -2, spices: -2, tea: -2, animals: 2, ivory: 2, "rare books": 2 },
    Alfheim: { "common metals": -4, dyes: -2, "semiprecious stones": -3, armor: 2, fish: 2, pottery: 3 },
    Athenos: { gems: -2, monsters: -2, "semiprecious stones": -2, hides: 2, pottery: 2, weapons: 3 },
    Atruaghin: { "common metals": -2, "common wood": -2, grain: -3, ivory: -2, textiles: -2, gems: 3, monsters: 3, mounts: 2, "precious metals": 4, weapons: 2 },
    Bazzan: { armor: -4, gems: -4, weapons: -3, animals: 3, grain: 3, tobacco: 4 },
    Castellan: { hides: -2, mounts: -4, salt: -3, "common metals": 4, "common wood": 4, tea: 2 },
    Darokin: { fish: -3, porcelain: -2, tea: -2, salt: 3, silk: 4, spices: 2 },
    "Dengar/Evemur": { glassware: -2, pottery: -3, "precious metals": -2, grain: 2, ivory: 2, meat: 2 },
    Ethengai: { animals: -3, porcelain: -2, armor: 2, oil: 3, weapons: 2 },
    Freiburg: { monsters: -4, "rare books": -3, pottery: 6, gems: 4, glassware: 3, tobacco: 4 },
    "Glantri City": { fish: -2, hides: -2, meat: -2, cloth: 2, "semiprecious stones": 2, wine: 2 },
    Kelven: { glassware: -3, "precious wood": -2, "rare furs": -3, grain: 3, "rare books": 3, wine: 3 },
    Kerendas: { beer: -2, grain: -3, meat: -2, wine: -2, "common metals": 3, "common wood": 3, dyes: 2, oil: 2 },
    Kopstar: { animals: -2, "common metals": -2, "common wood": -3, hides: -3, armor: 2, mounts: 3, "rare furs": 3, weapons: 2 },
    Norrvik: { gems: -2, glassware: -3, ivory: -3, meat: -2, animals: 1, monsters: 2, "precious wood": 2, porcelain: 3 },
    Reiven: { dyes: -3, oil: -5, "precious metals": -3, "precious wood": 4, "semiprecious stones": 2, spices: 2 },
    "Sayr Ulan": { beer: -3, grain: -2, tobacco: -4, wine: -3, coffee: 2, fish: 3, tea: 2, camels: 3 },
    Selenica: { ivory: -3, monsters: 3, "precious metals": -4, meat: 5, silk: 2, textiles: 4 },
    Shireton: { salt: 3, silk: -3, weapons: -2, cloth: 3, ivory: 3, pottery: 3 },
    Soderfjord: { "common wood": -4, grain: -2, armor: 2, wine: 3 },
    Specularum: { cloth: -2, "precious wood": -3, "rare books": -1, dyes: 3, fish: 3, glassware: 2 },
    Stahl: { glassware: -2, pottery: -3, "precious metals": -2, grain: 2, ivory: 2, meat: 2 },
    Tameronikas: { "rare books": -2, salt: -2, spices: -2, "common wood": 2, fish: 2, tea: 3 },
    "Tel Akbir": { armor: -3, mounts: -2, silk: -2, weapons: -3, gems: 3, oil: 2, "precious metals": 3, "rare furs": 3 },
    Tenobar: { "rare furs": -6, textiles: -5, wine: -4, beer: 4, meat: 4, silk: 3 },
    Thyatis: { animals: -3, cloth: -2, tea: -3, glassware: 1, porcelain: 2, salt: 2 },
    Trintan: { beer: -2, coffee: -2, oil: -2, cloth: 2, dyes: 2, hides: 2 },
    Vyornes: { cloth: -3, fish: -5, pottery: -5, hides: 2, "precious metals": 2, salt: 4 },
    Ylaruam: { oil: -2, porcelain: -3, "semiprecious stones": -4, coffee: 3, mounts: 3, tobacco: 3, camels: -3 },
  },
});

/** Any city, or a bare class letter for a market with no wants of its own. */
export const MARKETS = {
  names: (rules: HouseRules): Names =>
    rules.once(MARKETS, () => {
      const aliases = { ...OTHER_NAMES, ...Object.fromEntries(LETTERS.map((each) => [each, [`class ${each}`]])) };
      return new Names("city", [...CITIES.names(rules).all, ...LETTERS], { aliases });
    }),
};

export const isBareClass = (market: string): market is CityClass => LETTERS.includes(market as CityClass);

export const classOf = (market: string, rules: HouseRules): CityClass =>
  isBareClass(market) ? market : CITIES.row(rules, market).class;

/** A kind of animal follows its city's figure for animals or mounts, unless it has one of its own. */
export function demandFor(goods: string, market: string, rules: HouseRules): number {
  const own = SUPPLY_AND_DEMAND.at(rules, market, goods);
  const group = GOODS.row(rules, goods)["trades as"];
  const hasOwn = own !== 0 || rules.figure(SUPPLY_AND_DEMAND, market, goods) !== undefined;
  return hasOwn || group === null ? own : SUPPLY_AND_DEMAND.at(rules, market, group);
}
