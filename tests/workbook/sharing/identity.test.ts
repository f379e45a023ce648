import { endDomain, handOver } from "../../../src/ledger/amendments/succession";
import { HOLDINGS } from "../../../src/ledger/campaign/holdings";
import { addRow, removeRow } from "../../../src/ledger/tables/changes";
import { PAYMENTS } from "../../../src/ledger/tables/dated";
import { DOMAINS } from "../../../src/ledger/tables/domains";
import { FORCES } from "../../../src/ledger/tables/forces";
import { PROJECTS } from "../../../src/ledger/tables/projects";
import { HOUSE_RULES } from "../../../src/ledger/tables/settings";
import { previewReopen, reopenMonth } from "../../../src/workbook";
import { withdrawCorrection } from "../../../src/workbook/amendments/correct";
import { renameEverywhere } from "../../../src/workbook/amendments/rename";
import { acceptOrder, ordersIn } from "../../../src/workbook/sharing/orders";
import { close, inMemory, open, reopen, rowsIn, typeIn } from "../ledger/support";
import { vale } from "../../support/campaign";
import { change, correct, linesOf, treasuries } from "./evenings";
import { giveOrders } from "./players";

const [Domain, Month] = ["Vale", "Y1 M1"];
const FIRST = { domain: Domain, month: Month };
const ALWAYS = { Until: "no end" };
const sum = (Payment, Kind, Amount, more = {}) => ({ Payment, Domain, Month, Kind, Amount, ...more });
const silver = (...names) => names.map((name) => ({ Domain: name, Rulebook: "silver" }));

/** Vale pays a fifth of its income to Shire and a tenth to the church. Shire has no income of its own, and no liege. */
const fief = (rows, facts = {}) =>
  inMemory(
    vale("silver", { Liege: "Shire", ...facts }, { Domains: silver("Shire"), ...rows }, { "Players can open": "no" }),
  );

async function accept(workbook, order) {
  if (order) await giveOrders(workbook, { Domain, ...order });
  return acceptOrder(workbook, ordersIn(await open(workbook)).waiting[0]);
}

describe("a name means nothing", () => {
  test("correcting the event Fair leaves the income Fair alone", async () => {
    const Events = [{ Event: "Fair", Domain, Month, Cost: 100 }];
    const workbook = await fief({ Payments: [sum("Fair", "income", 1000)], Events });
    await close(workbook);
    await correct(workbook, { ...FIRST, line: "Fair", rule: "event", right: 150 });
    await correct(workbook, { ...FIRST, line: "Fair", rule: "income", right: 2000 });
    await close(workbook);
    expect(await treasuries(workbook)).toEqual({ Vale: 1400 - 150, Shire: 400 });
  });

  test.each(["Tribute", "Salt tax", "Tithe", "Liege's share"])(
    "the GM's own dues called %s are not the book's",
    async (name) => {
      const Payments = [sum("Wool", "income", 1000), sum(name, "dues", 80, { To: "Crown" })];
      const workbook = await fief({ Payments, Domains: silver("Shire", "Crown") });
      await close(workbook);
      await correct(workbook, { ...FIRST, line: "Wool", right: 2000 });
      await close(workbook);
      expect(await treasuries(workbook)).toEqual({ Vale: 1400 - 80, Shire: 400, Crown: 80 });
    },
  );

  test("renaming the project Mill leaves the windfall Mill as it was", async () => {
    const Projects = [{ Project: "Mill", Domain, Cost: 900, "Monthly payment": 300 }];
    const workbook = await fief({ Projects, Payments: [sum("Mill", "windfall", 1000)] });
    await close(workbook);
    await renameEverywhere(workbook, { table: PROJECTS, domain: Domain, from: "Mill", to: "Forge" });
    expect(await linesOf(workbook, Month, Domain)).toMatchObject({ Mill: 1000, Forge: -300 });
  });

  test("an event that is only named Storm costs nothing", async () => {
    const workbook = await fief({ Events: [{ Event: "Storm", Domain, Month }] });
    await close(workbook);
    expect(await treasuries(workbook)).toEqual({ Vale: 0, Shire: 0 });
  });

  test("an order is carried out once, though its project is renamed", async () => {
    const workbook = await fief({});
    await accept(workbook, { Order: "build", What: "tower", Amount: 500 });
    await renameEverywhere(workbook, { table: PROJECTS, domain: Domain, from: "Tower (order 1)", to: "Keep" });
    await typeIn(workbook, "Orders", { What: "tower" }, "Outcome", "");
    await accept(workbook, undefined);
    await close(workbook);
    expect((await treasuries(workbook)).Vale).toBe(-500);
  });

  test("an override and a roll follow their row, and not another of its name", async () => {
    const workbook = await fief({
      Holdings: [{ Holding: "Friars", Domain, Kind: "confraternity", Tier: "I" }],
      Payments: [sum("Alms", "cost", 50, ALWAYS), sum("Wool", "income", 1000, ALWAYS)],
      Overrides: [
        { Override: "Alms", Domain, Month, Amount: 20, Reason: "Thrift" },
        { Override: "Tithe", Domain, Month: "Y1 M2", Amount: 1, Reason: "Thrift" },
      ],
      Rolls: [{ Roll: "Friars", Domain, Month, Result: 1 }],
    });
    const twin = workbook.clone();
    await close(twin, 2);
    await close(workbook);
    await renameEverywhere(workbook, { table: PAYMENTS, domain: Domain, month: Month, from: "Alms", to: "Tithe" });
    await renameEverywhere(workbook, { table: HOLDINGS, domain: Domain, from: "Friars", to: "Monks" });
    await reopen(workbook);
    await close(workbook, 2);
    expect((await rowsIn(workbook, "Rolls"))[0].Roll).toBe("Monks");
    expect(await treasuries(workbook)).toEqual(await treasuries(twin));
  });

  test("a force that is typed only by its name keeps its type, in closed months too", async () => {
    const workbook = await fief({ Forces: [{ Force: "Archers", Domain, Number: 10 }] });
    await close(workbook);
    const pay = (await linesOf(workbook, Month, Domain))["Troop pay"];
    await renameEverywhere(workbook, { table: FORCES, domain: Domain, from: "Archers", to: "The Greens" });
    await correct(workbook, { ...FIRST, line: "Troop pay", right: 1 });
    await close(workbook);
    expect((await treasuries(workbook)).Vale).toBe(pay - 1);
  });
});

