import { field } from "../../../src/core/fields";
import { addRow, removeRow, setCell } from "../../../src/ledger/tables/changes";
import { gullhaven } from "../../../src/books/dominion/ledger/gullhaven";
import { TABLE_LIST } from "../../../src/ledger/campaign/table-list";
import { EVENTS } from "../../../src/ledger/tables/dated";
import { DOMAINS } from "../../../src/ledger/tables/domains";
import { HEXES } from "../../../src/ledger/tables/land";
import { HOUSE_RULES } from "../../../src/ledger/tables/settings";
import { table } from "../../../src/ledger/tables/spec";
import { SEASONS } from "../../../src/core/seasons";
import { applyChanges, createCampaign, FormulaInTheWay, readRows } from "../../../src/workbook";
import { MemoryWorkbook } from "../../support/memory-workbook";
import { barony } from "./scenes";
import { inMemory, open, rowsIn, tableOf, typeIn } from "./support";

const NEW_HEX = { Hex: "0103", Domain: "Vale", Category: "rural" };

const visible = async (workbook) =>
  (await workbook.outline()).sheets.filter(({ hidden }) => !hidden).map(({ name }) => name);

/** What the drop-down of a table's column offers. */
async function offered(workbook: MemoryWorkbook, name: string, header: string) {
  const { area, headers } = await tableOf(workbook, name);
  const edit: any = workbook.formatting.findLast(
    (each) =>
      each.kind === "dropDown" && each.span.sheet === area.sheet && each.span.column === headers.indexOf(header),
  );
  const [{ values }] = await workbook.read([edit.source]);
  return values.flat().filter(Boolean);
}

describe("a new campaign", () => {
  test("has every table that the budget reads, and shows only those in use", async () => {
    const workbook = await inMemory(gullhaven("heard"));
    const formula = ["Budget!A3", "Budget!AA3"].map((cell) => (workbook.contents()[cell] as any).formula).join();
    for (const { excelName } of TABLE_LIST)
      expect([workbook.contents()[excelName], formula]).toEqual([
        expect.anything(),
        expect.stringContaining(`${excelName}[#All]`),
      ]);
    expect(await visible(workbook)).toEqual([
      "Sheet1",
      "Budget",
      "Statement",
      "Year",
      "Orders",
      "Campaign",
      "Domains",
      "Hexes",
      "Settlements",
      "Holdings",
      "Forces",
      "Projects",
      "By hand",
    ]);
    expect((await workbook.selection()).sheet).toBe("Budget");
  });

  test("has only the columns that its rulebook and rows need, with drop-downs", async () => {
    const workbook = await inMemory(gullhaven("heard"));
    expect((await tableOf(workbook, "Domains")).headers).not.toContain("Economics");
    expect((await tableOf(workbook, "Holdings")).headers).toEqual(expect.arrayContaining(["Mineral", "Size"]));
    expect((await tableOf(workbook, "Holdings")).headers).not.toContain("Works");
    expect(await offered(workbook, "Hexes", "Terrain")).toEqual(expect.arrayContaining(["plains", "swamp"]));
    expect(await offered(workbook, "Forces", "Domain")).toEqual(["Gullhaven"]);
  });

  test("never touches a sheet that is there, nor a campaign", async () => {
    const workbook = new MemoryWorkbook(["budget", "Hexes", "Hexes 2", "Lists", "Domains"]);
    workbook.type({ sheet: "Hexes", row: 2, column: 0 }, "Mine");
    await createCampaign(workbook, barony());
    const theirs = Object.entries(workbook.contents()).filter(([at]) =>
      /^(budget|Hexes|Hexes 2|Lists|Domains)!/.test(at),
    );
    expect(theirs).toEqual([["Hexes!A3", "Mine"]]);
    expect((await tableOf(workbook, "Hexes")).area.sheet).toBe("Hexes 3");
    expect(await offered(workbook, "Hexes", "Domain")).toEqual(["Vale", "Shire"]);
    await expect(createCampaign(workbook, barony())).rejects.toThrow("This workbook already has a campaign.");
  });
});

