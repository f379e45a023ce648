import "./listed";
import { CATALOGUE } from "../../src/edition/catalogue";
import { call } from "../../src/functions/call";
import { draftFrom, usualAnswers } from "../../src/taskpane/welcome/questions";
import { checkHistory } from "../../src/workbook";
import { pageOf, problemsOf, rangesOf, vale } from "../support/campaign";
import { withRows } from "../support/gullhaven";
import { close, inMemory, rowsIn } from "../workbook/ledger/support";
import { correct, treasuries } from "../workbook/sharing/evenings";
import { APIARY } from "./apiary";

const book: any = APIARY;
const setUp = (answers = {}) => draftFrom(book, { ...usualAnswers(book), Name: "Vale", Meadow: 4, ...answers });
const formula = (name, ...args) =>
  call(
    CATALOGUE.find((each) => each.name === name),
    args,
  );

test("its lines, holdings and house rules make a budget, in the pane and in a formula", () => {
  const draft = withRows(setUp({ Yield: "3" }), { Holdings: [{ Holding: "Vats", Kind: "meadery", Vats: 4 }] });
  // 40 hives × 3 and 4 vats × 5, of which the queen takes a quarter.
  expect(pageOf(draft).totals).toMatchObject({ Income: 14000, Dues: -3500 });
  expect(formula("DOMAININCOME", "Vale", rangesOf(draft))).toEqual({ value: 140 });
  expect(formula("HONEYYIELD", 3, [["apiary.yield", 4]])).toEqual({ value: 12 });
});

test("it has nothing that it does not ask for, and lends nothing to another book", async () => {
  const workbook = await inMemory(setUp());
  await close(workbook);
  const [row] = await rowsIn(workbook, "Months");
  expect([row.Stings, row.Confidence, row.People, row.Band]).toEqual([3, undefined, undefined, undefined]);
  expect(
    problemsOf(vale("apiary", {}, { Holdings: [{ Holding: "Pit", Kind: "mine", Mineral: "iron", Size: "small" }] })),
  ).toEqual([expect.stringContaining('Add a row "jars per SP" to Campaign')]);
  expect(pageOf(vale("heard", {}, { Hexes: [{ Hex: "1", Category: "wilderness", Hives: "many" }] })).balance).toBe(0);
});

test("it closes a year, with its own step and carried state, and takes a correction", async () => {
  const workbook = await inMemory(setUp({ Treasury: 100 }));
  await close(workbook, 13);
  // Twelve months of 40 hives and one of 44, at 2 jars, less a quarter.
  expect(await treasuries(workbook)).toEqual({ Vale: 100 + 12 * 60 + 66 });
  expect((await rowsIn(workbook, "Months")).at(-1).Stings).toBe(39);

  await correct(workbook, { domain: "Vale", month: "Y1 M3", line: "Honey", right: 120 });
  await close(workbook);
  expect(await treasuries(workbook)).toEqual({ Vale: 886 + 66 + 40 - 10 });
  expect((await checkHistory(workbook)).findings).toEqual([]);
});
