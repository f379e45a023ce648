import { censusOf } from "../../../src/books/dominion/ledger/census";
import { budgetOf } from "../../../src/ledger/budget/budget";
import { afterClose, closeMonth } from "../../../src/ledger/close/close";
import { yearEnd } from "./support";

const mine = (Size) => ({
  Hexes: [{ Hex: "A", Category: "borderland", Terrain: "hills", People: 200 }],
  Settlements: [{ Settlement: "Diggings", Hex: "A", People: 100 }],
  Holdings: [{ Holding: "Pit", Kind: "mine", Hex: "A", Mineral: "gold", Size }],
});
const rolled = (size, rolls) => yearEnd("heard", mine(size), { only: ["mines"], rolls });
const takings = (campaign) =>
  (budgetOf(campaign).budgets[0].lines.find(({ name }) => name === "Pit")?.amount ?? 0) / 100;

test.each([
  [undefined, 800],
  [10, 0],
  [20, 400],
  [21, 800],
  [100, 1200],
])("after a roll of %s an average gold mine earns %d", (roll, income) => {
  expect(takings(rolled("average", { "Pit: depletion": roll }).next)).toBe(income);
});

test("when a mine runs out, some leave and the rest farm and pay tax", () => {
  const { people, next } = rolled("small", { "Pit: depletion": 15, "Pit: people leaving": 25 });
  expect(people).toEqual({ A: 150, Diggings: 75 });
  expect(censusOf(budgetOf(next).budgets[0])).toMatchObject({ miners: 0, farmers: { borderland: 150 } });
});

test("a village left under 50 becomes a ghost town", () => {
  expect(rolled("small", { "Pit: depletion": 1, "Pit: people leaving": 60 }).people).toEqual({ A: 120, Diggings: 0 });
});

test("a major mine that collapses earns nothing for its d12 of months, then reopens", () => {
  let campaign = rolled("major", { "Pit: depletion": 100, "Pit: collapse": 2 }).next;
  const months = [1, 2, 3].map(() => {
    const income = takings(campaign);
    campaign = afterClose(closeMonth(campaign));
    return income;
  });
  expect(months).toEqual([0, 0, 1600]);
});

test("Silver's mines run out only by a house rule", () => {
  const rolls = { "Pit: depletion": 15 };
  const sizeUnder = (rules) =>
    yearEnd("silver", { ...mine("large"), "House rules": rules }, { rolls }).domain.holdings[0].Size;
  expect([sizeUnder([]), sizeUnder([{ Rule: "silver.mine depletion", Value: "on" }])]).toEqual(["large", "average"]);
});
