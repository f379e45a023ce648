import { house, reeve } from "../support/functions";

/** The figure beside a label in a spill. */
const beside = (label, spill) => spill.find((row) => row[0] === label)?.at(-1);
const ability = (name, level, label) => beside(label, reeve("MERCHANTABILITY", name, level));

// Each book's own worked examples, typed as a GM would type them.
test.each<[string, () => unknown, unknown]>([
  ["Silver: 50 families", () => beside("Income base", reeve("DEMESNE", 50)), 250],
  ["Silver: artisans of 1,000 townsfolk", () => reeve("ARTISANS", 1000), 25],
  ["Silver: a year's savings from 13,000", () => 12 * beside("Savings", reeve("BUDGETSHARES", 13000)), 3588],
  ["Silver: the military share of 13,000", () => beside("Military", reeve("BUDGETSHARES", 13000)), 4420],
  [
    "Silver: the shares of 10,000, which leave 20",
    () => reeve("BUDGETSHARES", 10000).map((row) => row[2]),
    [2000, 1000, 3400, 2450, 900, 230, 20],
  ],
  [
    "Silver: Governance 2 and 5 are two grades of graft apart, not the 30% that the book claims",
    () => [2, 5].map((at) => beside("Cost", reeve("STRONGHOLDPLAN", 1000, null, null, null, null, "emperor", at))),
    [1300, 1100],
  ],
  [
    "Silver: 50,000 people, who pay 10,000 only by the family",
    () =>
      ["person", "family"].map((unit) =>
        reeve("HEADTAX", "silver", "rural", 50000, null, house({ "silver.rural tax unit": unit })),
      ),
    [50000, 10000],
  ],
  [
    "Silver: 4,500 hires about 540 men at the average human pay, not the book's 250",
    () => {
      const pay = reeve("RULETABLE", "silver", "troops")
        .map((row) => row[1])
        .filter((each) => typeof each === "number");
      return Math.floor(4500 / (pay.reduce((all, each) => all + each) / pay.length));
    },
    543,
  ],
  ["Silver: Ignore Road at level 3", () => ability("Ignore Road", 3, "Miles of road penalty ignored"), 3],
  ["Silver: Resist Climate's animals", () => ability("Resist Climate", 5, "Pack animals covered"), 25],
  ["Silver: Resist Climate's wagons", () => ability("Resist Climate", 5, "Or wagons covered"), 10],
  ["Silver: Quicken Pace at level 8", () => ability("Quicken Pace", 8, "Miles added to the day"), 16],
  ["Silver: three knights for three months", () => reeve("SCUTAGE", 3, 3), 180],

  ["Heard: a borderland family", () => reeve("HEADTAX", "heard", "borderland", 5), 0.25],
  ["Heard: ten peasants", () => reeve("HEADTAX", "heard", "rural", 10), 1],
  ["Heard: a native footman", () => reeve("TROOPPAY", "heard", "light footman", 1, null, null, true), 1],
  ["Heard: a mercenary footman", () => reeve("TROOPPAY", "heard", "light footman", 1), 2],
  [
    "Heard: a second-level elf archer, hired and native",
    () => [false, true].map((native) => reeve("TROOPPAY", "heard", "archer", 1, "elf", null, native, 2)),
    [100, 50],
  ],
  ["Heard: officers", () => reeve("TROOPPAY", "heard", "normal man", 100, null, null, null, null, true), 125],
  ["Heard: two oases", () => 2 * reeve("HEXPEOPLE", "heard", "borderland", "desert", "oasis"), 300],
  ["Heard: with a trail", () => 2 * reeve("HEXPEOPLE", "heard", "borderland", "desert", "oasis, trail"), 400],
  ["Heard: the oasis's density", () => Math.floor(reeve("POPULATIONDENSITY", 350, 2)), 3],
  ["Heard: a hex's 56 square miles", () => reeve("POPULATIONDENSITY", 56, 1), 1],
  [
    "Heard: ten more desert hexes",
    () => reeve("POPULATIONDENSITY", 350 + 10 * reeve("HEXPEOPLE", "heard", "wilderness", "desert"), 12).toFixed(1),
    "0.6",
  ],
  ["Heard: provosts", () => [2800, 2801].map((people) => reeve("PROVOSTS", people)), [1, 2]],
  ["Heard: 300 farmers", () => reeve("FOODBALANCE", 300, 0), 75],
  ["Heard: 150 farmers and 50 troops", () => reeve("FOODBALANCE", 150, 50), -13],
  ["Heard: the oasis's growth", () => reeve("POPULATIONGROWTH", "borderland", 300, 250), 24],
  ["Heard: a new village", () => reeve("NEWVILLAGES", 250, 9000, 0, 20, 3).map((row) => row[1]), [50, 1, 50]],
  ["Heard: mines in mountains", () => reeve("MINECHANCE", "mountains", 120), 1.2],
  ["Heard: mines in hills", () => reeve("MINECHANCE", "hills", 40), 0.2],
  ["Heard: mines in clear land", () => reeve("MINECHANCE", "clear", 20), 0.02],
  ["Heard: a dwarf's search", () => [true, false].map((is) => reeve("MINECHANCE", "mountains", 20, is)), [0.3, 0.2]],
  ["Heard: a great hall", () => reeve("ROOMSIZE", "great hall", 10), 1000],
  ["Heard: a guardroom", () => reeve("ROOMSIZE", "guardroom", 3), 110],
  ["Heard: a mess hall", () => reeve("ROOMSIZE", "mess hall", 30), 650],
  ["Heard: kitchens", () => [10, 100].map((people) => reeve("ROOMSIZE", "kitchen", people)), [160, 250]],
  ["Heard: a smithy", () => reeve("ROOMSIZE", "smithy", 100), 650],
  ["Heard: stores", () => ["cellar", "granary"].map((room) => reeve("ROOMSIZE", room, 150)), [6000, 3000]],
  ["Heard: a cistern", () => reeve("CISTERNDAYS", 100, 30), 3],
  ["Heard: its 250 gallons, not 224", () => reeve("CISTERNDAYS", 1, 30), 333],
  ["Heard: a baron's household", () => reeve("HOUSEHOLD", "baron", 13, 100), 138],
  ["Heard: breaching a keep", () => reeve("BREACH", 2500, 60, "keep"), 42],
  ["Heard: breaching a wall", () => [5, 10].map((feet) => reeve("BREACH", 500, 100, "wall", feet)), [20, 40]],
  ["Heard: dues and overhead", () => [reeve("NETINCOME", 10000), reeve("OVERHEAD", 7000)], [7000, 4200]],
  ["Heard: Mooria's levy", () => ["55%", "60%"].map((share) => reeve("LEVYRATE", share)), [0.18, 0.2]],
  ["Heard: Mooria's cavalry", () => reeve("LEVYRATE", "60%", 20), 0.01],
  ["Heard: a short and a doubled bonus", () => [-0.1, 1].map((by) => reeve("LEVYRATE", "80%", 1, by)), [0.08, 0.38]],
  ["Heard: hunting", () => beside("Fed by hunting", reeve("ARMYSUPPLY", 100, "wilderness")), 80],

  ["Kingdom: Economy 200", () => reeve("KINGDOMTAX", 200), 40],

  ["Crafts: plate's value", () => reeve("COINS", "crafts", 46, "gn", "sp"), 3680],
  ["Crafts: its materials", () => reeve("CRAFTMATERIALS", "crafts", "46 gn"), 1840],
  ["Crafts: its rates", () => [13, 18, 2].map((roll) => reeve("CRAFTRATE", "grand master", roll)), [120, 200, 60]],
  ["Crafts: its days", () => [13, 18, 2].map((roll) => reeve("CRAFTDAYS", 3680, "grand master", roll)), [31, 19, 62]],
  ["Crafts: knight's supplies in skilled hands", () => reeve("USEODDS", "knight", "skilled", 1), 1],
  [
    "Crafts: the three options of T7 supplies",
    () => [1, 2, 3].map((tiers) => beside("Bonus", reeve("TREATCONDITION", 7, "master", 4, 10, tiers))),
    [6, 4, 2],
  ],
  [
    "Crafts: spare tiers heal by their own dice",
    () => [1, 2, 3, 4, 5, 6, 7].map((spare) => beside("Health", reeve("TREATINJURIES", 7, 7 - spare))),
    [3, 4, 5, 10.5, 18, 27.5, 39],
  ],
  [
    "Crafts: scribe supplies",
    () => [1, 4, 12, 21, 30].map((magan) => beside("Supplies", reeve("SCROLLPLAN", magan))),
    [1, 16, 144, 441, 900],
  ],

  ["Adventuring: coin weights", () => [reeve("COINWEIGHT", 200, "cp"), reeve("COINWEIGHT", 2, "gbar")], [1, 1]],
  ["Adventuring: gold for a meal", () => reeve("EXCHANGE", "10 cp", "wrong coin", 4), 1.12],
  ["Adventuring: a maintenance score", () => reeve("MAINTENANCESCORE", 1, 0, 0), 1],
  ["Adventuring: ten builders", () => reeve("BUILDDAYS", 10000, 10), 40],
])("%s", (_, figure, printed) => {
  expect(figure()).toEqual(printed);
});

