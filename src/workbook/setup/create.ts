import { textOf } from "../../core/cell";
import type { Cells } from "../../ledger/tables/changes";
import { type Draft, rowsOf } from "../../ledger/campaign/draft";
import { MAX_ROWS } from "../../ledger/reader/ranges";
import { ORDERS } from "../../ledger/actions/orders-table";
import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { DOMAINS } from "../../ledger/tables/domains";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { CAMPAIGN, HOUSE_RULES, SETTINGS } from "../../ledger/tables/settings";
import type { TableSpec } from "../../ledger/tables/spec";
import { showNumber } from "../../core/words";
import { AT_START, seenRows, snapshotOf } from "../records/input-snapshot";
import { BUDGET_SHEET, budgetFormula, budgetSheet } from "../layout/budget-sheet";
import { storedCells } from "../tables/columns";
import { booksNamed, readingsOf } from "../tables/growth";
import { HAND_LEDGER_SHEET, handLedgerSheet } from "../books/dominion/hand-ledger";
import { Lists, LISTS } from "../tables/lists";
import { specSheet } from "../tables/spec-sheet";
import { callsEnteredBy, confirmCalls } from "../repair/failing-calls";
import { clearUnfinished, writeWholly } from "./unfinished";
import { Refusal } from "../sheets/refusal";
import { partEdits } from "../layout/formula-parts";
import { REPORTS } from "../layout/reports";
import { COLORS, FORMATS, TYPED } from "../sheets/look";
import { cornerOf, freeSheetName, HEADER_ROW, styled } from "../sheets/sheet";
import { findTable } from "../tables/held-table";
import { CHANGES, CLAIMS, onSheet, SEEN } from "../tables/records";
import type { Edit, Outline, Place, Workbook } from "../sheets/workbook";
import { headersOf, readDraft } from "../../edition/drafts";
import { soleDomainOf } from "../../ledger/campaign/campaign";

/** The tables that every campaign has, in the order of their sheets. */
export const TABLES = [ORDERS, ...TABLE_LIST.filter((spec) => spec !== MONTHS), JOURNAL, MONTHS, CHANGES, SEEN, CLAIMS];

const KEPT_BY_REEVE = ["Tables", "Format"];

function refuseIfUnfit(outline: Outline, draft: Draft): void {
  const [taken] = [...TABLES, LISTS].flatMap(({ excelName }) => findTable(outline, excelName) ?? []);
  if (taken) {
    const what = findTable(outline, CAMPAIGN.excelName) ? "a campaign" : `a table named ${taken.name}`;
    throw new Refusal(`This workbook already has ${what}. Start from a new workbook.`, cornerOf(taken.area));
  }
  const long = TABLES.find((spec) => rowsOf(draft, spec).length > MAX_ROWS);
  if (long) throw new Refusal(`${long.name} is past the limit of ${showNumber(MAX_ROWS)} rows.`);
}

/** Campaign has a setting to a row, so each Value cell has a format and a drop-down of its own. */
function settingEdits(sheet: string, lists: Lists): Edit[] {
  const top = { sheet, row: HEADER_ROW + 1, column: 0, rows: Object.keys(SETTINGS).length, columns: 1 };
  const values = Object.entries(SETTINGS).flatMap(([setting, { form }], at): Edit[] => {
    const span = { ...top, row: top.row + at, rows: 1, column: 1 };
    const source = form === "flag" ? lists.listOf("Yes or no", ["yes", "no"]) : undefined;
    return [
      styled(span, KEPT_BY_REEVE.includes(setting) ? { color: COLORS.quiet } : TYPED),
      ...(form === "text" || form === "list" ? [styled(span, { numberFormat: FORMATS.text })] : []),
      ...(source ? [{ kind: "dropDown", span, source } as const] : []),
    ];
  });
  return [
    styled(top, { bold: true, color: COLORS.record }),
    styled({ ...top, column: 2 }, { color: COLORS.quiet }),
    ...values,
  ];
}

/** The record of a draft's inputs, against which the first close lists what has changed. */
function firstSight(draft: Draft): Cells[] {
  const stored = TABLE_LIST.map((spec) => [spec.name, rowsOf(draft, spec).map((cells) => storedCells(spec, cells))]);
  const campaign = readDraft({ ...draft, rows: Object.fromEntries(stored) });
  return seenRows(AT_START, new Map(), snapshotOf(campaign.tables, soleDomainOf(campaign)));
}

