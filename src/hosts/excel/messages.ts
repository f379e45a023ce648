import { cellAddress } from "../../campaign/cells/cell";
import type { Place } from "../../workbook/workbook";

/** The functions and the pane are two bundles in one runtime, so they meet at a global. */
const runtime = globalThis as { reeveMessages?: Map<string, string> };
const messages = (runtime.reeveMessages ??= new Map<string, string>());

/** Records why the call at an address, such as `'House rules'!B3`, gave `#VALUE!`, or with no message that it did not. */
export function rememberMessage(address: string, message: string | undefined): void {
  const key = address
    .replace(/^'(.*)'!/, (_, sheet: string) => `${sheet.replaceAll("''", "'")}!`)
    .replace(/^\[.*?\]/, "")
    .toUpperCase();
  if (message === undefined) messages.delete(key);
  else messages.set(key, message);
}

export const messageAt = ({ sheet, row, column }: Place): string | undefined =>
  messages.get(`${sheet}!${cellAddress(row, column)}`.toUpperCase());
