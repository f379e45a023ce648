import { type Cell, columnLetters, isError } from "../../core/cell";
import { fingerprint } from "../../core/hash";
import type { Campaign } from "../../ledger/campaign/campaign";
import { IDLE_COLUMNS } from "../../ledger/native/coverage";
import { type Inputs, sheetPrefix } from "../../ledger/page/inputs";
import { formula, type Native, rangeOf, Slot } from "../../ledger/page/slots";
import { MONTHS } from "../../ledger/tables/history";
import type { TableSpec } from "../../ledger/tables/spec";
import { LONGEST_TEXT } from "../sheets/workbook";
import { footOf, type HeldTable } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import type { SheetPlan } from "./plan";
import { runsOf } from "../tables/scan";

// Every input cell that no formula reads is copied here as text, beside a formula that says whether it still reads so.
// A sum of character codes would be shorter, but the engines count characters differently.

export const CHECKS_SHEET = "Sheet checks";

export const CHECKS_NOTE = "What the inputs held when Reeve last worked out the domains' sheets. Do not edit it.";

/** How far below a table a new row is noticed. */
const ROWS_BELOW = 10;

/** One formula's share, which is all that an edit sends through it. */
const MOST = { rows: 100, ranges: 40, characters: 5000 };

const CONTROLS = /\p{Cc}/gu;

interface Patch {
  readonly top: number;
  readonly left: number;
  readonly right: number;
  readonly rows: (readonly Cell[])[];
}

function textIn(cell: Cell | undefined): string {
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return typeof cell === "boolean" ? String(Number(cell)) : isError(cell) ? cell.error : (cell ?? "");
}

/** A table's header and the cells that no formula reads, in lots of rectangles. */
function lotsOf(held: HeldTable, spec: TableSpec, campaign: Campaign, inputs: Inputs): Patch[][] {
  const { area } = held.site;
  const known = new Map([...held.columns, ...(campaign.tables.get(spec)?.[0]?.columns ?? [])]);
  const columns = [...known].flatMap(([header, at]) => (IDLE_COLUMNS.includes(header) ? [] : at)).sort((a, b) => a - b);
  const cellsAt = new Map(held.rows.map(({ row, cells }) => [row, cells]));
  // The open month reads only each domain's last row of Months.
  const standing = campaign.domains.flatMap(({ lastMonth }) => (spec === MONTHS && lastMonth?.sheetRow) || []);
  const first = standing.length > 0 ? Math.min(...standing) - 1 : area.row + 1;

  const header = Array.from({ length: area.columns + 1 }, (_, at) => held.header[at] ?? null);
  const lots: Patch[][] = [[{ top: area.row, left: 0, right: area.columns, rows: [header] }]];
  let [open, shape, length] = [[] as Patch[], "", 0];
  for (let row = first; row < footOf(held.site) + ROWS_BELOW; row++) {
    const [live, cells = []] = [inputs.liveIn(spec, row + 1), cellsAt.get(row)];
    const places = live ? columns.filter((at) => !live.has(at)) : columns;
    const size = places.reduce((sum, at) => sum + textIn(cells[at]).length + 1, 0);
    if (row % MOST.rows === 0 || length + size > MOST.characters || Number(lots.at(-1)?.length) > MOST.ranges) {
      lots.push([]);
      [shape, length] = ["none", 0];
    }
    if (places.join() !== shape) {
      [open, shape] = [
        runsOf(places).map(([left, end]) => ({ top: row, left, right: end - 1, rows: [] })),
        places.join(),
      ];
      lots.at(-1)?.push(...open);
    }
    for (const { left, right, rows } of open)
      rows.push(Array.from({ length: right - left + 1 }, (_, at) => cells[left + at] ?? null));
    length += size;
  }
  return lots.filter((lot) => lot.length > 0);
}

