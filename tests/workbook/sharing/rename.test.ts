import { isDeepStrictEqual } from "node:util";
import { budgetOf } from "../../../src/ledger/budget/budget";
import { addRow } from "../../../src/ledger/tables/changes";
import { KINGDOM_SAMPLE } from "../../../src/books/kingdom/ledger/sample";
import { givingBlankRows, namingTheOnlyDomain } from "../../../src/ledger/campaign/second-domain";
import { ORDERS } from "../../../src/ledger/actions/orders-table";
import { DOMAINS } from "../../../src/ledger/tables/domains";
import { HEXES, SETTLEMENTS } from "../../../src/ledger/tables/land";
import { VENTURE_LOG } from "../../../src/books/silver/ventures/tables";
import { applyChanges, checkHistory, createCampaign, previewClose, previewReopen } from "../../../src/workbook";
import { withdrawCorrection } from "../../../src/workbook/amendments/correct";
import { finishRename, likelyName, renameEverywhere } from "../../../src/workbook/amendments/rename";
import { HOSTS } from "../ledger/hosts";
import { barony } from "../ledger/scenes";
import { close, contentsOf, inMemory, open, reopen, rowsIn, tableOf, typeIn } from "../ledger/support";
import { vale } from "../../support/campaign";
import { SimulatedExcel } from "../../support/excel";
import { withRows } from "../../support/gullhaven";
import { change, correct, treasuries } from "./evenings";

const Domain = "Vale";
const VALE = { table: DOMAINS, from: "Vale", to: "Dale" };

/** A barony that is named in every table that can name one. */
const named = withRows(barony(), {
  Domains: [{ Domain: "Manor", Rulebook: "heard", Liege: "Vale" }],
  Settlements: [{ Settlement: "Mill", Domain, Hex: "0101", People: 400 }],
  Holdings: [{ Holding: "Mill race", Domain, Kind: "mine", Hex: "0102", Mineral: "iron", Size: "average" }],
  Forces: [{ Force: "Watch", Domain, Troops: "archer", From: "Y1 M11", "Raised from": "Mill", Posted: "Mill" }],
  Events: [{ Event: "Storm", Domain, Month: "Y1 M12", Cost: 20 }],
  Payments: [
    { Payment: "Rents", Domain: "Manor", Month: "Y1 M11", Until: "no end", Kind: "income", Amount: 300 },
    { Payment: "Gift", Domain: "Shire", Month: "Y1 M11", Until: "no end", Kind: "cost", Amount: 7, To: "vale" },
  ],
  Overrides: [{ Override: "Gift", Domain: "Shire", Month: "Y1 M12", Unpaid: "yes", Reason: "Winter" }],
  "House rules": [{ Rule: "heard.other revenue", Value: 0.4, Domain }],
});

async function play(workbook) {
  await close(workbook, 2);
  await correct(workbook, { domain: "Vale", month: "Y1 M11", line: "Wreck", kind: "income", right: 50 });
  await applyChanges(workbook, [
    addRow(ORDERS, { Order: "recruit", Domain, What: "archer", "Raised from": "Mill" }),
    addRow(ORDERS, { Order: "give", Domain: "Shire", Amount: 5, To: "Vale" }),
    addRow(VENTURE_LOG, {
      Entry: 1,
      Venture: "Run",
      Step: "posted",
      Note: "Posted 5 gp to Vale as a windfall in Y1 M12",
    }),
  ]);
}

async function figuresIn(workbook) {
  const numbers = async (table) =>
    (await rowsIn(workbook, table)).map((row) => Object.values(row).filter((cell) => typeof cell === "number"));
  const { budgets, problems } = budgetOf((await open(workbook)).campaign);
  return {
    problems,
    open: budgets.map(({ totals }) => totals),
    months: await numbers("Months"),
    lines: await numbers("Journal"),
  };
}

/** The sheets on which a word still stands. Claims keeps what each close first wrote, and a correction its name. */
async function sheetsWith(workbook, word: RegExp) {
  const { sheets } = await contentsOf(workbook);
  const textOf = (name) => JSON.stringify(sheets[name]).replace("Correction to Y1 M11: Salt tax from Vale", "");
  return Object.keys(sheets).filter((name) => name !== "Claims" && word.test(textOf(name)));
}

let played;
beforeAll(async () => play((played = await inMemory(named))));

