import { textOf } from "../../core/cell";
import { quoted } from "../../core/words";
import { isNewTable, newHeadersOf } from "../../ledger/format-1/headers";
import { CAMPAIGN, FORMAT } from "../../ledger/tables/settings";
import { Refusal } from "../sheets/refusal";
import { put, showPlace } from "../sheets/sheet";
import type { Edit, Place, Workbook } from "../sheets/workbook";
import { clearRows, dropColumns } from "../tables/clear";
import { formatOf, OtherFormat } from "../tables/format";
import { type HeldRow, type HeldTable, isEmpty, isFilled } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import { removingTables, rewriteFormulas } from "./formulas";
import { restoringEdits } from "./sheets";
import { lastCloseIn } from "./plan";
import {
  forgettingEdits,
  headingsOf,
  loadForUpgrade,
  OUR_TABLES,
  recordIn,
  unfinishedSheets,
  type Upgrade,
} from "./record";
import { located, placeOfName, rename, write } from "./steps";
import { BOOKS } from "../../edition";
import { keptSheets, removalOf } from "../domain-sheets/find";

/** Our tables, less any in which a new name is still, or again, the GM's own. Nothing has been added to those. */
function widened(loaded: Loaded, { asides }: Upgrade): HeldTable[] {
  const theirs = asides.filter((aside) => !placeOfName(loaded, aside, aside.to)).map(({ table }) => table);
  return OUR_TABLES.flatMap(({ name }) => (theirs.includes(name) ? [] : (loaded.find(name) ?? [])));
}

/** The cells that the upgrade filled in and that still hold what it wrote, the Format first. */
function filledCells(loaded: Loaded, upgrade: Upgrade): { place: Place; edit: Edit }[] {
  const tables = widened(loaded, upgrade);
  return located(loaded, upgrade.cells)
    .filter(({ held }) => held.spec === CAMPAIGN || tables.includes(held))
    .filter(({ held, at, column, after }) => (held.cell(at, column) ?? "") === after)
    .map(({ held, at, column, before }) => ({ place: held.place(at.row, column), before }))
    .map(({ place, before }) => ({ place, edit: put(place, [[before]]) }))
    .reverse();
}

const addedSettings = (held: HeldTable, { settings }: Upgrade): HeldRow[] =>
  held.spec === CAMPAIGN ? held.rows.filter((row) => settings.includes(textOf(held.cell(row, CAMPAIGN.key)))) : [];

const addedHeaders = ({ spec }: HeldTable, { columns }: Upgrade): readonly string[] =>
  columns.find(({ table }) => table === spec.name)?.headers ?? [];

/** The cells of a table that format 1 would not read. */
function newCells(held: HeldTable, upgrade: Upgrade): Place[] {
  if (isNewTable(held.spec)) return held.rows.filter(isFilled).map(({ row }) => held.place(row));
  const filled = (rows: readonly HeldRow[], header: string): Place[] =>
    rows.filter((row) => !isEmpty(held.cell(row, header))).map(({ row }) => held.place(row, header));
  return [
    ...newHeadersOf(BOOKS, held.spec).flatMap((header) => filled(held.body, header)),
    ...filled(addedSettings(held, upgrade), "Value"),
  ];
}

function refuseIfUsed(loaded: Loaded, upgrade: Upgrade): void {
  if (lastCloseIn(loaded) !== upgrade.lastClose) {
    throw new Refusal(
      "A month has been closed or reopened since the upgrade. Reopen the months that were closed since.",
    );
  }
  const ours = new Set(filledCells(loaded, upgrade).map(({ place }) => showPlace(place)));
  for (const held of widened(loaded, upgrade)) {
    const typed = newCells(held, upgrade).find((place) => !ours.has(showPlace(place)));
    if (typed) throw new Refusal(`Reeve 1.0 has no place for what is in ${showPlace(typed)}. Remove it first.`, typed);
    const [headings, added] = [headingsOf(held), [...addedHeaders(held, upgrade), ...newHeadersOf(BOOKS, held.spec)]];
    const first = isNewTable(held.spec) ? -1 : headings.findIndex((header) => added.includes(header));
    const later = first < 0 ? undefined : headings.slice(first).find((header) => !added.includes(header));
    if (later === undefined) continue;
    const reason = `In ${held.spec.name}, move the column ${quoted(later)} to the left of ${headings[first]} first.`;
    throw new Refusal(reason, held.place(held.site.area.row, headings[first]));
  }
}

/** The upgrade that can be taken back, or undefined if the workbook had none. It throws a `Refusal` if work would be lost. */
export async function previewTakeBack(workbook: Workbook): Promise<Upgrade | undefined> {
  const loaded = await loadForUpgrade(workbook);
  if (formatOf(loaded) > FORMAT) throw new OtherFormat(formatOf(loaded));
  const upgrade = recordIn(loaded);
  if (upgrade) refuseIfUsed(loaded, upgrade);
  return upgrade;
}

function narrowingEdits(loaded: Loaded, upgrade: Upgrade): Edit[] {
  return widened(loaded, upgrade).flatMap((held): Edit[] => {
    if (isNewTable(held.spec)) return [{ kind: "deleteSheet", sheet: held.site.area.sheet }];
    const settings = addedSettings(held, upgrade);
    return [
      ...(settings.length > 0 ? clearRows(held, settings) : []),
      ...dropColumns(held, new Set([...addedHeaders(held, upgrade), ...newHeadersOf(BOOKS, held.spec)])),
    ];
  });
}

/** Reverses an upgrade, whole or half done. The Format goes first and the record last, so this too may stop anywhere. */
export async function takeBackUpgrade(workbook: Workbook): Promise<void> {
  const upgrade = await previewTakeBack(workbook);
  if (!upgrade) throw new Refusal("This workbook has no upgrade to take back.");
  const { tables, asides } = upgrade;
  await write(
    workbook,
    filledCells(await loadForUpgrade(workbook), upgrade).map(({ edit }) => edit),
  );
  await write(workbook, removalOf(await keptSheets(workbook, await workbook.outline())));
  await write(workbook, await restoringEdits(workbook, upgrade));
  if (tables.length > 0) await rewriteFormulas(workbook, removingTables(tables));
  const loaded = await loadForUpgrade(workbook);
  const unfinished = await unfinishedSheets(workbook, tables);
  await write(workbook, [...narrowingEdits(loaded, upgrade), ...unfinished]);
  await rename(
    workbook,
    asides.map((aside) => ({ ...aside, from: aside.to, to: aside.from })),
  );
  await write(workbook, forgettingEdits(loaded));
}
