import { createCampaign } from "../../../src/workbook";
import { gullhavenStory } from "../../support/gullhaven";
import { headlessWorkbook } from "../../support/univer";
import { close, open, tableOf, typeIn } from "./support";

test("after an edit the pane reads only that table again, and still sees an edit to Months", async () => {
  const host = headlessWorkbook();
  const { workbook } = host;
  await createCampaign(workbook, gullhavenStory("heard"));
  await close(workbook);
  await open(workbook);
  await typeIn(workbook, "Settlements", { Settlement: "Millford" }, "People", 431);
  const read = jest.spyOn(workbook, "read");
  const { campaign } = await open(workbook);
  const sheets = read.mock.calls.flatMap(([areas]) => areas.filter(({ rows }) => rows > 1).map(({ sheet }) => sheet));
  expect(campaign.domains[0].settlements.map(({ People }) => People)).toContain(431);
  expect(sheets).toContain("Settlements");
  expect(sheets).not.toContain("Months");
  expect(sheets).not.toContain("Hexes");

  await typeIn(workbook, "Months", { Month: "Y1 M10" }, "Treasury", 5);
  expect((await open(workbook)).trouble).toBeDefined();

  const { area } = await tableOf(workbook, "Settlements");
  const rowsOnSheet = async () => (await workbook.outline()).sheets.find(({ name }) => name === area.sheet).rows;
  const [before, at] = [await rowsOnSheet(), { ...area, row: 90 }];
  await workbook.write([{ kind: "cells", at, cells: [["stray"]] }]);
  expect(await rowsOnSheet()).toBe(91);
  await workbook.write([{ kind: "cells", at, cells: [[""]] }]);
  expect(await rowsOnSheet()).toBe(before);
  await host.close();
});
