import { type Cell, isError, textOf } from "../../core/cell";
import { keyOf } from "../../core/names";
import { counted } from "../../core/words";
import {
  clashesWithHeader,
  clashesWithSetting,
  isNewSetting,
  isNewTable,
  newHeadersOf,
} from "../../ledger/format-1/headers";
import { upgradeChanges } from "../../ledger/format-1/upgrade";
import { readAsTyped, tablesIn } from "../../ledger/reader/read";
import { settingRow } from "../../ledger/reader/settings";
import { TABLE_LIST } from "../../ledger/campaign/table-list";
import type { Change } from "../../ledger/tables/changes";
import { MONTHS } from "../../ledger/tables/history";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { CAMPAIGN, FORMAT, SETTINGS } from "../../ledger/tables/settings";
import { postedMonths } from "../records/posted";
import { TABLES } from "../setup/create";
import { Refusal } from "../sheets/refusal";
import { cornerOf, freeSheetName, showPlace } from "../sheets/sheet";
import type { Content, Workbook } from "../sheets/workbook";
import { TableEditor } from "../tables/editor";
import { layoutOf } from "../tables/growth";
import { type HeldTable, isEmpty } from "../tables/held-table";
import { gridOf, type Loaded } from "../tables/load";
import { RowFinder, rowName } from "../tables/row-name";
import { planSheets } from "./sheets";
import { type Aside, type CellEdit, headingsOf, OUR_TABLES, type Upgrade } from "./record";
import { headersOf } from "../../edition/drafts";
import { BOOKS, headerNames } from "../../edition";

const oldTablesIn = (loaded: Loaded): HeldTable[] =>
  OUR_TABLES.filter((spec) => !isNewTable(spec)).flatMap(({ name }) => loaded.find(name) ?? []);

/** The new columns that a table would be made with today. The rest are added when a row needs them. */
function newColumnsOf(loaded: Loaded, { spec }: HeldTable): string[] {
  const Domains = layoutOf(loaded).books.map(({ name }) => ({ Rulebook: name }));
  return headersOf({ settings: {}, rows: { Domains } }, spec).filter((header) =>
    newHeadersOf(BOOKS, spec).includes(header),
  );
}

/** Whether it has every new column already, and so is a format 2 workbook whose Format was typed over. */
function isLaidOut(loaded: Loaded): boolean {
  const found = oldTablesIn(loaded).flatMap((table) =>
    newColumnsOf(loaded, table).map((header) => headingsOf(table).includes(header)),
  );
  return found.length > 1 && found.every(Boolean);
}

function asidesAmong(
  names: readonly string[],
  clashes: (name: string) => boolean,
  where: Pick<Aside, "table" | "kind">,
): Aside[] {
  const taken = new Set(names.map(keyOf));
  return names.filter(clashes).map((from) => {
    let to = `My ${from}`;
    for (let number = 2; taken.has(keyOf(to)) || clashes(to); number++) to = `My own ${where.kind} ${number}`;
    taken.add(keyOf(to));
    return { ...where, from, to };
  });
}

function asidesIn(loaded: Loaded): Aside[] {
  const campaign = loaded.get(CAMPAIGN.name);
  const settings = campaign.body.map((row) => textOf(campaign.cell(row, CAMPAIGN.key)));
  return [
    ...oldTablesIn(loaded).flatMap((held) => {
      const clashes = (header: string): boolean => clashesWithHeader(BOOKS, header, held.spec);
      return asidesAmong(headingsOf(held), clashes, { table: held.spec.name, kind: "column" });
    }),
    ...asidesAmong(settings, clashesWithSetting, { table: CAMPAIGN.name, kind: "row" }),
  ];
}

const contentOf = (cell: Cell | undefined, formula?: string | null): Content =>
  formula ? { formula } : isError(cell) ? cell.error : (cell ?? "");

function cellEdits(loaded: Loaded, changes: readonly Change[]): CellEdit[] {
  const finders = new Map(oldTablesIn(loaded).map((held) => [held.spec.name, new RowFinder(held)]));
  return changes.flatMap((change) => {
    if (change.kind !== "set") throw new Error("An upgrade only fills in cells");
    const { row: raw, column, value: after } = change;
    const finder = finders.get(raw.spec.name) as RowFinder;
    const held = finder.table.rows[raw.index - 1];
    const row = rowName(raw.spec, (header) => cellOf(raw, header));
    const before = contentOf(cellOf(raw, column), held?.formulas?.[raw.columns.get(column) ?? -1]);
    return {
      table: raw.spec.name,
      row,
      turn: Math.max(0, held ? finder.named(row).indexOf(held) : 0),
      column,
      before,
      after,
    };
  });
}

