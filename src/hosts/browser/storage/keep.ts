import {
  addCampaign,
  type CampaignEntry,
  type Chunk,
  chunkJson,
  deleteCampaign,
  ROWS_IN_CHUNK,
  saveRevision,
} from "./campaigns";
import type { StoredWorkbook } from "../univer/workbook";
import type { IWorksheetData } from "@univerjs/core";
import { pacer } from "../../../workbook/sheets/pace";

/** It pauses for the page, since a long Journal takes seconds. */
async function chunksOf(sheets: readonly [string, Partial<IWorksheetData>][]): Promise<Chunk[]> {
  const [chunks, pace] = [[] as Chunk[], pacer()];
  for (const [sheetId, { cellData = {} }] of sheets) {
    const numbers = new Set(Object.keys(cellData).map((row) => Math.floor(Number(row) / ROWS_IN_CHUNK)));
    for (const number of numbers) {
      chunks.push({ sheetId, number, json: chunkJson(cellData, number) });
      await pace(0);
    }
  }
  return chunks;
}

/** Stores an opened file as a new campaign. If the browser refuses, nothing of it is left. */
export async function keepAsCampaign(name: string, { snapshot, tables }: StoredWorkbook): Promise<CampaignEntry> {
  const sheets = Object.entries(snapshot.sheets ?? {});
  const chunks = await chunksOf(sheets);
  const bare = Object.fromEntries(sheets.map(([id, sheet]) => [id, { ...sheet, cellData: undefined }]));
  const campaign = await addCampaign(name);
  try {
    await saveRevision(campaign.id, {
      frame: { snapshot: { ...snapshot, sheets: bare }, tables },
      cleared: [],
      chunks,
    });
  } catch (error) {
    await deleteCampaign(campaign.id);
    throw new Error("This browser could not store the campaign. Its storage may be full.", { cause: error });
  }
  return campaign;
}
