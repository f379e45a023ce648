import { createStore, get, promisifyRequest, set, update } from "idb-keyval";
import type { StoredWorkbook } from "../univer/workbook";

export interface CampaignEntry {
  readonly id: string;
  readonly name: string;
  readonly openedAt: number;
  /** It starts as the sample rather than empty. */
  readonly isSample: boolean;
}

/** A stored workbook less its cells. */
export type Frame = StoredWorkbook;

/** A sheet's cells are stored in runs of rows, so that a change to a long Journal rewrites only its end. */
export const ROWS_IN_CHUNK = 500;

export interface Chunk {
  readonly sheetId: string;
  readonly number: number;
  /** Univer's cells by row and column, as JSON. */
  readonly json: string;
}

export interface Revision {
  readonly frame: Frame;
  /** Sheets whose stored cells are dropped before the chunks are written. */
  readonly cleared: readonly string[];
  readonly chunks: readonly Chunk[];
}

const store = createStore("reeve", "campaigns");

/** Every key that starts with these parts. */
const under = (...parts: string[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []]);

const allUnder = <T>(...parts: string[]): Promise<T[]> =>
  store("readonly", (records) => promisifyRequest<T[]>(records.getAll(under(...parts))));

/** All of it is stored or none. */
const transaction = (work: (records: IDBObjectStore) => void): Promise<void> =>
  store("readwrite", (records) => {
    try {
      work(records);
    } catch (error) {
      records.transaction.abort();
      throw error;
    }
    return promisifyRequest(records.transaction);
  });

/** The one opened last comes first. */
export async function listCampaigns(): Promise<CampaignEntry[]> {
  return (await allUnder<CampaignEntry>("entry")).sort((a, b) => b.openedAt - a.openedAt);
}

export async function addCampaign(name: string, { isSample = false } = {}): Promise<CampaignEntry> {
  const entry = { id: crypto.randomUUID(), name, openedAt: Date.now(), isSample };
  await set(["entry", entry.id], entry, store);
  return entry;
}

export const updateCampaign = (entry: CampaignEntry, change: Partial<CampaignEntry>): Promise<void> =>
  update<CampaignEntry>(["entry", entry.id], (stored) => ({ ...entry, ...stored, ...change }), store);

export const deleteCampaign = (id: string): Promise<void> =>
  transaction((records) => {
    for (const key of [["entry", id], ["frame", id], under("cells", id)]) records.delete(key);
  });

export const saveRevision = (id: string, { frame, cleared, chunks }: Revision): Promise<void> =>
  transaction((records) => {
    for (const sheetId of cleared) records.delete(under("cells", id, sheetId));
    for (const chunk of chunks) records.put(chunk, ["cells", id, chunk.sheetId, chunk.number]);
    records.put(frame, ["frame", id]);
  });

/** Undefined for a campaign that has never been saved. */
export async function loadCampaign(id: string): Promise<StoredWorkbook | undefined> {
  const frame = await get<Frame>(["frame", id], store);
  for (const { sheetId, json } of await allUnder<Chunk>("cells", id)) {
    const sheet = frame?.snapshot.sheets?.[sheetId];
    if (sheet) Object.assign((sheet.cellData ??= {}), JSON.parse(json));
  }
  return frame;
}
