import { unzipSync, type Unzipped, ZipPassThrough } from "fflate";

export const DEFLATE = 8;

/** A gzip is a deflated stream between a header and a trailer, which has the checksum and the size that a zip has too. */
export const GZIP = { header: Uint8Array.of(0x1f, 0x8b, DEFLATE, 0, 0, 0, 0, 0, 0, 0), trailer: 8 };

/** Parts from this size up are worth the platform's own unpacking, which checks them as it goes and lets the page draw. */
const LONG = 1_000_000;
const BYTES_AT_ONCE = 65_536;

const ENTRY = { signature: 0x02014b50, checksum: 16, packed: 20, size: 24, nameLength: 28, start: 42, name: 46 };
const LOCAL = { nameLength: 26, extraLength: 28, name: 30 };

/** A part as the zip's directory lists it. */
interface Entry {
  readonly name: string;
  readonly checksum: number;
  readonly packed: number;
  readonly size: number;
  readonly start: number;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The library tells neither a part's checksum nor its place. This may also list what only looks like an entry. */
function entriesIn(bytes: Uint8Array): Entry[] {
  const [zip, entries] = [viewOf(bytes), [] as Entry[]];
  const first = ENTRY.signature & 0xff;
  for (let at = bytes.indexOf(first); at >= 0 && at + ENTRY.name <= bytes.length; at = bytes.indexOf(first, at + 1)) {
    if (zip.getUint32(at, true) !== ENTRY.signature) continue;
    const word = (field: keyof Entry): number => zip.getUint32(at + ENTRY[field], true);
    const name = bytes.subarray(at + ENTRY.name, at + ENTRY.name + zip.getUint16(at + ENTRY.nameLength, true));
    entries.push({
      name: new TextDecoder().decode(name),
      checksum: word("checksum"),
      packed: word("packed"),
      size: word("size"),
      start: word("start"),
    });
  }
  return entries;
}

function checksumOf(part: Uint8Array): number {
  const entry = Object.assign(new ZipPassThrough(""), { ondata: () => undefined });
  entry.push(part, true);
  return entry.crc >>> 0;
}

async function inflated(bytes: Uint8Array, { start, packed, size, checksum }: Entry): Promise<Uint8Array<ArrayBuffer>> {
  const zip = viewOf(bytes);
  const from =
    start + LOCAL.name + zip.getUint16(start + LOCAL.nameLength, true) + zip.getUint16(start + LOCAL.extraLength, true);
  const pieces: Uint8Array[] = [GZIP.header];
  for (let at = from; at < from + packed; at += BYTES_AT_ONCE)
    pieces.push(bytes.subarray(at, Math.min(from + packed, at + BYTES_AT_ONCE)));
  pieces.push(new Uint8Array(Uint32Array.of(checksum, size).buffer));

  // eslint-disable-next-line compat/compat -- `unzip` tests for it.
  const { readable, writable } = new DecompressionStream("gzip");
  const [reader, writer, part] = [readable.getReader(), writable.getWriter(), new Uint8Array(size)];
  async function feed(): Promise<void> {
    for (const piece of pieces) await writer.write(piece as Uint8Array<ArrayBuffer>);
    await writer.close();
  }
  // This throws where a part holds more than it says, and so it cannot pass the limit on what is unpacked.
  async function gather(): Promise<void> {
    for (let at = 0, next = await reader.read(); !next.done; at += next.value.length, next = await reader.read())
      part.set(next.value, at);
  }
  await Promise.all([feed(), gather()]);
  return part;
}

/** Unpacks a zip, and checks each part, since one wrong bit can turn a figure into another. Undefined: one is damaged. */
export async function unzip(bytes: Uint8Array): Promise<Unzipped | undefined> {
  const [entries, long] = [entriesIn(bytes), [] as Entry[]];
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize, compression }) {
      const isLong = typeof DecompressionStream !== "undefined" && compression === DEFLATE && originalSize >= LONG;
      const [entry, twin] = isLong
        ? entries.filter((each) => each.name === name && each.packed === size && each.size === originalSize)
        : [];
      // An entry of a Zip64 file may give its figures elsewhere.
      const isFound = entry && !twin && entry.start < bytes.length;
      if (isFound) long.push(entry);
      return !isFound;
    },
  });
  const listed = new Set(entries.map(({ checksum }) => checksum));
  if (!Object.values(parts).every((part) => listed.has(checksumOf(part)))) return undefined;
  for (const entry of long) parts[entry.name] = await inflated(bytes, entry);
  return parts;
}
