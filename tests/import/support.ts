import { planImport, readMaterial } from "../../src/ledger/import/plan";
import { withChanges } from "../../src/ledger/reader/read";
import { vale } from "../support/campaign";
import { readDraft } from "../../src/edition/drafts";

/** Plans an import into a draft's first domain. `after` is the campaign once it is in. */
export function importing(material, more: any = {}, draft = vale("silver")) {
  const campaign = readDraft(draft);
  const answers = { domain: campaign.domains[0].name, ...more };
  const given = typeof material === "string" ? { text: material } : { grid: material, firstRow: 1 };
  const plan = planImport(campaign, readMaterial(given, answers), answers);
  const added = plan.changes.flatMap((change) => (change.kind === "add" ? change.cells : []));
  return { ...plan, added, after: withChanges(campaign, plan.changes) };
}

/** Answers for the words that a plan asks about. */
export const matching = (plan, matches) => ({
  words: Object.fromEntries(plan.words.map(({ id, word }) => [id, matches[word]])),
});
