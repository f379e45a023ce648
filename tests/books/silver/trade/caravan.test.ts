import { BY_THE_BOOK } from "../../../../src/core/house-rules";
import { tornadoLoss } from "../../../../src/books/silver/rules/trade/travel";
import { reeve } from "../../../support/functions";

const load = (...args) => Object.fromEntries(reeve("CARAVANLOAD", ...args));
const pace = (...args) => load(...args)["Miles a day on a trail"];
const miles = (...args) => reeve("CARAVANMILES", ...args);
const journey = (days, ...more) => reeve("CARAVANJOURNEY", 18, "good road", days, ...more).slice(1);
const HORSES = [["draft horses", 3]];

test("the wagon counts against the team: full speed to the first figure, half to the second, then nothing", () => {
  const two = [["draft horse", 2]];
  expect([100, 100.5, 250, 251].map((hwt) => pace(two, "medium wagon", hwt))).toEqual([18, 9, 9, 0]);
});

test("a wagon holds no more than its capacity, and one too heavy for its team stands still", () => {
  expect([100, 101].map((hwt) => pace([["oxen", 4]], "horse cart", hwt))).toEqual([12, 0]);
  expect(pace("mule", "large wagon")).toBe(0);
});

test("with no wagon animals carry packs, and the slowest sets the pace", () => {
  const train = [
    ["camel", 2],
    ["porter", 5],
  ];
  expect(load(train)).toMatchObject({
    "Miles a day on a trail": 18,
    "Room at full speed": 90,
    "Room at half speed": 180,
  });
});

test("pack animals may walk beside a wagon", () => {
  expect(load([...HORSES, ["mule", 2, "yes"]], "medium wagon")["Room at full speed"]).toBe(235);
});

test("a roof doubles the wagon's price, quarters halve its room and a compartment hides a fifth", () => {
  expect(load(HORSES, [["medium wagon", 1, "roof"]]).Price).toBe(120 + 700);
  expect(load(HORSES, [["medium wagon", 1, "living quarters, secret compartment, canvas cover"]])).toMatchObject({
    Price: 120 + 350 + 220,
    "Room at full speed": 125,
    "Room at half speed": 200,
    "Hidden room": 40,
  });
});

test("an elephant eats 2 SP a day in town and retires 2 times in 100", () => {
  expect(reeve("CARAVANCOSTS", "elephant", null, 0, 500, 9, 3).at(-1)).toEqual(["Total", 6]);
  expect(load("elephant")["Animals retiring in six months"]).toBe(0.02);
});

test("Akorros to Darokin takes five days of 27, 24, 20, 22 and 27 miles, with one mishap", () => {
  const days = journey([
    [12, 40],
    [90, 30],
    [98, 64],
    [20, 70],
    [35, 10],
  ]);
  expect(days.map((day) => day.slice(1, 6))).toEqual([
    ["clear", "clear", 27, 27, 0],
    ["light rain", "clear", 24, 51, 0],
    ["heavy rain", "rough", 20, 71, 0],
    ["clear", "muddy", 22, 93, 1],
    ["partly cloudy", "clear", 27, 120, 0],
  ]);
});

test("dry days take wetness down to 0 and no further", () => {
  expect(
    journey([
      [1, 1],
      [1, 1],
      [1, 66],
      [90, 1],
      [1, 61],
      [1, 64],
      [1, 65],
    ]).map((day) => day[2]),
  ).toEqual(["clear", "clear", "rough", "clear", "rough", "rough", "clear"]);
});

test("terrain multiplies before weather subtracts, and a day is never negative", () => {
  expect([miles(18, "hills", 90, 1), miles(6, "swamp", 100, 100)]).toEqual([10.5, 0]);
});

test("climate shifts the weather roll, even off the ends of the table", () => {
  const inClimate = (roll, climate) => miles(18, "trail", roll, 1, 0, climate);
  expect([inClimate(5, "dry"), inClimate(60, "dry"), inClimate(99, "wet")]).toEqual([18, 18, 13]);
});

test("pushing through a storm saves miles and risks mishaps, and snow doubles only rain", () => {
  const days = journey([
    [68, 1],
    [68, 1, null, "yes"],
    [72, 1, null, "yes"],
    [90, 1, null, null, "yes"],
    [68, 1, null, null, "yes"],
  ]);
  expect(days.map((day) => [day[3], day[6]])).toEqual([
    [22, 0],
    [24, 1],
    [20, 3],
    [21, 0],
    [22, 0],
  ]);
});

test("nothing moves in a severe thunderstorm, whatever the merchant knows", () => {
  expect(miles(48, "good road", 74, 1, 0, null, true, false, 15, "quicken pace, resist climate")).toBe(0);
});

test("a tornado strikes 5% of those who take cover and 20% of those who do not, and destroys 55% to all", () => {
  expect(
    journey([
      [75, 1],
      [75, 1, null, "yes"],
    ]).map((day) => [day[3], day[7]]),
  ).toEqual([
    [17, 0.05],
    [27, 0.2],
  ]);
  expect([1, 10].map((roll) => tornadoLoss(roll, BY_THE_BOOK))).toEqual([0.55, 1]);
});

test("a volatile day averages four more rolls, passing over any that is volatile again", () => {
  const volatile = (rolls) => journey([[63, 1, null, null, null, rolls]])[0][3];
  expect(volatile("10, 62, 58, 90, 100")).toBe(27 - (0 + 1 + 3 + 5) / 4);
  expect(() => volatile("10, 62, 58, 90")).toThrow(/^days: day 1: a volatile day takes 4 more rolls/);
});

test("Ignore Road at level 3 cancels 3 miles, Resist Climate does so for weather, and Quicken Pace adds 2 a level", () => {
  const using = (ability, level) => miles(18, "trail", 100, 80, 0, null, false, false, level, ability);
  expect([using(null, 3), using("ignore road", 3), using("ignore road", 9)]).toEqual([8, 11, 13]);
  expect([using("resist climate", 2), using("quicken pace", 8)]).toEqual([10, 24]);
});

test("with no dice a day is the exact average", () => {
  // Weather, volatile aside: 20 + 5 + 25 + 30 + 27 + 10 + 20 + 30 + 25 miles lost over 95 rolls.
  expect(miles(18, "good road", null, 1)).toBeCloseTo(27 - 192 / 95, 9);
  expect(miles(18, "good road", 1)).toBeCloseTo(27 - (20 + 75 + 100) / 100, 9);
});
