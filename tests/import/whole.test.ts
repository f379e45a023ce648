import "../../src/edition/catalogue";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { seededRoller } from "../../src/core/random";
import { planImport } from "../../src/ledger/import/plan";
import { createCampaign, readLedger } from "../../src/workbook";
import { undoImport } from "../../src/workbook/import/undo";
import { receiptFor, writeImport } from "../../src/workbook/import/write";
import { SimulatedExcel } from "../support/excel";
import { MemoryWorkbook } from "../support/memory-workbook";

async function planned(workbook, text, replies = {}) {
  const { campaign }: any = await readLedger(workbook);
  const plan = planImport(campaign, { text }, { domain: "Gullhaven", replies });
  return { plan, receipt: await receiptFor(workbook, campaign, plan) };
}

async function imported(workbook, text, replies = {}) {
  const { plan, receipt } = await planned(workbook, text, replies);
  expect([text, plan.refused, plan.harms]).toEqual([text, [], []]);
  await writeImport(workbook, plan, receipt, { overwriteFormulas: true });
  return receipt;
}

/** Every table that holds anything, with its formulas, and the sheets that show. */
async function cellsOf(workbook) {
  const { tables, sheets } = await workbook.outline();
  const inputs = tables.filter(({ name }) => !/Lists|Claims/.test(name));
  const blocks = await workbook.read(
    inputs.map(({ area }) => area),
    { formulas: true },
  );
  const filled = inputs.map(({ name }, at) => [name, blocks[at]]).filter(([, { values }]) => values[1].some(Boolean));
  return { tables: Object.fromEntries(filled), shown: sheets.filter(({ hidden }) => !hidden).map(({ name }) => name) };
}

const TOWNS = "Settlement,Domain,People,Lord\nWrack,,333,=1+1\n0101,Northmarch,80,+1 morale\n1-2,Northmarch,90,";

test("an import is taken back after a failure anywhere in its writing", async () => {
  const start = new SimulatedExcel({ tablesGrow: false });
  await createCampaign(start.workbook, gullhaven("heard"));
  const before = await cellsOf(start.workbook);
  const { plan, receipt } = await planned(start.workbook, TOWNS);

  const done = start.clone();
  const stepsBefore = done.steps;
  await writeImport(done.workbook, plan, receipt);
  const { campaign }: any = await readLedger(done.workbook);
  expect(
    campaign.domains.map(({ settlements }) => settlements.map((row) => `${row.Settlement} ${row.People}`)),
  ).toEqual([
    ["Gullhaven 2400", "Millford 450", "Wrack 333"],
    ["0101 80", "1-2 90"],
  ]);
  for (let step = 0; step < done.steps - stepsBefore; step += 3) {
    const excel = start.clone();
    excel.failAfter(step);
    const failed = jest.fn();
    excel.workbook.onRefusedLooks(failed);
    await writeImport(excel.workbook, plan, receipt).catch(failed);
    expect(failed).toHaveBeenCalledTimes(1);
    await undoImport(excel.workbook, receipt);
    expect(await cellsOf(excel.workbook)).toEqual(before);
  }
});

test("undoing puts back a formula, and leaves what was typed since", async () => {
  const workbook = new MemoryWorkbook();
  await createCampaign(workbook, gullhaven("silver"));
  const people = { sheet: "Settlements", row: 3, column: 3 };
  await workbook.write([{ kind: "cells", at: people, cells: [[{ formula: "=2*1200" }]] }]);
  const receipt = await imported(workbook, "Settlement,People\nGullhaven,2500\nMillford,460");
  await workbook.write([{ kind: "cells", at: people, cells: [[null], [470]] }]);
  await undoImport(workbook, receipt);
  const [{ values, formulas }] = await workbook.read([{ ...people, rows: 2, columns: 1 }], { formulas: true });
  expect([formulas[0], values[1]]).toEqual([["=2*1200"], [470]]);
});

function randomFile(roll) {
  const pick = (...items) => items[roll({ count: 1, sides: items.length }) - 1];
  const some = (items, line) => items.filter(() => pick(true, true, false)).map(line);
  const name = () => pick("Stow", "Tull", "Millford", "=Ash", "0101", "Élan");
  const state = () => pick("Kelmar", "Dorn", "Gullhaven");
  const codes = ["0001", "0201", "0202", "0303", "0909", "-0101"];
  const ids = [1, 2, 3, 4, 5];
  const [header, lines] = pick(
    () => [
      "0707 clear",
      [
        ...some(codes, (code) => `${code} ${pick("hills", "forest-hill", "water", "volcano", 'keep "Ash"')}`),
        "0201-0303 river",
      ],
    ],
    () => [
      "Id,Burg,Province,State,Population,Capital,Port\n9,Nook,,Dorn,40,,",
      some(ids, (id) => [id, name(), pick("", "Fen", "Wold"), state(), pick(700, 5000), pick("", "capital"), ""]),
    ],
    () => [
      "Id,State,Color,Area mi2,Rural Population\n1,Kelmar,#1,5600,9000",
      some([2], (id) => [id, pick("Dorn", "Novar"), "#2", 560, pick(0, 800)]),
    ],
    () => [
      "Id,Province,State,Area mi2,Rural Population\n9,Moor,Kelmar,56,10",
      some([1, 2], (id) => [id, pick("Fen", "Wold"), state(), 112, pick(100, 300)]),
    ],
    () => [
      "Name,Population,Lord\nNewby,70,",
      some(["Wrack", "Stow", "1-2"], (town) => [town, pick(200, "", 900), pick("", "Ann", "007")]),
    ],
    () => [
      "Hex,Terrain,Features\nFar,hills,",
      some(["3", "0402", "0909"], (hex) => [hex, pick("forest", "swamp", "ocean", ""), pick("", "oasis")]),
    ],
  )();
  return [header, ...lines].join("\n");
}

test.each(Array.from({ length: 10 }, (_, seed) => seed))(
  "importing twice is importing once, and undoing restores every cell (seed %i)",
  async (seed) => {
    const roll = seededRoller(["import", String(seed)]);
    const replies = { "Provinces are": seed % 2 ? "vassal domains" : "part of their states" };
    const workbook = new MemoryWorkbook();
    await createCampaign(workbook, gullhaven(seed % 3 ? "heard" : "silver"));
    const steps = [];
    for (let count = 0; count < 5; count++) {
      const [text, before] = [randomFile(roll), await cellsOf(workbook)];
      steps.unshift({ before, receipt: await imported(workbook, text, replies) });
      const { changes, renames } = (await planned(workbook, text, replies)).plan;
      expect([text, changes, renames, ((await readLedger(workbook)) as any).campaign.problems]).toEqual([
        text,
        [],
        [],
        [],
      ]);
    }
    for (const { before, receipt } of steps) {
      await undoImport(workbook, receipt);
      expect(await cellsOf(workbook)).toEqual(before);
    }
  },
);
