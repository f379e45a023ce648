import { house, reeve } from "../../../support/functions";
import { EVERY_3D6, percentAt } from "./every-roll";

/** Plays the run out on each of the 46,656 falls of six dice, in hundredths, buying one load at a time. */
function bruteForce({
  base,
  weight,
  buy,
  sell,
  purse,
  capacity,
  offered,
  shift = 0,
  guild = false,
  costs = 0,
  fodder = 0,
}) {
  const fee = (turnover) => (guild ? Math.floor((turnover + 100) / 200) : 0);
  let [profit, losses] = [0, 0];
  for (const first of EVERY_3D6) {
    const price = Math.round((base * percentAt(first + buy) * (100 - shift)) / 100);
    const fits = (loads) => loads * price + fee(loads * price) <= purse * 100 && loads * weight <= capacity;
    let loads = 0;
    while (loads < offered && fits(loads + 1)) loads++;
    for (const second of loads ? EVERY_3D6 : []) {
      const received = loads * Math.round((base * percentAt(second + sell) * (100 + shift)) / 100);
      const gain = received - loads * price - fee(received + loads * price) - (costs + loads * fodder) * 100;
      profit += gain;
      if (gain < 0) losses++;
    }
  }
  return [Math.round(profit / 216 ** 2) / 100, losses / 216 ** 2];
}

const oddsIn = (rows, goods, city) => rows.find((row) => row[0] === goods && row[1] === city).slice(4);
const ALL = 2000;

test("expected profit and the chance of loss equal enumeration, where purse, capacity or the market is the limit", () => {
  const rows = reeve("TRADEFINDER", "Akorros", 3000, 170, 2, null, 2, true, 51, 3, null, ALL);
  const trip = { purse: 3000, capacity: 170, offered: 16, shift: 10, guild: true, costs: 51 };
  expect(oddsIn(rows, "silk", "Darokin")).toEqual(bruteForce({ ...trip, base: 1000, weight: 20, buy: -4, sell: 7 }));
  expect(oddsIn(rows, "tea", "Darokin")).toEqual(bruteForce({ ...trip, base: 150, weight: 10, buy: -4, sell: 1 }));
  expect(oddsIn(rows, "salt", "Castellan")).toEqual(bruteForce({ ...trip, base: 100, weight: 75, buy: -2, sell: -2 }));
  expect(oddsIn(rows, "gems", "Freiburg")).toEqual(bruteForce({ ...trip, base: 3000, weight: 0.5, buy: -2, sell: 6 }));
  expect(oddsIn(rows, "pigs", "Bazzan")).toEqual(
    bruteForce({ ...trip, base: 100, weight: 0, buy: 0, sell: 5, fodder: 60 }),
  );
});

test("runs are ranked by expected profit, never end where they began, and leave out goods with no price", () => {
  const rows = reeve("TRADEFINDER", "Akorros", 3000, 170, ...Array(7).fill(null), ALL).slice(1);
  const profits = rows.map((row) => row[4]);
  expect(profits).toEqual([...profits].sort((a, b) => b - a));
  expect(rows.filter(([goods, city]) => city === "Akorros" || goods === "weapons")).toEqual([]);
  expect(rows[0].slice(0, 2)).toEqual(["silk", "Darokin"]);
  expect(reeve("TRADEFINDER", "Akorros", 3000, 170)).toHaveLength(11);
});

test("it carries no more than the buyers of a first week usually take", () => {
  const loads = (to, rules?) =>
    reeve("TRADEFINDER", "Darokin", 1e6, 1e6, null, to, ...Array(5).fill(null), 1, rules)[1][2];
  // Class F: 0, 1, 1, 2, 2 or 3 merchants at 2d4 loads each. One of Darokin's merchants brings up to 24.
  expect([loads("F"), loads("F", house({ "silver.buyers limit sales": "off" }))]).toEqual([7, 24]);
});

test("runs of known distance come first, by profit a day after each day's costs", () => {
  const rules = house({
    "silver.distances.Akorros.Darokin": 900,
    "silver.distances.Akesoli.Akorros": 20,
    "silver.finder daily costs": 10,
  });
  const [headings, ...rows] = reeve("TRADEFINDER", "Akorros", 3000, 170, ...Array(7).fill(null), ALL, rules);
  const timed = rows.filter((row) => row[6]);
  expect([headings.slice(6), rows[0][1], rows[0][6]]).toEqual([["Days", "Profit a day"], "Akesoli", 2]);
  expect(rows.slice(0, timed.length)).toEqual([...timed].sort((a, b) => b[7] - a[7]));
  const [profit, risk] = bruteForce({
    base: 1000,
    weight: 20,
    buy: -2,
    sell: 5,
    purse: 3000,
    capacity: 170,
    offered: 16,
    costs: 500,
  });
  expect(oddsIn(rows, "silk", "Darokin")).toEqual([profit, risk, 50, expect.closeTo(profit / 50, 1)]);
});

test("a purse that buys nothing finds nothing", () => {
  expect(reeve("TRADEFINDER", "Akorros", 1, 170)).toHaveLength(1);
});

test("house-ruled cities, goods and the cap on modifiers are honoured", () => {
  const rules = house({
    "silver.cities.add": "Gullhaven",
    "silver.goods.add": "Amber",
    "silver.goods.amber.price": 700,
    "silver.goods.amber.weight": 2,
    "silver.supply and demand.Akorros.amber": -4,
    "silver.supply and demand.Gullhaven.amber": 9,
    "silver.price modifier cap": 5,
  });
  const [, best] = reeve("TRADEFINDER", "Akorros", 5000, 30, ...Array(8).fill(null), rules);
  expect(best.slice(0, 2)).toEqual(["Amber", "Gullhaven"]);
  expect(best.slice(4)).toEqual(
    bruteForce({ base: 700, weight: 2, buy: -4, sell: 5, purse: 5000, capacity: 30, offered: 16 }),
  );
});