describe("a correction", () => {
  const wool = { Payments: [sum("Wool", "income", 1000)] };
  const doubled = { ...FIRST, line: "Wool", right: 2000 };

  test.each([
    ["a fief that has become a theocracy", (workbook) => typeIn(workbook, "Domains", { Domain }, "Kind", "theocracy")],
    [
      "a new house rule",
      (workbook) => change(workbook, () => [addRow(HOUSE_RULES, { Rule: "silver.dues.tithe", Value: 0.5 })]),
    ],
  ])("keeps that month's terms, despite %s", async (_, edit) => {
    const workbook = await fief(wool);
    await close(workbook);
    await edit(workbook);
    await close(workbook);
    await correct(workbook, doubled);
    await close(workbook);
    expect(await treasuries(workbook)).toEqual({ Vale: 1400, Shire: 400 });
  });

  test("of a payment on a keep of 1,000 leaves it costing 1,000, and can be withdrawn", async () => {
    const workbook = await fief({
      Projects: [{ Project: "Keep", Domain, Cost: 1000, "Monthly payment": 500, Upkeep: 7 }],
    });
    await close(workbook, 2);
    const finished = await rowsIn(workbook, "Projects");
    await expect(correct(workbook, { ...FIRST, line: "Keep", right: 1200 })).rejects.toThrow("only 1,000 was left");
    await correct(workbook, { ...FIRST, line: "Keep", right: 300 });
    expect((await rowsIn(workbook, "Projects"))[0]).toEqual({ ...finished[0], Paid: 800, Finished: undefined });
    const withdrawn = workbook.clone();
    await withdrawCorrection(withdrawn, "Correction to Y1 M1");
    expect(await rowsIn(withdrawn, "Projects")).toEqual(finished);
    await close(workbook, 2);
    expect((await treasuries(workbook)).Vale).toBe(-1007);
    // Now it would have been finished a month sooner, with a month's more upkeep.
    await correct(workbook, { ...FIRST, line: "Keep", right: 500 });
    await close(workbook);
    expect((await treasuries(workbook)).Vale).toBe(-1021);
  });

  test("of an event's Confidence carries into income, Confidence and the year's growth", async () => {
    const told = (Confidence) =>
      inMemory(
        vale(
          "silver",
          { "Opening Confidence": 290 },
          {
            Hexes: [{ Hex: "1", Category: "rural", People: 9000 }],
            Events: [{ Event: "Feast", Month: "Y1 M11", Confidence }],
          },
          { "First month": 11 },
        ),
      );
    const [wrong, right] = [await told(-40), await told(40)];
    for (const workbook of [wrong, right]) await close(workbook, 3);
    await correct(wrong, { domain: Domain, month: "Y1 M11", line: "Feast: Confidence", right: 40 });
    const standing = async (workbook) => {
      await close(workbook);
      const { Treasury, Confidence, People } = (await rowsIn(workbook, "Months")).at(-1);
      return { Treasury, Confidence, People };
    };
    expect(await standing(wrong)).toEqual(await standing(right));
  });

  test("of a month whose dues were left unpaid changes the arrears", async () => {
    const Overrides = [{ Override: "Liege's share", Domain, Month, Unpaid: "yes", Reason: "Defiance" }];
    const workbook = await fief({ ...wool, Overrides });
    await close(workbook);
    await correct(workbook, doubled);
    await close(workbook);
    expect(await treasuries(workbook)).toEqual({ Vale: 1400, Shire: 400 });
  });

  test.each([
    ["its heir", "Dale", { Dale: 400, Crown: 0 }],
    ["its liege, with no heir", undefined, { Dale: 0, Crown: 200 }],
  ])("that is owed to an ended domain is paid to %s", async (_, heir, expected) => {
    const Domains = [
      { Domain: "Shire", Rulebook: "silver", Liege: "Crown", Kind: "order" },
      ...silver("Dale", "Crown"),
    ];
    const workbook = await fief({ ...wool, Domains });
    await close(workbook);
    await change(workbook, (campaign, named) => endDomain(campaign, named("Shire"), heir && named(heir)));
    await correct(workbook, doubled);
    await close(workbook);
    expect(await treasuries(workbook)).toMatchObject({ Vale: 1400, ...expected });
  });

  test("is refused where the record of that month's inputs is lost", async () => {
    const workbook = await fief({});
    await change(workbook, () => [addRow(PAYMENTS, wool.Payments[0])]);
    await close(workbook);
    await typeIn(workbook, "Seen", { Month }, "Record", "torn");
    await expect(correct(workbook, doubled)).rejects.toThrow(/cannot be worked out again|Seen/);
  });
});

