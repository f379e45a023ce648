import { createCampaign } from "../../../src/workbook";
import { inBackground } from "../../../src/workbook/sheets/workbook";
import { SimulatedExcel } from "../../support/excel";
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

test("in Excel the pane's own re-read leaves Months alone until it is edited", async () => {
  const excel = new SimulatedExcel();
  const { workbook } = excel;
  await createCampaign(workbook, gullhavenStory("heard"));
  await close(workbook);
  const people = (await tableOf(workbook, "Settlements")).place({ Settlement: "Millford" }, "People");
  const treasury = (await tableOf(workbook, "Months")).place({ Month: "Y1 M10" }, "Treasury");
  let heard = () => {};
  workbook.onChange(() => heard());
  const type = (place, value) => new Promise<void>((resolve) => ((heard = resolve), excel.user.type(place, value)));
  const pane = inBackground(workbook);
  await open(pane);
  await open(pane);
  const read = jest.spyOn(pane, "read");
  await type(people, 431);
  expect((await open(pane)).campaign.domains[0].settlements.map(({ People }) => People)).toContain(431);
  expect(
    read.mock.calls.flatMap(([areas]) => areas.filter(({ sheet, rows }) => sheet === "Months" && rows > 1)),
  ).toEqual([]);
  await type(treasury, 5);
  expect((await open(pane)).trouble).toBeDefined();
});
