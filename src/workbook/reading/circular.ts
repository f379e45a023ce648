import type { Finding } from "../sheets/finding";
import { showPlace } from "../sheets/sheet";
import type { Area, Outline, Place, Workbook } from "../sheets/workbook";
import type { HeldTable } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import { isRecord, LOGS } from "../tables/records";
import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { remembered } from "../../core/remembered";
import { BUDGET_COLUMNS } from "../layout/budget-sheet";

/* The budget is worked out from the inputs, so an input that reads it has no value. Hosts show 0 or a stale figure. */

interface FormulaCell extends Place {
  readonly formula: string;
}

const BUDGET_CALL = /REEVE[._]((TABLE)?BUDGET|DOMAININCOME)\(/i;

/** A reference to part of a table, or to cells with or without their sheet. Text is searched too, for INDIRECT. */
const REFERENCE =
  /([\p{L}_][\p{L}\d_.]*)?(\[(?:[^[\]]|\[[^[\]]*\])*\])|(?:('(?:[^']|'')+'|[\p{L}\d_.]+)!|^|[^\p{L}\d_.$'])(?:\$?([A-Z]{1,3})\$?(\d+)(?::\$?([A-Z]{1,3})\$?(\d+))?|\$?([A-Z]{1,3}):\$?([A-Z]{1,3})|\$?(\d+):\$?(\d+))(?![\p{L}\d_(!])/giu;

const columnAt = (letters: string): number =>
  [...letters.toUpperCase()].reduce((at, letter) => at * 26 + letter.charCodeAt(0) - 64, 0) - 1;

function tablePart(loaded: Loaded, from: Place, name: string | undefined, part: string): Area[] {
  const { area } =
    loaded.outline.tables.find((table) =>
      name ? table.name.toLowerCase() === name.toLowerCase() : table.area.sheet === from.sheet,
    ) ?? {};
  if (!area) return [];
  const rows = /@|#This Row/i.test(part) ? { ...area, row: from.row, rows: 1 } : area;
  const held = TABLE_LIST.map((spec) => loaded.find(spec.name)).find((table) => table?.site.area.sheet === area.sheet);
  const headers = part.toLowerCase().split(/[[\]@]/);
  const named = (held?.header ?? []).flatMap((cell, at) =>
    typeof cell === "string" && headers.includes(cell.toLowerCase()) ? at : [],
  );
  if (named.length === 0) return [rows];
  return [{ ...rows, column: area.column + Math.min(...named), columns: Math.max(...named) + 1 - Math.min(...named) }];
}

function areasReadBy(loaded: Loaded, cell: FormulaCell): Area[] {
  return [...cell.formula.matchAll(REFERENCE)].flatMap(
    ([, table, part, quoted, left, top, right, bottom, ...whole]) => {
      if (part) return tablePart(loaded, cell, table, part);
      const name = (quoted?.replace(/^'|'$/g, "").replaceAll("''", "'") ?? cell.sheet).toLowerCase();
      const sheet = loaded.outline.sheets.find((each) => each.name.toLowerCase() === name)?.name;
      const [first, last] = [left ?? whole[0], right ?? left ?? whole[1]];
      const [row, end] = [Number(top ?? whole[2] ?? 1) - 1, Number(bottom ?? top ?? whole[3] ?? Infinity)];
      const column = first ? columnAt(first) : 0;
      return sheet
        ? { sheet, row, column, rows: end - row, columns: last ? columnAt(last) + 1 - column : Infinity }
        : [];
    },
  );
}

const meet = (a: Area, b: Area): boolean =>
  a.sheet === b.sheet &&
  a.row < b.row + b.rows &&
  b.row < a.row + a.rows &&
  a.column < b.column + b.columns &&
  b.column < a.column + a.columns;

/** A sheet's formulas, found by where their results show. */
class FormulaIndex {
  private readonly rows: FormulaCell[][] = [];
  private readonly budgets: FormulaCell[];

  constructor(cells: readonly FormulaCell[]) {
    for (const cell of cells) (this.rows[cell.row] ??= []).push(cell);
    this.budgets = cells.filter(({ formula }) => /REEVE[._](TABLE)?BUDGET\(/i.test(formula));
  }

  showingIn(area: Area): FormulaCell[] {
    return [
      ...this.budgets.filter((cell) => meet(area, { ...cell, rows: Infinity, columns: BUDGET_COLUMNS })),
      ...this.rows
        .slice(area.row, area.row + area.rows)
        .flat()
        .filter((cell) => meet(area, { ...cell, rows: 1, columns: 1 })),
    ];
  }
}

const formulasIn = remembered(({ site, body, columns }: HeldTable): FormulaCell[] =>
  body
    .filter(({ formulas }) => formulas?.some(Boolean))
    .flatMap(({ row, formulas = [] }) =>
      [...columns.values()].flatMap((at) =>
        formulas[at] ? { sheet: site.area.sheet, row, column: site.area.column + at, formula: formulas[at] } : [],
      ),
    ),
);

async function formulasOn(workbook: Workbook, outline: Outline, sheet: string): Promise<FormulaCell[]> {
  const { rows = 0, columns = 0 } = outline.sheets.find(({ name }) => name === sheet) ?? {};
  const [block] =
    rows > 0 ? await workbook.read([{ sheet, row: 0, column: 0, rows, columns }], { formulas: true }) : [];
  return (block?.formulas ?? []).flatMap((line, row) =>
    line.flatMap((formula, column) => (formula ? { sheet, row, column, formula } : [])),
  );
}

/** Input cells whose formulas lead, by any path, to a budget that is worked out from those cells. */
export async function circularInputs(workbook: Workbook, loaded: Loaded): Promise<Finding[]> {
  const tables = TABLE_LIST.flatMap((spec) => (isRecord(spec) ? [] : (loaded.find(spec.name) ?? [])));
  const records = LOGS.map(({ name }) => loaded.find(name)?.site.area.sheet);
  const sheets = new Map<string, FormulaIndex>();
  const reached = new Map<string, FormulaCell | undefined>();

  /** The budget formula that an area leads to. Many cells read one area, so each is followed once. */
  async function follow(area: Area): Promise<FormulaCell | undefined> {
    if (records.includes(area.sheet)) return undefined;
    const index = sheets.get(area.sheet) ?? new FormulaIndex(await formulasOn(workbook, loaded.outline, area.sheet));
    sheets.set(area.sheet, index);
    for (const cell of index.showingIn(area)) {
      const budget = await budgetBehind(cell);
      if (budget) return budget;
    }
    return undefined;
  }

  async function budgetBehind(cell: FormulaCell): Promise<FormulaCell | undefined> {
    if (BUDGET_CALL.test(cell.formula)) return cell;
    for (const area of areasReadBy(loaded, cell)) {
      const key = String([area.sheet, area.row, area.column, area.rows, area.columns]);
      if (!reached.has(key)) {
        reached.set(key, undefined);
        reached.set(key, await follow(area));
      }
      const budget = reached.get(key);
      if (budget) return budget;
    }
    return undefined;
  }

  const findings: Finding[] = [];
  for (const table of tables) {
    for (const cell of formulasIn(table)) {
      const budget = await budgetBehind(cell);
      if (!budget || !areasReadBy(loaded, budget).some((area) => meet(area, { ...cell, rows: 1, columns: 1 })))
        continue;
      const { sheet, row, column } = cell;
      const via = budget === cell ? "" : ` in ${showPlace(budget)}`;
      const message = `The formula in ${showPlace(cell)} reads the budget${via}, which is worked out from that same cell, so neither can be trusted. Type a figure there, or have it read other inputs or Months.`;
      findings.push({ message, place: { sheet, row, column } });
    }
  }
  return findings;
}
