import { formatIn } from "../../ledger/reader/settings";
import { CAMPAIGN, FORMAT } from "../../ledger/tables/settings";
import { Refusal } from "../sheets/refusal";
import { load, type Loaded, rawRowsOf, type Wanted } from "./load";
import type { Workbook } from "../sheets/workbook";

export class OtherFormat extends Refusal {
  readonly state: "older" | "newer";

  constructor(format: number) {
    super(
      format > FORMAT
        ? `This workbook is in format ${format}, from a newer Reeve. Update Reeve to use it. Nothing has been changed.`
        : "This workbook is from an earlier Reeve. Upgrade it first, on the Month tab.",
    );
    this.state = format > FORMAT ? "newer" : "older";
  }
}

/** A workbook that has lost its Format may be an old one, so it goes through the upgrade, which can tell. */
export function formatOf(loaded: Loaded): number {
  const table = loaded.find(CAMPAIGN.name);
  if (!table?.columns.has(CAMPAIGN.key) || !table.columns.has("Value")) return FORMAT;
  return formatIn(rawRowsOf(table)) ?? 1;
}

/** Reads tables along with the Campaign table, and refuses any format but today's. Before a write it reads formulas too. */
export async function loadChecked(workbook: Workbook, wanted: readonly Wanted[], forWriting: boolean): Promise<Loaded> {
  const loaded = await load(workbook, [...new Set([CAMPAIGN, ...wanted])], forWriting);
  const format = formatOf(loaded);
  if (format !== FORMAT) throw new OtherFormat(format);
  return loaded;
}