/** A lot as a formula that gives its text whatever the spreadsheet's language, and that text now. */
function joined({ site: { area } }: HeldTable, lot: readonly Patch[]): [Native, string] {
  const corner = (row: number, column: number): string => `$${columnLetters(area.column + column)}$${row + 1}`;
  const ranges = lot.map(({ top, left, right, rows }) => {
    const [from, to] = [corner(top, left), corner(top + rows.length - 1, right)];
    return sheetPrefix(area.sheet) + (from === to ? from : `${from}:${to}`);
  });
  const cells = lot.flatMap(({ rows }) => rows.flat());
  let [native, text] = [`"|"&TEXTJOIN("|",FALSE,${ranges})`, `|${cells.map(textIn).join("|")}`];
  if (cells.some((cell) => typeof cell === "number" && !Number.isInteger(cell)))
    [native, text] = [`SUBSTITUTE(${native},",",".")`, text.replaceAll(",", ".")];
  if (cells.some((cell) => typeof cell === "boolean")) {
    const spelt = (test: string): Native => `LOWER(TEXTJOIN("",FALSE,${test}))`;
    native = `SUBSTITUTE(SUBSTITUTE(LOWER(${native}),${spelt("1=1")},"1"),${spelt("1=0")},"0")`;
    text = text.toLowerCase();
  }
  return text === text.replace(CONTROLS, "") ? [native, text] : [`CLEAN(${native})`, text.replace(CONTROLS, "")];
}

export interface Checks {
  readonly plan: SheetPlan;
  /** Changes with anything that is fingerprinted. */
  readonly stamp: string;
  /** The first doubt of any sheet that was made along with this one. One that has fallen behind it doubts itself. */
  doubtOf(stamp: Slot): Native;
}

/** The cell of this sheet into which a problem is written, which closes every gate. */
export const PROBLEM_AT = { row: 2, column: 1 };

export function checksSheet(sheet: string, loaded: Loaded, campaign: Campaign, inputs: Inputs): Checks {
  const checks = [...campaign.tables.keys()].flatMap((spec) => {
    const held = loaded.get(spec.name);
    const { area } = held.site;
    const [top, end] = [area.row + 1, footOf(held.site) + ROWS_BELOW];
    const rowAt = (row: number): Native => `ROW(${sheetPrefix(area.sheet)}$${columnLetters(area.column)}$${row})`;
    // A row that is inserted between two rectangles moves the foot.
    const shape: [Native, string] = [`"|"&(${rowAt(end)}-${rowAt(top)})`, `|${end - top}`];
    return [shape, ...lotsOf(held, spec, campaign, inputs).map((lot) => joined(held, lot))].map(([native, text]) => {
      const copy = new Slot(text.slice(0, LONGEST_TEXT));
      return { native, flag: formula(`IFERROR(IF(EXACT(${native},${copy}),0,1),1)`), table: new Slot(spec.name), copy };
    });
  });
  const stamp = `of ${fingerprint(
    checks.map(({ native, copy }) => [native, copy.content]),
    12,
  )}`;
  const [problem, ownStamp] = [new Slot(""), new Slot(stamp)];
  const flags = rangeOf(checks.map(({ flag }) => flag));
  const changed = `VLOOKUP(1,${checks[0]?.flag}:${checks.at(-1)?.table},2,FALSE)`;
  const doubt = formula(
    `IF(${problem}<>"",${problem},IF(SUM(${flags})=0,"",${changed}&" has a change that this sheet has no formula for. Open the workbook with Reeve."))`,
  );
  const outdated = '"This sheet is out of date. Open the workbook with Reeve."';
  return {
    stamp,
    doubtOf: (other) => `IFERROR(IF(EXACT(${other},${ownStamp}),${doubt}&"",${outdated}),${outdated})`,
    plan: {
      ...{
        sheet,
        madeFor: "",
        doubt,
        workings: [[ownStamp, "Inputs"]],
        columns: [10, 14, 60].map((width) => ({ width })),
      },
      rows: [
        { cells: [CHECKS_SHEET], look: "title" },
        { cells: [CHECKS_NOTE], look: "help" },
        { cells: ["Problem", problem] },
        { cells: ["Changed", "Table", "What it held"], look: "header" },
        ...checks.map(({ flag, table, copy }) => ({ cells: [flag, table, copy] })),
      ],
    },
  };
}
