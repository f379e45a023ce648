import type { Campaign } from "../../ledger/campaign/campaign";
import type { Problem, RawRow } from "../../ledger/tables/rows";
import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { ORDERS } from "../../ledger/actions/orders-table";
import type { HeldTable } from "../tables/held-table";
import { CAMPAIGN } from "../../ledger/tables/settings";
import { RuleError } from "../../core/errors";
import { postedMonths } from "../records/posted";
import { type Trouble, troubleIn } from "../recovery/recover";
import { lastSeenFrom } from "../records/input-snapshot";
import { refuseDamage } from "../damage/inspect";
import { isBeingSetUp } from "../setup/unfinished";
import { circularInputs } from "./circular";
import { doubtfulCells } from "./doubts";
import type { Finding } from "../sheets/finding";
import { findingOf, placeIn, strandedRows } from "../tables/findings";
import { OtherFormat } from "../tables/format";
import { idleEdits } from "./idle-edits";
import { loadLedger } from "../records/ledger-tables";
import { Refusal } from "../sheets/refusal";
import { gridOf, type Loaded } from "../tables/load";
import { CHANGES, isRecord, MAX_RECORD_ROWS, SEEN } from "../tables/records";
import type { Outline, Place, Workbook } from "../sheets/workbook";
import { readCampaign } from "../../edition";

/** The share of its limit at which the pane offers to move old years out of the Journal. */
const NEARLY_FULL = 0.8;

export interface OpenLedger {
  readonly state: "open";
  readonly campaign: Campaign;
  /** These block the close. */
  readonly problems: readonly Finding[];
  /** These do not. */
  readonly doubts: readonly Finding[];
  /** Unfinished or clashing work, which blocks the close until a person picks a remedy for `recover`. */
  readonly trouble?: Trouble;
  /** The month that a reopen would take back, as the sheets write it. */
  readonly lastClosed?: string;
  readonly isJournalNearlyFull: boolean;
  readonly outline: Outline;
  /** The tables as they stood on their sheets. */
  readonly loaded: Loaded;
  /** For `ordersIn`. Only the pane's reading has it. */
  readonly orders?: HeldTable;
  placeOf(raw: RawRow, column?: string): Place | undefined;
  /** The message and cell of a problem or warning that came from the budget. */
  findingOf(problem: Problem): Finding;
}

export type Ledger =
  | OpenLedger
  | { readonly state: "empty" }
  /** In an earlier format. Its formulas calculate, but nothing else is read or written until it is upgraded. */
  | ({ readonly state: "older" } & Finding)
  /** From a newer Reeve, past a limit, or with a table that cannot be read at all. Nothing may be written. */
  | ({ readonly state: "newer" | "unreadable" } & Finding);

function campaignIn(loaded: Loaded): Campaign {
  const sources = TABLE_LIST.flatMap((spec) => {
    const table = loaded.find(spec.name);
    const keyless = table && !table.columns.has(spec.key) ? `no column is headed ${spec.key}.` : undefined;
    const problem = table?.headerProblem ?? keyless;
    if (table && problem) throw new Refusal(`${spec.name}: ${problem}`, table.place(table.site.area.row));
    return table ? [{ spec, grid: gridOf(table), top: table.site.area.row }] : [];
  });
  return readCampaign(sources);
}

/** The campaign in tables that were just read. */
export function ledgerIn(loaded: Loaded, trouble: Trouble | undefined): OpenLedger {
  const campaign = campaignIn(loaded);
  const inputs = TABLE_LIST.filter((spec) => !isRecord(spec)).flatMap(({ name }) => loaded.find(name) ?? []);
  const stranded = inputs.flatMap((table) => strandedRows(table) ?? []);
  const find = (problem: Problem): Finding => findingOf(loaded, problem);
  const lengths = [JOURNAL, CHANGES].map(({ name }) => loaded.find(name)?.site.area.rows ?? 0);
  return {
    state: "open",
    campaign,
    problems: [...campaign.problems.map(find), ...stranded.filter(({ blocks }) => blocks)],
    doubts: [...doubtfulCells(campaign).map(find), ...stranded.filter(({ blocks }) => !blocks)],
    trouble,
    lastClosed: postedMonths(loaded.find(MONTHS.name)).at(-1)?.month,
    isJournalNearlyFull: Math.max(...lengths) > MAX_RECORD_ROWS * NEARLY_FULL,
    outline: loaded.outline,
    loaded,
    orders: loaded.find(ORDERS.name),
    placeOf: (raw, column) => placeIn(loaded, raw, column),
    findingOf: find,
  };
}

/** All that the pane needs to know of a workbook. It writes nothing. */
export async function readLedger(workbook: Workbook): Promise<Ledger> {
  try {
    const loaded = await loadLedger(workbook, "reading");
    const isCampaign = loaded.find(CAMPAIGN.name) ?? (loaded.find(MONTHS.name) && !isBeingSetUp(loaded.outline));
    if (!isCampaign) return { state: "empty" };
    const snapshot = await lastSeenFrom(workbook, loaded.find(SEEN.name));
    const headers = await refuseDamage(workbook, loaded, snapshot);
    const ledger = ledgerIn(loaded, await troubleIn(workbook, loaded, true));
    const idle = idleEdits(ledger.campaign, snapshot).map(ledger.findingOf);
    const problems = [...(await circularInputs(workbook, loaded)), ...ledger.problems];
    return { ...ledger, problems, doubts: [...headers, ...ledger.doubts, ...idle] };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const { place, mend } = error instanceof Refusal ? error : ({} as Partial<Finding>);
    return { state: error instanceof OtherFormat ? error.state : "unreadable", message: error.message, place, mend };
  }
}
