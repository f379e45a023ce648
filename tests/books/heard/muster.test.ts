import { gullhaven } from "../../../src/books/dominion/ledger/gullhaven";
import { levyOf } from "../../../src/books/heard/muster/levies";
import { foodOf } from "../../../src/books/dominion/ledger/hunger";
import { payrollOf } from "../../../src/books/dominion/ledger/payroll";
import { readDraft } from "../../../src/edition/drafts";
import { ORDERS } from "../../../src/ledger/actions/orders-table";
import { actionNamed } from "../../../src/ledger/actions/catalogue";
import { changesFor } from "../../../src/ledger/forecast/what-if";
import { planOrder } from "../../../src/ledger/sharing/orders";
import { looseRow } from "../../../src/ledger/tables/changes";
import { tryAction } from "../../support/actions";
import { pageOf } from "../../support/campaign";
import { withRows } from "../../support/gullhaven";

const barony = pageOf(gullhaven("heard"));
const campaign = readDraft(gullhaven("heard"));
const levy = (Number, terms = {}) =>
  tryAction(campaign, "recruit", { Troops: "light footman", Number, "Raised from": "1", ...terms });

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
  expect(levy(20)).toMatchObject({
    lines: { "Light footman: bounty": -20, "Troop pay": -25, Overhead: 0.91 },
    balance: -4591,
    people: -20,
    troops: 20,
  });
});

test("20 farmers who become soldiers leave 25 more unfed", () => {
  const { after }: any = levy(20);
  expect(foodOf(after, payrollOf(after)).short).toBe(1213 + 25);
});

test("a short bonus shrinks the levy, and a threatened region expects less", () => {
  expect(() => levy(500, { Bounty: 0.95 })).toThrow("Number: only 429 can be levied");
  expect(() => levy(1, { Bounty: 0 })).toThrow("Number: none can be levied");
  expect(levy(500, { Region: "threatened", rolls: { "Mood of the region": 3 } }).words).toMatch("0.25 gp each");
});

test("a hex cannot give more people than it has", () => {
  expect(() => levy(901)).toThrow(/^Raised from: it has only 900 people/);
});

test("mercenaries have no ceiling and take no bonus", () => {
  const hired = tryAction(campaign, "recruit", { Troops: "archer", Race: "elf", Number: 5000 });
  expect(hired.lines).toEqual({ "Troop pay": -5000 * 12.5 });
});

test("an order and a what-if meet the same limit and pay the same bonus as Muster", () => {
  const order = (Number) =>
    planOrder(looseRow(ORDERS, { Order: "recruit", What: "light footmen", Number, "Raised from": 1 }), 1, campaign);
  expect(order(20)).toMatchObject({ effect: -4591 });
  expect(order(2000)).toMatchObject({ message: expect.stringMatching(/^Number: only 1,312 can be levied/) });
  const action = actionNamed(campaign.domains[0].book, "recruit");
  const from = (place) => ({ action, answers: { Troops: "light footman", Number: 700, "Raised from": place } });
  expect(changesFor(campaign, "Gullhaven", [from(1)])).toMatchObject([{ cells: { Bounty: 1, Native: "yes" } }]);
  expect(() => changesFor(campaign, "Gullhaven", [from(1), from(2)])).toThrow(/can be levied/);
});