function settingEdit(rows: readonly RawRow[], setting: "Tables" | "Format", after: string | number): CellEdit {
  const raw = settingRow(rows, setting);
  const row = rowName(CAMPAIGN, () => (raw ? cellOf(raw, CAMPAIGN.key) : setting));
  return { table: CAMPAIGN.name, row, turn: 0, column: "Value", before: contentOf(raw && cellOf(raw, "Value")), after };
}

/** New columns go to the right of a table, and must not take in what a GM keeps there. */
async function refuseIfCrowded(workbook: Workbook, { site, spec }: HeldTable, count: number): Promise<void> {
  const { area, sheet } = site;
  const column = area.column + area.columns;
  if (sheet.columns <= column) return;
  const [block] = await workbook.read([{ ...area, column, rows: sheet.rows - area.row, columns: count }], {
    formulas: true,
  });
  for (const [down, cells] of block?.values.entries() ?? []) {
    const across = cells.findIndex((cell, at) => !isEmpty(cell) || block?.formulas?.[down]?.[at]);
    if (across < 0) continue;
    const place = { sheet: sheet.name, row: area.row + down, column: column + across };
    const need = `${spec.name} needs ${counted(count, "more column")}, and ${showPlace(place)} is in the way.`;
    throw new Refusal(`${need} Move what stands beside the table further to the right.`, place);
  }
}

export const lastCloseIn = (loaded: Loaded): string =>
  [...(postedMonths(loaded.find(MONTHS.name)).at(-1)?.ids ?? [])].join();

/** Works out from the tables' specs what a format 1 workbook lacks. It refuses whatever could not be written. */
export async function planUpgrade(workbook: Workbook, loaded: Loaded): Promise<Upgrade> {
  const isOld = !isLaidOut(loaded);
  const sources = TABLE_LIST.flatMap((spec) => {
    const held = loaded.find(spec.name);
    return held && !(isOld && isNewTable(spec)) ? { spec, grid: gridOf(held) } : [];
  });
  const campaign = readAsTyped(tablesIn(BOOKS, sources, isOld).tables, { books: BOOKS });
  const rows = campaign.tables.get(CAMPAIGN) ?? [];
  const asides = isOld ? asidesIn(loaded) : [];

  const newTables = TABLES.filter(isNewTable);
  const taken = isOld && newTables.map(({ name }) => loaded.find(name)).find(Boolean);
  if (taken) {
    const reason = `Reeve needs the name ${taken.site.name} for a table of its own. Give this table another.`;
    throw new Refusal(reason, cornerOf(taken.site.area));
  }
  const tables = newTables
    .filter(({ name }) => !loaded.find(name))
    .map(({ name }) => ({ table: name, sheet: freeSheetName(loaded.outline, name) }));

  const filled = cellEdits(loaded, isOld ? upgradeChanges(campaign) : []);
  const columns = [];
  for (const held of oldTablesIn(loaded)) {
    const [{ name }, known] = [held.spec, headerNames(held.spec)];
    const needed = [
      ...newColumnsOf(loaded, held),
      ...filled.flatMap((each) => (each.table === name ? each.column : [])),
    ];
    const isThere = (header: string): boolean =>
      held.columns.has(header) && !(isOld && newHeadersOf(BOOKS, held.spec).includes(header));
    const headers = known.all.filter((header) => needed.includes(header) && !isThere(header));
    if (headers.length === 0) continue;
    await refuseIfCrowded(workbook, held, headers.length);
    columns.push({ table: name, headers });
  }

  const settings = (Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]).filter(
    (setting) => !settingRow(rows, setting) && (isNewSetting(setting) || setting === "Tables" || setting === "Format"),
  );
  const trial = new TableEditor(loaded.get(CAMPAIGN.name));
  for (const Setting of settings) trial.append({ Setting });

  const used = TABLE_LIST.filter(
    (spec) => isNewTable(spec) || campaign.settings.Tables.some((name) => keyOf(name) === keyOf(spec.name)),
  );
  return {
    ...{ asides, tables, columns, settings },
    cells: [
      ...filled,
      settingEdit(rows, "Tables", used.map(({ name }) => name).join(", ")),
      settingEdit(rows, "Format", FORMAT),
    ],
    ...(isOld ? await planSheets(workbook, loaded.outline) : { statement: [], standing: false }),
    lastClose: lastCloseIn(loaded),
  };
}
