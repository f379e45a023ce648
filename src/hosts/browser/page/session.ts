import { createCampaign, putAwayBlankSheet } from "../../../workbook/setup/create";
import type { Workbook } from "../../../workbook/sheets/workbook";
import { Autosave } from "../storage/autosave";
import { Backups } from "../storage/backups";
import {
  addCampaign,
  type CampaignEntry,
  deleteCampaign,
  fileLinkOf,
  findCampaign,
  listCampaigns,
  loadCampaign,
  saveFileLink,
  saveRevision,
  updateCampaign,
} from "../storage/campaigns";
import { CampaignFile } from "../storage/file";
import { announceDeletion } from "../storage/lock";
import { emptyWorkbook } from "../univer/workbook";
import { download, XLSX } from "./download";
import { type Grid, openGrid } from "./grid";
import { RULEBOOKS } from "../../../edition";
import { forgetHalfTyped, HalfTyped } from "./half-typed";

/** The campaign that this tab has open, and may write. */
export interface Session extends Grid {
  readonly id: string;
  readonly autosave: Autosave;
  readonly typing: HalfTyped;
  readonly file: CampaignFile;
  readonly backups: Backups;
}

export interface Arrival {
  readonly campaign: CampaignEntry;
  /** Why it may not be the campaign that the GM came for. */
  readonly missed?: "nothing stored" | "not stored";
}

export const CAN_KEEP_FILE = "showSaveFilePicker" in window;

const addressOf = ({ id }: CampaignEntry): string => `?campaign=${id}`;

/** The campaign in the page's address, or else the last one opened. Each tab keeps to its own when reloaded. */
export async function chooseCampaign(): Promise<Arrival> {
  const campaigns = await listCampaigns();
  const wanted = new URLSearchParams(location.search).get("campaign");
  const known = campaigns.find(({ id }) => id === wanted) ?? campaigns[0];
  const campaign = known ?? (await addCampaign("Gullhaven (sample)", { isSample: true }));
  history.replaceState(null, "", addressOf(campaign));
  if (!known) return { campaign, missed: "nothing stored" };
  return { campaign, missed: wanted && wanted !== known.id ? "not stored" : undefined };
}

async function layOutSample(workbook: Workbook): Promise<void> {
  const sample = RULEBOOKS[0].setup?.sample;
  if (sample) await createCampaign(workbook, sample.draft);
  await putAwayBlankSheet(workbook);
}

/** The grid opens on its first sheet, and a campaign that seems to be blank is alarming. */
async function passBlankSheets(workbook: Workbook): Promise<void> {
  const shown = (await workbook.outline()).sheets.filter(({ hidden }) => !hidden);
  const filled = shown.find(({ rows }) => rows > 0);
  if (filled && filled !== shown[0]) await workbook.select({ sheet: filled.name, row: 0, column: 0 });
}

/** A kept file does not hurry the refresh of the domains' sheets, which can end Undo. It is written again after that. */
async function xlsxOf({ workbook }: Grid): Promise<Uint8Array> {
  return (await (await import("../xlsx/save/save")).saveXlsx(workbook)).xlsx;
}

/** It may have been renamed since it was opened. */
const nameOf = async (id: string): Promise<string> =>
  (await findCampaign(id).catch(() => undefined))?.name ?? "Campaign";

async function downloadBackup(id: string, grid: Grid): Promise<string> {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const fileName = `${await nameOf(id)} ${local.slice(0, 10)} ${local.slice(11, 16).replace(":", "")}.xlsx`;
  download(fileName, (await (await import("./saving")).savedAfresh(grid.workbook)).xlsx);
  return fileName;
}

/** Call it only with the campaign's lock held. */
export async function openSession(
  { id, isSample }: CampaignEntry,
  container: HTMLElement,
  dark: boolean,
): Promise<Session> {
  await updateCampaign(id, { openedAt: Date.now() });
  const [stored, link, entry] = await Promise.all([loadCampaign(id), fileLinkOf(id), findCampaign(id)]);
  const grid = openGrid(container, stored ?? emptyWorkbook(), dark);
  if (!stored && isSample) await layOutSample(grid.workbook);
  await grid.workbook.calculation.settled();
  await passBlankSheets(grid.workbook);

  const autosave = new Autosave(grid.workbook, (revision) => saveRevision(id, revision), { isNew: !stored });
  const file = new CampaignFile({ contents: () => xlsxOf(grid), remember: (next) => saveFileLink(id, next) });
  const backups = new Backups({
    ...{ storage: navigator.storage, file },
    store: () => autosave.flush(),
    handOver: () => downloadBackup(id, grid),
  });
  if (link) void file.resume(link, entry?.savedAt ?? 0);
  grid.workbook.onChange(() => file.noteEdit());
  // Only once there is work to lose, since some browsers put the question to the GM.
  const stopListening = grid.workbook.onChange(() => {
    stopListening();
    backups.askToPersist();
  });
  return { ...grid, id, autosave, file, backups, typing: new HalfTyped(grid, autosave, id) };
}

/** Enters what is being typed and stores it. False if the browser could not store it. */
export async function saveNow(session: Session): Promise<boolean> {
  await session.finishTyping();
  const isStored = await session.autosave.flush();
  await session.file.flush();
  return isStored;
}

/** For a campaign that is being deleted, or that another tab has taken. */
export const stopSaving = ({ autosave, file }: Session): Promise<unknown> =>
  Promise.all([autosave.stop(), file.stop()]);

/** Asks which file the campaign is to be kept in. Call it from a click. */
export async function chooseFile({ id, file, backups }: Session): Promise<void> {
  const suggestedName = `${await nameOf(id)}.xlsx`;
  const types = [{ description: "Excel workbook", accept: { [XLSX]: [".xlsx" as const] } }];
  // It rejects when the GM cancels.
  const handle = await showSaveFilePicker({ suggestedName, types }).catch(() => undefined);
  if (!handle) return;
  await file.keepIn(handle);
  backups.dismiss();
}

/** A fresh page for each campaign leaves nothing of the last behind. */
export async function switchTo(campaign: CampaignEntry, session: Session | undefined): Promise<void> {
  if (session) await saveNow(session);
  location.assign(addressOf(campaign));
}

export async function deleteOpenCampaign(session: Session): Promise<void> {
  await stopSaving(session);
  await deleteCampaign(session.id);
  forgetHalfTyped(session.id);
  announceDeletion(session.id);
  location.replace(location.pathname);
}
