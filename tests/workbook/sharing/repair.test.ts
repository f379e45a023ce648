import { createCampaign, previewClose } from "../../../src/workbook";
import { rebound } from "../../../src/workbook/repair/calls";
import { brokenFormulas, repairFormulas } from "../../../src/workbook/repair/repair";
import { faultAfterRepair, faultAmong } from "../../../src/workbook/repair/results";
import { blockedSpill } from "../../../src/workbook/repair/spills";
import { barony } from "../ledger/scenes";
import { HOSTS } from "../ledger/hosts";
import { close, contentsOf, tableOf } from "../ledger/support";
import { SimulatedExcel } from "../../support/excel";
import { gullhavenStory } from "../../support/gullhaven";
import { inExcel } from "./players";

const BUDGET = { sheet: "Budget", row: 2, column: 0 };

const broken = async (workbook) => brokenFormulas(workbook, await workbook.outline());
const valueAt = async (workbook, place) => (await workbook.read([{ ...place, rows: 1, columns: 1 }]))[0].values[0][0];
const type = (workbook, at, content) => workbook.write([{ kind: "cells", at, cells: [[content]] }]);

test("a player's edit without the add-in is noticed, repaired and listed", async () => {
  const excel = await inExcel(gullhavenStory("silver"));
  const { workbook, user } = excel;
  const own = { sheet: "Sheet1", row: 400, column: 40 };
  user.type(own, "=REEVE.OVERHEAD(7000)+1");
  await close(workbook);
  expect(await broken(workbook)).toEqual([]);

  const people = (await tableOf(workbook, "Settlements")).place({ Settlement: "Millford" }, "People");
  user.type(people, 950);
  const typed = excel.contents();
  user.recalculateWithoutAddIn();
  expect(await valueAt(workbook, own)).toEqual({ error: "#NAME?" });
  expect((await broken(workbook))[0]).toMatchObject({ place: BUDGET, state: "unbound" });

  expect(await repairFormulas(workbook)).toMatchObject({ sheets: [], drewCharts: false });
  expect(await broken(workbook)).toEqual([]);
  expect(await valueAt(workbook, own)).toBe(4201);
  expect(await valueAt(workbook, BUDGET)).toBe("Domain");
  expect(excel.contents()).toEqual(typed);
  expect((await previewClose(workbook)).inputsChanged).toMatchObject([
    { message: 'Settlements "Millford", People: 450 → 950', place: people },
  ]);
});

test("a workbook with no campaign has its own formulas repaired, and gains no sheet", async () => {
  const { workbook, user } = new SimulatedExcel();
  const own = { sheet: "Sheet1", row: 0, column: 0 };
  user.type(own, "=REEVE.NETINCOME(10000)");
  user.recalculateWithoutAddIn();
  expect((await repairFormulas(workbook)).sheets).toEqual([]);
  expect(await valueAt(workbook, own)).toBe(7000);
});

test("a Statement without charts, as the browser workbook saves it, gets them once", async () => {
  const excel = await inExcel(gullhavenStory("silver"));
  const before = excel.contents();
  excel.replica.book.sheet("Statement").looks = [];
  expect((await repairFormulas(excel.workbook)).drewCharts).toBe(true);
  expect((await repairFormulas(excel.workbook)).drewCharts).toBe(false);
  expect(await excel.workbook.chartCount("Statement")).toBe(2);
  expect(excel.contents()).toEqual(before);
});

