import { textOf } from "../../core/cell";
import { JOURNAL } from "../../ledger/tables/history";
import { type JournalLine, lineIn, loadHistory } from "./read";
import { footOf } from "../tables/held-table";
import { eachChunk, type Progress } from "../tables/scan";
import type { Workbook } from "../sheets/workbook";

/** The Journal's lines that pass a test, by their month as it is written. */
export async function journalByMonth(
  workbook: Workbook,
  isWanted: (month: string, line: JournalLine) => boolean,
  progress?: Progress,
): Promise<Map<string, JournalLine[]>> {
  const journal = (await loadHistory(workbook)).get(JOURNAL.name);
  const months = new Map<string, JournalLine[]>();
  const take: Parameters<typeof eachChunk>[2] = (rows) => {
    for (const held of rows) {
      const [month, line] = [textOf(journal.cell(held, "Month")), lineIn(journal, held)];
      if (!month || held.row >= footOf(journal.site) || !isWanted(month, line)) continue;
      if (!months.get(month)?.push(line)) months.set(month, [line]);
    }
  };
  await eachChunk(workbook, journal, take, progress);
  return months;
}
