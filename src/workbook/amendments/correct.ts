import type { Correction } from "../../ledger/amendments/correction";
import { completing, withdrawing } from "../../ledger/campaign/correction-rows";
import { earlierMistakes } from "../../ledger/amendments/mistakes";
import type { LinesOf } from "../../ledger/amendments/replay";
import { isMoneySection } from "../../ledger/campaign/lines";
import { type Month, writeMonth } from "../../core/calendar";
import type { Campaign } from "../../ledger/campaign/campaign";
import { applyChanges, type WriteOptions } from "../tables/apply";
import { rankOf } from "../records/posted";
import { Refusal } from "../sheets/refusal";
import { refuseEdited } from "../history/check";
import { journalByMonth } from "../history/journal";
import { settledLedger } from "../reading/settled";
import type { Workbook } from "../sheets/workbook";

/** The Journal lines that a correction to `month` needs: from there, or from any earlier correction, on. */
export async function linesForCorrecting(workbook: Workbook, campaign: Campaign, month: Month): Promise<LinesOf> {
  const { calendar } = campaign;
  const first = rankOf(writeMonth(calendar, Math.min(month, ...earlierMistakes(campaign).map((each) => each.month))));
  await refuseEdited(workbook, (at) => rankOf(at) >= first);
  const journal = await journalByMonth(workbook, (at, { section }) => rankOf(at) >= first && isMoneySection(section));
  return (wanted) => journal.get(writeMonth(calendar, wanted)) ?? [];
}

export interface Correcting {
  readonly month: Month;
  readonly resetsPeak: boolean;
  /** Works the correction out from a fresh reading. */
  decide(campaign: Campaign, linesOf: LinesOf): Correction;
}

/** Posts a correction in the open month. If it stops half-way, what it wrote blocks the close until it is withdrawn. */
export async function postCorrection(
  workbook: Workbook,
  { month, resetsPeak, decide }: Correcting,
  options?: WriteOptions,
): Promise<void> {
  const { campaign, problems } = await settledLedger(workbook);
  if (problems[0]) throw new Refusal(`Mend this first. ${problems[0].message}`, problems[0].place);
  const { title, adjustments } = decide(campaign, await linesForCorrecting(workbook, campaign, month));
  const rows = adjustments.flatMap(({ changes }) => changes);
  const peaks = adjustments.flatMap(({ peak }) => (resetsPeak && peak ? peak.changes : []));
  await applyChanges(workbook, [...rows, ...peaks], options);
  await applyChanges(workbook, completing((await settledLedger(workbook)).campaign, title, month), options);
}

/** Takes a correction that is not yet closed off every book. */
export async function withdrawCorrection(workbook: Workbook, title: string, options?: WriteOptions): Promise<void> {
  await applyChanges(workbook, withdrawing((await settledLedger(workbook)).campaign, title), options);
}
