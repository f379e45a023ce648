import { BOOKS } from "../../../src/edition";
import { amountsOf, pageOf, vale } from "../../support/campaign";
import { closeMonth } from "../../../src/ledger/close/close";
import { addEvent, drawPrompt, EVENT_TABLE, readPrompts } from "../../../src/books/kingdom/ledger/event-table";
import { addLand, cancelOrder, makeVassal, orderAwaited, promote } from "../../../src/books/kingdom/ledger/orders";
import { setCell } from "../../../src/ledger/tables/changes";
import { turnOf } from "../../../src/books/kingdom/ledger/turn";
import { tablesIn, withChanges } from "../../../src/ledger/reader/read";

const start = () => pageOf(vale("kingdom", {}, { Hexes: [{ Hex: "Moor", Count: 3, Terrain: "hills" }] }));
const after = (budget, changes) => closeMonth(withChanges(budget.campaign, changes)).budgets;
const CONQUEST = { name: "Fen", hexes: 25, level: "settled", settlement: { name: "Reed", level: "village" } };

test("promoting some of a row's hexes gives them a row of their own", () => {
  const budget = start();
  const [next] = after(budget, promote(budget, turnOf(budget).lands[0], 1));
  expect(next.domain.hexes.map(({ Hex, Count, Terrain, Order }) => [Hex, Count, Terrain, Order])).toEqual([
    ["Moor", 2, "hills", undefined],
    ["Moor 2", 1, "hills", "promote"],
  ]);
  expect(() => promote(budget, turnOf(budget).lands[0], 4)).toThrow(/^count: /);
});

test("a conquest is annexed at a price, or made a vassal for nothing", () => {
  const budget = start();
  expect(amountsOf(after(budget, addLand(budget, CONQUEST, "annex"))[0])).toEqual({
    "Annexed hexes": -2,
    "Annexed settlements": -5,
  });
  expect(after(budget, makeVassal(budget, CONQUEST)).map(amountsOf)).toEqual([
    { "Tribute from Fen": 1 },
    { Taxes: 11, Tribute: -1 },
  ]);
  expect(() => addLand(budget, { ...CONQUEST, name: "moor" }, "annex")).toThrow(/^name: "moor" is already on the list/);
});

test("a claim that is taken back costs nothing and adds no land", () => {
  const budget = start();
  const [claimed] = after(budget, addLand(budget, { name: "Shore", hexes: 2, level: "wilderness" }, "claim"));
  const [cancelled] = after(claimed, cancelOrder(claimed, turnOf(claimed).lands[1]));
  expect([amountsOf(cancelled), cancelled.changes, turnOf(cancelled).scores.controlDC]).toEqual([{}, [], 3]);
});

const cancel = (budget, name) =>
  after(
    budget,
    cancelOrder(
      budget,
      turnOf(budget).lands.find((land) => land.name === name),
    ),
  )[0];

test("an annexation that is taken back can be made again at its own price", () => {
  const [annexed] = after(start(), addLand(start(), { ...CONQUEST, hexes: 40 }, "annex"));
  const waiting = cancel(cancel(annexed, "Fen"), "Reed");
  const again = turnOf(waiting).lands.flatMap((land) =>
    orderAwaited(land) ? setCell(land.row, "Order", orderAwaited(land)!) : [],
  );
  expect([amountsOf(waiting), amountsOf(after(waiting, again)[0])]).toEqual([
    {},
    { "Annexed hexes": -2, "Annexed settlements": -5 },
  ]);
});

test.each([
  ["Moor", "Moor 2"],
  ["Moor 2", "Moor"],
])("hexes that were split off rejoin their row when the promotions of %s and %s are taken back", (first, second) => {
  const budget = start();
  const [split] = after(budget, promote(budget, turnOf(budget).lands[0], 1));
  const [both] = after(split, promote(split, turnOf(split).lands[0], 2));
  const rows = ({ domain }) => domain.hexes.map(({ Hex, Count, Order }) => [Hex, Count, Order]);
  for (const cancelled of [cancel(split, "Moor 2"), cancel(cancel(both, first), second)])
    expect(rows(cancelled)).toEqual([["Moor", 3, undefined]]);
});

describe("the event table", () => {
  const prompts = (...rows) => {
    const { tables } = tablesIn(BOOKS, [{ grid: [["Event", "Weight", "Cost", "Unrest"], ...rows], spec: EVENT_TABLE }]);
    return readPrompts(tables.get(EVENT_TABLE)!, start().domain.reading);
  };

  test("draws by weight, and never a row whose weight is none", () => {
    const table = prompts(["Never", "none"], ["Calm", 2], ["Fire", ""]);
    const drawn = (face) => drawPrompt(table, ({ sides }) => (sides === 3 ? face : NaN)).Event;
    expect([1, 2, 3].map(drawn)).toEqual(["Calm", "Calm", "Fire"]);
    expect(() => drawPrompt(prompts(["Never", "none"]), () => 1)).toThrow(/nothing to draw/);
  });

  test("names a cell that it cannot read", () => {
    expect(() => prompts(["Fire", "often"])).toThrow(
      /^Kingdom events, 1st row under the header \(event "Fire"\), Weight: /,
    );
  });

  test("the same event can strike twice in a turn", () => {
    const [fire] = prompts(["Fire", 1, 3, 1]);
    const budget = start();
    const [once] = after(budget, [addEvent(budget, fire)]);
    const [twice] = after(once, [addEvent(once, fire)]);
    expect([amountsOf(twice), twice.monthCells.Unrest]).toEqual([{ Fire: -3, "Fire 2": -3 }, 2]);
  });
});
