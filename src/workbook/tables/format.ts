import { textOf } from "../../core/cell";
import { cellOf } from "../../ledger/tables/rows";
import { settingRow } from "../../ledger/reader/settings";
import { CAMPAIGN, FORMAT } from "../../ledger/tables/settings";
import { Refusal } from "../sheets/refusal";
import { TableEditor } from "./editor";
import { load, type Loaded, rawRowsOf, type Wanted } from "./load";
import type { Workbook } from "../sheets/workbook";

export class NewerFormat extends Refusal {
  constructor(readonly format: number) {
    super(
      `This workbook is in format ${format}, from a newer Reeve. Update Reeve to use it. Nothing has been changed.`,
    );
  }
}

/** Takes a workbook from one format to the next. It must be safe to repeat, since a write can stop half-way. */
export type Migration = (workbook: Workbook) => Promise<void>;

/** By the format that each starts from. Format 1 is the first, so there are none yet. */
const MIGRATIONS: Readonly<Record<number, Migration>> = {};

function formatRow(loaded: Loaded): { row?: number; format: number } {
  const table = loaded.find(CAMPAIGN.name);
  const raw = table && settingRow(rawRowsOf(table), "Format");
  const format = Number(textOf(raw && cellOf(raw, "Value"))) || 1;
  return { row: table && raw && table.site.area.row + raw.index, format };
}

/** Runs the migrations from the workbook's format on, recording each as it is done. */
export async function migrate(workbook: Workbook, migrations = MIGRATIONS): Promise<void> {
  for (;;) {
    const { format } = formatRow(await load(workbook, [CAMPAIGN], false));
    const migration = migrations[format];
    if (!migration) return;
    await migration(workbook);
    const loaded = await load(workbook, [CAMPAIGN], true);
    const editor = new TableEditor(loaded.get(CAMPAIGN.name));
    editor.set(formatRow(loaded).row ?? editor.append({ Setting: "Format" }), "Value", format + 1);
    await workbook.write(editor.edits());
  }
}

/**
 * Reads tables along with the Campaign table, and refuses a newer format.
 * Before a write it reads formulas too, and brings an older format up to date.
 */
export async function loadChecked(workbook: Workbook, wanted: readonly Wanted[], forWriting: boolean): Promise<Loaded> {
  const all = [...new Set([CAMPAIGN, ...wanted])];
  const loaded = await load(workbook, all, forWriting);
  const { format } = formatRow(loaded);
  if (format > FORMAT) throw new NewerFormat(format);
  if (!forWriting || !MIGRATIONS[format]) return loaded;
  await migrate(workbook);
  return load(workbook, all, true);
}
