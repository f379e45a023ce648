import { DUCHY } from "../../src/edition/duchy";
import { budgetOf } from "../../src/ledger/budget/budget";
import { warningsOf } from "../../src/ledger/budget/warnings";
import { checkHistory, createCampaign } from "../../src/workbook";
import { playDuchy, playMonths } from "../../src/workbook/samples/story";
import { duchyInMemory, LAST_TREASURIES } from "../support/duchy";
import { InjectedFailure, MemoryWorkbook } from "../support/memory-workbook";
import { HOSTS } from "./ledger/hosts";
import { close, open, reopen, rowsIn } from "./ledger/support";

let duchy: MemoryWorkbook;
let [journal, months]: any[][] = [];

beforeAll(async () => {
  duchy = await duchyInMemory();
  [journal, months] = [await rowsIn(duchy, "Journal"), await rowsIn(duchy, "Months")];
});

const of = (rows, month, domain) => rows.filter(({ Month, Domain }) => Month === month && Domain === domain);

/** Every sum that a domain's month posted. */
const sums = (month, domain) =>
  Object.fromEntries(of(journal, month, domain).flatMap(({ Line, Amount }) => (Amount ? [[Line, Amount]] : [])));

const closing = (month, domain) => of(months, month, domain)[0];

const balance = (month, domain) =>
  Math.round((closing(month, domain).Treasury - closing(month, domain).Opening) * 100) / 100;

const treasuries = (rows, month) =>
  Object.fromEntries(rows.filter(({ Month }) => Month === month).map(({ Domain, Treasury }) => [Domain, Treasury]));