describe.each(HOSTS)("in $name", ({ using }) => {
  test("typing in the Budget is named, and moved aside or cleared; a repair or an insert that it blocks says so", () =>
    using(async (workbook) => {
      await createCampaign(workbook, barony());
      const typed = { sheet: "Budget", row: 5, column: 3 };
      const blocked = async () => blockedSpill(workbook, await workbook.outline());
      expect(await blocked()).toBeUndefined();
      for (const at of [0, 1]) {
        await type(workbook, typed, 500 + at);
        const { message, mends } = await blocked();
        expect(message).toContain("typing in Budget!D6.");
        expect(await faultAfterRepair(workbook, [BUDGET])).toMatchObject({ place: typed });
        await mends[at].run(workbook);
        expect([await valueAt(workbook, BUDGET), await valueAt(workbook, { ...typed, column: 7 })]).toEqual([
          "Domain",
          500,
        ]);
      }
      expect(await faultAfterRepair(workbook, [BUDGET])).toBeUndefined();

      const own = { sheet: "Budget", row: 40, column: 10 };
      await type(workbook, { ...own, row: 41 }, "mine");
      await type(workbook, own, { formula: '=REEVE.BUDGET("heard", 4600)' });
      expect((await faultAmong(workbook, [own], { rows: 5, columns: 6 })).message).toContain(
        "move or clear Budget!K42.",
      );
    }));

  test("a Statement formula typed over with another, and a cleared row, come back", () =>
    using(async (workbook) => {
      await createCampaign(workbook, barony());
      const before = await contentsOf(workbook);
      await type(workbook, { sheet: "Statement", row: 12, column: 2 }, { formula: "=1+1" });
      expect(await broken(workbook)).toHaveLength(1);
      for (const row of [3, 8]) {
        await workbook.write([
          { kind: "cells", at: { sheet: "Statement", row, column: 3 }, cells: [Array(29).fill("")] },
        ]);
      }
      await repairFormulas(workbook);
      expect(await contentsOf(workbook)).toEqual(before);
    }));

  test("formulas that were typed over and sheets that were deleted come back", () =>
    using(async (workbook) => {
      await createCampaign(workbook, { ...gullhavenStory("heard"), handLaid: undefined });
      const before = await contentsOf(workbook);
      const treasury = { sheet: "Statement", row: 12, column: 2 };
      await type(workbook, treasury, 1_000_000);
      await type(workbook, BUDGET, "");
      expect(await broken(workbook)).toMatchObject(
        [BUDGET, treasury].map((place) => ({ place, state: "overwritten" })),
      );
      await repairFormulas(workbook);
      expect(await contentsOf(workbook)).toEqual(before);

      const lost = ["Budget", "Statement", "Orders"];
      await workbook.write(lost.map((sheet) => ({ kind: "deleteSheet", sheet })));
      expect((await repairFormulas(workbook)).sheets).toEqual(lost);
      expect(await valueAt(workbook, BUDGET)).toBe("Domain");
      expect((await tableOf(workbook, "Orders")).headers).toContain("Outcome");
      expect(await broken(workbook)).toEqual([]);
    }));
});

test("renamed sheets are repaired where they are", async () => {
  const { workbook, user } = await inExcel(gullhavenStory("silver"));
  user.renameSheet("Budget", "Baron's month");
  user.renameSheet("Statement", "For players");
  user.recalculateWithoutAddIn();
  expect((await repairFormulas(workbook)).sheets).toEqual([]);
  expect(await valueAt(workbook, { ...BUDGET, sheet: "Baron's month" })).toBe("Domain");
});

test.each([
  ["=@_xldudf_REEVE_OVERHEAD(A1)", "=REEVE.OVERHEAD(A1)"],
  ["=_xludf.reeve.overhead(_xldudf_REEVE_NETINCOME(1))", "=REEVE.OVERHEAD(REEVE.NETINCOME(1))"],
  ['=_xldudf_REEVE_OVERHEAD(1)&"_xldudf_REEVE_X("', '=REEVE.OVERHEAD(1)&"_xldudf_REEVE_X("'],
  ["='REEVE.X('!A1+T[REEVE.Y(]", undefined],
  ["=_xldudf_OTHER_OVERHEAD(1)+SHIREREEVE.TAX(1)", undefined],
])("%s is entered as %s", (found, entered) => expect(rebound(found)).toBe(entered));
