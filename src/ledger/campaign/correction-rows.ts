import { type Month, writeMonth } from "../../core/calendar";
import type { Campaign } from "./campaign";
import { isBlank, textOf } from "../../core/cell";
import { type Change, removeRow, setCell } from "../tables/changes";
import { cellOf, nameOf, type RawRow } from "../tables/rows";
import { OVERRIDES, PAYMENTS, PEAK_OVERRIDE } from "../tables/dated";
import { namer } from "../../core/namer";

/*
 * A correction is several rows of Payments, on one book or more, whose names start with its title. Those that hold a
 * mistake say what it "Corrects as". Their Corrects cells are written last, so a correction that lacks one is not whole.
 */

const TITLE = /^Correction(?: \d+)? to Y-?\d+ M\d+(?=: |$)/;

/** The title of the correction that a name or a reason belongs to, if any. */
export const titleIn = (text: string): string | undefined => TITLE.exec(text)?.[0];

const titleOf = (raw: RawRow): string | undefined =>
  titleIn(raw.spec === OVERRIDES ? textOf(cellOf(raw, "Reason")) : nameOf(raw));

/** The rows of each correction that is not yet closed, by title. A row that was half written may have no month. */
export function openCorrections({ tables, calendar, month }: Campaign): Map<string, RawRow[]> {
  const found = new Map<string, RawRow[]>();
  const open = ["", writeMonth(calendar, month)];
  for (const raw of [PAYMENTS, OVERRIDES].flatMap((spec) => tables.get(spec) ?? [])) {
    const title = titleOf(raw);
    if (title && open.includes(textOf(cellOf(raw, "Month")))) found.set(title, [...(found.get(title) ?? []), raw]);
  }
  return found;
}

export function freeTitle(campaign: Campaign, corrected: Month): string {
  const to = `to ${writeMonth(campaign.calendar, corrected)}`;
  return namer([...openCorrections(campaign).keys()], (_, number) => `Correction ${number} ${to}`)(`Correction ${to}`);
}

const mistakesAmong = (rows: readonly RawRow[] = []): RawRow[] =>
  rows.filter((raw) => !isBlank(cellOf(raw, "Corrects as")));

function isWhole(rows: readonly RawRow[] | undefined): boolean {
  const mistakes = mistakesAmong(rows);
  return mistakes.length > 0 && mistakes.every((raw) => !isBlank(cellOf(raw, "Corrects")));
}

/** The last write of a correction, once all its rows are in. */
export const completing = (campaign: Campaign, title: string, corrected: Month): Change[] =>
  mistakesAmong(openCorrections(campaign).get(title)).map((raw) =>
    setCell({ raw }, "Corrects", writeMonth(campaign.calendar, corrected)),
  );

/** Takes a correction off every book. The edit that leaves it no longer whole comes first. */
export function withdrawing(campaign: Campaign, title: string): Change[] {
  // A reset of the peak that was half written has no Reason yet to say whose it is.
  const strays = (campaign.tables.get(OVERRIDES) ?? []).filter(
    (raw) => nameOf(raw) === PEAK_OVERRIDE && isBlank(cellOf(raw, "Reason")),
  );
  const rows = [...(openCorrections(campaign).get(title) ?? []), ...strays];
  return [
    ...mistakesAmong(rows).map((raw) => setCell({ raw }, "Corrects", "")),
    ...rows.map((raw) => removeRow({ raw })),
  ];
}

/** Whether a row of the open month's Payments is part of a correction that was half written, or has lost a row. */
export function isOfBrokenCorrection(campaign: Campaign, name: string): boolean {
  const title = titleIn(name);
  const rows = title === undefined ? undefined : openCorrections(campaign).get(title);
  return rows !== undefined && !isWhole(rows);
}
