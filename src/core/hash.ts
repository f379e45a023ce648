import { SHA256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

// Checking the history hashes every line, and making these anew would take longer than the hashing.
const [unused, hasher] = [new SHA256(), new SHA256()];
const [scratch, digest] = [new Uint8Array(16_384), new Uint8Array(32)];
const view = new DataView(digest.buffer);

/** Made on first use, since the functions must load where there is none. */
let encoder: TextEncoder | undefined;

function utf8Of(text: string): Uint8Array {
  encoder ??= new TextEncoder();
  if (3 * text.length > scratch.length) return encoder.encode(text);
  return scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}

/** The SHA-256 of a text, which stands until the next call. */
export function digestOf(text: string): DataView {
  const bytes = utf8Of(text);
  unused._cloneInto(hasher).update(bytes).digestInto(digest);
  return view;
}

/** A fingerprint of any JSON value, `length` hex digits long and the same on every machine. */
export function fingerprint(value: unknown, length: number): string {
  digestOf(JSON.stringify(value));
  return bytesToHex(digest.subarray(0, Math.ceil(length / 2))).slice(0, length);
}

export const fingerprintOfBytes = (bytes: Uint8Array): string => bytesToHex(new SHA256().update(bytes).digest());
