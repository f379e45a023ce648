import { type OpenLedger, readLedger } from "./read";
import { Refusal } from "../sheets/refusal";
import type { Workbook } from "../sheets/workbook";

/** A fresh reading of a campaign in which no close is half done. */
export async function settledLedger(workbook: Workbook): Promise<OpenLedger> {
  const ledger = await readLedger(workbook);
  if (ledger.state === "empty") throw new Refusal("This workbook has no campaign.");
  if (ledger.state !== "open") throw new Refusal(ledger.message, ledger.place);
  if (ledger.trouble) throw new Refusal(ledger.trouble.message);
  return ledger;
}
