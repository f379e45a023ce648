import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { CAMPAIGN } from "../../ledger/tables/settings";
import { sheetsToSearch } from "../layout/noted-sheets";
import { rebound } from "../repair/calls";
import { put } from "../sheets/sheet";
import type { Workbook } from "../sheets/workbook";
import type { Site } from "../tables/held-table";
import type { Upgrade } from "./record";

const CELLS_AT_ONCE = 100_000;

/** Gives a formula on a sheet as it is to be. Applying it twice must do no more than applying it once. */
export type Rewrite = (formula: string, sheet: string) => string;

/** Rewrites every formula outside the long records, and on the sheets in `also`. */
export async function rewriteFormulas(
  workbook: Workbook,
  rewrite: Rewrite,
  also: readonly string[] = [],
): Promise<void> {
  const outline = await workbook.outline();
  const searched = sheetsToSearch(outline);
  for (const { name: sheet, rows, columns } of outline.sheets.filter(
    (each) => searched.includes(each) || also.includes(each.name),
  )) {
    const length = Math.ceil(CELLS_AT_ONCE / columns);
    for (let top = 0; top < rows; top += length) {
      const area = { sheet, row: top, column: 0, rows: Math.min(length, rows - top), columns };
      const [block] = await workbook.read([area], { formulas: true });
      const edits = (block?.formulas ?? []).flatMap((line, down) =>
        line.flatMap((found, column) => {
          const formula = found && rewrite(found, sheet);
          if (!formula || formula === found) return [];
          return put({ sheet, row: top + down, column }, [[{ formula: rebound(formula) ?? formula }]]);
        }),
      );
      if (edits.length > 0) await workbook.write(edits);
    }
  }
}

/** Text, a sheet's name, or a reference to part of a table. */
const QUOTED_OR_COLUMN = /"[^"]*"|'[^']*'|([\w.]*)(\[(?:'.|[^[\]']|\[(?:'.|[^[\]'])*\])*\])/g;

const escaped = (header: string): string => header.replace(/[[\]#']/g, "'$&");

/** Follows a column to its new header. Excel does so by itself, and the browser workbook does not. */
export const renamingColumn =
  ({ name, area }: Site, from: string, to: string): Rewrite =>
  (formula, sheet) =>
    formula.replace(QUOTED_OR_COLUMN, (whole, table?: string, part?: string) => {
      if (!part || !(table ? table.toLowerCase() === name.toLowerCase() : sheet === area.sheet)) return whole;
      const renamed = part.replace(/\[(@?)((?:'.|[^[\]'])*)\]/g, (column, at: string, header: string) => {
        if (header.toLowerCase() !== escaped(from).toLowerCase()) return column;
        return at ? `[@[${escaped(to)}]]` : `[${escaped(to)}]`;
      });
      return table + renamed;
    });

const CALL_PART = /"[^"]*"|'[^']*'|\[[^[\]]*\]|[\w.]*\(|\)/g;
const BUDGET_CALL = /REEVE[._](BUDGET|DOMAININCOME)\($/i;

/** Edits the arguments of each call that reads a campaign's tables. */
function inBudgetCalls(formula: string, edit: (args: string) => string): string {
  const opened: (number | undefined)[] = [];
  for (const { 0: part, index } of formula.matchAll(CALL_PART)) {
    if (part.endsWith("(")) opened.push(BUDGET_CALL.test(part) ? index + part.length : undefined);
    const start = part === ")" ? opened.pop() : undefined;
    if (start === undefined) continue;
    const args = edit(formula.slice(start, index));
    if (args !== formula.slice(start, index))
      return inBudgetCalls(formula.slice(0, start) + args + formula.slice(index), edit);
  }
  return formula;
}

const referencesTo = (tables: Upgrade["tables"]): string[] =>
  TABLE_LIST.filter(({ name }) => tables.some(({ table }) => table === name)).map((spec) => `${spec.excelName}[#All]`);

/** A call that is given Campaign must be given every table that the campaign uses, so it gains the new ones. */
export function addingTables(tables: Upgrade["tables"], campaignSheet: string): Rewrite {
  const marks = [`${CAMPAIGN.excelName}[`, `${campaignSheet}!`, `${campaignSheet}'!`];
  return (formula) =>
    inBudgetCalls(formula, (args) =>
      marks.some((mark) => args.toLowerCase().includes(mark.toLowerCase()))
        ? [args, ...referencesTo(tables).filter((each) => !args.includes(each))].join(", ")
        : args,
    );
}

export const removingTables =
  (tables: Upgrade["tables"]): Rewrite =>
  (formula) =>
    // Version 1.0.0 has no TABLEBUDGET.
    inBudgetCalls(formula.replace(/(REEVE[._])TABLE(?=BUDGET\()/gi, "$1"), (args) =>
      referencesTo(tables).reduce((rest, each) => rest.replace(`, ${each}`, "").replace(`,${each}`, ""), args),
    );
