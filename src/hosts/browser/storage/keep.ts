import { addCampaign, type CampaignEntry, type Chunk, deleteCampaign, ROWS_IN_CHUNK, saveRevision } from "./campaigns";
import type { StoredWorkbook } from "../univer/workbook";

function chunksOf(sheetId: string, cells: object): Chunk[] {
  const runs: Record<string, unknown>[] = [];
  for (const [row, line] of Object.entries(cells)) (runs[Math.floor(Number(row) / ROWS_IN_CHUNK)] ??= {})[row] = line;
  return runs.flatMap((rows, number) => ({ sheetId, number, json: JSON.stringify(rows) }));
}

/** Stores an opened file as a new campaign. If the browser refuses, nothing of it is left. */
export async function keepAsCampaign(name: string, { snapshot, tables }: StoredWorkbook): Promise<CampaignEntry> {
  const sheets = Object.entries(snapshot.sheets ?? {});
  const chunks = sheets.flatMap(([id, { cellData = {} }]) => chunksOf(id, cellData));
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
