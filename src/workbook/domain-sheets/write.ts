import { type Cell, isError } from "../../core/cell";
import type { Domain } from "../../ledger/campaign/campaign";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { lineKey } from "../../ledger/campaign/lines";
import { pagesOf } from "../../ledger/native/pages";
import type { TableSite } from "../../ledger/page/inputs";
import type { TableSpec } from "../../ledger/tables/spec";
import type { OpenLedger } from "../reading/read";
import { isBlocked } from "../repair/spills";
import { put } from "../sheets/sheet";
import type { Block, Content, Edit, Workbook } from "../sheets/workbook";
import { checksSheet } from "./checks-sheet";
import { domainSheet, gate } from "./domain-sheet";
import type { Arrangement, Kept } from "./find";
import { frontSheet } from "./front-sheet";
import { type LaidSheet, layOut, WIDTH } from "./plan";

/** Where a domain's sums stand on its sheet, for comparing with the ledger's. */
export interface Figures {
  readonly domain: string;
  readonly sheet: string;
  /** Rows, by their lines' identities. */
  readonly lines: ReadonlyMap<string, number>;
  readonly closing: number;
}

export interface Edition {
  readonly stamp: string;
  /** The checks come first, so that a sheet which a failure leaves behind them doubts itself. */
  readonly sheets: readonly (readonly [Kept, LaidSheet])[];
  readonly figures: readonly Figures[];
}

function siteOf({ loaded }: OpenLedger, { name }: TableSpec): TableSite | undefined {
  const held = loaded.find(name);
  if (!held) return undefined;
  const { area, hasTotalRow } = held.site;
  const nextRow = hasTotalRow || held.stranded.length > 0 ? undefined : held.freeRow() + 1;
  return { sheet: area.sheet, left: area.column, columns: held.columns, nextRow };
}

/** All that the sheets should hold. It reads and writes nothing. */
export function editionOf(
  ledger: OpenLedger,
  budgets: readonly DomainBudget[],
  kept: Arrangement,
  stored: readonly Domain[],
): Edition {
  const { campaign, loaded } = ledger;
  const book = pagesOf(budgets, [...kept.domains.keys()], (spec) => siteOf(ledger, spec), stored);
  const keptFor = (domain: Domain): Kept => kept.domains.get(domain) as Kept;
  // Laying out reads the last of the inputs, and the checks cover whatever is then left.
  const sheets = book.pages.map((page) => domainSheet(page, keptFor(page.domain).sheet));
  const checks = checksSheet(kept.checks.sheet, loaded, campaign, book.inputs);
  for (const page of book.pages) gate(page, book.payersOf(page), checks);
  const front = frontSheet(
    kept.front.sheet,
    campaign,
    budgets.map(({ domain }) => domain),
    sheets,
    checks,
  );
  const laid = layOut([checks.plan, ...sheets.map(({ plan }) => plan), front]);
  const places = [kept.checks, ...sheets.map(({ page }) => keptFor(page.domain)), kept.front];
  return {
    stamp: checks.stamp,
    sheets: laid.map((sheet, at) => [places[at] as Kept, sheet]),
    figures: sheets.map(({ page, plan, closing }, at) => {
      const { rowOf } = laid[at + 1] as LaidSheet;
      const lines = new Map(page.lines.map((line) => [lineKey(line), rowOf(line.amount)]));
      return { domain: page.domain.name, sheet: plan.sheet, lines, closing: rowOf(closing) };
    }),
  };
}

/** Without what a host may add to a formula or take from it. */
const bare = (formula: string): string => formula.replace(/_xl[a-z]+\.|[@']|\(\)/g, "");

function holds(content: Content, value: Cell | undefined, formula: string | null | undefined): boolean {
  if (typeof content === "object")
    return Boolean(formula) && (formula === content.formula || bare(formula ?? "") === bare(content.formula));
  return !formula && !isError(value) && (value ?? "") === content;
}

function editsFor({ layout, rows }: Kept, laid: LaidSheet, { values, formulas }: Block): Edit[] {
  const isAfresh = layout !== laid.layout || values.some((line) => line.some(isBlocked));
  const cells = values.map((line, row) =>
    line.map((value, column) => {
      const [wanted = "", formula] = [laid.cells[row]?.[column], formulas?.[row]?.[column]];
      // What a formula fills cannot be told from what was typed, so a new layout writes every cell.
      if (isAfresh) return wanted || wanted === 0 || formula || value !== null ? (wanted ?? "") : null;
      return wanted === null || holds(wanted, value, formula) ? null : wanted;
    }),
  );
  const changed = cells.flatMap((line, row) => (line.some((cell) => cell !== null) ? row : []));
  const [first = 0, last = -1] = [changed[0], changed.at(-1)];
  return [
    ...(layout === laid.layout ? [] : laid.looks(rows)),
    ...(last < 0 ? [] : [put({ sheet: laid.sheet, row: first, column: 0 }, cells.slice(first, last + 1))]),
  ];
}

/** The edits that bring the sheets to an edition: as a rule, a few cells or none. */
export async function editsToward(workbook: Workbook, { sheets }: Edition): Promise<Edit[]> {
  const areas = sheets.map(([{ rows }, { sheet, cells }]) => ({
    sheet,
    row: 0,
    column: 0,
    rows: Math.max(rows, cells.length),
    columns: WIDTH,
  }));
  const blocks = await workbook.read(areas, { formulas: true });
  return sheets.flatMap(([kept, laid], at) => editsFor(kept, laid, blocks[at] as Block));
}
