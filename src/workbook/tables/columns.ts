import type { Value } from "../../core/cell";
import { quoted, showNumber } from "../../core/words";
import type { Cells } from "../../ledger/tables/changes";
import type { TableSpec } from "../../ledger/tables/spec";
import { FORMATS, type Purpose } from "../sheets/look";
import { Refusal } from "../sheets/refusal";
import { LONGEST_TEXT } from "../sheets/workbook";
import { type ColumnLayout, columnStyle } from "../sheets/table-sheet";
import { isEmpty } from "./held-table";
import { isRecord } from "./records";
import type { Lists } from "./lists";
import { columnsOf } from "../../edition";
import { remembered } from "../../core/remembered";

/** Columns that hold numbers, words or formulas alike, which a text format would spoil. */
const MIXED = ["Value", "Before", "After"];

/** Columns of the records that explain or vouch for the figures. */
const QUIET = ["Coin", "Working", "Close", "Step", "Year length", "Lines", "Checksum", "History"];

/** In characters, by "Table.Header" or by header alone, where the usual width of a column's form would not do. */
const WIDTHS: Readonly<Record<string, number>> = {
  "Campaign.Note": 72,
  "Campaign.Value": 34,
  "Changes.Action": 10,
  "Changes.Dated": 10,
  "Journal.Month by name": 18,
  "Journal.Section": 12,
  "Venture log.Entry": 8,
  "Venture log.Note": 66,
  Band: 14,
  Checksum: 16,
  Close: 16,
  Coin: 8,
  Dice: 9,
  Hex: 12,
  History: 11,
  "Hexes.Level": 16,
  "Settlements.Level": 16,
  Line: 30,
  Map: 8,
  Note: 44,
  "Orders.Order": 13,
  "Orders.Player": 11,
  "Orders.What": 24,
  Outcome: 50,
  Prompt: 66,
  Reason: 36,
  Rule: 36,
  Working: 60,
};

export const TOO_LONG = `past the limit of ${showNumber(LONGEST_TEXT)} characters`;

export const purposeOf = (spec: TableSpec): Purpose => (isRecord(spec) ? "record" : "input");

/** How a column of one of our tables looks, from its field. */
export function columnLayout(spec: TableSpec, header: string, lists?: Lists): ColumnLayout {
  const column = columnsOf(spec)[header];
  const isTextKey = header === spec.key && column?.form !== "month";
  const form = isTextKey ? "text" : MIXED.includes(header) || !column ? "any" : column.form;
  const choices = column && !isRecord(spec) ? lists?.choicesFor(spec, header) : undefined;
  const isQuiet = isRecord(spec) && QUIET.includes(header);
  return { header, form, width: WIDTHS[`${spec.name}.${header}`] ?? WIDTHS[header], choices, isQuiet };
}

const textHeadersOf = remembered((spec: TableSpec) => {
  const isText = (header: string): boolean => columnStyle(columnLayout(spec, header)).numberFormat === FORMATS.text;
  return new Set(Object.keys(columnsOf(spec)).filter(isText));
});

/** A value as its column will give it back: in a column of text, a number is text too. A long working is cut short. */
export function storedValue(spec: TableSpec, header: string, value: Value): Value {
  if (typeof value === "string" && value.length > LONGEST_TEXT) {
    if (isRecord(spec) && header === "Working") return `${value.slice(0, LONGEST_TEXT - 1).replace(/\p{Cs}$/u, "")}…`;
    throw new Refusal(`${spec.name}, ${header}: ${quoted(value)} is ${TOO_LONG}. Shorten it.`);
  }
  return typeof value !== "string" && textHeadersOf(spec).has(header) ? String(value) : value;
}

/** A row's filled cells, as they will stand. */
export function storedCells(spec: TableSpec, cells: Cells): Record<string, Value> {
  const stored: Record<string, Value> = {};
  for (const [header, value] of Object.entries(cells)) {
    if (!isEmpty(value)) stored[header] = storedValue(spec, header, value);
  }
  return stored;
}
