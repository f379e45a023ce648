import { gullhaven } from "../../../src/books/dominion/ledger/gullhaven";
import { homesOf, levyOf } from "../../../src/books/heard/muster/levies";
import { recruitment } from "../../../src/books/heard/muster/recruit";
import { pageOf } from "../../support/campaign";
import { withRows } from "../../support/gullhaven";

const barony = pageOf(gullhaven("heard"));
const levy = (number, terms = {}, budget = barony) =>
  recruitment(budget, {
    ...{ type: "light footman", race: "human", number },
    levy: { home: homesOf(budget).get("Hex 1"), region: "ordinary", ...terms },
  });

test("Gullhaven's ceilings of 1,412 and 617 are less the natives who serve", () => {
  expect(levyOf(barony, "light footman", "human")).toMatchObject({ pay: 100, rate: 0.16, available: 1412 - 100 });
  expect(levyOf(barony, "heavy horseman", "human")).toMatchObject({ pay: 1000, rate: 0.07, available: 617 });
});

test("spending 60% on overhead by choice raises the rate to 20%", () => {
  const Overrides = [{ Override: "Overhead", Month: "Y1 M10", Amount: 791.07, Reason: "More clerks" }];
  const budget = pageOf(withRows(gullhaven("heard"), { Overrides }));
  expect(levyOf(budget, "light footman", "human").rate).toBeCloseTo(0.2, 6);
});

test("20 footmen cost a bonus of 20, pay of 25 with officers, and their tax", () => {
  // 2.60 less income is 1.82 less net, and 0.91 less overhead.
  expect(levy(20)).toMatchObject({ bonusEach: 100, pay: 2500, other: -91, total: -4591, treasury: 122797 - 4591 });
});

test("20 farmers who become soldiers leave 25 more unfed", () => {
  expect(levy(20).food.short).toBe(1213 + 25);
});

test("a short bonus shrinks the levy, and a threatened region expects less", () => {
  expect(() => levy(500, { bonus: 95 })).toThrow("number: only 429 can be levied");
  expect(() => levy(1, { bonus: 0 })).toThrow("number: none can be levied");
  expect(levy(500, { region: "threatened", roll: 3 }).bonusEach).toBe(25);
});

test("a hex cannot give more people than it has", () => {
  expect(() => levy(901)).toThrow(/^home: it has only 900 people/);
});

test("mercenaries have no ceiling and take no bonus", () => {
  const hired = recruitment(barony, { type: "archer", race: "elf", number: 5000 });
  expect(hired).toMatchObject({ bonusEach: 0, pay: 5000 * 1250, other: 0 });
});
