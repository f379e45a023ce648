import { closeMonth } from "../../../src/ledger/close/close";
import { storeDecision } from "../../../src/ledger/close/year-steps";
import { applyChanges, createCampaign } from "../../../src/workbook";
import { vale } from "../../support/campaign";
import { HOSTS } from "./hosts";
import { close, open, reopen, rowsIn } from "./support";

const lastMonth = vale("heard", {}, { Hexes: [{ Hex: "1", Category: "rural", People: 1000 }] }, { "First month": 12 });

/** Each call reads the workbook afresh, as a pane does after a reload. */
async function outcome(workbook, id) {
  return closeMonth((await open(workbook)).campaign).steps.find(({ step }) => step.id === id);
}

async function decide(workbook, id, accepted) {
  const { step, budget } = await outcome(workbook, id);
  await applyChanges(workbook, [storeDecision(budget.campaign, budget.domain, step, accepted)]);
}

test.each(HOSTS)(
  "in $name, year-end choices are kept in cells, rule the close, and outlast its reopening",
  ({ using }) =>
    using(async (workbook) => {
      await createCampaign(workbook, lastMonth);
      const taken = async () => [
        (await outcome(workbook, "growth")).accepted,
        (await outcome(workbook, "plague")).accepted,
      ];
      expect(await taken()).toEqual([true, false]);
      await decide(workbook, "growth", false);
      await decide(workbook, "plague", true);
      expect(await taken()).toEqual([false, true]);

      await decide(workbook, "plague", false);
      await close(workbook);
      expect((await rowsIn(workbook, "Hexes"))[0].People).toBe(1000);
      await reopen(workbook);
      expect(await taken()).toEqual([false, false]);
      expect(await rowsIn(workbook, "Rolls")).toHaveLength(2);
    }),
  60_000,
);
