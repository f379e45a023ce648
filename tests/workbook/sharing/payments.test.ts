import { checkHistory, createCampaign, previewClose } from "../../../src/workbook";
import { HOSTS } from "../ledger/hosts";
import { close, inMemory, reopen, rowsIn, typeIn } from "../ledger/support";
import { vale } from "../../support/campaign";
import { linesOf, treasuries } from "./evenings";

const Domain = "Vale";
const loan = { Payment: "Loan", Domain, Month: "Y1 M2", Until: "Y1 M4", Kind: "cost", Amount: 33.33, To: "Shire" };
const unpaid = (Override, Month) => ({ Override, Domain, Month, Unpaid: "yes", Reason: "Siege" });

/** Under Silver, Vale takes 1,000 SP a month and keeps 700 after its dues. */
const pair = (rows, { book = "silver", other = book, Liege = "Shire" }: any = {}, settings = {}) =>
  vale(
    book,
    { Liege },
    {
      Domains: [{ Domain: "Shire", Rulebook: other }],
      Hexes: [{ Hex: "1", Domain, Category: "rural", People: book === "silver" ? 1000 : 10_000 }],
      ...rows,
    },
    { "Players can open": "no", ...settings },
  );

const eachMonth = async (workbook, domain, line) =>
  (await rowsIn(workbook, "Journal"))
    .filter((row) => row.Domain === domain && row.Line === line)
    .map(({ Month, Amount }) => [Month, Amount]);

describe.each(HOSTS)("in $name", ({ using }) => {
  test(
    "a loan is repaid on both books until its last month, and a missed instalment a month late",
    () =>
      using(async (workbook) => {
        await createCampaign(workbook, pair({ Payments: [loan], Overrides: [unpaid("Loan", "Y1 M4")] }));
        await close(workbook, 5);
        expect(await eachMonth(workbook, "Vale", "Loan")).toEqual([
          ["Y1 M2", -33.33],
          ["Y1 M3", -33.33],
          ["Y1 M4", 0],
        ]);
        expect(await eachMonth(workbook, "Shire", "Loan from Vale")).toEqual([
          ["Y1 M2", 33.33],
          ["Y1 M3", 33.33],
        ]);
        expect(await eachMonth(workbook, "Shire", "Arrears: Loan, Y1 M4 from Vale")).toEqual([["Y1 M5", 33.33]]);
        expect(await treasuries(workbook)).toEqual({ Vale: 3400.01, Shire: 1099.99 });
        expect((await checkHistory(workbook)).findings).toEqual([]);
      }),
    60_000,
  );
});

test("tribute bears the receiver's own due to its liege, and a gift does not", async () => {
  const Domains = [{ Domain: "Shire", Rulebook: "silver", Liege: "outside" }];
  const Payments = ["tribute", "cost"].map((Kind) => ({ ...loan, Payment: Kind, Month: "Y1 M1", Kind, Amount: 100 }));
  const workbook = await inMemory(pair({ Domains, Payments }, { Liege: "outside" }));
  await close(workbook);
  expect(await treasuries(workbook)).toEqual({ Vale: 500, Shire: 180 });
});

test("a payment is changed into the receiver's coin, at a rate that the campaign must give", async () => {
  const workbook = await inMemory(
    pair({ Payments: [{ ...loan, Month: "Y1 M1" }] }, { other: "kingdom", Liege: "outside" }),
  );
  await expect(previewClose(workbook)).rejects.toThrow('Set "SP per BP" in Campaign');
  await typeIn(workbook, "Campaign", { Setting: "SP per BP" }, "Value", 10);
  await close(workbook);
  expect((await linesOf(workbook, "Y1 M1", "Shire"))["Loan from Vale"]).toBe(3.33);
});

describe.each([
  ["silver", "Liege's share"],
  ["heard", "Salt tax"],
])("under %s", (book, due) => {
  const rows = {
    Forces: [{ Force: "Watch", Domain, Troops: "archer", Number: 10 }],
    Projects: [{ Project: "Mill", Domain, Cost: 150, "Monthly payment": 50 }],
  };

  test.each([due, "Tithe", "Troop pay", "Mill"])("%s that is put off twice is paid once, in the end", async (line) => {
    const Overrides = [unpaid(line, "Y1 M1"), unpaid(`Arrears: ${line}, Y1 M1`, "Y1 M2")];
    const [late, prompt] = [
      await inMemory(pair({ ...rows, Overrides }, { book })),
      await inMemory(pair(rows, { book })),
    ];
    await close(prompt, 4);
    await close(late, 4);
    const owed = (await linesOf(prompt, "Y1 M1", "Vale"))[line];
    expect(await eachMonth(late, "Vale", `Arrears: ${line}, Y1 M1`)).toEqual([
      ["Y1 M2", 0],
      ["Y1 M3", owed],
    ]);
    expect((await treasuries(late)).Vale).toBe((await treasuries(prompt)).Vale);
  });
});

test("arrears go to the liege who was owed them, and a reopen takes them back", async () => {
  const workbook = await inMemory(pair({ Overrides: [unpaid("Liege's share", "Y1 M1")] }));
  await close(workbook);
  await reopen(workbook);
  expect(await rowsIn(workbook, "Payments")).toEqual([]);
  await close(workbook);
  expect(await treasuries(workbook)).toEqual({ Vale: 900, Shire: 0 });
  await typeIn(workbook, "Domains", { Domain }, "Liege", "outside");
  await close(workbook);
  expect(await treasuries(workbook)).toEqual({ Vale: 1400, Shire: 200 });
});
