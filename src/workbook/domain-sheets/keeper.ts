import { fingerprint } from "../../core/hash";
import { remembered } from "../../core/remembered";
import { budgetOf, type OpenMonth } from "../../ledger/budget/budget";
import type { Domain } from "../../ledger/campaign/campaign";
import { type OpenLedger, readLedger } from "../reading/read";
import { put } from "../sheets/sheet";
import type { Edit, Workbook } from "../sheets/workbook";
import { CHECKS_NOTE, PROBLEM_AT } from "./checks-sheet";
import { compare, type Difference } from "./compare";
import { arrange, keptSheets, MOST_DOMAINS_WITH_SHEETS, sheetsByDomain } from "./find";
import { ASIDE, MARKS } from "./plan";
import { type Edition, editionOf, editsToward } from "./write";
import type { Month } from "../../core/calendar";

export interface RefreshOptions {
  /** In a campaign too large for every domain to have a sheet: those that are to. Absent: those that have one. */
  readonly picked?: readonly string[];
  /** Whether to look at every cell, and write what was written once already and then undone. */
  readonly isThorough?: boolean;
}

const PROBLEM = "The ledger has a problem, which Reeve shows on its Month tab.";

/** What a new row, table or sheet changes, and a new head count does not. */
const shapeOf = ({ outline: { sheets, tables } }: OpenLedger): string =>
  JSON.stringify(tables.map(({ area }) => [area, sheets.find(({ name }) => name === area.sheet)?.rows]));

/**
 * Keeps the front sheet and the domains' sheets in step with the ledger. Nothing else waits for it, since a sheet that
 * has fallen behind says so: making a campaign and closing a month cost no more for there being sheets.
 */
class Keeper {
  /** The open month at the last refresh. */
  month?: Month;
  private last?: { readonly edition: Edition; readonly shape: string };
  private names: readonly string[] = [];
  private lastWritten?: string;
  /** Sheets whose formulas gave other figures than the ledger. They are stored until a fingerprinted input changes. */
  private distrusted?: { readonly stamp: string; readonly differences: readonly Difference[] };
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly workbook: Workbook) {}

  keeps(sheet: string): boolean {
    return this.names.includes(sheet);
  }

  /** Gives whatever the sheets could not be brought to agree on. Calls take turns. */
  refresh(ledger: OpenLedger, openMonth: OpenMonth, options: RefreshOptions = {}): Promise<readonly Difference[]> {
    this.month = ledger.campaign.month;
    const turn = this.turn.then(async () => {
      if (ledger.trouble) return [];
      if (ledger.problems.length + openMonth.problems.length > 0) return this.closeGates(ledger).then(() => []);
      if (!options.isThorough && !options.picked && (await this.isInStep(ledger, openMonth)))
        return this.distrusted?.differences ?? [];
      return this.rewrite(ledger, openMonth, options);
    });
    this.turn = turn.catch(() => (this.last = undefined));
    return turn;
  }

  /** An open gate means that only live cells have changed, so the sheets' figures are all that needs a look. */
  private async isInStep(ledger: OpenLedger, { budgets }: OpenMonth): Promise<boolean> {
    const { last, workbook } = this;
    const isThere = (sheet: string): boolean => ledger.outline.sheets.some(({ name }) => name === sheet);
    if (last?.shape !== shapeOf(ledger) || !last.edition.sheets.every(([{ sheet }]) => isThere(sheet))) return false;
    const { figures, sheets } = last.edition;
    if (figures.length === 0) return !(await this.isClosed(sheets.at(-1)?.[0].sheet ?? ""));
    return (await compare(workbook, figures, budgets)).differences.length === 0;
  }

  private async isClosed(sheet: string): Promise<boolean> {
    const [block] = await this.workbook.read([{ sheet, row: MARKS.doubt, column: ASIDE + 1, rows: 1, columns: 1 }]);
    return Boolean(block?.values[0]?.[0]);
  }

  /** A problem closes the gates by itself as a rule, and then nothing is written over the GM's chance to undo it. */
  private async closeGates({ outline }: OpenLedger): Promise<void> {
    const kept = await keptSheets(this.workbook, outline);
    const checks = kept.find(({ note }) => note === CHECKS_NOTE);
    if (!checks || (await this.isClosed(checks.sheet))) return;
    for (const { sheet } of kept) if (await this.isClosed(sheet)) return;
    this.lastWritten = undefined;
    await this.workbook.write([put({ sheet: checks.sheet, ...PROBLEM_AT }, [[PROBLEM]])], { isAside: true });
  }

  /** In Excel, Undo takes back Reeve's own writing first. To write it again at once would bar the way to the GM's edit. */
  private async write(edits: readonly Edit[], { isThorough, picked }: RefreshOptions): Promise<boolean> {
    if (edits.length === 0) return true;
    const written = fingerprint(edits, 16);
    if (written === this.lastWritten && !isThorough && !picked) return false;
    await this.workbook.write(edits, { isAside: true });
    this.lastWritten = written;
    return true;
  }

  private async rewrite(
    ledger: OpenLedger,
    { budgets }: OpenMonth,
    options: RefreshOptions,
  ): Promise<readonly Difference[]> {
    const [{ workbook }, { campaign }] = [this, ledger];
    this.last = undefined;
    const outline = await workbook.outline();
    const kept = await keptSheets(workbook, outline);
    const named = (names: readonly string[]): Domain[] => names.flatMap((name) => campaign.domainNamed(name) ?? []);
    const picked = options.picked ? named(options.picked) : [...sheetsByDomain(kept, campaign).keys()];
    const wanted = budgets
      .map(({ domain }) => domain)
      .filter((domain) => budgets.length <= MOST_DOMAINS_WITH_SHEETS || picked.includes(domain));
    const arranged = arrange(outline, kept, campaign, wanted);
    const live = editionOf(ledger, budgets, arranged, []);
    if (this.distrusted?.stamp !== live.stamp) this.distrusted = undefined;
    const known = this.distrusted?.differences ?? [];
    const edition =
      known.length > 0 ? editionOf(ledger, budgets, arranged, named(known.map(({ domain }) => domain))) : live;

    this.names = edition.sheets.map(([{ sheet }]) => sheet);
    if (arranged.edits.length > 0) await workbook.write(arranged.edits, { isAside: true });
    if (!(await this.write(await editsToward(workbook, edition), options))) return known;
    this.last = { edition, shape: shapeOf(ledger) };
    const { differences, isAnswered } = await compare(workbook, edition.figures, budgets);
    if (known.length > 0 || !isAnswered || differences.length === 0) return known;

    // Someone may have typed since the ledger was read. That edit brings a refresh of its own.
    const now = await readLedger(workbook);
    const cellsOf = ({ campaign: { tables } }: OpenLedger): string =>
      JSON.stringify([...tables.values()].map((rows) => rows.map(({ cells }) => cells)));
    if (now.state !== "open" || cellsOf(now) !== cellsOf(ledger)) return [];
    this.distrusted = { stamp: live.stamp, differences };
    return this.rewrite(now, budgetOf(now.campaign), { ...options, isThorough: true });
  }
}

export const keeperOf = remembered((workbook: Workbook) => new Keeper(workbook));

/** Reads the ledger and brings the sheets into step with it. A workbook with no open campaign is left alone. */
export async function refreshSheets(workbook: Workbook, options?: RefreshOptions): Promise<readonly Difference[]> {
  const ledger = await readLedger(workbook);
  return ledger.state === "open" ? keeperOf(workbook).refresh(ledger, budgetOf(ledger.campaign), options) : [];
}
