import { Zip, type ZipInputFile } from "fflate";

const DEFLATE = 8;
/** A gzip is a deflated stream between a header and a trailer, which has the checksum and the size that a zip needs. */
const GZIP = { header: 10, trailer: 8 };

/** Packs files with the platform's own compressor, which is several times quicker than any in JavaScript. */
export class Packer {
  private readonly chunks: Uint8Array<ArrayBuffer>[] = [];
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.chunks.push(chunk);
  });

  async add(filename: string, pieces: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<void> {
    const { readable, writable } = new CompressionStream("gzip");
    const packing = new Response(readable).arrayBuffer();
    const writer = writable.getWriter();
    for await (const piece of pieces) await writer.write(piece as Uint8Array<ArrayBuffer>);
    await writer.close();
    const gzip = await packing;
    const trailer = new DataView(gzip, gzip.byteLength - GZIP.trailer);
    const file: ZipInputFile = {
      filename,
      compression: DEFLATE,
      crc: trailer.getInt32(0, true),
      size: trailer.getUint32(4, true),
    };
    this.zip.add(file);
    file.ondata?.(null, new Uint8Array(gzip).subarray(GZIP.header, -GZIP.trailer), true);
  }

  async end(): Promise<Uint8Array> {
    this.zip.end();
    return new Uint8Array(await new Blob(this.chunks).arrayBuffer());
  }
}
