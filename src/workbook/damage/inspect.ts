import { contentsIn, type Snapshot } from "../records/input-snapshot";
import type { Finding } from "../sheets/finding";
import { Refusal } from "../sheets/refusal";
import type { Workbook } from "../sheets/workbook";
import { layoutOf } from "../tables/growth";
import type { Loaded } from "../tables/load";
import { isRecord, LOGS } from "../tables/records";
import { damagedHeaders } from "../tables/damaged-headers";
import { lostTable } from "./tables";
import { TABLE_LIST } from "../../ledger/campaign/table-list";

/**
 * Refuses a workbook in which a header or a table of ours is damaged, since all else would be misread: Months without
 * its Close header looks like a history of closes that were never finished. Returns the damage that need not block.
 * @param snapshot The inputs as the last close left them.
 */
export async function refuseDamage(workbook: Workbook, loaded: Loaded, snapshot: Snapshot): Promise<Finding[]> {
  const books = layoutOf(loaded).books.map(({ name }) => name);
  const headers = [...LOGS, ...TABLE_LIST].flatMap((spec) => {
    const table = loaded.find(spec.name);
    return (table && damagedHeaders(table, books, isRecord(spec) ? undefined : contentsIn(snapshot, spec.name))) ?? [];
  });
  const damage = headers.find(({ blocks }) => blocks) ?? (await lostTable(workbook, loaded.outline, snapshot));
  if (damage) throw new Refusal(damage.message, damage.place, damage.mend);
  return headers;
}
