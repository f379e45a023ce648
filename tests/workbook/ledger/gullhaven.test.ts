import { checkHistory, createCampaign } from "../../../src/workbook";
import { EXPECTED, gullhavenStory, withRows } from "../../support/gullhaven";
import { HOSTS } from "./hosts";
import { close, contentsOf, open, reopen, rowsIn } from "./support";

const YEAR_END_DICE = {
  silver: {
    "Events next year": 2,
    ...{ "Event 1: table": 1, "Event 1": 63, "Event 1: month": 7 },
    ...{ "Event 2: table": 2, "Event 2": 83, "Event 2: month": 3 },
  },
  heard: { "New villages": 24, "Iron mine: depletion": 15 },
};

function story(book) {
  const rolls = Object.entries(YEAR_END_DICE[book]);
  const Rolls = rolls.map(([Roll, Result]) => ({ Roll, Domain: "Gullhaven", Month: "Y1 M12", Result }));
  return withRows(gullhavenStory(book, { count: true }), { Rolls });
}

const cents = (amounts) => amounts.reduce((sum, amount) => sum + Math.round(amount * 100), 0) / 100;

/** What a sheet's own formulas show, by the label in one column, wherever a label repeats. */
async function shown(workbook, sheet, labelAt) {
  const { rows, columns } = (await workbook.outline()).sheets.find(({ name }) => name === sheet);
  const [{ values }] = await workbook.read([
    { sheet, row: 0, column: 0, rows: Math.max(rows, 80), columns: Math.max(columns, 6) },
  ]);
  return (label) => values.filter((row) => row[labelAt] === label).map((row) => row.slice(labelAt + 1));
}

const AFTER_YEAR_END = {
  async silver(workbook) {
    const people = [...(await rowsIn(workbook, "Hexes")), ...(await rowsIn(workbook, "Settlements"))];
    expect(cents(people.map((row) => row.People ?? 0))).toBe(8129);
    const coming = (await rowsIn(workbook, "Events")).filter((row) => row.Secret);
    expect(coming.map((row) => [row.Kind, row.Month]).sort()).toEqual([
      ["spy ring", "Y2 M3"],
      ["storm", "Y2 M7"],
    ]);
  },
  async heard(workbook) {
    expect((await rowsIn(workbook, "Settlements")).map((row) => row.People)).toEqual([2472, 477, 318]);
    expect((await rowsIn(workbook, "Holdings"))[0].Size).toBe("small");
    const budget = await shown(workbook, "Budget", 2);
    expect(budget("Gross income").map(([amount]) => amount)).toContain(1854.61);
    expect(budget("Overhead").map(([amount]) => amount)).toContain(-659.23);
  },
};

describe.each(HOSTS)("through $name", ({ using }) => {
  test.each(["silver", "heard"] as const)("Gullhaven's quarter, count and year end under %s, and back again", (book) =>
    using(async (workbook) => {
      await createCampaign(workbook, story(book));
      const expected = EXPECTED[book];

      const byHand = await shown(workbook, "By hand", 0);
      const quarters = (label) => byHand(label).map((row) => row.slice(0, 3));
      expect(quarters("Income")).toEqual([expected.gross, EXPECTED[book === "silver" ? "heard" : "silver"].gross]);
      expect(quarters("Net of dues")).toContainEqual([1318.45, 1180.86, 1316.63]);
      expect(quarters("Overhead")).toEqual([[659.23, 659.23, 659.23]]);
      expect(quarters("Port")).toEqual([[132, 84, 168]]);
      expect([byHand("Silk, sold in Darokin")[0][0], byHand("Levy rate")[0][0]]).toEqual([1800, 0.16]);

      const start = await contentsOf(workbook);
      const paid = [];
      for (let month = 0; month < 3; month++) {
        await close(workbook);
        paid.push((await rowsIn(workbook, "Projects"))[0].Paid);
      }
      expect(paid).toEqual(expected.keepPaid);

      const [months, journal] = [await rowsIn(workbook, "Months"), await rowsIn(workbook, "Journal")];
      const of = (domain, header) => months.filter((row) => row.Domain === domain).map((row) => row[header]);
      expect(of("Gullhaven", "Month")).toEqual(["Y1 M10", "Y1 M11", "Y1 M12"]);
      expect(of("Gullhaven", "Income")).toEqual(expected.gross);
      expect(of("Gullhaven", "Treasury")).toEqual(expected.treasury);
      expect(of("Gullhaven", "Confidence")).toEqual(expected.confidence);
      const tithes = journal.filter((row) => row.Domain === "Gullhaven" && row.Line === "Tithe");
      expect(tithes.map((row) => -row.Amount)).toEqual(expected.tithe);
      const countKeeps = of("The County", "Month").map((month) =>
        cents(
          journal.filter((row) => row.Domain === "The County" && row.Month === month).map((row) => row.Amount ?? 0),
        ),
      );
      expect(countKeeps).toEqual(expected.countKeeps);
      await AFTER_YEAR_END[book](workbook);
      expect(await open(workbook)).toMatchObject({ problems: [], trouble: undefined, lastClosed: "Y1 M12" });
      expect(await checkHistory(workbook)).toEqual({ months: 3, lines: journal.length, findings: [] });

      for (let month = 0; month < 3; month++) await reopen(workbook);
      expect(await contentsOf(workbook)).toEqual(start);
    }),
  );
});