describe("a reopened month closes on its own inputs, and later edits return after it", () => {
  const Hexes = [{ Hex: "1", Domain, Category: "rural", People: 1000 }];
  const EDITS = {
    "a tax order": (workbook) => accept(workbook, { Order: "change taxes", What: "high" }),
    "a recurring sum that is removed": (workbook) =>
      change(workbook, (_, named) => [removeRow(named(Domain).payments[0])]),
    "a hand-over to a liege added since": async (workbook) => {
      await change(workbook, () => [addRow(DOMAINS, { Domain: "Crown", Rulebook: "silver", From: "Y1 M2" })]);
      await change(workbook, (campaign, named) => handOver(campaign, named(Domain), { Ruler: "Bran", Liege: "Crown" }));
    },
    "the end of a domain": (workbook) =>
      change(workbook, (campaign, named) => endDomain(campaign, named(Domain), named("Shire"))),
    "a new holding": (workbook) =>
      change(workbook, () => [addRow(HOLDINGS, { Holding: "Inn", Domain, Kind: "other", Income: 9 })]),
  };
  const played = async (edit) => {
    const workbook = await fief({ Hexes, Payments: [sum("Pension", "cost", 60, ALWAYS)] });
    await close(workbook);
    await EDITS[edit](workbook);
    return workbook;
  };

  test.each(Object.keys(EDITS))("%s", async (edit) => {
    const workbook = await played(edit);
    const twin = workbook.clone();
    await reopen(workbook);
    await close(workbook);
    expect(await treasuries(workbook)).toEqual(await treasuries(twin));
    for (const each of [workbook, twin]) await close(each);
    expect(await treasuries(workbook)).toEqual(await treasuries(twin));
    await reopen(workbook);
    await reopen(workbook);
    await close(workbook, 2);
    expect(await treasuries(workbook)).toEqual(await treasuries(twin));
  });

  test("an heir takes what the domain ends with the second time", async () => {
    const workbook = await played("the end of a domain");
    const twin = workbook.clone();
    await reopen(workbook);
    await change(workbook, () => [addRow(PAYMENTS, sum("Funeral", "cost", 5000))]);
    await close(workbook, 2);
    await close(twin);
    expect((await treasuries(workbook)).Shire).toBe((await treasuries(twin)).Shire - 5000);
  });

  test("unless the GM wants them counted in it", async () => {
    const workbook = await played("a recurring sum that is removed");
    const [{ Vale }, preview] = [await treasuries(workbook), await previewReopen(workbook)];
    expect(preview.laterEdits).toEqual(["Pension is removed from Payments"]);
    await reopenMonth(workbook, preview, { keepsEdits: true });
    await close(workbook);
    expect((await treasuries(workbook)).Vale).toBe(Vale + 60);
  });
});
