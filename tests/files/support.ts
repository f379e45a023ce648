import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { openXlsx } from "../../src/hosts/browser/xlsx/open/open";
import { saveXlsx } from "../../src/hosts/browser/xlsx/save/save";
import { areaAt } from "../browser/support/tab";
import { headlessWorkbook } from "../support/univer";

/** Call at the top of a test file. Its browser workbooks are closed after each test. */
export function useWorkbooks() {
  const closers = [];
  afterEach(() => Promise.all(closers.splice(0).map((close) => close())));
  function blank(stored?) {
    const { workbook, close } = headlessWorkbook(stored);
    closers.push(close);
    return workbook;
  }
  async function opened(xlsx) {
    const { stored, losses } = await openXlsx(xlsx);
    // Through JSON, as a campaign is stored.
    return { workbook: blank(JSON.parse(JSON.stringify(stored))), losses };
  }
  const savedAndOpened = async (workbook) => (await opened((await saveXlsx(workbook)).xlsx)).workbook;
  return { blank, opened, savedAndOpened };
}

export const valuesAt = async (workbook, address) => (await workbook.read([areaAt(address)]))[0].values;

export const formulasAt = async (workbook, address) =>
  (await workbook.read([areaAt(address)], { formulas: true }))[0].formulas;

export const enter = (workbook, address, cells) => workbook.write([{ kind: "cells", at: areaAt(address), cells }]);

/** Every sheet's values and formulas, results and spills included, and every table. */
export async function everythingIn(workbook) {
  const outline = await workbook.outline();
  const used = outline.sheets.filter(({ rows }) => rows > 0);
  const areas = used.map(({ name, rows, columns }) => ({ sheet: name, row: 0, column: 0, rows, columns }));
  const blocks = await workbook.read(areas, { formulas: true });
  const tables = Object.fromEntries(outline.tables.map(({ name, area }) => [name, area]));
  return { sheets: outline.sheets, tables, cells: Object.fromEntries(used.map(({ name }, at) => [name, blocks[at]])) };
}

export const partOf = (xlsx, path) => strFromU8(unzipSync(xlsx)[path]);

/** A file with some of its parts rewritten or added. */
export function withParts(xlsx, edits: Record<string, (xml: string) => string>) {
  const parts = unzipSync(new Uint8Array(xlsx));
  for (const [path, edit] of Object.entries(edits))
    parts[path] = strToU8(edit(parts[path] ? strFromU8(parts[path]) : ""));
  return zipSync(parts);
}
