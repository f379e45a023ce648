import { type Month, writeMonth } from "../../campaign/calendar";
import type { Campaign } from "../../campaign/campaign";
import { earlierMistakes } from "../../campaign/amendments/correction";
import type { LinesOf } from "../../campaign/amendments/replay";
import { rankOf } from "../close/posted";
import type { Workbook } from "../workbook";
import { journalByMonth } from "../sharing/journal";

const BEAR_ON_DUES = ["Income", "Vassals", "Dues"];

/** The Journal lines that a correction to `month` needs: from there, or from any earlier correction, on. */
export async function linesForCorrecting(workbook: Workbook, campaign: Campaign, month: Month): Promise<LinesOf> {
  const { calendar } = campaign;
  const first = rankOf(writeMonth(calendar, Math.min(month, ...earlierMistakes(campaign).map((each) => each.month))));
  const journal = await journalByMonth(
    workbook,
    (at, { section }) => rankOf(at) >= first && BEAR_ON_DUES.includes(section),
  );
  return (wanted) => journal.get(writeMonth(calendar, wanted)) ?? [];
}
