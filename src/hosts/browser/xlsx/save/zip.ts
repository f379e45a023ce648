import { Zip, ZipDeflate } from "fflate";

/** Records repeat so much that a low level packs them well, and it is quicker. */
const LEVEL = 2;

/** Packs files a piece at a time, so that no long one is ever held whole. */
export class Packer {
  private readonly chunks: Uint8Array<ArrayBuffer>[] = [];
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.chunks.push(chunk);
  });

  async add(filename: string, pieces: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<void> {
    const file = new ZipDeflate(filename, { level: LEVEL });
    this.zip.add(file);
    for await (const piece of pieces) file.push(piece);
    file.push(new Uint8Array(), true);
  }

  async end(): Promise<Uint8Array> {
    this.zip.end();
    return new Uint8Array(await new Blob(this.chunks).arrayBuffer());
  }
}
