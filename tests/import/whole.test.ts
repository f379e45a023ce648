import { planImport, readMaterial } from "../../src/ledger/import/plan";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { applyChanges, createCampaign, readLedger } from "../../src/workbook";
import { takeBack } from "../../src/workbook/import/take-back";
import { SimulatedExcel } from "../support/excel";

const text = "Settlement,Domain,People,Lord\nWrack,,333,=1+1\n0101,Northmarch,80,+1 morale\n1-2,Northmarch,90,";
const answers = { domain: "Gullhaven" };

async function reading(workbook) {
  const { campaign, problems }: any = await readLedger(workbook);
  const towns = campaign.domains.map(({ name, settlements }) => [
    name,
    settlements.map((row) => `${row.Settlement} ${row.People}`),
  ]);
  return { campaign, state: { problems, towns } };
}

test("an import is whole, adds nothing a second time, and is taken back after a failure at any write", async () => {
  const start = new SimulatedExcel({ tablesGrow: false });
  await createCampaign(start.workbook, gullhaven("heard"));
  const { campaign, state: before } = await reading(start.workbook);
  const { changes } = planImport(campaign, readMaterial({ text }, answers), answers);

  const done = start.clone();
  const stepsBefore = done.steps;
  await applyChanges(done.workbook, changes);
  const after = await reading(done.workbook);
  expect(after.state).toEqual({
    problems: [],
    towns: [
      ["Gullhaven", ["Gullhaven 2400", "Millford 450", "Wrack 333"]],
      ["Northmarch", ["0101 80", "1-2 90"]],
    ],
  });
  expect(planImport(after.campaign, readMaterial({ text }, answers), answers)).toMatchObject({
    changes: [],
    unchanged: 3,
  });

  for (let step = 0; step < done.steps - stepsBefore; step++) {
    const excel = start.clone();
    excel.failAfter(step);
    await expect(applyChanges(excel.workbook, changes)).rejects.toThrow();
    await takeBack(excel.workbook, campaign, changes);
    expect((await reading(excel.workbook)).state).toEqual(before);
  }
});
