import { isError, textOf } from "../../core/cell";
import { columnNamed } from "../../core/header";
import type { Cells } from "../../ledger/tables/changes";
import { DOMAINS } from "../../ledger/tables/domains";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { CAMPAIGN } from "../../ledger/tables/settings";
import type { TableSpec } from "../../ledger/tables/spec";
import { BUDGET_NOTE, budgetFormula } from "../layout/budget-sheet";
import { sheetNoted } from "../layout/noted-sheets";
import { type Snapshot, tableIn } from "../records/input-snapshot";
import { restoreMonths } from "../recovery/restore";
import { repairFormulas } from "../repair/repair";
import type { Finding } from "../sheets/finding";
import { freeSheetName, HEADER_ROW } from "../sheets/sheet";
import type { Area, Edit, Outline, Workbook } from "../sheets/workbook";
import { LAYOUT_TABLES, layoutOf } from "../tables/growth";
import { findTable, isEmpty } from "../tables/held-table";
import { load } from "../tables/load";
import { isRecord, LOGS, onSheet } from "../tables/records";
import { specSheet } from "../tables/spec-sheet";
import { headerNames } from "../../edition";
import { headersOf } from "../../edition/drafts";
import { TABLE_LIST } from "../../ledger/campaign/table-list";

/** Without these there is no campaign. The next close makes any other record afresh. */
const NEEDED: readonly TableSpec[] = [...TABLE_LIST, JOURNAL];

/** Where a table's cells still stand: under our title, on a sheet that has no table of ours. */
async function remainsOf(workbook: Workbook, outline: Outline, spec: TableSpec): Promise<Area | undefined> {
  const taken = outline.tables.filter(({ name }) => [...NEEDED, ...LOGS].some(({ excelName }) => excelName === name));
  const sheets = outline.sheets.filter(
    ({ name, rows }) => rows > HEADER_ROW && !taken.some(({ area }) => area.sheet === name),
  );
  const tops = sheets.map(({ name, columns }) => ({ sheet: name, row: 0, column: 0, rows: HEADER_ROW + 1, columns }));
  const blocks = tops.length > 0 ? await workbook.read(tops) : [];
  for (const [at, { name: sheet, rows }] of sheets.entries()) {
    const { 0: title = [], [HEADER_ROW]: header = [] } = blocks[at]?.values ?? [];
    if (textOf(title[0]) !== spec.name || !header.some((cell) => columnNamed(cell, headerNames(spec)) === spec.key))
      continue;
    const columns = [...header, null].findIndex(isEmpty);
    if (columns > 0) return { sheet, row: HEADER_ROW, column: 0, rows: Math.max(2, rows - HEADER_ROW), columns };
  }
  return undefined;
}

/** Formulas lose their hold on a table that goes, so ours are entered again once every table is there. */
async function writeAndRepair(workbook: Workbook, edits: readonly Edit[]): Promise<void> {
  await workbook.write(edits);
  const outline = await workbook.outline();
  if (!NEEDED.every(({ excelName }) => findTable(outline, excelName))) return;
  const budget = await sheetNoted(workbook, outline, BUDGET_NOTE);
  if (budget) await workbook.write([budgetFormula(budget)]);
  await repairFormulas(workbook);
}

async function makeAgain(workbook: Workbook, spec: TableSpec, rows: readonly Cells[]): Promise<void> {
  const loaded = await load(workbook, LAYOUT_TABLES, false);
  if (findTable(loaded.outline, spec.excelName)) return;
  const { books, lists } = layoutOf(loaded);
  const draft = { settings: {}, rows: { Domains: books.map(({ name }) => ({ Rulebook: name })), [spec.name]: rows } };
  const sheet = specSheet({
    ...{ spec, rows, lists },
    sheet: freeSheetName(loaded.outline, spec.name),
    headers: headersOf(draft, onSheet(spec)),
  });
  await writeAndRepair(workbook, [...(lists?.edits ?? []), ...sheet]);
  if (isRecord(spec)) await restoreMonths(workbook, () => true);
}

function deleted(spec: TableSpec, snapshot: Snapshot): Finding {
  const rows = [...snapshot]
    .filter(([key]) => tableIn(key) === spec.name)
    .map(([, cells]) => Object.fromEntries(Object.entries(cells).filter(([, cell]) => !isError(cell))) as Cells);
  const gone = `The ${spec.name} sheet is gone.`;
  if (rows.length === 0 && (spec === DOMAINS || spec === CAMPAIGN)) {
    return { message: `${gone} Open an earlier version of the workbook.` };
  }
  const offer = isRecord(spec)
    ? "Reeve keeps a copy of every closed month, and can bring the sheet back from that."
    : rows.length > 0
      ? "Reeve can bring back its rows as they stood when the last month was closed, without your own columns, formulas or later edits."
      : "Reeve has no copy of any row of it, and can make an empty one.";
  const label = isRecord(spec) || rows.length > 0 ? "Bring it back" : "Make an empty one";
  return { message: `${gone} ${offer}`, mend: { label, run: (workbook) => makeAgain(workbook, spec, rows) } };
}

/** The first table of ours that was renamed, made a plain range or deleted, with the mend. */
export async function lostTable(
  workbook: Workbook,
  outline: Outline,
  snapshot: Snapshot,
): Promise<Finding | undefined> {
  // Months last, since bringing it back reads the other records.
  for (const spec of new Set([...TABLE_LIST.filter((each) => each !== MONTHS), ...LOGS, MONTHS])) {
    const table = spec.excelName;
    if (findTable(outline, table)) continue;
    const area = await remainsOf(workbook, outline, spec);
    if (!area && NEEDED.includes(spec)) return deleted(spec, snapshot);
    if (!area) continue;
    const renamed = outline.tables.find((each) => each.area.sheet === area.sheet && each.area.row === area.row)?.name;
    const edit: Edit = renamed ? { kind: "renameTable", table: renamed, to: table } : { kind: "addTable", table, area };
    return {
      message: renamed
        ? `The table on ${area.sheet} was renamed ${renamed}. Reeve finds it by its name, ${table}.`
        : `The table on ${area.sheet} was turned into plain cells, so Reeve cannot read it.`,
      place: { sheet: area.sheet, row: area.row, column: area.column },
      mend: {
        label: renamed ? "Put its name back" : "Make it a table again",
        run: (book) => writeAndRepair(book, [edit]),
      },
    };
  }
  return undefined;
}
