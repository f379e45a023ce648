import { openCorrections } from "../../../src/ledger/campaign/correction-rows";
import { sumsOf } from "../../../src/ledger/amendments/sums";
import { OVERRIDES, PAYMENTS } from "../../../src/ledger/tables/dated";
import { checkHistory, createCampaign, previewClose, takeInRows } from "../../../src/workbook";
import { pastFrom, withdrawCorrection } from "../../../src/workbook/amendments/correct";
import { HOSTS } from "../ledger/hosts";
import { close, inMemory, open, reopen, rowsIn, typeIn } from "../ledger/support";
import { vale } from "../../support/campaign";
import { gullhavenStory, withRows } from "../../support/gullhaven";
import { correct, linesOf, treasuries } from "./evenings";

const sum = (Payment, Kind, Amount, more = {}) => ({ Payment, Domain: "Vale", Month: "Y1 M1", Kind, Amount, ...more });
const override = (Override, Amount, Month = "Y1 M1") => ({ Override, Domain: "Vale", Month, Amount, Reason: "Slip" });
const lands = (Domain, Amount) => ({
  Payment: "Own lands",
  Domain,
  Month: "Y1 M1",
  Until: "no end",
  Kind: "income",
  Amount,
});

/** A baron under a count under a king, who pays his tithe to an abbey. Under Heard the count is near a cliff. */
const realm = (book, rows = {}, facts = {}) =>
  withRows(
    vale(
      book,
      { Liege: "Shire", Church: "Abbey", "Opening Confidence": 320, ...facts },
      {
        Domains: [
          { Domain: "Shire", Rulebook: book, Liege: "Crown" },
          { Domain: "Crown", Rulebook: book },
          { Domain: "Abbey", Rulebook: book, Kind: "theocracy" },
        ],
        Hexes: [{ Hex: "1", Domain: "Vale", Category: "rural", People: 9037 }],
        Payments: [lands("Shire", 6700), lands("Crown", 20_000)],
      },
      { "Players can open": "no", "SP per gp": 10 },
    ),
    rows,
  );

/** Plays three months with a mistake and corrects it, then a fourth and a fifth, beside five months that were right. */
async function bothWays(wrong, right, ...corrections) {
  const [corrected, sound] = [await inMemory(wrong), await inMemory(right)];
  await close(corrected, 3);
  await close(sound, 3);
  expect(await treasuries(corrected)).not.toEqual(await treasuries(sound));
  for (const each of corrections) await correct(corrected, { domain: "Vale", month: "Y1 M1", ...each });
  for (let month = 0; month < 2; month++) {
    await close(corrected);
    await close(sound);
    expect(await treasuries(corrected)).toEqual(await treasuries(sound));
  }
  return corrected;
}

describe.each(HOSTS)("in $name", ({ using }) => {
  test(
    "a forgotten 500 gp of Gullhaven's is posted now, with its dues, its overhead and the count's side",
    () =>
      using(async (workbook) => {
        await createCampaign(workbook, gullhavenStory("heard", { count: true }));
        await close(workbook);
        const before = await rowsIn(workbook, "Journal");
        await correct(workbook, { domain: "Gullhaven", month: "Y1 M10", line: "Wreck", kind: "windfall", right: 500 });
        await close(workbook);
        const corrections = async (domain) =>
          Object.entries(await linesOf(workbook, "Y1 M11", domain)).flatMap(([line, amount]) =>
            line.startsWith("Correction to Y1 M10: ") ? [[line.slice(22), amount]] : [],
          );
        // The baron nets 350 and the count 80, at overheads of 50% and 60%.
        expect(await corrections("Gullhaven")).toEqual([
          ["Wreck", 500],
          ["Salt tax", -100],
          ["Tithe", -50],
          ["Overhead", -175],
        ]);
        expect(await corrections("The County")).toEqual([
          ["Salt tax from Gullhaven", 100],
          ["Salt tax", -20],
          ["Overhead", -48],
        ]);
        // Their worked months: 983.35, and 2,040.54 + 2,009.09. A vassal's windfall raises no peak.
        expect(await treasuries(workbook)).toEqual({ Gullhaven: 1158.35, "The County": 4081.63 });
        expect((await rowsIn(workbook, "Journal")).slice(0, before.length)).toEqual(before);
        expect((await checkHistory(workbook)).findings).toEqual([]);
      }),
    60_000,
  );
});

