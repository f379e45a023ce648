import { showMonth, writeMonth } from "../../core/calendar";
import { DUCHY } from "../../edition/duchy";
import { actionNamed } from "../../ledger/actions/catalogue";
import { planOf, sceneOf } from "../../ledger/actions/perform";
import type { Campaign } from "../../ledger/campaign/campaign";
import type { Entry, Story } from "../../ledger/campaign/story";
import { closeMonth, storeRoll } from "../../ledger/close/close";
import { addRow, type Change } from "../../ledger/tables/changes";
import { OWN_LINES } from "../../ledger/tables/own-lines";
import { postClose, previewClose } from "../close/close";
import { settledLedger } from "../reading/settled";
import { pacer } from "../sheets/pace";
import type { Workbook } from "../sheets/workbook";
import { applyChanges } from "../tables/apply";
import { createCampaign } from "../setup/create";
import { Rehearsal } from "./rehearsal";

/** Told what is being done, and the share of the whole that is done. */
export type ShowProgress = (progress: { readonly label: string; readonly done?: number }) => void;

function storingDice(campaign: Campaign, domain: string, dice: Readonly<Record<string, number>>): Change[] {
  const { budgets, steps } = closeMonth(campaign);
  const asked = [...budgets.map((budget) => ({ budget, rolls: budget.rolls })), ...steps]
    .filter(({ budget }) => budget.domain.name === domain)
    .flatMap(({ budget, rolls }) => rolls.map((roll) => ({ budget, roll })));
  return Object.entries(dice).map(([label, total]) => {
    const found = asked.find(({ roll }) => roll.label === label);
    if (!found) throw new Error(`Nothing in ${domain} asks for the roll "${label}".`);
    return storeRoll(found.budget, found.roll, total);
  });
}

function changesOf(entry: Entry, campaign: Campaign): readonly Change[] {
  if ("dice" in entry) return storingDice(campaign, entry.domain, entry.dice);
  if ("ownLine" in entry) return [addRow(OWN_LINES, { ...entry.ownLine, Domain: entry.domain })];
  const scene = sceneOf(campaign, entry.domain);
  const action = actionNamed(scene.domain.book, entry.action);
  if (!action) throw new Error(`${entry.domain} has no action "${entry.action}".`);
  const answers = { ...action.initial?.(scene, entry.answers), ...entry.answers };
  return planOf({ action, answers, rolls: entry.rolls }, scene).changes;
}

/** Enters and closes a story's months, one by one, in a workbook that holds its draft. */
export async function playMonths(workbook: Workbook, { months, entries }: Story, tell?: ShowProgress): Promise<void> {
  const open = async (): Promise<Campaign> => (await settledLedger(workbook)).campaign;
  const pace = pacer();
  const { calendar, month: first } = await open();
  for (let month = first; month < first + months; month++) {
    tell?.({ label: `Playing ${showMonth(calendar, month)}`, done: (month - first) / months });
    for (const entry of entries[writeMonth(calendar, month)] ?? []) {
      await applyChanges(workbook, changesOf(entry, await open()));
      await pace(0);
    }
    await postClose(workbook, await previewClose(workbook));
    await pace(0);
  }
}

/** Lays out the sample duchy with its two years behind it. They are played off the grid, and written once. */
export const playDuchy = (workbook: Workbook, tell?: ShowProgress): Promise<void> =>
  createCampaign(workbook, DUCHY.draft, async (taken, layout) => {
    const rehearsal = new Rehearsal(taken, layout);
    await playMonths(rehearsal, DUCHY, tell);
    tell?.({ label: "Laying out the sheets" });
    return rehearsal.edits();
  });
