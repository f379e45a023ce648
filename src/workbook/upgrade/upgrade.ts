import { textOf } from "../../core/cell";
import { settingRow } from "../../ledger/reader/settings";
import { CAMPAIGN, FORMAT, SETTINGS } from "../../ledger/tables/settings";
import { FORMATS, TYPED } from "../sheets/look";
import { Refusal } from "../sheets/refusal";
import { put, styled } from "../sheets/sheet";
import { formatColumns } from "../sheets/table-sheet";
import type { Edit, Workbook } from "../sheets/workbook";
import { columnLayout, purposeOf } from "../tables/columns";
import { TableEditor } from "../tables/editor";
import { formatOf, OtherFormat } from "../tables/format";
import { layoutOf, missingTableEdits } from "../tables/growth";
import { isEmpty } from "../tables/held-table";
import { type Loaded, rawRowsOf } from "../tables/load";
import { addingTables, rewriteFormulas } from "./formulas";
import { upgradingEdits } from "./sheets";
import { lastCloseIn, planUpgrade } from "./plan";
import { loadForUpgrade, OUR_TABLES, recordIn, tableLast, unfinishedSheets, type Upgrade, writeRecord } from "./record";
import { located, rename, write } from "./steps";

export interface UpgradePreview {
  readonly upgrade: Upgrade;
  /** Whether an upgrade, or the way back from one, stopped half-way. It may be someone else's, under way. */
  readonly isBegun: boolean;
}

async function preview(workbook: Workbook, loaded: Loaded): Promise<UpgradePreview> {
  const format = formatOf(loaded);
  if (format > FORMAT) throw new OtherFormat(format);
  if (format === FORMAT) throw new Refusal("This workbook needs no upgrade.");
  const record = recordIn(loaded);
  // The earlier Reeve may have closed a month since, and then the record no longer names every row.
  if (record && lastCloseIn(loaded) === record.lastClose) return { upgrade: record, isBegun: true };
  return { upgrade: await planUpgrade(workbook, loaded), isBegun: false };
}

/** What upgrading would do. It writes nothing, and throws a `Refusal` for anything that stands in the way. */
export const previewUpgrade = async (workbook: Workbook): Promise<UpgradePreview> =>
  preview(workbook, await loadForUpgrade(workbook));

function columnEdits(loaded: Loaded, { columns }: Upgrade): Edit[] {
  const { lists } = layoutOf(loaded);
  const edits = columns.flatMap(({ table, headers }): Edit[] => {
    const held = loaded.find(table);
    const missing = headers.filter((header) => !held?.columns.has(header));
    if (!held || missing.length === 0) return [];
    const { area, name } = held.site;
    const at = { sheet: area.sheet, row: area.row, column: area.column + area.columns };
    const layouts = missing.map((header) => columnLayout(held.spec, header, lists));
    return [
      ...formatColumns(at, layouts, purposeOf(held.spec)),
      put(at, [missing]),
      { kind: "growTable", table: name, area: { ...area, columns: area.columns + missing.length } },
    ];
  });
  return [...(lists?.edits ?? []), ...edits];
}

function settingEdits(loaded: Loaded, { settings }: Upgrade): Edit[] {
  const held = loaded.get(CAMPAIGN.name);
  const { area } = held.site;
  // A row that was written before the table took it in is ours.
  const ours = held.stranded.filter((row) => settings.includes(textOf(held.cell(row, CAMPAIGN.key))));
  const editor = new TableEditor(held.withRows(held.rows.filter((row) => !ours.includes(row))));
  const styles = (settings as (keyof typeof SETTINGS)[]).flatMap((Setting) => {
    const { help, form } = SETTINGS[Setting];
    const raw = settingRow(rawRowsOf(held), Setting);
    const row = raw ? area.row + raw.index : editor.append({ Setting });
    if (held.columns.has("Note")) editor.set(row, "Note", help);
    const style = form === "text" || form === "list" ? { ...TYPED, numberFormat: FORMATS.text } : TYPED;
    return styled({ ...editor.place(row, "Value"), rows: 1, columns: 1 }, style);
  });
  return [...styles, ...editor.edits()];
}

async function addTables(workbook: Workbook, { tables }: Upgrade): Promise<void> {
  await write(workbook, await unfinishedSheets(workbook, tables));
  for (const spec of OUR_TABLES.filter(({ name }) => tables.some(({ table }) => table === name))) {
    await write(workbook, tableLast(missingTableEdits(await loadForUpgrade(workbook), [spec])));
  }
}

/** A cell that the GM has filled in since the upgrade began keeps what they typed. */
const cellEdits = (loaded: Loaded, { cells }: Upgrade): Edit[] =>
  located(loaded, cells)
    .filter(
      ({ held, at, column, before }) =>
        held.spec === CAMPAIGN || isEmpty(textOf(held.cell(at, column))) || held.cell(at, column) === before,
    )
    .map(({ held, at, column, after }) => put(held.place(at.row, column), [[after]]));

/**
 * Brings a format 1 workbook to today's format, or finishes doing so. It writes its record first and the Format last,
 * so wherever it stops the workbook still calculates as format 1, and the upgrade can be finished or taken back.
 */
export async function upgradeWorkbook(workbook: Workbook): Promise<void> {
  const loaded = await loadForUpgrade(workbook);
  const { upgrade, isBegun } = await preview(workbook, loaded);
  if (!isBegun) await writeRecord(workbook, loaded, upgrade);
  await rename(workbook, upgrade.asides);
  await write(workbook, columnEdits(await loadForUpgrade(workbook), upgrade));
  await write(workbook, settingEdits(await loadForUpgrade(workbook), upgrade));
  if (upgrade.tables.length > 0) {
    await addTables(workbook, upgrade);
    await rewriteFormulas(workbook, addingTables(upgrade.tables, loaded.get(CAMPAIGN.name).site.area.sheet));
  }
  await write(workbook, await upgradingEdits(workbook, await loadForUpgrade(workbook), upgrade));
  await write(workbook, cellEdits(await loadForUpgrade(workbook), upgrade));
}
