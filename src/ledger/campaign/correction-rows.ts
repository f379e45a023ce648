import { type Month, rankOf, writeMonth } from "../../core/calendar";
import type { Campaign } from "./campaign";
import { isBlank, textOf } from "../../core/cell";
import { namer } from "../../core/namer";
import { capitalised } from "../../core/words";
import { cellOf, type RawRow } from "../tables/rows";
import { OVERRIDES, PAYMENTS } from "../tables/dated";

/*
 * A correction is several rows of Payments and Overrides, on one book or more, that are "Made for" it. One holds the
 * mistake, and says what it "Corrects as". Its Corrects cell is written last, so a correction without one is not whole.
 */

const CORRECTION = "correction ";

/** The title of the correction that a row was made for, if any. */
export function correctionOf({ raw }: { readonly raw: RawRow }): string | undefined {
  const purpose = textOf(cellOf(raw, "Made for"));
  return purpose.startsWith(CORRECTION) ? capitalised(purpose) : undefined;
}

export const madeFor = (title: string): string => CORRECTION + title.slice(CORRECTION.length);

/** The rows of each correction that is not yet closed, by title. A row that was half written may have no month. */
export function openCorrections({ tables, calendar, month }: Campaign): Map<string, RawRow[]> {
  const found = new Map<string, RawRow[]>();
  const open = rankOf(writeMonth(calendar, month));
  for (const raw of [PAYMENTS, OVERRIDES].flatMap((spec) => tables.get(spec) ?? [])) {
    const title = correctionOf({ raw });
    if (title && !(rankOf(textOf(cellOf(raw, "Month"))) < open)) found.set(title, [...(found.get(title) ?? []), raw]);
  }
  return found;
}

export function freeTitle(campaign: Campaign, corrected: Month): string {
  const to = `to ${writeMonth(campaign.calendar, corrected)}`;
  return namer([...openCorrections(campaign).keys()], (_, number) => `Correction ${number} ${to}`)(`Correction ${to}`);
}

export const holdsMistake = (raw: RawRow): boolean => !isBlank(cellOf(raw, "Corrects as"));

/** Whether a row of the open month is part of a correction that was half written, or has lost its mistake. */
export function isOfBrokenCorrection(campaign: Campaign, row: { readonly raw: RawRow }): boolean {
  const rows = openCorrections(campaign).get(correctionOf(row) ?? "");
  if (!rows) return false;
  const own = rows.filter((raw) => cellOf(raw, "Month") === cellOf(row.raw, "Month") && holdsMistake(raw));
  return own.length === 0 || own.some((raw) => isBlank(cellOf(raw, "Corrects")));
}
