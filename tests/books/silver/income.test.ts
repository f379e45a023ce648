import { BOOKS } from "../../../src/edition";
import { BY_THE_BOOK as book, HouseRules } from "../../../src/core/house-rules";
import { landOf } from "../../../src/core/land";
import { budgetShares, isQuickMode, liegeShare, tithe } from "../../../src/books/silver/rules/budget";
import { fishersIncome } from "../../../src/books/silver/rules/fishing";
import { mineIncome } from "../../../src/books/silver/rules/mines";
import { familiesOf, hexPeople } from "../../../src/books/silver/rules/people";
import { staffPay } from "../../../src/books/silver/rules/staff";
import { ruralTax, urbanTax } from "../../../src/books/silver/rules/tax";
import { commerceRolls, heldTrait, traitDiceFactor } from "../../../src/books/dominion/rules/traits";
import { armorersNeeded, mercenaryPay, smithsNeeded, troopPay } from "../../../src/books/dominion/rules/troops";

const house = (rules) => HouseRules.of(BOOKS, [Object.entries<any>(rules).map(([key, value]) => ({ key, value }))]);

describe("hex people", () => {
  test.each<any>([
    ["rural", "plains", ["coast", "road"], 700],
    ["rural", "plains", ["river", "coast"], 600],
    ["rural", "plains", ["light forest", "trail"], 500],
    ["borderland", "plains", ["coast", "trail"], 275],
    ["borderland", "hills", ["road"], 225],
    ["borderland", "hills", ["light forest"], 150],
    ["borderland", "hills", ["trail"], 200],
    ["wilderness", "swamp", ["coast"], 20],
    ["wilderness", "mountains", ["heavy forest"], 0],
    ["rural", "plains", ["road", "trail"], 600],
    ["rural", "heavy forest", ["light forest"], 400],
    ["rural", "swamp", ["jungle"], 400],
    ["borderland", "desert", [], 150],
    ["suburban", "plains", [], 500],
  ])("%s %s with %j holds %d", (category, terrain, features, people) => {
    expect(hexPeople(landOf(category, terrain, features), book)).toBe(people);
  });

  test("families are whole", () => expect(familiesOf(8129, book)).toBe(1625));
});

describe("head taxes", () => {
  const towns = (rules) => urbanTax(1800, "small town", "medium", rules) + urbanTax(600, "village", "medium", rules);

  test("each person pays 1 SP, or each family by the switch", () => {
    expect(ruralTax(4570, "medium", book)).toBe(4570_00);
    expect(ruralTax(4570, "medium", house({ "silver.rural tax unit": "family" }))).toBe(914_00);
  });

  test("towns pay as printed, or tenfold by the switch, which leaves farmers alone", () => {
    const tenfold = house({ "silver.urban rates": "x10" });
    expect([towns(book), towns(tenfold)]).toEqual([600_00, 6000_00]);
    expect(ruralTax(100, "medium", tenfold)).toBe(100_00);
    expect(urbanTax(500, "suburban", "medium", book)).toBe(150_00);
  });

  test("the tax level scales both", () => {
    expect([ruralTax(100, "low", book), urbanTax(100, "city", "high", book)]).toEqual([50_00, 75_00]);
  });
});

test("fishers earn a tenth a head, by season", () => {
  const seasons = [undefined, "spring", "summer", "autumn", "winter"] as const;
  expect(seasons.map((season) => fishersIncome(750, season, book))).toEqual([75_00, 112_50, 75_00, 90_00, 37_50]);
});

test("a leased mine pays a quarter", () => expect(mineIncome("iron", "average", true, book)).toBe(300_00));

test("traits are held to 1–6, and Criminal to 0–6", () => {
  expect([heldTrait("culture", 0, book), heldTrait("criminal", -1, book), heldTrait("governance", 9, book)]).toEqual([
    1, 0, 6,
  ]);
});

test("commerce rolls only by the switch, and then scales by the roll over its average", () => {
  expect([commerceRolls(book), commerceRolls(house({ "silver.trait dice": "all commerce" }))]).toEqual([false, true]);
  expect([traitDiceFactor(4, 21), traitDiceFactor(4, undefined)]).toEqual([1.5, 1]);
});

describe("dues and shares", () => {
  test("vassals' money bears the liege's share but no tithe", () => {
    expect([liegeShare(20000_00, 1459_40, book), tithe(20000_00, book)]).toEqual([4291_88, 2000_00]);
  });

  test("Gullhaven's targets in its first month", () => {
    expect(budgetShares(7297_00, "medium", book).map(({ amount }) => amount)).toEqual([
      2480_98, 1787_77, 656_73, 167_83, 14_59,
    ]);
  });

  test("construction absorbs a change of military priority", () => {
    const shares = (priority) => budgetShares(100, priority, book).map(({ share }) => share);
    expect(shares("low")).toEqual([0.17, 0.415, 0.09, 0.023, 0.002]);
    expect(shares("high")).toEqual([0.5, 0.085, 0.09, 0.023, 0.002]);
  });

  test("quick mode is off by default, and banks 2.5%", () => {
    expect([isQuickMode(book), isQuickMode(house({ "silver.budget mode": "quick" }))]).toEqual([false, true]);
    const banked = budgetShares(10000_00, "medium", book).filter(({ spent }) => !spent);
    expect(banked.map(({ amount }) => amount)).toEqual([230_00, 20_00]);
  });
});

describe("troops and staff", () => {
  test("Gullhaven's garrison costs 370, and twice that in war", () => {
    const garrison = Object.entries({ "light foot": 40, "heavy foot": 30, archers: 20, "light horse": 10 });
    const pay = (atWar) =>
      garrison.reduce((total, [type, count]) => total + troopPay(type, "human", count, atWar, book), 0);
    expect([pay(false), pay(true)]).toEqual([370_00, 740_00]);
  });

  test("heavy goblins cost half a coin, and a dash means that there are none", () => {
    expect(mercenaryPay("heavy footman", "goblin", book)).toBe(50);
    expect(() => mercenaryPay("longbowman", "elf", book)).toThrow("no elf longbowman for hire. Use human");
  });

  test("a table can add a troop type", () => {
    expect(
      mercenaryPay("pikeman", "dwarf", house({ "silver.troops.add": "pikeman", "silver.troops.pikeman.dwarf": 7 })),
    ).toBe(7_00);
  });

  test("armorers round up, and a garrison has one smith", () => {
    expect([0, 50, 51].map((troops) => [armorersNeeded(troops, book), smithsNeeded(troops, book)])).toEqual([
      [0, 0],
      [1, 1],
      [2, 1],
    ]);
  });

  test("a magist costs 250 more for each level past 9", () => {
    expect([0, 9, 14].map((level) => staffPay("magist", level, 0, book))).toEqual([3000_00, 3000_00, 4250_00]);
  });

  test("one of each official costs 20,900, with the herald at 400", () => {
    const officials =
      "seneschal,guard captain,magistrate,magist,sage,engineer,castellan,steward,chaplain,herald,reeve,artillerist";
    expect(officials.split(",").reduce((total, role) => total + staffPay(role, 0, 0, book), 0)).toBe(20900_00);
  });

  test("one house rule pays officials a tenth below size 6, and leaves specialists alone", () => {
    const rules = house({ "silver.small domain pay": "10%" });
    expect([staffPay("reeve", 0, 5, rules), staffPay("reeve", 0, 6, rules), staffPay("armorer", 0, 5, rules)]).toEqual([
      50_00, 500_00, 100_00,
    ]);
  });
});