describe("the sample duchy, by Heard's arithmetic", () => {
  test("a quiet month", () => {
    // A rural hex of plains holds 100 × 5, with 2 more for each river, lake and road and 1 less for light forest. The
    // eight hold 700 + 500 + 700 + 900 + 700 + 700 + 500 + 400 = 5,100. The borderland hills hold 50 × 4.
    expect(sums("Y412 M2", "Harrowfield")).toEqual({
      ...{ "Rural tax": 510, "Borderland tax": 10, "Village tax": 50 },
      "Other revenue": 171, // 30% of 570, for a gross of 741
      ...{ "Salt tax": -148.2, Tithe: -74.1 },
      Overhead: -207.48, // 40% of 518.70
      "Troop pay": -168.75, // Natives at half of 2 and of 10: (60 + 75) × 1.25
    });
    expect(sums("Y412 M2", "Coldfell")).toEqual({
      // The mine's 200 people pay nothing, which leaves 300 + 250 in the borderland.
      ...{ "Rural tax": 180, "Borderland tax": 27.5, "Village tax": 20 },
      "Old Tom silver mine": 600, // 300, doubled for its size
      "Other revenue": 68.25, // 30% of 227.50, for a gross of 895.75
      ...{ "Salt tax": -179.15, Tithe: -89.58 },
      Overhead: -250.81, // 40% of 627.02, which covers the engineer's 25
      "Troop pay": -156.25, // 50 × 2.5 × 1.25
      "Beacon tower": -150,
    });
    expect(sums("Y412 M2", "Saltmouth")).toEqual({
      ...{ "Rural tax": 270, "Town tax": 1_080, "Smugglers' cut": 150 },
      "Other revenue": 405, // 30% of 1,350, for a gross of 1,905
      ...{ "Salt tax": -381, Tithe: -190.5 },
      Overhead: -866.78, // A free town's 50% + 15% of 1,333.50
      "Troop pay": -100, // 40 × 2 × 1.25
    });
    expect(sums("Y412 M2", "Wendmere")).toEqual({
      ...{ "Rural tax": 790, "Borderland tax": 17.5, "Town tax": 1_110 }, // 7,900, 350 and 3,700 people
      "Other revenue": 575.25, // 30% of 1,917.50, for a gross of 2,492.75
      ...{ "Salt tax from Harrowfield": 148.2, "Salt tax from Coldfell": 179.15, "Salt tax from Saltmouth": 381 },
      "Salt tax": -640.22, // 20% of 2,492.75 + 708.35
      Tithe: -249.28, // On her own lands only
      Overhead: -1_271.38, // 55% of 2,311.60
      "Troop pay": -562.5, // (100 × 1 + 40 × 2.5 + 25 × 10) × 1.25
    });
    expect(closing("Y412 M5", "Wendmere").Treasury).toBe(2_688.6); // 300 + 5 × 477.72
  });

  test("the war's first month", () => {
    expect(sums("Y412 M6", "Wendmere")).toEqual({
      ...{ "Rural tax": 760, "Borderland tax": 17.5, "Town tax": 1_110 }, // The 300 who are levied pay none
      "Other revenue": 566.25, // 30% of 1,887.50, for a gross of 2,453.75
      ...{ "Salt tax from Harrowfield": 148.2, "Salt tax from Saltmouth": 381 },
      "Salt tax from Coldfell": 172, // Its burnt borderland pays nothing: 20% of 200 × 1.3 + 600
      "Scutage from Saltmouth": 200, // 10 knights × 20, free of dues
      ...{ "Salt tax": -630.99, Tithe: -245.38 }, // 20% of 2,453.75 + 701.20
      Overhead: -1_271.38, // Its peak, above 55% of 2,278.58
      "Troop pay": -1_875, // (450 + 300) × 2 × 1.25
      "Lakeside levy: bounty": -150, // A month's war pay of 2 each, divided by 1d4 + 1 for the threat, which is 4
    });
    // Vassals bring 80% of their troops, at double pay: 168.75 × 1.8 and 156.25 × 1.8. The town that pays brings none.
    expect(sums("Y412 M6", "Harrowfield")["Troop pay"]).toBe(-303.75);
    expect(sums("Y412 M6", "Coldfell")["Troop pay"]).toBe(-281.25);
    expect(sums("Y412 M6", "Saltmouth")).toMatchObject({ "Troop pay": -100, Scutage: -200 });
    expect(balance("Y412 M6", "Wendmere")).toBe(-817.8);
  });

  test("the loan's month, and its first instalment", () => {
    expect(sums("Y412 M8", "Wendmere")).toMatchObject({
      "War loan": 3_000,
      ...{ "Salt tax": -630.99, Tithe: -245.38, Overhead: -1_271.38 }, // None falls on a loan
      "Troop pay": -1_675, // 80 have fallen: (450 + 220) × 2 × 1.25
      "Siege of Skarn Keep": -36, // 400 hunt at the floor of 10%, and 360 are fed at 1 sp
    });
    expect(balance("Y412 M8", "Wendmere")).toBe(2_496.2); // −817.80 + 150 + 200 − 36 + 3,000
    expect(balance("Y412 M8", "Saltmouth")).toBe(-2_833.28); // 366.72 − 200 − 3,000
    expect(sums("Y412 M9", "Wendmere")).toMatchObject({ "War loan: interest": -30, "War loan: repayment": -120 });
    expect(balance("Y412 M9", "Saltmouth")).toBe(316.72); // 366.72 − 200 + 150
  });

  test("the peace, and the own line that pays for the war", () => {
    expect(sums("Y412 M11", "Wendmere")).toMatchObject({
      "Rural tax": 782, // 220 come home
      "Hearth tax": 474.8, // (7,820 + 350 + 3,700) ÷ 5 × 0.2, for a gross of 1,909.50 × 1.3 + 474.80 = 2,957.15
      "Ransom of the Margrave": 1_200,
      ...{ "Salt tax": -733.1, Tithe: -295.72, Overhead: -1_450.17, "Troop pay": -562.5 }, // 55% of 2,636.68
    });
    expect(balance("Y412 M11", "Wendmere")).toBe(1_674.01);
    expect(balance("Y412 M11", "Saltmouth")).toBe(516.72); // 366.72 + 150, and no more scutage
  });

  test("the first year's end", () => {
    const yearEnd = { Wendmere: 4_551.06, Harrowfield: 1_934.64, Coldfell: 1_789.46, Saltmouth: 9_000.64 };
    // Harrowfield: 900 + 7 × 142.47 + 5 × 7.47. Saltmouth: 8,000 + 12 × 366.72 − 5 × 200 − 3,000 + 4 × 150.
    expect(treasuries(months, "Y412 M12")).toEqual(yearEnd);
    // At Confidence 150–349 rural land and villages gain 6%, borderland 8% and towns 3%, less any fraction.
    expect(closing("Y413 M1", "Harrowfield").People).toBe(5_406 + 216 + 530);
    expect(closing("Y413 M1", "Saltmouth").People).toBe(2_862 + 3_708);
    expect(sums("Y413 M1", "Wendmere")).toMatchObject({
      ...{ "Rural tax": 816.9, "Village tax": 12 }, // 7,820 + 469, of whom 120 found Peacehaven
      ...{ "Borderland tax": 18.9, "Town tax": 1_143.3 }, // 350 + 28, and 2,472 + 1,339
      "Hearth tax": 499, // 12,478 people are 2,495 whole families
      Overhead: -1_511.46, // 55% of 3,087.43 + 733.62 − 764.21 − 308.74
    });
  });

  test("the plague's months", () => {
    expect(sums("Y413 M3", "Saltmouth")).toMatchObject({
      ...{ "Rural tax": 260.5, "Town tax": 867.9 }, // 9% of 2,862 is 257, and 22% of 3,708 is 815
      "Other revenue": 338.52, // 30% of 1,128.40, for a gross of 1,616.92
      ...{ "Salt tax": -323.38, Tithe: -161.69 },
      Overhead: -895.52, // Its peak of 65% of 1,377.72, though its net is now 1,131.85
    });
    expect(balance("Y413 M3", "Saltmouth")).toBe(286.33); // 1,131.85 − 895.52 − 100 + 150
    expect(closing("Y413 M3", "Saltmouth")).toMatchObject({ People: 2_605 + 2_893, Confidence: 275 });
    // It was entered in Sowing, and reaches the lake towns a month later: 14% of 2,472 and of 1,339 are 346 and 187.
    expect(sums("Y413 M3", "Wendmere")["Town tax"]).toBe(1_143.3);
    expect(sums("Y413 M4", "Wendmere")).toMatchObject({ "Rural tax": 816.9, "Town tax": 983.4, "Hearth tax": 477.8 });
  });

  test("the month in which Ashford is ceded", () => {
    // Its 1,152 townsfolk go with their hex, whose 900 farmers have grown to 954.
    expect(sums("Y413 M8", "Harrowfield")).toEqual({
      ...{ "Rural tax": 636, "Borderland tax": 10.8, "Village tax": 53, "Town tax": 345.6 },
      "Other revenue": 313.62, // 30% of 1,045.40, for a gross of 1,359.02
      ...{ "Salt tax": -271.8, Tithe: -135.9 },
      Overhead: -428.09, // 45% of 951.32
      ...{ "Troop pay": -168.75, "The count's wedding": -400 },
    });
    expect(sums("Y413 M8", "Wendmere")).toMatchObject({
      ...{ "Rural tax": 721.5, "Town tax": 637.8, "Salt tax from Harrowfield": 271.8 },
      "Hearth tax": 393.4, // 11,945 − 2,106 people are 1,967 families
      Overhead: -1_511.46, // It does not fall with the land
    });
    expect(balance("Y413 M8", "Wendmere")).toBe(-61.09); // 2,162.87 − 1,511.46 − 562.50 − 150
  });

  test("how it stands after two years", async () => {
    expect(treasuries(months, "Y413 M12")).toEqual(LAST_TREASURIES);
    // Sixteen instalments of 150 on 3,000 at 1%.
    expect(await rowsIn(duchy, "Loans")).toMatchObject([{ Owed: 929.06 }]);
    const { campaign, problems, doubts } = await open(duchy);
    expect([...problems, ...doubts, ...budgetOf(campaign).budgets.flatMap(warningsOf)]).toEqual([]);
  });
});

