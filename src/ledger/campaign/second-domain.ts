import type { Campaign } from "./campaign";
import { isBlank } from "../../core/cell";
import { type Change, setCell } from "../tables/changes";
import { cellOf } from "../tables/rows";
import { ESTATE_TABLES } from "./table-list";
import { MONTHS } from "../tables/history";

/** Gives a domain every row whose Domain cell is blank. */
export const givingBlankRows = ({ tables }: Campaign, name: string): Change[] =>
  [...Object.values(ESTATE_TABLES), MONTHS]
    .flatMap((spec) => tables.get(spec) ?? [])
    .filter((raw) => isBlank(cellOf(raw, "Domain")))
    .map((raw) => setCell({ raw }, "Domain", name));

/** A blank Domain cell means the only domain, so those cells are filled in before there is a second. */
export function namingTheOnlyDomain(campaign: Campaign): Change[] {
  const [only, second] = campaign.domains;
  return only && !second ? givingBlankRows(campaign, only.name) : [];
}
