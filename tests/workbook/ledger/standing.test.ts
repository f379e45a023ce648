import { createCampaign } from "../../../src/workbook";
import { brokenFormulas, repairFormulas } from "../../../src/workbook/repair/repair";
import { EXPECTED, gullhavenStory } from "../../support/gullhaven";
import { HOSTS } from "./hosts";
import { close, reopen } from "./support";

const STANDING = { sheet: "Budget", row: 2, column: 26 };

test.each(HOSTS)("in $name the Budget is given only the last month, as months close and reopen", ({ using }) =>
  using(async (workbook) => {
    const shown = async () => {
      const [{ values }] = await workbook.read([{ sheet: "Budget", row: 3, column: 0, rows: 60, columns: 27 }]);
      return [values.find((row) => row[2] === "Opening treasury")?.[3], values.flatMap((row) => row[26] ?? [])];
    };
    const [first, second] = EXPECTED.heard.treasury;
    await createCampaign(workbook, gullhavenStory("heard"));
    const unplayed = await shown();
    await close(workbook, 1);
    expect(await shown()).toEqual([first, ["Y1 M10"]]);
    await close(workbook, 1);
    expect(await shown()).toEqual([second, ["Y1 M11"]]);
    await reopen(workbook);
    expect(await shown()).toEqual([first, ["Y1 M10"]]);

    await workbook.write([{ kind: "cells", at: STANDING, cells: [[""]] }]);
    expect(await shown()).toEqual([undefined, []]);
    expect(await brokenFormulas(workbook, await workbook.outline())).toMatchObject([{ place: STANDING }]);
    await repairFormulas(workbook);
    expect(await shown()).toEqual([first, ["Y1 M10"]]);
    await reopen(workbook);
    expect(await shown()).toEqual(unplayed);
  }),
);
