import { strToU8, unzipSync, type Unzipped, ZipPassThrough } from "fflate";
import { RuleError } from "../../core/errors";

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

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

const DIRECTORY_ENTRY = { signature: 0x02014b50, checksumAt: 16 };

/** Neither zip library checks a part against its checksum, and one wrong bit can turn a figure into another. */
function isIntact(bytes: Uint8Array, parts: Parts): boolean {
  const [zip, listed] = [viewOf(bytes), new Set<number>()];
  for (let at = 0; at + DIRECTORY_ENTRY.checksumAt + 4 <= bytes.length; at++) {
    if (zip.getUint32(at, true) !== DIRECTORY_ENTRY.signature) continue;
    listed.add(zip.getUint32(at + DIRECTORY_ENTRY.checksumAt, true));
  }
  function checksumOf(part: Uint8Array): number {
    const entry = Object.assign(new ZipPassThrough(""), { ondata: () => undefined });
    entry.push(part, true);
    return entry.crc >>> 0;
  }
  return Object.values(parts).every((part) => listed.has(checksumOf(part)));
}

/** Unpacks a file that is whole and within the limits. */
export const unpackXlsx = (bytes: Uint8Array): Promise<Parts> =>
  blamingTheFile(() => {
    checkFileSize(bytes.length);
    let unpacked = 0;
    // The filter sees each part's size and takes none, so nothing is unpacked yet.
    unzipSync(bytes, { filter: ({ originalSize }) => (unpacked += originalSize) < 0 });
    if (unpacked > LIMITS.unpacked * MEGABYTE)
      throw new RuleError(`This file unpacks to more than the limit of ${LIMITS.unpacked} MB.`);
    const parts = unzipSync(bytes);
    if (!isIntact(bytes, parts)) throw damaged();
    return parts;
  });