describe("a story that is played off the grid", () => {
  test("leaves every cell, table and hidden sheet as playing it in the workbook does", async () => {
    const direct = new MemoryWorkbook();
    await createCampaign(direct, DUCHY.draft);
    await playMonths(direct, DUCHY);
    expect(duchy.contents()).toEqual(direct.contents());
    expect(await duchy.outline()).toEqual(await direct.outline());
    expect(duchy.calls.write).toBe(2);
  });

  test("leaves nothing behind if the writing fails, and keeps clear of the GM's sheets", async () => {
    const workbook = new MemoryWorkbook(["Journal"]);
    workbook.failAfter(duchy.steps - 2_000);
    await expect(playDuchy(workbook)).rejects.toThrow(InjectedFailure);
    expect(await workbook.outline()).toMatchObject({ sheets: [{ name: "Journal", rows: 0 }], tables: [] });
  });

  test.each(HOSTS)(
    "passes the history check in $name, and its last month reopens",
    ({ using }) =>
      using(async (workbook) => {
        await playDuchy(workbook);
        expect(await checkHistory(workbook)).toMatchObject({ months: 24, lines: journal.length, findings: [] });
        await reopen(workbook);
        expect(await rowsIn(workbook, "Holdings")).toMatchObject([{ Size: "average" }, {}]);
        await close(workbook);
        expect(await rowsIn(workbook, "Months")).toEqual(months);
      }),
    240_000,
  );
});
