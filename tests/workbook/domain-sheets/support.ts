import { budgetOf } from "../../../src/ledger/budget/budget";
import { isMoneySection } from "../../../src/ledger/campaign/lines";
import { publicLine } from "../../../src/ledger/sharing/public-lines";
import { readLedger } from "../../../src/workbook";

/** All that a sheet holds, from A1. */
export async function cellsOn(workbook, sheet: string): Promise<any[][]> {
  const { rows, columns } = (await workbook.outline()).sheets.find(({ name }) => name === sheet);
  return (await workbook.read([{ sheet, row: 0, column: 0, rows, columns }]))[0].values;
}

const TOTALS = ["Gross income", "From vassals", "Other receipts", "Dues paid", "Costs paid", "Net income"];

const cents = (amount) => (typeof amount === "number" ? Math.round(amount * 100) + 0 : amount);

/** A domain's sheet as a player reads it: its status, its sums that are not 0, and its closing treasury. */
export function pageIn(cells: any[][]) {
  const rowOf = (label) => cells.findIndex((row) => row[0] === label);
  const budget = cells.slice(cells.findIndex((row) => row[3] === "Quantity") + 1, rowOf("Change in treasury"));
  const lines = budget.filter((row) => row[5] && !TOTALS.includes(row[0]));
  return {
    status: String(cells[2][0]),
    lines: lines.map((row) => `${row[0]} ${cents(row[5])}`).sort(),
    closing: cents(cells[rowOf("Closing treasury")][5]),
  };
}

/** The same from the ledger, for each domain. One that has a problem has none. */
export async function pagesByLedger(workbook): Promise<Map<string, { lines: string[]; closing: number } | undefined>> {
  const { campaign } = (await readLedger(workbook)) as any;
  return new Map(
    budgetOf(campaign).budgets.map(({ domain, lines, problems, closingTreasury }) => {
      const seen = lines
        .filter(({ section, amount }) => isMoneySection(section) && amount !== 0)
        .map((line) => publicLine({ ...line, line: line.name, working: "", shownAs: line.shownAs ?? "" }))
        .map(({ name, amount }) => `${name} ${amount}`);
      return [domain.name, problems.length > 0 ? undefined : { lines: seen.sort(), closing: closingTreasury }];
    }),
  );
}

export const isLive = ({ status }) => status.startsWith("Up to date. Change");

export const pageOn = async (workbook, sheet: string) => pageIn(await cellsOn(workbook, sheet));

/** Each sheet must have the ledger's every sum, or else no sum and a reason. Gives how many have sums. */
export async function expectLedgerOrDoubt(ledger: Map<string, any>, read: (domain: string) => any): Promise<number> {
  let shown = 0;
  for (const [domain, wanted] of ledger) {
    const { status, ...figures } = await read(domain);
    if (status.startsWith("Up to date.")) {
      expect({ domain, ...figures }).toEqual({ domain, ...wanted });
      shown++;
    } else {
      expect(status).toMatch(/^[A-Z][\w ',.]+\.$/);
      expect(figures).toEqual({ lines: [], closing: "See the status" });
    }
  }
  return shown;
}