/**
 * A drop-down may name a sheet that comes later, and the Campaign table is what makes the workbook a campaign. The
 * formulas come after all of these, so that they are worked out once.
 */
function stage(edit: Edit): number {
  if (edit.kind === "addSheet") return 0;
  if (edit.kind === "hideSheet") return 2;
  return "table" in edit && edit.table === CAMPAIGN.excelName ? 3 : 1;
}

const staged = (edits: readonly Edit[]): Edit[] => [...edits].sort((a, b) => stage(a) - stage(b));

function campaignEdits(
  outline: Outline,
  draft: Draft,
  budget: string,
  host: Workbook["host"],
): { layout: Edit[]; formulas: Edit[] } {
  const sheetOf = ({ name }: Pick<TableSpec, "name">): string => freeSheetName(outline, name);
  const corner = (name: string): Place => ({ sheet: sheetOf({ name }), row: HEADER_ROW, column: 0 });
  const books = booksNamed((draft.rows.Domains ?? []).map(({ Rulebook }) => textOf(Rulebook)));
  const lists = new Lists(corner(LISTS.name), [], readingsOf(books, rowsOf(draft, HOUSE_RULES)), corner);
  const sheets = [...TABLES, LISTS].flatMap((spec) => {
    const headers = headersOf(draft, onSheet(spec));
    const rows = spec === SEEN ? firstSight(draft) : rowsOf(draft, spec);
    return specSheet({ spec, sheet: sheetOf(spec), headers, rows, lists });
  });
  const settings = settingEdits(sheetOf(CAMPAIGN), lists);
  const byHand = draft.handLaid ? handLedgerSheet(sheetOf({ name: HAND_LEDGER_SHEET }), draft.handLaid) : [];
  const domain = textOf(draft.rows.Domains?.[0]?.Domain);
  const forPlayers = REPORTS.flatMap((report) => report.layout(sheetOf(report), corner(DOMAINS.name), domain));
  const edits = [...budgetSheet(budget, host), ...forPlayers, ...sheets, ...settings, ...lists.edits, ...byHand];
  return {
    layout: staged(edits),
    formulas: [budgetFormula(budget), ...REPORTS.flatMap((report) => partEdits(sheetOf(report), report.parts))],
  };
}

/** Clears away the blank sheet that a new workbook comes with. Excel's is only hidden, as it may hold a picture. */
export async function putAwayBlankSheet(workbook: Workbook): Promise<void> {
  const [first] = (await workbook.outline()).sheets;
  if (!first || first.rows > 0 || !/^\p{L}+ ?1$/u.test(first.name)) return;
  const sheet = first.name;
  await workbook.write([
    workbook.host === "excel" ? { kind: "hideSheet", sheet, hidden: true } : { kind: "deleteSheet", sheet },
  ]);
}

/** Gives a new campaign a past, as edits to follow its layout. It is told the names of the sheets already there. */
export type Past = (taken: readonly string[], layout: readonly Edit[]) => Promise<Edit[]>;

/**
 * Lays a draft out as sheets, and shows the Budget. A sheet that is already there is never touched: ours takes
 * another name. If the writing fails, it can be called again.
 */
export async function createCampaign(workbook: Workbook, draft: Draft, past?: Past): Promise<void> {
  const found = await workbook.outline();
  const outline = findTable(found, CAMPAIGN.excelName) ? found : await clearUnfinished(workbook, found);
  refuseIfUnfit(outline, draft);
  const budget = freeSheetName(outline, BUDGET_SHEET);
  const { layout, formulas } = campaignEdits(outline, draft, budget, workbook.host);
  const taken = outline.sheets.map(({ name }) => name);
  const edits = [...staged([...layout, ...((await past?.(taken, layout)) ?? [])]), ...formulas];
  await writeWholly(workbook, outline, edits);
  // The campaign is made, whatever becomes of these. The pane offers to repair a formula that fails.
  await workbook.select({ sheet: budget, row: 0, column: 0 }).catch(() => undefined);
  await confirmCalls(workbook, callsEnteredBy(edits)).catch(() => undefined);
}
