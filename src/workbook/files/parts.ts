import { strToU8, unzipSync, type Unzipped } from "fflate";
import { RuleError } from "../../core/errors";
import { unzip } from "./unzip";

const MEGABYTE = 1024 * 1024;
const LIMITS = { file: 50, unpacked: 500 };

/** The files inside an .xlsx, by path. */
export type Parts = Unzipped;

export const textOfPart = (parts: Parts, path: string): string => new TextDecoder().decode(parts[path]);

export function editPart(parts: Parts, path: string, edit: (xml: string) => string): void {
  if (parts[path]) parts[path] = strToU8(edit(textOfPart(parts, path)));
}

/** Refuses a file by its size, before any of it is read. */
export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.file * MEGABYTE) throw new RuleError(`This file is past the limit of ${LIMITS.file} MB.`);
}

export const damaged = (): RuleError =>
  new RuleError("This file is damaged, is protected by a password, or is not an .xlsx workbook.");

/** Runs a step of reading a file, and blames the file for any failure that gives no reason of its own. */
export async function blamingTheFile<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof RuleError ? error : Object.assign(damaged(), { cause: error });
  }
}

/** Unpacks a file that is whole and within the limits. */
export const unpackXlsx = (bytes: Uint8Array): Promise<Parts> =>
  blamingTheFile(async () => {
    checkFileSize(bytes.length);
    let unpacked = 0;
    // The filter sees each part's size and takes none, so nothing is unpacked yet.
    unzipSync(bytes, { filter: ({ originalSize }) => (unpacked += originalSize) < 0 });
    if (unpacked > LIMITS.unpacked * MEGABYTE)
      throw new RuleError(`This file unpacks to more than the limit of ${LIMITS.unpacked} MB.`);
    const parts = await unzip(bytes);
    if (!parts) throw damaged();
    return parts;
  });