describe.each(HOSTS)("in $name", ({ using }) => {
  test(
    "a domain, a hex and a settlement are renamed with every total unchanged and the history sound",
    () =>
      using(async (workbook) => {
        await createCampaign(workbook, named);
        await play(workbook);
        const [before, listed] = [await figuresIn(workbook), (await previewClose(workbook)).inputsChanged.length];
        await renameEverywhere(workbook, VALE);
        await renameEverywhere(workbook, { table: HEXES, domain: "Dale", from: "101", to: "=Home" });
        await renameEverywhere(workbook, { table: SETTLEMENTS, domain: "Dale", from: "Mill", to: "Mill Town" });

        expect(await figuresIn(workbook)).toEqual(before);
        expect((await checkHistory(workbook)).findings).toEqual([]);
        expect(await sheetsWith(workbook, /\bvale\b/i)).toEqual([]);
        expect(await sheetsWith(workbook, /\bMill\b(?! Town| race)/)).toEqual([]);
        expect((await rowsIn(workbook, "Journal")).map(({ Line }) => Line)).toEqual(
          expect.arrayContaining(["Salt tax from Dale", "Growth: Mill Town", "Mill race"]),
        );
        expect((await rowsIn(workbook, "Hexes"))[0]).toMatchObject({ Hex: "=Home", Map: "0101" });
        expect((await previewClose(workbook)).inputsChanged).toHaveLength(listed);

        await withdrawCorrection(workbook, "Correction to Y1 M11");
        for (let month = 0; month < 2; month++) {
          expect((await previewReopen(workbook)).editedSince).toEqual([]);
          await reopen(workbook);
        }
        expect((await rowsIn(workbook, "Hexes"))[0].People).toBe(9000);
        expect((await rowsIn(workbook, "Settlements"))[0]).toMatchObject({ Hex: "=Home", People: 400 });
        await close(workbook, 2);
        expect(Object.values(await treasuries(workbook))).toEqual(Object.values(await treasuries(played)));
      }),
    120_000,
  );
});

test.each([
  [{ to: "Vale" }, "its name already"],
  [{ to: " shire" }, "another domain is called"],
  [{ to: "Outside" }, "not kept here"],
  [{ from: "Nowhere" }, "has nothing called"],
  [{ table: HEXES, domain: "Vale", from: "0101", to: "102" }, "another hex is called"],
])("a rename is refused before anything is written (%#)", async (rename, message) => {
  const workbook = played.clone();
  await expect(renameEverywhere(workbook, { ...VALE, ...rename })).rejects.toThrow(message);
  expect(workbook.steps).toBe(0);
});

test.each(["VALE", "Vale, North", "Road to Vale", "$& (1)", "Vále"])(
  "a domain can be renamed %s, and back",
  async (to) => {
    const workbook = played.clone();
    await renameEverywhere(workbook, { ...VALE, to });
    expect((await rowsIn(workbook, "Journal")).map(({ Line }) => Line)).toContain(`Salt tax from ${to}`);
    expect(await figuresIn(workbook)).toEqual(await figuresIn(played));
    await renameEverywhere(workbook, { table: DOMAINS, from: to, to: "Vale" });
    expect((await checkHistory(workbook)).findings).toEqual([]);
    expect((await rowsIn(workbook, "Journal")).map(({ Line }) => Line)).toEqual(
      (await rowsIn(played, "Journal")).map(({ Line }) => Line),
    );
  },
);

test("another domain's hex of the same name is left alone", async () => {
  const workbook = await inMemory(
    withRows(named, {
      Hexes: [{ Hex: "0101", Domain: "Shire", Category: "rural" }],
      Settlements: [{ Settlement: "Mill", Domain: "Shire", Hex: "0101", People: 90 }],
    }),
  );
  await renameEverywhere(workbook, { table: HEXES, domain: "Shire", from: "0101", to: "Moor" });
  expect((await rowsIn(workbook, "Settlements")).map(({ Hex }) => Hex)).toEqual(["0101", "Moor"]);
});

test("under Kingdom, an override of a hex's promotion follows it", async () => {
  const Overrides = [{ Override: "Promoting hex Saltmarsh", Month: "Y1 M10", Amount: 5, Reason: "As printed" }];
  const workbook = await inMemory(withRows(KINGDOM_SAMPLE, { Overrides }));
  await renameEverywhere(workbook, { table: HEXES, domain: "Gullhaven", from: "Saltmarsh", to: "Fen" });
  await close(workbook);
  // The worked turn closes at 18 BP with a promotion of 15.
  expect(await treasuries(workbook)).toEqual({ Gullhaven: 28 });
});

test("it asks before it overwrites a formula, and a refusal leaves nothing to finish", async () => {
  const workbook = played.clone();
  workbook.type((await tableOf(workbook, "Hexes")).place({ Hex: "0101" }, "Domain"), "Vale", "=Domains!A4");
  const before = workbook.contents();
  await expect(renameEverywhere(workbook, VALE)).rejects.toThrow("overwrite your formula");
  expect(workbook.contents()).toEqual(before);
});

