import { fingerprint } from "../../../src/core/hash";
import { checkHistory, previewClose, readLedger, recover, Refusal } from "../../../src/workbook";
import type { MemoryWorkbook } from "../../support/memory-workbook";
import { barony } from "./scenes";
import { close, inMemory, rowsIn } from "./support";

const TRIALS = Number(process.env.TRIALS ?? 150);
const RECORDS = ["Months", "Journal", "Changes", "Seen", "Claims"];
const INPUTS = ["Campaign", "Domains", "Hexes", "Projects", "Payments", "Rolls"];
const TYPED = ["", "oops", 0, -50, 999_999, "Y9 M9", "Y1 M11", "Month", "Vale", "c0123456789ab"];

/** Damages one cell, header, row, table or sheet, and says which. */
async function damage(workbook: MemoryWorkbook, seed: number): Promise<string> {
  let draws = 0;
  const below = (count) => parseInt(fingerprint([seed, draws++], 8), 16) % count;
  const pick = (list) => list[below(list.length)];
  const name = pick([...RECORDS, "Months", "Journal", ...RECORDS, ...INPUTS]);
  const { tables, sheets } = await workbook.outline();
  const { name: table, area } = tables.find((each) => each.name === `Reeve${name}`);
  const columns = sheets.find((each) => each.name === name).columns;
  const row = { ...area, row: area.row + 1 + below(area.rows - 1), rows: 1, columns };
  const [{ values }] = await workbook.read([row]);
  const filled = values[0].flatMap((cell, at) => (cell === null && at >= area.columns ? [] : at));
  const typed = pick(TYPED);
  const put = (at, cells) => workbook.write([{ kind: "cells", at, cells: [cells] }]);
  const ways = {
    header: () => put({ ...area, column: below(area.columns) }, [typed]),
    "another header": () => put({ ...area, column: below(area.columns) }, [typed]),
    "header row": () => put(area, Array(area.columns).fill("")),
    sheet: () => workbook.write([{ kind: "deleteSheet", sheet: name }]),
    "table's name": () => workbook.write([{ kind: "renameTable", table, to: "Mine" }]),
    table: () => workbook.convertToRange(table),
    cell: () => put({ ...row, column: pick(filled) }, [typed]),
    "cleared row": () => put(row, Array(columns).fill("")),
    "deleted row": () => area.rows > 2 && workbook.write([{ kind: "deleteRows", table, area: row }]),
  };
  // An input's cells and rows are the GM's to change.
  const way = pick(
    Object.keys(ways)
      .slice(0, INPUTS.includes(name) ? 6 : 9)
      .concat(INPUTS.includes(name) ? [] : Array(5).fill("cell")),
  );
  await ways[way]();
  return `seed ${seed}: ${way} of ${name}, row ${row.row + 1}, ${JSON.stringify(typed)}`;
}

/** Takes each offer in turn until none is left. `choice` picks among the remedies. */
async function mendAll(workbook: MemoryWorkbook, choice: number): Promise<string[]> {
  const taken = [];
  while (taken.length < 6) {
    const ledger: any = await readLedger(workbook);
    const { trouble } = ledger;
    const finding = ledger.state !== "open" ? ledger : !trouble && (await checkHistory(workbook)).findings[0];
    if (!trouble && !finding) return taken;
    const remedy = trouble?.remedies[choice % trouble.remedies.length];
    taken.push(remedy ?? finding.message);
    if (!trouble && !finding.mend) throw new Refusal(`No mend for: ${finding.message ?? finding.state}`);
    await (trouble ? recover(workbook, trouble, remedy) : finding.mend.run(workbook));
  }
  throw new Refusal(`Still not mended after ${taken.join("; ")}`);
}

const sorted = (rows) => rows.map((row) => JSON.stringify(Object.entries(row).sort())).sort();
const historyOf = async (workbook) => ({
  months: sorted((await rowsIn(workbook, "Months")).map(({ History: _, ...row }) => row)),
  journal: sorted(await rowsIn(workbook, "Journal")),
});
const figuresOf = async (workbook) =>
  (await previewClose(workbook)).close.budgets.map(({ month, domain, closingTreasury }) => [
    month,
    domain.name,
    closingTreasury,
  ]);

test("whatever one thing of ours is damaged, every offered recovery keeps each closed month and the next one's figures", async () => {
  const played = await inMemory(barony());
  await close(played, 3);
  const wanted = { history: await historyOf(played), figures: await figuresOf(played) };
  const faults = [];
  let mended = 0;
  for (let seed = 0; seed < TRIALS; seed++) {
    const workbook = played.clone();
    const what = await damage(workbook, seed);
    try {
      const taken = await mendAll(workbook, seed);
      mended += Math.sign(taken.length);
      expect(await historyOf(workbook)).toEqual(wanted.history);
      if (!taken.includes("accept")) expect(await figuresOf(workbook)).toEqual(wanted.figures);
    } catch (error) {
      faults.push(`${what}: ${error.message.slice(0, 300)}`);
    }
  }
  expect(faults).toEqual([]);
  expect(mended).toBeGreaterThan(TRIALS / 3);
}, 120_000);
