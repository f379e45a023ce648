import { addRow, setCell } from "../../src/ledger/tables/changes";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { SETTLEMENTS } from "../../src/ledger/tables/land";
import { campaignStore } from "../../src/taskpane/shell/store";
import { vetted } from "../../src/taskpane/kit/vet";
import { createCampaign } from "../../src/workbook";
import { MemoryWorkbook } from "../support/memory-workbook";

async function opened(answer = true) {
  const workbook = new MemoryWorkbook();
  await createCampaign(workbook, gullhaven("silver"));
  const confirm = jest.fn(async () => answer);
  const store = campaignStore(workbook, confirm);
  await store.refresh();
  return { workbook, confirm, store, now: () => store.snapshot().opened };
}

const town = (campaign) => campaign.domains[0].settlements[0];
const grow = (campaign) => [setCell(town(campaign), "People", town(campaign).People + 100)];

test("changes that are asked for at once take turns, each on the last one's result", async () => {
  const { now } = await opened();
  await Promise.all([now().apply(grow), now().apply(grow), now().apply(grow)]);
  expect(town(now().campaign).People).toBe(2700);
});

test.each([
  [true, "fulfilled", null],
  [false, "rejected", "=2000+400"],
])("a formula is overwritten only if the GM agrees (%s)", async (answer, status, left) => {
  const { workbook, confirm, now } = await opened(answer);
  const at = now().ledger.placeOf(town(now().campaign).raw, "People");
  await workbook.write([{ kind: "cells", at, cells: [[{ formula: "=2000+400" }]] }]);
  expect(await Promise.allSettled([now().apply(grow)])).toMatchObject([{ status }]);
  expect(confirm).toHaveBeenCalledTimes(1);
  const [block] = await workbook.read([{ ...at, rows: 1, columns: 1 }], { formulas: true });
  expect(block.formulas).toEqual([[left]]);
});

test("a workbook that fails to answer is reported, and read again when asked", async () => {
  const { workbook, store } = await opened();
  jest.spyOn(workbook, "outline").mockRejectedValueOnce(new Error("No connection."));
  await store.refresh();
  expect(store.snapshot()).toEqual({ ledger: { state: "unreadable", message: "No connection." } });
  await store.refresh();
  expect(store.snapshot().ledger.state).toBe("open");
});

test("a change that would bring a problem is refused, at its own column if it has one", async () => {
  const { campaign } = (await opened()).now();
  const village = (cells) => [addRow(SETTLEMENTS, { Settlement: "Ford", People: 50, ...cells })];
  expect(vetted(campaign, village({}))).toEqual(village({}));
  expect(() => vetted(campaign, village({ Fishers: 60 }))).toThrow(/^Fishers: 60 is more than/);
  expect(() => vetted(campaign, [setCell(campaign.domains[0].hexes[0], "Hex", "One")])).toThrow(
    /would cause a problem/,
  );
});