describe("a name that matches nothing", () => {
  test("blocks the close, and is followed to the row that was renamed by hand", async () => {
    const workbook = played.clone();
    await typeIn(workbook, "Domains", { Domain: "Vale" }, "Domain", "Northmarch");
    await expect(previewClose(workbook)).rejects.toThrow('"Vale" is not a known domain');
    expect(await likelyName(workbook, (await open(workbook)).campaign, VALE)).toBe("Northmarch");
    await renameEverywhere(workbook, { ...VALE, to: "Northmarch" });
    expect(await figuresIn(workbook)).toEqual(await figuresIn(played));
    expect((await checkHistory(workbook)).findings).toEqual([]);
  });

  test("keeps a hex's place on the map", async () => {
    const workbook = played.clone();
    await typeIn(workbook, "Hexes", { Hex: "0101" }, "Hex", "Home");
    await renameEverywhere(workbook, { table: HEXES, domain: "Vale", from: "0101", to: "Home" });
    expect((await rowsIn(workbook, "Hexes"))[0].Map).toBe("0101");
    await withdrawCorrection(workbook, "Correction to Y1 M11");
    expect((await previewReopen(workbook)).editedSince).toEqual([]);
  });

  test("does not give a removed hex's history to the hex that takes its settlement", async () => {
    const workbook = played.clone();
    for (const header of ["Domain", "Category", "People", "Hex"])
      await typeIn(workbook, "Hexes", { Hex: "0101" }, header, "");
    await renameEverywhere(workbook, { table: HEXES, domain: "Vale", from: "0101", to: "0102" });
    expect((await rowsIn(workbook, "Settlements"))[0].Hex).toBe("0102");
    expect(await rowsIn(workbook, "Changes")).toEqual(await rowsIn(played, "Changes"));
  });

  test("is not merged into a domain with a history of its own", async () => {
    const workbook = played.clone();
    for (const header of ["Rulebook", "Liege", "Domain"])
      await typeIn(workbook, "Domains", { Domain: "Manor" }, header, "");
    await expect(renameEverywhere(workbook, { table: DOMAINS, from: "Manor", to: "Vale" })).rejects.toThrow(
      "Put Manor back",
    );
  });
});

describe.each([
  ["cell, in memory", 11, () => played.clone()],
  [
    "edit, in the Excel host",
    3,
    async () => {
      const excel = new SimulatedExcel({ addIn: null });
      await createCampaign(excel.workbook, named);
      await play(excel.workbook);
      return excel;
    },
  ],
])("a rename that stops at a %s", (_, stride, make) => {
  test("blocks closing and reopening, offers no undo, and is finished exactly", async () => {
    const start = await make();
    const paneOf = (book) => book.workbook ?? book;
    const whole = start.clone();
    await renameEverywhere(paneOf(whole), VALE);
    for (let step = 1; step < whole.steps; step += stride) {
      const book = start.clone();
      book.failAfter(step);
      await expect(renameEverywhere(paneOf(book), VALE)).rejects.toThrow(/failed/);
      // Excel's batch may also fail after its last edit.
      if (isDeepStrictEqual(book.contents(), whole.contents())) continue;
      expect([step, (await open(paneOf(book))).trouble]).toMatchObject([step, { kind: "rename", remedies: [] }]);
      await expect(previewReopen(paneOf(book))).rejects.toThrow("renaming of Vale to Dale was not finished");
      await finishRename(paneOf(book));
      expect([step, JSON.stringify(book.contents())]).toEqual([step, JSON.stringify(whole.contents())]);
    }
  }, 120_000);
});

describe("blank Domain cells", () => {
  const sole = vale(
    "silver",
    {},
    {
      Hexes: [{ Hex: "1", Category: "rural", People: 1000 }],
      Projects: [{ Project: "Mill", Cost: 500, "Monthly payment": 200 }],
    },
  );
  const second = addRow(DOMAINS, { Domain: "Shire", Rulebook: "silver" });

  test("are filled in when a second domain is added, and the month can still be reopened", async () => {
    const workbook = await inMemory(sole);
    await close(workbook);
    await change(workbook, (campaign) => [...namingTheOnlyDomain(campaign), second]);
    expect((await rowsIn(workbook, "Hexes"))[0].Domain).toBe("Vale");
    await reopen(workbook);
    expect((await rowsIn(workbook, "Projects"))[0].Paid).toBeUndefined();
  });

  test("block the close where the second was typed in the sheet, until they are given to one", async () => {
    const workbook = await inMemory(sole);
    await applyChanges(workbook, [second]);
    await expect(previewClose(workbook)).rejects.toThrow("Say whose it is");
    await change(workbook, (campaign) => givingBlankRows(campaign, "Vale"));
    await close(workbook);
    expect(await treasuries(workbook)).toEqual({ Vale: 700, Shire: 0 });
  });

  test("stay blank when the only domain is renamed", async () => {
    const workbook = await inMemory(sole);
    await close(workbook);
    await renameEverywhere(workbook, VALE);
    expect((await previewClose(workbook)).inputsChanged).toEqual([]);
    await close(workbook);
    expect(await treasuries(workbook)).toEqual({ Dale: 1400 });
    expect((await rowsIn(workbook, "Hexes"))[0].Domain).toBeUndefined();
  });
});
