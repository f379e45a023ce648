import { traitsOf } from "../../../src/books/silver/ledger/events";
import { amountsOf, closes, pageOf, vale } from "../../support/campaign";

const CLASS_D = "basic dock, standard dock, basic drydock, customs house, market, harbor master";
const withPort = (cells, rows = {}, facts = {}) =>
  vale(
    "silver",
    { Economics: 3, ...facts },
    { Holdings: [{ Holding: "Port", Kind: "port", Class: "D", Works: CLASS_D, Dockhands: 20, ...cells }], ...rows },
    { "First year": 1, "First month": 1 },
  );
const portLines = (budget) =>
  Object.fromEntries(Object.entries(amountsOf(budget)).filter(([name]) => /^Port/.test(name)));
const reasons = (draft) => pageOf(draft).warnings.map(({ reason }) => reason);

test("a port posts its fees, upkeep and dockhands with their working, and says that it loses money", () => {
  const budget = pageOf(withPort({}, { Rolls: [{ Roll: "Port", Month: "Y1 M1", Result: 11 }] }));
  expect(portLines(budget)).toEqual({ Port: 132, "Port: upkeep": -115, "Port: dockhands": -100 });
  expect(budget.lines[0].working()).toBe("2 throughput × 6 for class D × 11 rolled on 3d6");
  expect(budget.warnings.map(({ reason }) => reason)).toEqual(["this port loses money: it takes 132 and costs 215."]);
});

test("customs, pilotage and warehouse rents are typed, and patrols are paid by the day", () => {
  const Works = `${CLASS_D}, warehouse, warehouse, customs enforcement`;
  const port = { Works, Customs: 200, Pilotage: 30, "Warehouse use": 0.05, "Patrol vessels": 2 };
  expect(portLines(pageOf(withPort(port)))).toEqual({
    Port: 151.2,
    "Port: customs": 240,
    "Port: pilotage": 30,
    "Port: warehouses": 1400,
    "Port: upkeep": -245,
    "Port: dockhands": -100,
    "Port: patrols": -56,
  });
});

test("a port that lacks what its class needs still earns, with a warning for each lack", () => {
  const troops = { Forces: [{ Force: "Guard", Troops: "light footman", Number: 30 }] };
  expect(reasons(withPort({ Class: "C", Dockhands: 15 }, troops))).toEqual([
    "a class C port also needs: deep dock, full drydock, warehouse complex and merchant guild hall.",
    "a class C port needs 5 more.",
    "a class C port needs 20 more troops in garrison.",
  ]);
});

test("a blockade stops all takings at once, and costs a lasting point of Economics a month after the first", () => {
  const port = { Customs: 50, "Blockade from": "Y1 M2", "Blockade until": "Y1 M4" };
  const months = closes(withPort(port, {}, { Economics: 5 }), 6).map(({ budgets }) => portLines(budgets[0]));
  expect(months.map((lines) => lines.Port)).toEqual([210, undefined, undefined, undefined, 126, 126]);
  expect(months[1]).toEqual({ "Port: upkeep": -115, "Port: dockhands": -100 });
});

test("Economics never falls below 1, however long the blockade", () => {
  const all = closes(withPort({ "Blockade from": "Y1 M1" }), 8);
  expect(all.flatMap(({ changes }) => changes).filter(({ kind }) => kind === "add")).toHaveLength(2);
});

test("three warehouses put the loss off by months that are rolled once", () => {
  const port = { Works: `${CLASS_D}, warehouse, warehouse, warehouse`, "Blockade from": "Y1 M1" };
  const rolls = { Rolls: [{ Roll: "Port: stores", Month: "Y1 M1", Result: 3 }] };
  const budgets = closes(withPort(port, rolls), 6).map(({ budgets: [budget] }) => budget);
  expect(budgets.map((budget) => traitsOf(budget).economics)).toEqual([3, 3, 3, 3, 3, 2]);
  expect(budgets.map((budget) => budget.rolls.length)).toEqual([1, 0, 0, 0, 0, 0]);
});

test("a sea company earns each month, and below three ships only from its ships", () => {
  const company = { Holding: "Fleet", Kind: "sea company", Income: 900, "Captains' shares": 800, "Port agents": 2 };
  const sailing = (Ships) => vale("silver", {}, { Holdings: [{ ...company, Ships }] });
  expect(amountsOf(pageOf(sailing(3)))).toMatchObject({
    "Fleet: ships": 900,
    "Fleet: fleet percentage": 100,
    "Fleet: port agents": 250,
  });
  expect(pageOf(sailing(2)).totals.Income).toBe(90000);
  expect(reasons(sailing(2))).toEqual(["with so few ships it earns from its ships alone."]);
});