test("a large town makes one hex suburban, and a great city seven", () => {
  expect([4999, 5000, 99_999, 100_000].map((people) => reeve("SUBURBHEXES", people))).toEqual([0, 1, 1, 7]);
});

test("a house rule moves the roll that earns a production rate", () => {
  const rules = house({ "crafts.production rolls.roll 14": 13 });
  expect([12, 13].map((roll) => reeve("CRAFTRATE", "grand master", roll, null, rules))).toEqual([120, 160]);
});

test("a house rule changes the text's price for promoting a hex", () => {
  const rules = house({ "kingdom.hex promotion": "5 BP", "kingdom.hex promotion in text": 8 });
  expect(beside("Cost (BP)", reeve("KINGDOMPROMOTION", "wilderness", "settled", rules))).toBe(16);
});

test("Silver's head tax goes by the place and the tax level", () => {
  const places = ["wilderness", "settled", "suburb", "village", "small town", "large town", "city"];
  expect(places.map((place) => reeve("HEADTAX", "silver", place, 100, "low"))).toEqual([50, 50, 15, 5, 15, 20, 25]);
});

test("an event gives its chance only where a house rule asks for the second roll", () => {
  const chance = (rules?) => beside("Chance that it happens", reeve("DOMAINEVENT", "natural", 63, null, rules));
  expect([chance(), chance(house({ "silver.event chance": "second roll" }))]).toEqual([undefined, 0.8]);
});

test("a house rule cannot take a trait past the 6 that Domains holds", () => {
  expect(() => reeve("DEMESNESIZE", 10, house({ "silver.trait.economics.most": 7 }))).toThrow(/^houseRules: .*6/);
});
