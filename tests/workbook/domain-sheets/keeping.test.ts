import { handOver } from "../../../src/ledger/amendments/succession";
import { DOMAINS } from "../../../src/ledger/tables/domains";
import { saveXlsx } from "../../../src/hosts/browser/xlsx/save/save";
import { renameEverywhere } from "../../../src/workbook/amendments/rename";
import { refreshSheets } from "../../../src/workbook/domain-sheets/keeper";
import { openPlayersCopy } from "../../../src/workbook/sharing/players-copy";
import { upgradeWorkbook } from "../../../src/workbook/upgrade/upgrade";
import { fixtureFile } from "../../compatibility/fixtures";
import { enter, partOf, useWorkbooks } from "../../files/support";
import { vale } from "../../support/campaign";
import { gullhavenStory } from "../../support/gullhaven";
import { close, inMemory } from "../ledger/support";
import { change } from "../sharing/evenings";
import { inExcel, withSecrets } from "../sharing/players";
import { bareCampaign } from "./campaigns";
import { cellsOn, pageOn } from "./support";

const { opened } = useWorkbooks();
const closers = [];
afterEach(() => Promise.all(closers.splice(0).map((each) => each())));

async function campaign(draft = gullhavenStory("heard", { count: true })) {
  const { workbook, close } = await bareCampaign(draft);
  closers.push(close);
  return workbook;
}

const tabsOf = async (workbook) =>
  (await workbook.outline()).sheets.flatMap(({ name, hidden }) => (hidden ? [] : name));

const realmIn = async (workbook) =>
  (await cellsOn(workbook, "Realm")).slice(3).flatMap((row) => (row[0] && row[6] === "gp" ? [row.slice(0, 5)] : []));

