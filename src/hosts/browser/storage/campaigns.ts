import { createStore, get, promisifyRequest } from "idb-keyval";
import type { StoredWorkbook } from "../univer/workbook";
import { pacer } from "../../../workbook/sheets/pace";

export interface CampaignEntry {
  readonly id: string;
  readonly name: string;
  readonly openedAt: number;
  /** It starts as the sample rather than empty. */
  readonly isSample: boolean;
  readonly savedAt?: number;
  /** The GM has turned down the offer to keep it in a file. */
  readonly declinedFile?: boolean;
}

/** The file that a campaign is also kept in. */
export interface FileLink {
  readonly handle: FileSystemFileHandle;
  /** The file's own date, as Reeve left it. */
  readonly modifiedAt: number;
  /** It holds every change made before this. */
  readonly writtenAt: number;
}

export class CampaignDeleted extends Error {
  constructor() {
    super("This campaign has been deleted.");
  }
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

export function chunkJson(cells: Readonly<Record<number, unknown>>, number: number): string {
  const rows = Array.from({ length: ROWS_IN_CHUNK }, (_, at) => number * ROWS_IN_CHUNK + at);
  return JSON.stringify(Object.fromEntries(rows.map((row) => [row, cells[row]])));
}

export interface Revision {
  readonly frame: Frame;
  /** Sheets whose stored cells are dropped before the chunks are written. */
  readonly cleared: readonly string[];
  readonly chunks: readonly Chunk[];
}

const RECORDS = "campaigns";
const store = createStore("reeve", RECORDS);

/** Every key that starts with these parts. */
const under = (...parts: string[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []]);

const allUnder = <T>(...parts: string[]): Promise<T[]> =>
  store("readonly", (records) => promisifyRequest<T[]>(records.getAll(under(...parts))));

/** All of it is stored or none, and it is on the disk before this resolves. */
const transaction = (work: (records: IDBObjectStore) => unknown): Promise<void> =>
  store("readonly", async ({ transaction: { db } }) => {
    const writing = db.transaction(RECORDS, "readwrite", { durability: "strict" });
    const attempt = async (): Promise<void> => {
      try {
        await work(writing.objectStore(RECORDS));
      } catch (error) {
        writing.abort();
        throw error;
      }
    };
    await Promise.all([attempt(), promisifyRequest(writing)]);
  });

/** Every write to a campaign goes through here, so that none from another tab can bring a deleted one back. */
const write = (id: string, change: Partial<CampaignEntry>, work?: (records: IDBObjectStore) => void): Promise<void> =>
  transaction(async (records) => {
    const entry = await promisifyRequest<CampaignEntry | undefined>(records.get(["entry", id]));
    if (!entry) throw new CampaignDeleted();
    records.put({ ...entry, ...change }, ["entry", id]);
    work?.(records);
  });

export const findCampaign = (id: string): Promise<CampaignEntry | undefined> => get(["entry", id], store);

/** The one opened last comes first. */
export async function listCampaigns(): Promise<CampaignEntry[]> {
  return (await allUnder<CampaignEntry>("entry")).sort((a, b) => b.openedAt - a.openedAt);
}

export async function addCampaign(name: string, { isSample = false } = {}): Promise<CampaignEntry> {
  const entry = { id: crypto.randomUUID(), name, openedAt: Date.now(), isSample };
  await transaction((records) => records.put(entry, ["entry", entry.id]));
  return entry;
}

export const updateCampaign = (id: string, change: Partial<CampaignEntry>): Promise<void> => write(id, change);

export const fileLinkOf = (id: string): Promise<FileLink | undefined> => get(["file", id], store);

export const saveFileLink = (id: string, link: FileLink | undefined): Promise<void> =>
  write(id, {}, (records) => records.put(link, ["file", id]));

export const deleteCampaign = (id: string): Promise<void> =>
  transaction((records) => {
    for (const key of [["entry", id], ["frame", id], ["file", id], under("cells", id)]) records.delete(key);
  });

export const saveRevision = (id: string, { frame, cleared, chunks }: Revision): Promise<void> =>
  write(id, { savedAt: Date.now() }, (records) => {
    for (const sheetId of cleared) records.delete(under("cells", id, sheetId));
    for (const chunk of chunks) records.put(chunk, ["cells", id, chunk.sheetId, chunk.number]);
    records.put(frame, ["frame", id]);
  });

/** Undefined for a campaign that has never been saved. */
export async function loadCampaign(id: string): Promise<StoredWorkbook | undefined> {
  const [frame, pace] = [await get<Frame>(["frame", id], store), pacer()];
  for (const { sheetId, json } of await allUnder<Chunk>("cells", id)) {
    const sheet = frame?.snapshot.sheets?.[sheetId];
    if (sheet) Object.assign((sheet.cellData ??= {}), JSON.parse(json));
    await pace(0);
  }
  return frame;
}
