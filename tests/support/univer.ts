import { headlessUniver } from "../../src/hosts/browser/univer/headless";
import { BrowserWorkbook, emptyWorkbook } from "../../src/hosts/browser/univer/workbook";

/** The browser host without a page: the real grid model and formula engine. Call `close` when done. */
export function headlessWorkbook(stored = emptyWorkbook()) {
  const univer = headlessUniver();
  const copies: { fileName: string; xlsx: Uint8Array }[] = [];
  const workbook = new BrowserWorkbook(univer, stored, async (fileName, xlsx) => void copies.push({ fileName, xlsx }));
  const close = async () => {
    await workbook.calculation.settled();
    univer.dispose();
  };
  return { workbook, copies, close };
}
