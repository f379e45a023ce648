import { createCampaign } from "../../../src/workbook";
import { keepDraft, readDraftContents } from "../../../src/workbook/tables/drafts";
import { vale } from "../../support/campaign";
import { HOSTS } from "./hosts";

test.each(HOSTS)("in $name, each domain's draft is kept on a hidden sheet until it is emptied", ({ using }) =>
  using(async (workbook) => {
    await createCampaign(workbook, vale("silver"));
    const keep = [{ component: "square keep", quantity: 2 }];
    await keepDraft(workbook, ["Castle", "Vale"], [{ component: "moat", quantity: 1 }]);
    await keepDraft(workbook, ["Castle", "Vale"], keep);
    await keepDraft(workbook, ["Castle", "Moor"], { subsidy: "=50%" });
    expect(await readDraftContents(workbook, ["Castle", "Vale"])).toEqual(keep);
    expect((await workbook.outline()).sheets).toContainEqual(expect.objectContaining({ name: "Drafts", hidden: true }));

    await keepDraft(workbook, ["Castle", "Vale"], []);
    expect(await readDraftContents(workbook, ["Castle", "Vale"])).toBeUndefined();
    expect(await readDraftContents(workbook, ["Castle", "Moor"])).toEqual({ subsidy: "=50%" });
  }),
);
