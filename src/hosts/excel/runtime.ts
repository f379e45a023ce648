import { cellAddress } from "../../core/cell";
import type { Place, Unsubscribe } from "../../workbook/sheets/workbook";

/** Answers in place of a function, from its arguments exactly as Excel passed them. */
export type StandIn = (passed: readonly unknown[]) => unknown;

/** A global, so that the pane finds them whichever script associated the functions. Both maps are by cell. */
const runtime = globalThis as { reeveRuntime?: { messages: Map<string, string>; standIns: Map<string, StandIn> } };
const { messages, standIns } = (runtime.reeveRuntime ??= { messages: new Map(), standIns: new Map() });

const keyOfPlace = ({ sheet, row, column }: Place): string => `${sheet}!${cellAddress(row, column)}`.toUpperCase();

/** From a call's address, such as `'House rules'!B3`. */
const keyOfAddress = (address: string): string =>
  address
    .replace(/^'(.*)'!/, (_, sheet: string) => `${sheet.replaceAll("''", "'")}!`)
    .replace(/^\[.*?\]/, "")
    .toUpperCase();

/** Records why a call gave `#VALUE!`, or with no message that it did not. */
export function rememberMessage(address: string, message: string | undefined): void {
  if (message === undefined) messages.delete(keyOfAddress(address));
  else messages.set(keyOfAddress(address), message);
}

export const messageAt = (place: Place): string | undefined => messages.get(keyOfPlace(place));

/** Lets "Check this Excel" see what Excel hands to a call in one scratch cell, and what it makes of an odd answer. */
export function placeStandIn(place: Place, standIn: StandIn): Unsubscribe {
  standIns.set(keyOfPlace(place), standIn);
  return () => void standIns.delete(keyOfPlace(place));
}

export const standInAt = (address: string | undefined): StandIn | undefined =>
  address && standIns.size ? standIns.get(keyOfAddress(address)) : undefined;
