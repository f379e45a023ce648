import type { Campaign } from "./campaign";
import { isBlank } from "./cells/cell";
import { type Change, setCell } from "./changes";
import { cellOf } from "./reader/rows";
import { ESTATE_TABLES } from "./tables";
import { MONTHS } from "./tables/history";

/** A blank Domain cell means the only domain, so those cells are filled in before there is a second. */
export function namingTheOnlyDomain({ domains: [only, second], tables }: Campaign): Change[] {
  if (!only || second) return [];
  return [...Object.values(ESTATE_TABLES), MONTHS]
    .flatMap((spec) => tables.get(spec) ?? [])
    .filter((raw) => isBlank(cellOf(raw, "Domain")))
    .map((raw) => setCell({ raw }, "Domain", only.name));
}
