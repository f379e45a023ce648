import "../../src/edition/catalogue";
import { planImport } from "../../src/ledger/import/plan";
import { columnsOf, readCampaign } from "../../src/edition";
import { readDraft } from "../../src/edition/drafts";
import { changedTables } from "../../src/ledger/reader/read";
import { fromFile, materialOf } from "../../src/taskpane/import/sources";
import { vale } from "../support/campaign";

/** A table's rows as objects, with the GM's own columns. */
const recordsOf = (rows) =>
  rows.map((raw) => {
    const own = (raw.headings ?? []).map((header, at) => [header, at]);
    const cells = [...own, ...raw.columns].map(([header, at]) => [header, raw.cells[at]]);
    return Object.fromEntries(cells.filter(([, cell]) => cell !== null && cell !== undefined && cell !== ""));
  });

/** The campaign as it is read from its sheets once a plan is in. */
function written(campaign, { changes, renames }) {
  const sources = [...changedTables(campaign.tables, changes)].map(([spec, rows]) => {
    const before = campaign.tables.get(spec);
    const records = recordsOf(rows.map((raw) => ({ ...raw, headings: raw.source < 0 ? [] : before[0].headings })));
    const headers = [...new Set([spec.key, ...Object.keys(columnsOf(spec)), ...records.flatMap(Object.keys)])];
    const cellOf = (record, header) =>
      renames.find(({ table, from }) => table.key === header && from === record[header])?.to ?? record[header] ?? null;
    return { spec, grid: [headers, ...records.map((record) => headers.map((header) => cellOf(record, header)))] };
  });
  return readCampaign(sources);
}

/** Plans an import into the first domain of a draft or a campaign. `after` is the campaign once it is in. */
export function importing(material, more: any = {}, into: any = vale("silver")) {
  const campaign = into.domains ? into : readDraft(into);
  const given = typeof material === "string" ? { text: material } : { grid: material, firstRow: 1 };
  const plan = planImport(campaign, given, { domain: campaign.domains[0].name, ...more });
  const added: any[] = plan.changes.flatMap((change) => (change.kind === "add" ? change.cells : []));
  const asked = Object.fromEntries(plan.questions.map(({ label, answer }) => [label, answer]));
  const unused = plan.incoming.unused.map(({ line, text }) => line ?? text);
  return {
    ...{ ...plan, added, asked, unused },
    get after() {
      return written(campaign, plan);
    },
  };
}

/** The campaign after several imports, each of which must be sound. */
export const importingAll = (materials, more = {}, into: any = vale("silver")) =>
  materials.reduce((campaign, material) => {
    const { refused, harms, after } = importing(material, more, campaign);
    expect([refused, harms, after.problems]).toEqual([[], [], []]);
    return after;
  }, into);

export const rowsIn = (campaign, table) => recordsOf([...campaign.tables].find(([{ name }]) => name === table)[1]);

/** Answers for the words that a plan asks about. */
export const matching = (plan, matches) => ({
  replies: Object.fromEntries(plan.questions.map(({ id, label }) => [id, matches[/“(.*)”/.exec(label)?.[1]]])),
});

/** The text or the cells that the preview opens on. */
export async function fileAs(name, content, encoding?) {
  const material = materialOf((await fromFile(new File([content], name)))[0], encoding);
  return "text" in material ? material.text : material.grid;
}