test("the front sheet has each domain under its liege, and a saved file opens on it", async () => {
  const workbook = await campaign();
  await close(workbook);
  await refreshSheets(workbook);
  expect((await tabsOf(workbook)).slice(0, 3)).toEqual(["Realm", "Gullhaven", "The County"]);
  const [county, barony] = await realmIn(workbook);
  expect(county[0]).toBe("The County");
  expect(barony).toEqual(["    Gullhaven", expect.any(String), expect.any(Number), 1227.97, 27.97]);
  const book = partOf((await saveXlsx(workbook)).xlsx, "xl/workbook.xml");
  expect(book).toMatch(/<sheets><sheet [^>]*name="Realm"/);
  expect(book).not.toMatch(/activeTab="[1-9]/);
});

test("the players' copy opens on the realm, with links to each domain's lines", async () => {
  const workbook = await inMemory(gullhavenStory("heard", { count: true }));
  await close(workbook);
  await openPlayersCopy(workbook, ["Gullhaven", "The County"]);
  const { xlsx } = workbook.copies[0];
  expect(partOf(xlsx, "xl/worksheets/sheet1.xml")).toContain(`<hyperlink ref="A5" location="'Statement'!A4"/>`);
  const copy = (await opened(xlsx)).workbook;
  expect((await tabsOf(copy))[0]).toBe("Realm");
  expect((await realmIn(copy))[1]).toEqual(["    Gullhaven", expect.any(String), expect.any(Number), 1227.97, 27.97]);
});

test("sheets follow a rename and a hand-over", async () => {
  const workbook = await campaign();
  await refreshSheets(workbook);
  await renameEverywhere(workbook, { table: DOMAINS, from: "Gullhaven", to: "Tern's Rest: [1/2]" });
  await change(workbook, (now, named) =>
    handOver(now, named("Tern's Rest: [1/2]"), { Ruler: "Bran", Liege: "outside" }),
  );
  expect(await refreshSheets(workbook)).toEqual([]);
  expect((await tabsOf(workbook)).slice(0, 3)).toEqual(["Realm", "Tern’s Rest 1 2", "The County"]);
  const cells = await cellsOn(workbook, "Tern’s Rest 1 2");
  expect([cells[0][0], cells[4][1], cells[5][1]]).toEqual(["Tern's Rest: [1/2]", "Bran", "not kept here"]);
  expect((await pageOn(workbook, "The County")).lines.join()).not.toMatch(/Tern|Gull/);
});

test("a GM's own sheets of the same names are left as they are", async () => {
  const workbook = await campaign();
  for (const sheet of ["Gullhaven", "Realm"]) {
    await workbook.write([{ kind: "addSheet", sheet }]);
    await enter(workbook, `${sheet}!A1`, [["Mine"]]);
  }
  await refreshSheets(workbook);
  expect([await cellsOn(workbook, "Gullhaven"), await cellsOn(workbook, "Realm")]).toEqual([[["Mine"]], [["Mine"]]]);
  expect((await pageOn(workbook, "Gullhaven 2")).closing).toBe(122_797);
});

test("a figure that is typed over is put back", async () => {
  const workbook = await campaign();
  await refreshSheets(workbook);
  const row = (await cellsOn(workbook, "Gullhaven")).findIndex(([label]) => label === "Rural tax") + 1;
  await enter(workbook, `Gullhaven!F${row}`, [[9000]]);
  expect(await refreshSheets(workbook)).toEqual([]);
  expect((await pageOn(workbook, "Gullhaven")).closing).toBe(122_797);
});

test("a spreadsheet that works a formula out otherwise is reported, and gets the ledger's figures stored", async () => {
  const workbook = await campaign();
  const write = workbook.write.bind(workbook);
  const slipped = (cell) =>
    cell?.formula ? { formula: cell.formula.replace(/MAX\(0,ROUND\(/, "MAX(0,ROUND(7+") } : cell;
  workbook.write = (edits, options) =>
    write(
      edits.map((edit) => (edit.cells ? { ...edit, cells: edit.cells.map((line) => line.map(slipped)) } : edit)),
      options,
    );
  const [difference] = await refreshSheets(workbook);
  expect(difference.message).toMatch(/^Gullhaven's sheet gave .* for Overhead, where the ledger has /);
  expect(await pageOn(workbook, "Gullhaven")).toMatchObject({
    status: expect.stringMatching(/stored/),
    closing: 122_797,
  });
});

test.each(["silver", "heard"])("under %s, no cell or formula of a sheet names a secret", async (book) => {
  const draft = withSecrets(book);
  // The war chest is another domain's, and no secret.
  const Payments = draft.rows.Payments.filter(({ Payment }) => Payment !== "Zebra war chest");
  const workbook = await campaign({ ...draft, rows: { ...draft.rows, Payments } });
  expect(await refreshSheets(workbook)).toEqual([]);
  const areas = ["Realm", "Gullhaven", "The County"].map((sheet) => ({
    sheet,
    row: 0,
    column: 0,
    rows: 400,
    columns: 30,
  }));
  expect(JSON.stringify(await workbook.read(areas, { formulas: true }))).not.toMatch(/zebra/i);
  expect((await pageOn(workbook, "Gullhaven")).lines).toEqual(
    expect.arrayContaining(["Spoilage -12300", "Alms -4500"]),
  );
});

test("beyond twelve domains, only those that the GM picks have sheets", async () => {
  const Domains = Array.from({ length: 12 }, (_, at) => ({ Domain: `Fief ${at}`, Rulebook: "heard", Liege: "Vale" }));
  const Hexes = Domains.map(({ Domain }) => ({ Hex: "1", Domain, Category: "rural", People: 1000 }));
  const workbook = await campaign(vale("heard", {}, { Domains, Hexes }));
  const made = async () => (await tabsOf(workbook)).filter((name) => /^(Vale|Fief)/.test(name));
  await refreshSheets(workbook);
  expect([await made(), (await realmIn(workbook)).length]).toEqual([[], 13]);
  await refreshSheets(workbook, { picked: ["Vale", "Fief 3"] });
  expect(await made()).toEqual(["Vale", "Fief 3"]);
  expect((await pageOn(workbook, "Vale")).lines).toContain("Salt tax from Fief 7 2600");
  await refreshSheets(workbook, { picked: ["Fief 3"] });
  expect(await made()).toEqual(["Fief 3"]);
});

test("a workbook of format 1 gets its sheets once it is upgraded", async () => {
  const { workbook } = await opened(fixtureFile("marches"));
  await refreshSheets(workbook);
  expect(await tabsOf(workbook)).not.toContain("Realm");
  await upgradeWorkbook(workbook);
  expect(await refreshSheets(workbook)).toEqual([]);
  expect((await pageOn(workbook, "March")).closing).toBe(918_642);
});

test("the Excel host gets the same formulas, and a second refresh writes nothing", async () => {
  const draft = gullhavenStory("silver", { count: true });
  const [{ workbook: excel }, browser] = [await inExcel(draft), await campaign(draft)];
  const formulas = [];
  for (const workbook of [excel, browser]) {
    expect(await refreshSheets(workbook)).toEqual([]);
    const area = { sheet: "Gullhaven", row: 0, column: 0, rows: 60, columns: 6 };
    formulas.push((await workbook.read([area], { formulas: true }))[0].formulas);
  }
  expect(formulas[0].flat().filter(Boolean).length).toBeGreaterThan(50);
  expect(formulas[0]).toEqual(formulas[1]);
  const write = jest.spyOn(excel, "write");
  await refreshSheets(excel, { isThorough: true });
  expect(write).not.toHaveBeenCalled();
});
