import { type BaseFunction, IFunctionService } from "@univerjs/engine-formula";
import type { Cell } from "../src/core/cell";
import { CATALOGUE } from "../src/edition/catalogue";
import { NAMESPACE } from "../src/functions/declare";
import type { BrowserWorkbook } from "../src/hosts/browser/univer/workbook";
import { budgetOf } from "../src/ledger/budget/budget";
import { postClose, previewClose, readLedger } from "../src/workbook";
import { brokenFormulas } from "../src/workbook/repair/repair";
import { ordersIn } from "../src/workbook/sharing/orders";
import { put } from "../src/workbook/sheets/sheet";
import { headlessWorkbook } from "../tests/support/univer";
import { empireOf } from "./empire";
import { type Cost, costOf, cpuTime, median, medianCost } from "./timing";
import { layOut, played } from "./workload";
import type { Report } from "../src/workbook/layout/reports";
import { blockedSpill } from "../src/workbook/repair/spills";

// What a GM does at a sitting in the browser workbook, here in Univer's engine without a page.

export async function sheetOf(workbook: BrowserWorkbook, sheet: string): Promise<Cell[][]> {
  const { rows = 1, columns = 1 } = (await workbook.outline()).sheets.find(({ name }) => name === sheet) ?? {};
  return (await workbook.read([{ sheet, row: 0, column: 0, rows, columns }]))[0]?.values ?? [];
}

/** All that the pane reads and works out after any edit. */
async function reread(workbook: BrowserWorkbook): Promise<void> {
  const ledger = await readLedger(workbook);
  if (ledger.state !== "open" || ledger.trouble || ledger.problems.length > 0)
    throw new Error(
      `The workload cannot be played on: ${JSON.stringify(ledger.state === "open" ? [ledger.trouble, ledger.problems[0]] : ledger)}`,
    );
  budgetOf(ledger.campaign);
  ordersIn(ledger);
  await Promise.all([brokenFormulas, blockedSpill].map((look) => look(workbook, ledger.outline)));
}

export async function openEmpire(hexes: number, months: number): Promise<BrowserWorkbook> {
  const { workbook } = headlessWorkbook();
  await layOut(workbook, await played(empireOf(hexes), months));
  await reread(workbook);
  return workbook;
}

/** The median edit, with the milliseconds of its parts, and the most calls of Reeve's functions in any. */
export interface Edits extends Cost {
  readonly calculating: number;
  readonly inFunctions: number;
  readonly rereading: number;
  readonly calls: number;
}

/** Types head counts into a rural hex of the last domain, whose money passes through two lieges. The first half warm up. */
export async function edits(workbook: BrowserWorkbook, count: number, hasPane = true): Promise<Edits> {
  let [inFunctions, calls] = [0, 0];
  for (const { name } of CATALOGUE) {
    const executor = workbook.book.services.get(IFunctionService).getExecutor(`${NAMESPACE}.${name}`) as BaseFunction;
    const calculate = executor.calculate.bind(executor);
    executor.calculate = (...given) => {
      const entered = cpuTime();
      const result = calculate(...given);
      [inFunctions, calls] = [inFunctions + cpuTime() - entered, calls + 1];
      return result;
    };
  }
  const rows = await sheetOf(workbook, "Hexes");
  const column = rows.find((cells) => cells.includes("People"))?.indexOf("People") ?? NaN;
  const cell = { sheet: "Hexes", row: rows.map((cells) => cells.includes("rural")).lastIndexOf(true), column };
  globalThis.gc?.();
  const all: Edits[] = [];
  for (let number = 0; number < count; number++) {
    [inFunctions, calls] = [0, 0];
    const sheets = await costOf(() =>
      workbook.write([put(cell, [[1000 + number]])]).then(() => workbook.calculation.settled()),
    );
    const pane = hasPane ? await costOf(() => reread(workbook)) : { time: 0, memory: 0 };
    const cost = { time: sheets.time + pane.time, memory: sheets.memory + pane.memory };
    all.push({ ...cost, calculating: sheets.time, rereading: pane.time, inFunctions, calls });
  }
  const warm = all.slice(Math.floor(count / 2));
  const middle = (part: keyof Edits): number => median(warm.map((each) => each[part]));
  return {
    ...{ ...medianCost(warm), calls: Math.max(...all.map((each) => each.calls)) },
    ...{ calculating: middle("calculating"), inFunctions: middle("inFunctions"), rereading: middle("rereading") },
  };
}

/** The median of three quiet closes after one to warm up, each from its preview to the pane's re-read. */
export async function closes(workbook: BrowserWorkbook): Promise<Cost> {
  const costs: Cost[] = [];
  const close = async (): Promise<void> =>
    postClose(workbook, await previewClose(workbook)).then(() => reread(workbook));
  while (costs.length < 4) costs.push(await costOf(close));
  return medianCost(costs.slice(1));
}

/** Working out a report that closes have left behind. */
export const turningTo = (workbook: BrowserWorkbook, { name }: Report): Promise<Cost> =>
  costOf(() => workbook.workedOut([name]));
