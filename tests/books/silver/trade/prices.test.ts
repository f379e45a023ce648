import { BY_THE_BOOK } from "../../../../src/core/house-rules";
import { CITIES, SUPPLY_AND_DEMAND } from "../../../../src/books/silver/rules/trade/cities";
import { house, reeve } from "../../../support/functions";
import { EVERY_3D6, percentAt } from "./every-roll";

const price = (...args) => reeve("TRADEPRICE", ...args);
/** On a roll of 10 and a base of 10, the price less 10 is the modifier, from −7 to +6. */
const modifier = (goods, city, rules?) => price(goods, city, 10, null, null, 10, rules) - 10;
const withModifier = (net) => house({ "silver.supply and demand.Airhel.silk": net });

test("silk and tea are bought in Akorros and sold in Darokin with 2 Broker Points", () => {
  expect([price("silk", "Akorros", 11, "buy", 2), price("silk", "Darokin", 10, "sell", 2)]).toEqual([700, 1800]);
  expect([price("tea", "Akorros", 9, "buy", 2), price("tea", "Darokin", 12, "sell", 2)]).toEqual([75, 195]);
});

test.each([
  [-8, 40],
  [-5, 58],
  [-2, 85],
  [0, 105],
  [2, 128],
  [5, 184],
  [7, 240],
  [10, 331],
])("a net modifier of %d averages %d%% of the base price", (net, percent) => {
  expect(Math.round(price("silk", "Airhel", null, null, null, null, withModifier(net)) / 10)).toBe(percent);
});

test("every roll and every average equals the enumeration of all 216 falls of the dice", () => {
  for (let net = -16; net <= 18; net++) {
    const at = (roll) => price("silk", "Airhel", roll, null, null, null, withModifier(net));
    for (let roll = 3; roll <= 18; roll++) expect(at(roll)).toBe(percentAt(roll + net) * 10);
    const hundredths = EVERY_3D6.reduce((total, roll) => total + percentAt(roll + net) * 1000, 0) / 216;
    expect(at(null)).toBe(Math.round(hundredths) / 100);
  }
});

test("there are 32 cities, and the table of supply and demand settles their classes", () => {
  expect(CITIES.rows(BY_THE_BOOK)).toHaveLength(32);
  const disputed = ["Atruaghin", "Shireton", "Castellan", "Soderfjord", "Selenica", "Airhel", "Ansimont"];
  expect(disputed.map((city) => CITIES.row(BY_THE_BOOK, city).class).join("")).toBe("EDECDDF");
});

test("every one of the book's 190 modifiers, and the two for camels, is on a good that can be priced", () => {
  const cells = CITIES.names(BY_THE_BOOK).all.flatMap((city) =>
    SUPPLY_AND_DEMAND.columns(BY_THE_BOOK).all.filter((goods) => SUPPLY_AND_DEMAND.at(BY_THE_BOOK, city, goods)),
  );
  expect(cells).toHaveLength(192);
});

test("the two plus signs among the surpluses stand as printed", () => {
  expect([modifier("monsters", "Selenica"), modifier("salt", "Shireton")]).toEqual([3, 3]);
});

test("camels alone are cheap in Ylaruam and dear in Sayr Ulan, and elsewhere are mounts", () => {
  expect(["camels", "horses", "mounts"].map((goods) => modifier(goods, "Ylaruam"))).toEqual([-3, 3, 3]);
  expect(["camels", "horses"].map((goods) => modifier(goods, "Sayr Ulan"))).toEqual([4, 1]);
  expect(modifier("camels", "Kopstar")).toBe(3);
  expect(modifier("pigs", "Kopstar")).toBe(-2);
});

test("tea, coffee and tobacco share a price and not a modifier", () => {
  expect(["tea", "coffee", "tobacco"].map((goods) => price(goods, "Sayr Ulan", 9))).toEqual([180, 180, 90]);
});

test("either of the book's spellings will do, and a word that fits two goods is refused", () => {
  const spellings = [
    "Wood, common",
    "Common Woods",
    "Furs, rare",
    "Hides, Furs",
    "Dye and Pigments",
    "Semi-precious stone",
  ];
  expect(spellings.map((goods) => price(goods, "c", 10))).toEqual([50, 50, 500, 150, 250, 200]);
  for (const goods of ["wood", "metals", "furs"]) expect(() => price(goods, "C")).toThrow(/^goods: .* could mean/);
  expect(price("pottery", "evemur", 10)).toBe(160);
  expect(() => price("silk", "Darokn")).toThrow('city: "Darokn" is not a known city. Did you mean Darokin?');
});

test("animals are priced by the load, and goods whose price varies ask for one", () => {
  expect(["hens", "war horse"].map((goods) => price(goods, "D", 10))).toEqual([23, 1000]);
  for (const goods of ["weapons", "armour", "monsters"]) expect(() => price(goods, "D")).toThrow(/^basePrice: /);
});

test("a big city's +1 raises the price on both sides, and Broker Points need a side", () => {
  expect([price("gems", "A", 10, "buy"), price("gems", "A", 10, "sell")]).toEqual([3300, 3300]);
  expect(() => price("gems", "A", 10, null, 2)).toThrow(/^side: /);
  expect(() => price("gems", "A", 10, "buy", 6)).toThrow(/^brokerPoints: 6 is out of range/);
});

test("house rules add a city and a good", () => {
  const rules = house({
    "silver.city.add": "Gullhaven",
    "silver.cities.Gullhaven": "E",
    "silver.goods.add": "Amber",
    "silver.goods.amber.price": 700,
    "silver.supply and demand.Gullhaven.amber": -2,
  });
  expect(price("amber", "gullhaven", 10, null, null, null, rules)).toBe(490);
});

test("one house rule caps the net modifier", () => {
  expect(price("silk", "Darokin", 10, "sell", 2, null, house({ "silver.price modifier cap": 5 }))).toBe(1500);
});
