import { createCampaign } from "../../../workbook/setup/create";
import type { Workbook } from "../../../workbook/sheets/workbook";
import { Autosave } from "../storage/autosave";
import {
  addCampaign,
  type CampaignEntry,
  deleteCampaign,
  listCampaigns,
  loadCampaign,
  saveRevision,
  updateCampaign,
} from "../storage/campaigns";
import { emptyWorkbook } from "../univer/workbook";
import { type Grid, openGrid } from "./grid";
import { RULEBOOKS } from "../../../edition";

/** The campaign that this tab has open, and may write. */
export interface Session extends Grid {
  readonly autosave: Autosave;
}

const addressOf = ({ id }: CampaignEntry): string => `?campaign=${id}`;

/** The campaign in the page's address, or else the last one opened. Each tab keeps to its own when reloaded. */
export async function chooseCampaign(): Promise<CampaignEntry> {
  const campaigns = await listCampaigns();
  const wanted = new URLSearchParams(location.search).get("campaign");
  const known = campaigns.find(({ id }) => id === wanted) ?? campaigns[0];
  const campaign = known ?? (await addCampaign("Gullhaven (sample)", { isSample: true }));
  history.replaceState(null, "", addressOf(campaign));
  return campaign;
}

async function layOutSample(workbook: Workbook): Promise<void> {
  const { sheets } = await workbook.outline();
  const sample = RULEBOOKS[0].setup?.sample;
  if (sample) await createCampaign(workbook, sample.draft);
  await workbook.write(sheets.map(({ name }) => ({ kind: "deleteSheet", sheet: name })));
}

/** The grid opens on its first sheet, and a campaign that seems to be blank is alarming. */
async function passBlankSheets(workbook: Workbook): Promise<void> {
  const shown = (await workbook.outline()).sheets.filter(({ hidden }) => !hidden);
  const filled = shown.find(({ rows }) => rows > 0);
  if (filled && filled !== shown[0]) await workbook.select({ sheet: filled.name, row: 0, column: 0 });
}

/** Call it only with the campaign's lock held. */
export async function openSession(campaign: CampaignEntry, container: HTMLElement, dark: boolean): Promise<Session> {
  const stored = await loadCampaign(campaign.id);
  await updateCampaign(campaign, { openedAt: Date.now() });
  const grid = openGrid(container, stored ?? emptyWorkbook(), dark);
  if (!stored && campaign.isSample) await layOutSample(grid.workbook);
  await grid.workbook.calculation.settled();
  await passBlankSheets(grid.workbook);
  const autosave = new Autosave(grid.workbook, (revision) => saveRevision(campaign.id, revision), { isNew: !stored });
  // Once there is work to lose, ask the browser not to clear it to make room. Some browsers ask the user in turn.
  const stopListening = grid.workbook.onChange(() => {
    stopListening();
    void navigator.storage.persist();
  });
  return { ...grid, autosave };
}

/** Enters what is being typed and stores it. False if it could not be stored. */
export async function saveNow(session: Session): Promise<boolean> {
  await session.finishTyping();
  return session.autosave.flush();
}

/** A fresh page for each campaign leaves nothing of the last behind. */
export async function switchTo(campaign: CampaignEntry, session: Session | undefined): Promise<void> {
  if (session) await saveNow(session);
  location.assign(addressOf(campaign));
}

export async function deleteOpenCampaign(campaign: CampaignEntry, session: Session): Promise<void> {
  await session.autosave.stop();
  await deleteCampaign(campaign.id);
  location.replace(location.pathname);
}
