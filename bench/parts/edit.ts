import { type BaseFunction, IFunctionService } from "@univerjs/engine-formula";
import type { Cell } from "../../src/core/cell";
import { CATALOGUE } from "../../src/edition/catalogue";
import { NAMESPACE } from "../../src/functions/declare";
import type { BrowserWorkbook } from "../../src/hosts/browser/univer/workbook";
import { put } from "../../src/workbook/sheets/sheet";
import type { Place } from "../../src/workbook/sheets/workbook";
import { headlessWorkbook } from "../../tests/support/univer";
import { type Chronicle, empireOf, layOut } from "../empire";
import { atMost, type Figure, type Part, shown, under } from "../figure";
import { nativeWorkbook } from "../native";
import { median } from "../timing";

const SIZES = [
  { hexes: 1_000, warmUps: 15, edits: 21, bound: atMost, limit: 1.25 },
  { hexes: 4_000, warmUps: 3, edits: 9, bound: under, limit: 1 },
  { hexes: 10_000, warmUps: 2, edits: 7, bound: under, limit: 1 },
];

/** Once its edits have taken this many milliseconds, a workbook gets no more, even if it is still warming up. */
const PATIENCE = 20_000;

const TOTALS = ["Gross income", "Overhead", "Closing treasury"];

/** One edit: the milliseconds until its result stood in the Budget, those spent in Reeve's functions, and their calls. */
interface Cost {
  whole: number;
  ours: number;
  calls: number;
}

async function sheetOf(workbook: BrowserWorkbook, sheet: string): Promise<Cell[][]> {
  const { rows = 1, columns = 1 } = (await workbook.outline()).sheets.find(({ name }) => name === sheet) ?? {};
  return (await workbook.read([{ sheet, row: 0, column: 0, rows, columns }]))[0]?.values ?? [];
}

/** The People cell of a rural hex in the last domain, whose money passes through two lieges. */
async function cellToEdit(workbook: BrowserWorkbook): Promise<Place> {
  const rows = await sheetOf(workbook, "Hexes");
  const column = rows.find((cells) => cells.includes("People"))?.indexOf("People") ?? NaN;
  return { sheet: "Hexes", row: rows.map((cells) => cells.includes("rural")).lastIndexOf(true), column };
}

/** Gives a way to type a head count into one hex and learn what that cost. */
async function editorOf(workbook: BrowserWorkbook): Promise<(people: number) => Promise<Cost>> {
  let [start, cost] = [0, { whole: 0, ours: 0, calls: 0 }];
  for (const { name } of CATALOGUE) {
    const executor = workbook.book.services.get(IFunctionService).getExecutor(`${NAMESPACE}.${name}`) as BaseFunction;
    const calculate = executor.calculate.bind(executor);
    executor.calculate = (...given) => {
      const entered = performance.now();
      const result = calculate(...given);
      cost.ours += performance.now() - entered;
      cost.calls++;
      return result;
    };
  }
  // The clock stops at Univer's last command, since `settled` waits a little longer to be sure.
  workbook.book.onCommand(() => (cost.whole = performance.now() - start));
  const cell = await cellToEdit(workbook);
  return async (people) => {
    [start, cost] = [performance.now(), { whole: 0, ours: 0, calls: 0 }];
    await workbook.write([put(cell, [[people]])]);
    await workbook.calculation.settled();
    return { ...cost };
  };
}

const inCents = (amount: Cell | undefined): number => Math.round(Math.abs(Number(amount)) * 100);

async function reeveTotals(workbook: BrowserWorkbook): Promise<number[]> {
  const rows = await sheetOf(workbook, "Budget");
  return TOTALS.flatMap((total) => rows.filter((cells) => cells[2] === total).map((cells) => inCents(cells[3])));
}

async function nativeTotals(workbook: BrowserWorkbook): Promise<number[]> {
  const [headers = [], ...rows] = await sheetOf(workbook, "Budget");
  return TOTALS.flatMap((total) => rows.map((cells) => inCents(cells[headers.indexOf(total)])));
}

const SIDES = {
  reeve: { build: layOut, totalsOf: reeveTotals },
  native: {
    build: (workbook: BrowserWorkbook, { draft }: Chronicle) => workbook.write(nativeWorkbook(draft)),
    totalsOf: nativeTotals,
  },
};

/** Univer's caches are shared by a whole process, so only one workbook is open at a time. */
async function tried(
  side: keyof typeof SIDES,
  { hexes, warmUps, edits }: (typeof SIZES)[number],
): Promise<{ costs: Cost[]; totals: number[] }> {
  console.log(`  Editing the ${side} workbook of ${shown(hexes)} hexes…`);
  const { workbook, close } = headlessWorkbook();
  await SIDES[side].build(workbook, empireOf(hexes));
  const edit = await editorOf(workbook);
  globalThis.gc?.();
  const start = performance.now();
  const costs = [await edit(1_000)];
  const totals = await SIDES[side].totalsOf(workbook);
  while (costs.length < warmUps + edits && performance.now() - start < PATIENCE) {
    costs.push(await edit(1_000 + 100 * costs.length));
  }
  await close();
  return { costs: costs.slice(Math.min(warmUps, costs.length - 1)), totals };
}

async function measure(): Promise<Figure[]> {
  const [ratios, shares, calls] = [[] as Figure[], [] as Figure[], [] as number[]];
  for (const size of SIZES) {
    const [reeve, native] = [await tried("reeve", size), await tried("native", size)];
    const at = `${shown(size.hexes)} hexes`;
    if (String(reeve.totals) !== String(native.totals)) {
      throw new Error(`At ${at} the totals differ.\nReeve: ${reeve.totals}\nNative: ${native.totals}`);
    }
    const [whole, baseline] = [reeve, native].map(({ costs }) => median(costs.map((cost) => cost.whole))) as [
      number,
      number,
    ];
    const ours = median(reeve.costs.map((cost) => cost.ours));
    const against = `${shown(whole)} ms against ${shown(baseline)} ms; edits timed: ${reeve.costs.length} and ${native.costs.length}`;
    ratios.push(
      size.bound(`One edit, as a ratio to native formulas: ${at}`, whole / baseline, size.limit, "", against),
    );
    shares.push(
      atMost(
        `Reeve's share of that time: ${at}`,
        (100 * ours) / whole,
        20,
        "%",
        `${shown(ours)} ms of ${shown(whole)} ms`,
      ),
    );
    calls.push(...reeve.costs.map((cost) => cost.calls));
  }
  const most = Math.max(...calls);
  return [
    ...ratios,
    ...shares,
    atMost("Custom function calls for one edit", most, 12, "", "the most in any edit, at any size"),
    atMost("Their depth", most, 2, "", "an upper bound: no chain is longer than the count of calls"),
  ];
}

export const part: Part = {
  title: "One edited hex",
  method:
    "In Univer's engine without a page, a head count is typed into one hex and timed until the Budget is recalculated; " +
    "the median edit counts, after warming up. Reeve's workbook is as the pane makes it, with 20 years of Journal and " +
    "Months, and the native one must give the same totals. Reeve's share is all the time inside its functions.",
  measure,
};
