import { SHA256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

// Checking the history hashes every line, and making these anew would take longer than the hashing.
const [unused, hasher] = [new SHA256(), new SHA256()];
const [scratch, digest] = [new Uint8Array(16_384), new Uint8Array(32)];
const view = new DataView(digest.buffer);
const encoder = new TextEncoder();

/** The SHA-256 of a text, which stands until the next call. */
export function digestOf(text: string): DataView {
  const fits = 3 * text.length <= scratch.length;
  const bytes = fits ? scratch.subarray(0, encoder.encodeInto(text, scratch).written) : encoder.encode(text);
  unused._cloneInto(hasher).update(bytes).digestInto(digest);
  return view;
}

/** A fingerprint of any JSON value, `length` hex digits long and the same on every machine. */
export const fingerprint = (value: unknown, length: number): string =>
  bytesToHex(new Uint8Array(digestOf(JSON.stringify(value)).buffer)).slice(0, length);
