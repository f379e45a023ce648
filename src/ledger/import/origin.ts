import { textOf } from "../../core/cell";
import { cellOf, type RawRow } from "../tables/rows";
import type { Origin } from "./incoming";

export const ORIGIN = "Imported as";

/** "Azgaar burg #12: Ashby". */
export const showOrigin = ({ kind, id, name }: Origin): string => `${kind}${id ? ` #${id}` : ""}: ${name}`;

/** What a row of the ledger was called where it came from. */
export function originOf(raw: RawRow): Origin | undefined {
  const [, kind, id, name] = /^([^#:]+?)(?: #(\S+))?: (.+)$/.exec(textOf(cellOf(raw, ORIGIN))) ?? [];
  return kind && name ? { kind, id, name } : undefined;
}
