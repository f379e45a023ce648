import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** A fingerprint of any JSON value, `length` hex digits long and the same on every machine. */
export const fingerprint = (value: unknown, length: number): string =>
  bytesToHex(sha256(JSON.stringify(value))).slice(0, length);