describe.each(["silver", "heard"])("under %s, every treasury ends as if the month had been right", (book) => {
  const withSum = (...payment) => realm(book, { Payments: [sum(...(payment as [any, any, any]))] });

  test.each(["income", "windfall", "vassal dues", "receipt", "cost"])("for %s left out", async (kind) => {
    await bothWays(realm(book), withSum("Wreck", kind, 2345.67), { line: "Wreck", kind, right: 2345.67 });
  });

  test.each(["income", "windfall", "vassal dues"])("for %s typed with a 0 too many", async (kind) => {
    await bothWays(withSum("Wreck", kind, 9000), withSum("Wreck", kind, 900), { line: "Wreck", right: 900 });
  });

  test("for a tax that other income is worked out from, in a month of bandits", async () => {
    const Events = [{ Event: "Bandits", Domain: "Vale", Month: "Y1 M1", Affects: "other revenue", Change: -0.5 }];
    const taxed = (amount) => realm(book, { Events, Overrides: [override("Rural tax", amount)] });
    const workbook = await bothWays(taxed(4321.09), taxed(1234.57), { line: "Rural tax", right: 1234.57 });
    const derived = book === "silver" ? "Confidence bonus" : "Other revenue";
    expect((await linesOf(workbook, "Y1 M4", "Vale"))[`Correction to Y1 M1: ${derived}`]).toBeLessThan(0);
  });

  test.each(["cost", "dues"])("for a %s paid to another domain", async (kind) => {
    const paying = (amount) => withSum("Gift", kind, amount, { To: "Crown" });
    await bothWays(paying(100), paying(150), { line: "Gift", right: 150 });
  });

  test("for a gift that was left out, and a sum that should not be there", async () => {
    const gift = { line: "Gift", kind: "cost", to: "Shire", right: 70 };
    await bothWays(withSum("Wreck", "income", 800), withSum("Gift", "cost", 70, { To: "Shire" }), gift, {
      line: "Wreck",
      right: 0,
    });
  });

  test("when a correction is itself corrected, and an earlier month after a later", async () => {
    const sums = (first, second) =>
      realm(book, { Payments: [sum("Wreck", "income", first), sum("Fine", "income", second, { Month: "Y1 M2" })] });
    const fine = { line: "Fine", month: "Y1 M2", right: 4000 };
    await bothWays(sums(9000, 10), sums(900, 4000), fine, { line: "Wreck", right: 90 }, { line: "Wreck", right: 900 });
  });

  test("for a liege who counts in the other book's coin", async () => {
    const Domains = [{ Domain: "Isles", Rulebook: book === "silver" ? "heard" : "silver" }];
    const abroad = (amount) => realm(book, { Domains, Payments: [sum("Wreck", "income", amount)] }, { Liege: "Isles" });
    await bothWays(abroad(10), abroad(777.77), { line: "Wreck", right: 777.77 });
  });
});

test("under Kingdom, corrected taxes bear tribute", async () => {
  const taxed = (amount) =>
    vale(
      "kingdom",
      { Liege: "Crown" },
      {
        Domains: [{ Domain: "Crown", Rulebook: "kingdom" }],
        Hexes: [{ Hex: "1", Domain: "Vale", Count: 10, Level: "settled" }],
        Overrides: [override("Taxes", amount)],
      },
    );
  const workbook = await bothWays(taxed(8), taxed(38), { line: "Taxes", right: 38 });
  expect((await linesOf(workbook, "Y1 M4", "Crown"))["Correction to Y1 M1: Tribute from Vale"]).toBe(3);
});

test("the liege of that month takes its share, not the liege of today", async () => {
  const workbook = await inMemory(realm("silver"));
  await close(workbook);
  await typeIn(workbook, "Domains", { Domain: "Vale" }, "Liege", "Crown");
  await correct(workbook, { domain: "Vale", month: "Y1 M1", line: "Wreck", kind: "income", right: 1000 });
  await close(workbook);
  expect((await linesOf(workbook, "Y1 M2", "Shire"))["Correction to Y1 M1: Liege's share from Vale"]).toBe(200);
});

