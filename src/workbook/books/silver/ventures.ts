import type { Campaign } from "../../../ledger/campaign/campaign";
import type { Change } from "../../../ledger/tables/changes";
import { type RawRow, RowError } from "../../../ledger/tables/rows";
import { type TradeBook, type Venture, ventureNamed } from "../../../books/silver/ventures/book";
import { MERCHANT_XP, VENTURE_LOG, VENTURES } from "../../../books/silver/ventures/tables";
import { attempt, RuleError } from "../../../core/errors";
import type { Finding } from "../../sheets/finding";
import { loadChecked } from "../../tables/format";
import { Refusal } from "../../sheets/refusal";
import { rawRowsOf } from "../../tables/load";
import type { Place, Workbook } from "../../sheets/workbook";

export interface TradeSheets {
  readonly book: TradeBook;
  placeOf(raw: RawRow, column?: string): Place | undefined;
}

/** The three trade tables at one moment. Each is made when its first row is written. */
export async function readTrade(workbook: Workbook, campaign: Campaign): Promise<TradeSheets> {
  const specs = [VENTURES, VENTURE_LOG, MERCHANT_XP];
  const loaded = await loadChecked(workbook, specs, false);
  const [ventures = [], log = [], experience = []] = specs.map((spec) => {
    const table = loaded.find(spec.name);
    if (!table) return [];
    const problem = table.headerProblem ?? (!table.columns.has(spec.key) && `no column is headed ${spec.key}.`);
    if (problem) throw new Refusal(`${spec.name}: ${problem}`, table.place(table.site.area.row));
    return rawRowsOf(table, spec);
  });
  return {
    book: { ventures, log, experience, rules: campaign.rules, daysInMonth: campaign.calendar.daysInMonth },
    placeOf(raw, column) {
      const table = loaded.find(raw.spec.name);
      return table?.place(table.site.area.row + raw.index, column);
    },
  };
}

export function findingIn(sheets: TradeSheets, error: RuleError): Finding {
  const { raw, column } = error instanceof RowError ? error.problem : {};
  return { message: error.message, place: raw && sheets.placeOf(raw, column) };
}

const cellsOf = ({ facts, entries }: Venture): string =>
  JSON.stringify([facts, ...entries].map(({ raw }) => raw.cells));

/**
 * Works out a step from the sheets as they are now. It refuses if the venture is no longer as it was `shown`,
 * so that two people who press the same button do not buy, travel or post twice.
 */
export async function changesFor(
  workbook: Workbook,
  campaign: Campaign,
  shown: Venture,
  decide: (venture: Venture) => readonly Change[],
): Promise<readonly Change[]> {
  const sheets = await readTrade(workbook, campaign);
  const outcome = attempt(() => {
    const venture = ventureNamed(sheets.book, shown.name);
    if (cellsOf(venture) === cellsOf(shown)) return decide(venture);
    throw new Refusal(`${shown.name} has just been changed. Nothing was changed: look at it again.`);
  });
  if (outcome instanceof RowError) throw new Refusal(outcome.message, findingIn(sheets, outcome).place);
  if (outcome instanceof RuleError) throw outcome;
  return outcome;
}
