import { BY_THE_BOOK } from "../../../src/core/house-rules";
import { payrollExcess, salaryBudget } from "../../../src/books/heard/rules/retainers";
import { house, reeve } from "../../support/functions";

const troops = (type, count, { race, native, level, officers }: any = {}) =>
  reeve("TROOPPAY", "heard", type, count, race, null, native, level, officers);

const staff = (role, { level, title, subjects, skill, scores = [], characterClass }: any = {}) =>
  reeve("STAFFPAY", "heard", role, level, title, subjects, skill, scores[0], scores[1], scores[2], characterClass);

describe("troops", () => {
  test("a native footman earns 1 gp and a mercenary 2", () => {
    expect([troops("light foot", 1, { native: "yes" }), troops("light foot", 1)]).toEqual([1, 2]);
  });

  test("a second-level elven archer costs 100, or 50 as a native", () => {
    expect([false, true].map((native) => troops("archer", 1, { race: "elf", level: 2, native }))).toEqual([100, 50]);
  });

  test("level 0 gets a quarter of mercenary pay, native or not", () => {
    expect([false, true].map((native) => troops("light foot", 10, { level: "none", native }))).toEqual([5, 5]);
  });

  test("Gullhaven's garrison costs 370 under Silver, and 231.25 as natives with officers under Heard", () => {
    const garrison = Object.entries({ "light foot": 40, "heavy foot": 30, archers: 20, "light horse": 10 });
    const total = (pay) => garrison.reduce((sum, [type, count]) => sum + pay(type, count), 0);
    expect(total((type, count) => reeve("TROOPPAY", "silver", type, count))).toBe(370);
    expect(total((type, count) => troops(type, count, { native: true, officers: true }))).toBe(231.25);
  });

  test("war doubles pay under both books, since Heard borrows Silver's prices", () => {
    expect(["silver", "heard"].map((book) => reeve("TROOPPAY", book, "archer", 10, null, true))).toEqual([100, 100]);
  });

  test("troops that nobody offers are refused", () => {
    expect(() => troops("heavy horse", 1, { race: "goblin" })).toThrow(/^race: /);
  });

  test("equipment is cheaper from 100 items or 2,000 gp", () => {
    expect(["borderland", "rural", "city"].map((land) => reeve("EQUIPMENTCOST", 10, 100, land))).toEqual([
      750, 500, 250,
    ]);
    expect(reeve("EQUIPMENTCOST", 10, 99, "city")).toBe(990);
    expect(reeve("EQUIPMENTCOST", 250, 8, "city")).toBe(500);
  });
});

describe("retainers", () => {
  test.each([
    ["alchemist", { skill: 15 }, 50],
    ["armorer", { skill: 12 }, 8],
    ["animal trainer", { skill: 5 }, 5],
    ["reeve", { skill: 12 }, 40],
    ["navigator", { skill: 10 }, 30],
    ["prospector", {}, 25],
    ["mage", { level: 4, scores: [16] }, 320],
    ["seneschal", { scores: [12, 12, 12] }, 360],
    ["sea captain", {}, 315],
    ["spy", { level: 3, scores: [14] }, 42],
    ["rower", {}, 0.1],
    ["sailor", {}, 1],
    ["mercenary sailor", {}, 2],
  ])("%s with %j earns %d gp", (role, ratings, pay) => {
    expect(staff(role, ratings)).toBe(pay);
  });

  test("a class earns its own rate where that is higher", () => {
    const classes = ["goblin", "thief", "dwarf", "cleric", "wizard", "aranea"];
    const pay = classes.map((characterClass) => staff("chaplain", { level: 2, scores: [10], characterClass }));
    expect(pay).toEqual([25, 40, 60, 80, 100, 120]);
  });

  test("salaries rise with the ruler's title, and a king's with his subjects", () => {
    const titles = ["viscount", "countess", "marquis", "duke", "archduke", "prince", "emperor"];
    expect(titles.map((title) => staff("alchemist", { title }))).toEqual([55, 60, 70, 80, 100, 100, 500]);
    const kings = [500000, 500001, 3000000, 3000001].map((subjects) => staff("alchemist", { title: "king", subjects }));
    expect(kings).toEqual([200, 300, 300, 500]);
  });

  test("overhead of 659.23 covers a payroll of 395.54, and only the rest is charged", () => {
    expect(salaryBudget(65923, BY_THE_BOOK)).toBe(39554);
    expect([36000, 40000].map((payroll) => payrollExcess(payroll, 65923, BY_THE_BOOK))).toEqual([0, 446]);
  });

  test("a house rule adds a job", () => {
    const rules = house({ "heard.retainers.add": "jester", "heard.retainers.jester.pay": 3 });
    expect(reeve("STAFFPAY", "heard", "Jester", ...Array(8).fill(null), rules)).toBe(3);
  });
});
