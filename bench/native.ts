import { columnLetters } from "../src/core/cell";
import type { Cells } from "../src/ledger/tables/changes";
import { put } from "../src/workbook/sheets/sheet";
import type { Content, Edit } from "../src/workbook/sheets/workbook";
import { ROAD_UPKEEP } from "./empire";
import { lastDraftOf, type Workload } from "./workload";

/** Heard's figures, typed in as a GM would: each list from row 1, with a blank column between them. */
const RATES: Content[][][] = [
  [
    ["suburban", 300, 0.3],
    ["rural", 100, 0.1],
    ["borderland", 50, 0.05],
    ["wilderness", 5, 0],
  ],
  Object.entries({ plains: 5, hills: 4, mountains: 3, swamp: 2, steppe: 2, desert: 1 }),
  Object.entries({ "heavy forest": -2, "light forest": -1, trail: 1, road: 2, river: 2, coast: 2 }),
  [
    [0, 0.1],
    [1_000, 0.3],
    [15_000, 0.5],
  ],
  [0, 500.01, 750.01, 1_000.01, 2_000.01, 5_000.01, 15_000.01, 50_000.01, 150_000.01, 500_000.01].map((from, at) => [
    from,
    (35 + 5 * at) / 100,
  ]),
];
const CATEGORY = "Rates!$A$1:$C$4";
const TERRAIN = "Rates!$E$1:$F$6";
const [FEATURE, FEATURE_POINTS] = ["Rates!$I$1:$I$6", "Rates!$J$1:$J$6"];
const TOWN_TAX = "Rates!$M$1:$N$3";
const OVERHEAD = "Rates!$Q$1:$R$10";

/** Each column's formula for a row, by header. */
type Formulas = Readonly<Record<string, (row: number) => string>>;

/** A plain sheet: headers in row 1, then the typed columns with the formula columns beside them. */
class Sheet {
  constructor(
    readonly name: string,
    readonly typed: readonly string[],
    readonly rows: readonly Cells[],
  ) {}

  /** A typed column's body, or that of the first formula column. */
  column(header: string): string {
    const letters = columnLetters(this.typed.includes(header) ? this.typed.indexOf(header) : this.typed.length);
    return `${this.name}!$${letters}$2:$${letters}$${this.rows.length + 1}`;
  }

  edits(formulas: Formulas = {}): Edit[] {
    const body = this.rows.map((cells, at) => [
      ...this.typed.map((header) => cells[header] ?? null),
      ...Object.values(formulas).map((formulaOf) => ({ formula: `=${formulaOf(at + 2)}` })),
    ]);
    return [put({ sheet: this.name, row: 0, column: 0 }, [[...this.typed, ...Object.keys(formulas)], ...body])];
  }
}

/**
 * What a GM would build instead of Reeve: one formula for each hex and settlement, and five for each domain.
 * It does without INDEX, which is slow in Univer, and at 4,000 hexes it just fits Univer's cache of 5,000 formulas.
 */
export function nativeWorkbook(workload: Workload): Edit[] {
  const { rows } = lastDraftOf(workload);
  const hexes = new Sheet("Hexes", ["Hex", "Domain", "Category", "Terrain", "Features", "People"], rows.Hexes ?? []);
  const towns = new Sheet("Settlements", ["Settlement", "Domain", "Hex", "People"], rows.Settlements ?? []);
  const months = new Sheet("Months", ["Month", "Domain", "Treasury", "Overhead peak"], rows.Months ?? []);
  const budget = new Sheet("Budget", ["Domain", "Liege"], rows.Domains ?? []);

  const points = (row: number): string =>
    `VLOOKUP(D${row},${TERRAIN},2,FALSE)+SUMPRODUCT(ISNUMBER(SEARCH(${FEATURE},E${row}))*${FEATURE_POINTS})` +
    `-IF(AND(D${row}="hills",ISNUMBER(SEARCH("light forest",E${row}))),1,0)`;
  const hexTax = (row: number): string =>
    `IF(F${row}>0,F${row},VLOOKUP(C${row},${CATEGORY},2,FALSE)*MAX(0,${points(row)}))*VLOOKUP(C${row},${CATEGORY},3,FALSE)`;
  const townTax = (row: number): string =>
    `IF(AND(D${row}<1000,VLOOKUP(C${row},Hexes!$A$2:$C$${hexes.rows.length + 1},3,FALSE)="wilderness"),` +
    `0,D${row}*VLOOKUP(D${row},${TOWN_TAX},2,TRUE))`;
  const taxOf = (sheet: Sheet, row: number): string =>
    `SUMIFS(${sheet.column("Tax")},${sheet.column("Domain")},A${row})`;
  // The latest month's rows stand at the foot of Months, in the order of the domains.
  const carried = (letter: string, row: number): string =>
    `Months!${letter}${months.rows.length - budget.rows.length + row}`;
  // Vassals stand below their liege, so the sum leaves out the liege's own row, which would be a circular reference.
  const below = (letter: string, row: number): string => `${letter}${row + 1}:${letter}$${budget.rows.length + 2}`;
  const fromVassals = (row: number): string => `SUMIFS(${below("D", row)},${below("B", row)},A${row})`;

  return [
    ...["Rates", hexes.name, towns.name, months.name, budget.name].map((sheet): Edit => ({ kind: "addSheet", sheet })),
    ...RATES.map((list, at) => put({ sheet: "Rates", row: 0, column: 4 * at }, list)),
    ...hexes.edits({ Tax: hexTax }),
    ...towns.edits({ Tax: townTax }),
    ...months.edits(),
    ...budget.edits({
      "Gross income": (row) => `ROUND(1.3*(${taxOf(hexes, row)}+${taxOf(towns, row)}),2)`,
      "Salt tax": (row) => `ROUND(0.2*(C${row}+${fromVassals(row)}),2)`,
      Net: (row) => `C${row}+${fromVassals(row)}-D${row}-ROUND(0.1*C${row},2)`,
      Overhead: (row) => `MAX(${carried("D", row)},ROUND(E${row}*VLOOKUP(E${row},${OVERHEAD},2,TRUE),2))`,
      "Closing treasury": (row) =>
        `${carried("C", row)}+E${row}-F${row}-${ROAD_UPKEEP}*COUNTIF(${hexes.column("Domain")},A${row})`,
    }),
  ];
}
