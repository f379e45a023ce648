import type { Draft } from "../../../src/ledger/campaign/draft";
import {
  createCampaign,
  type OpenLedger,
  postClose,
  previewClose,
  previewReopen,
  readLedger,
  reopenMonth,
} from "../../../src/workbook";
import type { Decide } from "../../../src/workbook/close/close";
import type { Edit, Place, Workbook } from "../../../src/workbook/sheets/workbook";
import { MemoryWorkbook } from "../../support/memory-workbook";

export async function inMemory(draft: Draft): Promise<MemoryWorkbook> {
  const workbook = new MemoryWorkbook();
  await createCampaign(workbook, draft);
  return workbook;
}

export async function open(workbook: Workbook): Promise<OpenLedger> {
  const ledger = await readLedger(workbook);
  if (ledger.state !== "open") throw new Error(`The ledger is ${JSON.stringify(ledger)}`);
  return ledger;
}

export async function close(workbook: Workbook, months = 1, decide?: Decide): Promise<void> {
  for (let month = 0; month < months; month++) await postClose(workbook, await previewClose(workbook, decide));
}

export const reopen = async (workbook: Workbook) => reopenMonth(workbook, await previewReopen(workbook));

/** A table's filled rows by header, read without any of the code under test. */
export async function tableOf(workbook: Workbook, name: string) {
  const { area } = (await workbook.outline()).tables.find((table) => table.name === `Reeve${name}`)!;
  const [{ values }] = await workbook.read([area]);
  const [headers, ...body] = values as any[][];
  const all = body.map((cells) => Object.fromEntries(cells.flatMap((c, at) => (c === null ? [] : [[headers[at], c]]))));
  return {
    area,
    headers,
    rows: all.filter((row) => Object.keys(row).length > 0) as any[],
    /** The cell under `header` in the first row that has all of `cells`. */
    place(cells: object, header: string): Place {
      const at = all.findIndex((row) => Object.entries(cells).every(([name, cell]) => row[name] === cell));
      if (at < 0 || !headers.includes(header)) throw new Error(`${name} has no ${header} for ${JSON.stringify(cells)}`);
      return { sheet: area.sheet, row: area.row + 1 + at, column: area.column + headers.indexOf(header) };
    },
  };
}

export const rowsIn = async (workbook: Workbook, name: string) => (await tableOf(workbook, name)).rows;

/** Types into a cell as a GM would. */
export async function typeIn(workbook: Workbook, name: string, row: object, header: string, content: any) {
  const at = (await tableOf(workbook, name)).place(row, header);
  await workbook.write([{ kind: "cells", at, cells: [[content]] }]);
  return at;
}

/** Every table's extent, and every formula or typed value outside the Budget's spill. It works in any host. */
export async function contentsOf(workbook: Workbook) {
  const { sheets, tables } = await workbook.outline();
  const used = sheets.filter(({ name, rows }) => rows > 0 && name !== "Budget");
  const areas = used.map(({ name, rows, columns }) => ({ sheet: name, row: 0, column: 0, rows, columns }));
  const blocks = await workbook.read(areas, { formulas: true });
  const cells = blocks.map(({ values, formulas }) =>
    values.map((row, r) => row.flatMap((cell, c) => (cell === null ? [] : [[c, formulas![r][c] ?? cell]]))),
  );
  return { tables, sheets: Object.fromEntries(used.map(({ name }, at) => [name, cells[at]])) };
}

/** The workbook with its writes held back, and the edits that were meant for it. */
export function dryRun(workbook: Workbook): { dry: Workbook; edits: Edit[] } {
  const edits: Edit[] = [];
  const dry = {
    outline: () => workbook.outline(),
    read: (areas, options) => workbook.read(areas, options),
    write: async (more) => void edits.push(...more),
  } as Workbook;
  return { dry, edits };
}
