import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { JOURNAL } from "../../ledger/tables/history";
import { CAMPAIGN } from "../../ledger/tables/settings";
import { ORDERS } from "../../ledger/actions/orders-table";
import { MAX_ROWS } from "../../ledger/reader/ranges";
import { noteSeen } from "./input-snapshot";
import { likelyTail } from "./lines";
import { WATCHED_CLAIMS } from "./claims";
import { loadChecked } from "../tables/format";
import { Refusal } from "../sheets/refusal";
import type { Loaded } from "../tables/load";
import { CHANGES, CLAIMS, SEEN } from "../tables/records";
import type { Workbook } from "../sheets/workbook";

const TAIL = 8;

/** Reads the inputs and Months whole, and the foot of each log, with one outline and one read. */
export async function loadLedger(workbook: Workbook, purpose: "reading" | "writing" | "closing"): Promise<Loaded> {
  const wanted = [
    ...TABLE_LIST,
    { spec: JOURNAL, last: likelyTail(workbook) },
    { spec: CHANGES, last: TAIL },
    purpose === "closing" ? SEEN : { spec: SEEN, last: 2 },
    // Any player may fill Orders, and no number of them may make the ledger unreadable.
    ...(purpose === "reading" ? [{ spec: ORDERS, last: MAX_ROWS }] : []),
    // A close writes its claim first, so reading it last shows any close that began while the rest was being read.
    { spec: CLAIMS, last: WATCHED_CLAIMS },
  ];
  const loaded = await loadChecked(workbook, wanted, true);
  if (purpose !== "reading" && !loaded.find(CAMPAIGN.name)) throw new Refusal("This workbook has no campaign.");
  if (purpose === "closing") noteSeen(workbook, loaded.find(SEEN.name));
  return loaded;
}
