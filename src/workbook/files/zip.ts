import { Gzip, Zip, type ZipInputFile } from "fflate";
import { DEFLATE, GZIP } from "./unzip";

type Pieces = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** Records repeat so much that a low level packs them well, and it is quicker. */
const LEVEL = 2;

/** The platform's own compressor is twice as quick as the library's. Safari has had it since 16.4. */
async function gzipped(pieces: Pieces): Promise<ArrayBuffer> {
  if (typeof CompressionStream === "undefined") {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const gzip = new Gzip({ level: LEVEL }, (chunk) => chunks.push(chunk));
    for await (const piece of pieces) gzip.push(piece);
    gzip.push(new Uint8Array(), true);
    return new Blob(chunks).arrayBuffer();
  }
  // eslint-disable-next-line compat/compat -- It is tested for above.
  const { readable, writable } = new CompressionStream("gzip");
  const [packing, writer] = [new Response(readable).arrayBuffer(), writable.getWriter()];
  for await (const piece of pieces) await writer.write(piece as Uint8Array<ArrayBuffer>);
  await writer.close();
  return packing;
}

/** Packs files a piece at a time, so that no long one is ever held whole. */
export class Packer {
  private readonly chunks: Uint8Array<ArrayBuffer>[] = [];
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.chunks.push(chunk);
  });

  async add(filename: string, pieces: Pieces): Promise<void> {
    const gzip = await gzipped(pieces);
    const trailer = new DataView(gzip, gzip.byteLength - GZIP.trailer);
    const file: ZipInputFile = {
      filename,
      compression: DEFLATE,
      crc: trailer.getInt32(0, true),
      size: trailer.getUint32(4, true),
    };
    this.zip.add(file);
    file.ondata?.(null, new Uint8Array(gzip).subarray(GZIP.header.length, -GZIP.trailer), true);
  }

  async end(): Promise<Uint8Array> {
    this.zip.end();
    return new Uint8Array(await new Blob(this.chunks).arrayBuffer());
  }
}
