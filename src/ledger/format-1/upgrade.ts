import { isBlank, textOf } from "../../core/cell";
import { attempt } from "../../core/errors";
import type { Campaign, Domain } from "../campaign/campaign";
import { type Change, setCell } from "../tables/changes";
import { EVENTS } from "../tables/dated";
import { cellOf, nameOf, type RawRow } from "../tables/rows";
import { columnsUnder } from "../campaign/schema";

function ownerOf({ domains, domainNamed }: Campaign, raw: RawRow): Domain | undefined {
  return domains.length === 1 ? domains[0] : domainNamed(textOf(cellOf(raw, "Domain")));
}

/** Format 1 took an event with no Kind for the book's event of the same name. */
function eventKinds(campaign: Campaign): Change[] {
  return (campaign.tables.get(EVENTS) ?? []).flatMap((raw) => {
    const domain = ownerOf(campaign, raw);
    if (!domain || !isBlank(cellOf(raw, "Kind"))) return [];
    const kind = attempt(() => columnsUnder(domain.book, EVENTS).Kind?.read(nameOf(raw), domain.reading));
    return typeof kind === "string" ? setCell({ raw }, "Kind", kind) : [];
  });
}

/** The cells that a format 1 campaign must have filled in for its rows to mean in format 2 what they meant before. */
export const upgradeChanges = (campaign: Campaign): Change[] => eventKinds(campaign);
