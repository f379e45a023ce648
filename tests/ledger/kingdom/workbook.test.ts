import { close, contentsOf, reopen, rowsIn, typeIn } from "../../workbook/ledger/support";
import { SimulatedExcel } from "../../support/excel";
import { MemoryWorkbook } from "../../support/memory-workbook";
import { KINGDOM_SAMPLE } from "../../../src/books/kingdom/ledger/sample";
import { createCampaign } from "../../../src/workbook";

describe.each([
  ["the Excel host", () => new SimulatedExcel().workbook],
  ["memory", () => new MemoryWorkbook()],
])("through %s", (_, blank) => {
  test("Gullhaven's turn closes at 18 BP and reopens exactly", async () => {
    const workbook = blank();
    await createCampaign(workbook, KINGDOM_SAMPLE);
    const before = await contentsOf(workbook);
    await close(workbook);
    expect(await rowsIn(workbook, "Months")).toMatchObject([{ Treasury: 18, Coin: "BP", Unrest: 1, Economy: 38 }]);
    const hexes = await rowsIn(workbook, "Hexes");
    expect(hexes.find(({ Hex }) => Hex === "Saltmarsh").Level).toBe("partially settled");
    expect(hexes.filter(({ Order }) => Order)).toEqual([]);
    await reopen(workbook);
    expect(await contentsOf(workbook)).toEqual(before);
  });

  test("a promotion of two turns and a rebate are carried in cells, and undone turn by turn", async () => {
    const workbook = blank();
    await createCampaign(workbook, KINGDOM_SAMPLE);
    await typeIn(workbook, "Settlements", { Settlement: "Gullhaven" }, "Order", "promote");
    await typeIn(workbook, "Rolls", { Roll: "Loyalty check" }, "Result", 11);
    await close(workbook);
    const between = await contentsOf(workbook);
    expect((await rowsIn(workbook, "Settlements"))[0]).toMatchObject({ Level: "small town", "Turns left": 1 });
    await close(workbook);
    expect((await rowsIn(workbook, "Settlements"))[0].Level).toBe("town");
    // 18 less the promotion's 75; then 7 in taxes, and an upkeep of 4 less a fifth.
    expect((await rowsIn(workbook, "Months")).map(({ Treasury }) => Treasury)).toEqual([-57, -53]);
    await reopen(workbook);
    expect(await contentsOf(workbook)).toEqual(between);
  });
});