describe("a correction", () => {
  const tooMuch = { domain: "Vale", month: "Y1 M1", line: "Wreck", right: 100 };
  let played;
  beforeAll(async () => {
    const Payments = [
      sum("Wreck", "income", 1000, { Secret: "yes", "Shown as": "Salvage" }),
      sum("Gift", "cost", 5, { To: "Shire" }),
    ];
    played = await inMemory(
      vale(
        "heard",
        { Liege: "Shire" },
        { Domains: [{ Domain: "Shire", Rulebook: "heard" }], Payments },
        { "Players can open": "no" },
      ),
    );
    await close(played);
  });

  test("leaves the overhead peak alone if the GM declines to reset it", async () => {
    const overheads: number[] = [];
    for (const kept of [[], ["overhead peak"]]) {
      const workbook = played.clone();
      await correct(workbook, { ...tooMuch, kept });
      await close(workbook);
      overheads.push((await linesOf(workbook, "Y1 M2", "Vale")).Overhead);
    }
    const posted = (await linesOf(played, "Y1 M1", "Vale")).Overhead;
    expect(overheads[1]).toBe(posted);
    expect(overheads[0]).toBeGreaterThan(posted / 9);
  });

  test("of a secret sum keeps its name from players", async () => {
    const workbook = played.clone();
    await correct(workbook, tooMuch);
    await close(workbook);
    const telling = (await rowsIn(workbook, "Journal")).filter(
      (row) => row.Month === "Y1 M2" && /Wreck/.test(JSON.stringify(row)),
    );
    expect(telling.map((row) => row["Shown as"])).toEqual(["Correction to Y1 M1: Salvage"]);
  });

  test("is offered for a domain's own sums, not for dues or for what another paid it", async () => {
    const { campaign } = await open(played);
    const month = campaign.month - 1;
    const past = await pastFrom(played, campaign, month);
    const offered = campaign.domains.map((domain) => sumsOf({ past, domain, month }).map(({ label }) => label));
    expect(offered).toEqual([["Wreck", "Gift", "Overhead"], ["Overhead"]]);
  });

  test.each([
    [{ right: 1000 }, "nothing to correct"],
    [{ kind: "income" }, 'has a line called "Wreck"'],
    [{ month: "Y1 M2", kind: "income" }, "Vale has not closed Month 2, year 1"],
  ])("of %j is refused, and nothing is written", async (answers, message) => {
    const workbook = played.clone();
    await expect(correct(workbook, { ...tooMuch, ...answers })).rejects.toThrow(message);
    expect(workbook.steps).toBe(0);
  });

  test("can be withdrawn from both books", async () => {
    const workbook = played.clone();
    await correct(workbook, tooMuch);
    await withdrawCorrection(workbook, "Correction to Y1 M1");
    expect(await rowsIn(workbook, "Payments")).toEqual(await rowsIn(played, "Payments"));
    expect(await rowsIn(workbook, "Overrides")).toEqual([]);
  });

  test("is posted once, though its month is reopened and closed again", async () => {
    const workbook = played.clone();
    await correct(workbook, tooMuch);
    await close(workbook);
    const once = await treasuries(workbook);
    await reopen(workbook);
    await close(workbook);
    expect(await treasuries(workbook)).toEqual(once);
  });

  test("must be withdrawn before the month that it corrects is reopened, or it would count twice", async () => {
    const workbook = played.clone();
    await correct(workbook, tooMuch);
    const refusal = await reopen(workbook).catch((error) => error);
    expect(refusal.message).toContain("Correction to Y1 M1 rests on how Y1 M1 was closed");
    await refusal.mend.run(workbook);
    await reopen(workbook);
    expect(await rowsIn(workbook, "Payments")).toEqual(await rowsIn(played, "Payments"));
  });

  test("that stops at any cell cannot be closed in part, and can be withdrawn and posted again", async () => {
    const whole = played.clone();
    await correct(whole, tooMuch);
    const { steps } = whole;
    await close(whole);
    const untouched = (await previewClose(played)).close.budgets.map(({ balance }) => balance);
    let blocked = 0;
    for (let step = 0; step < steps; step += 7) {
      const workbook = played.clone();
      workbook.failAfter(step);
      await expect(correct(workbook, tooMuch)).rejects.toThrow("failed");
      const preview = await previewClose(workbook).catch(() => void blocked++);
      if (preview) expect([step, preview.close.budgets.map(({ balance }) => balance)]).toEqual([step, untouched]);
      for (const table of [PAYMENTS, OVERRIDES]) await takeInRows(workbook, table);
      for (const title of openCorrections((await open(workbook)).campaign).keys())
        await withdrawCorrection(workbook, title);
      await correct(workbook, tooMuch).catch((error) => Promise.reject(new Error(`At ${step}: ${error.message}`)));
      await close(workbook);
      expect([step, await treasuries(workbook)]).toEqual([step, await treasuries(whole)]);
    }
    expect(blocked).toBeGreaterThan(steps / 14);
  }, 60_000);
});

describe("a sum that was left out, and has been corrected once", () => {
  const gift = { line: "Gift", kind: "cost", to: "Shire" };

  test.each([
    [sum("Wreck", "windfall", 400), { line: "Wreck", kind: "windfall" }],
    [sum("Gift", "cost", 400, { To: "Shire" }), gift],
  ])("can be put right again (%#)", async (row, asked) => {
    const sound = realm("heard", { Payments: [row] });
    await bothWays(realm("heard"), sound, { ...asked, right: 500 }, { ...asked, right: 400 });
  });

  test("is not posted twice, nor again as another kind or to another payee", async () => {
    const workbook = await inMemory(realm("heard"));
    await close(workbook, 2);
    const again = (more?) => correct(workbook, { domain: "Vale", month: "Y1 M1", ...gift, right: 500, ...more });
    await again();
    await close(workbook);
    await expect(again()).rejects.toThrow(/nothing to correct/);
    await expect(again({ to: "Crown" })).rejects.toThrow(/already has "Gift" as cost to Shire/);
    await expect(again({ kind: "income", to: "" })).rejects.toThrow(/already has "Gift"/);
  });
});