describe.each([false, true])("changes, where tables grow by themselves: %s", (grows) => {
  let workbook: MemoryWorkbook;
  let hexes;
  beforeEach(async () => {
    workbook = await inMemory(barony());
    workbook.growsByItself = grows;
    hexes = (await open(workbook)).campaign.domains[0].hexes;
  });

  test("fill an empty table's blank row first, and show its sheet", async () => {
    const event = (Event) => addRow(EVENTS, { Event, Domain: "Vale", Month: "Y1 M11" });
    const places = await applyChanges(workbook, [event("Fair"), event("Flood")]);
    expect(places.map(({ row }) => row)).toEqual([3, 4]);
    expect([(await tableOf(workbook, "Events")).area.rows, await visible(workbook)]).toEqual([
      3,
      expect.arrayContaining(["Events"]),
    ]);
  });

  test("add a column that they name, with its drop-down", async () => {
    await applyChanges(workbook, [setCell((await open(workbook)).campaign.domains[0].facts, "Folk", "elf")]);
    expect((await rowsIn(workbook, "Domains"))[0].Folk).toBe("elf");
    expect(await offered(workbook, "Domains", "Folk")).toContain("human");
  });

  test("offer what a house rule adds, and the choices of a new domain's book", async () => {
    await applyChanges(workbook, [addRow(HOUSE_RULES, { Rule: "silver.troops.add", Value: "pikeman" })]);
    expect(await offered(workbook, "Forces", "Troops")).toEqual(expect.arrayContaining(["archer", "pikeman"]));
    const { length } = await offered(workbook, "Holdings", "Kind");
    await applyChanges(workbook, [addRow(DOMAINS, { Domain: "Dale", Rulebook: "silver" })]);
    expect((await offered(workbook, "Holdings", "Kind")).length).toBeGreaterThan(length);
  });

  test("find a row that has been sorted since it was read, and refuse one that has gone", async () => {
    workbook.sortTable("ReeveHexes", 0, true);
    workbook.insertColumn("ReeveHexes", 1, "Lore");
    await applyChanges(workbook, [setCell(hexes[0], "People", 12)]);
    expect((await rowsIn(workbook, "Hexes")).map(({ Hex, People }) => [Hex, People])).toEqual([
      ["0102", undefined],
      ["0101", 12],
    ]);
    await typeIn(workbook, "Hexes", { Hex: "0102" }, "Hex", "Moor");
    await expect(applyChanges(workbook, [removeRow(hexes[1])])).rejects.toThrow(
      'Hexes "0102" (Vale) has just been changed',
    );
  });

  test("remove a row without moving another", async () => {
    await applyChanges(workbook, [removeRow(hexes[0])]);
    expect([workbook.contents()["Hexes!A4"], workbook.contents()["Hexes!A5"]]).toEqual([undefined, "0102"]);
    await applyChanges(workbook, [removeRow(hexes[1])]);
    expect(await tableOf(workbook, "Hexes")).toMatchObject({ rows: [], area: { rows: 2 } });
  });

  test("ask before they overwrite a formula", async () => {
    workbook.type((await tableOf(workbook, "Hexes")).place({ Hex: "0101" }, "People"), 9000, "=90*100");
    const changes = [setCell(hexes[0], "People", 12)];
    await expect(applyChanges(workbook, changes)).rejects.toBeInstanceOf(FormulaInTheWay);
    await applyChanges(workbook, changes, { overwriteFormulas: true });
    expect((await rowsIn(workbook, "Hexes"))[0].People).toBe(12);
  });

  test.each([
    ["row 6, below the table, is in use", (book) => book.type({ sheet: "Hexes", row: 5, column: 3 }, "mine")],
    ["while its Total Row is on", (book) => book.showTotalRow("ReeveHexes")],
    ["needs a Map column, but Hexes!H3 is in use", (book) => book.type({ sheet: "Hexes", row: 2, column: 7 }, "mine")],
  ])("write nothing when refused: %s", async (message, obstruct) => {
    obstruct(workbook);
    const before = workbook.contents();
    const changes = [setCell(hexes[0], "People", 12), addRow(HEXES, { ...NEW_HEX, Map: "0103" })];
    await expect(applyChanges(workbook, changes)).rejects.toThrow(message);
    expect(workbook.contents()).toEqual(before);
  });

  test("make a table that is not there yet", async () => {
    const FAIRS = table({
      name: "Fairs",
      about: "",
      columns: { Fair: field.text(""), Season: field.name(SEASONS, "") },
    });
    expect((await readRows(workbook, FAIRS)).rows).toEqual([]);
    await applyChanges(workbook, [addRow(FAIRS, { Fair: "Goose", Season: "autumn" })]);
    const { rows, placeOf } = await readRows(workbook, FAIRS);
    expect([rows[0].cells, placeOf(rows[0], "Season")]).toEqual([
      ["Goose", "autumn"],
      { sheet: "Fairs", row: 3, column: 1 },
    ]);
    expect(await offered(workbook, "Fairs", "Season")).toContain("winter");
  });
});
