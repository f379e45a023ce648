import { MAX_DOMAINS } from "../../ledger/campaign/campaign";
import { COLORS, FORMATS, headerStyle, HELP, TOTAL, TYPED } from "../sheets/look";
import { put, styled, titledSheet } from "../sheets/sheet";
import type { Area, Edit, Place } from "../sheets/workbook";
import { areaOf } from "./formula-parts";
import { DOMAIN_AT, MONTH_AT, MONTHS_OFFERED, PARTS } from "./statement-formulas";

export const STATEMENT_SHEET = "Statement";

/** The sheet is known by this note, whatever it is called. */
export const STATEMENT_NOTE =
  "Closed months, as players may see them. It needs no add-in. Choose a domain and a month.";

const head = (area: Area): Area => ({ ...area, rows: 1 });
const body = (area: Area): Area => ({ ...area, row: area.row + 1, rows: area.rows - 1 });
const rowOf = (area: Area, at: number): Area => ({ ...area, row: area.row + at, rows: 1 });
const columnsOf = (area: Area, at: number, columns = 1): Area => ({ ...area, column: area.column + at, columns });

function looks(sheet: string): Edit[] {
  const [summary, history] = [areaOf(sheet, PARTS.summary), areaOf(sheet, PARTS.history)];
  const [lines, workings] = [areaOf(sheet, PARTS.lines), areaOf(sheet, PARTS.workings)];
  const sums = [columnsOf(summary, 2), columnsOf(history, 1, 4), columnsOf(lines, 2)];
  const aside = { ...workings, row: workings.row - 1, rows: MONTHS_OFFERED + 2, columns: 13 };
  return [
    { kind: "widths", sheet, column: 0, widths: [12, 28, 14, 2, 15, 12, 12, 12, 13, 3] },
    { kind: "widths", sheet, column: workings.column, widths: [24, 14, 3, 10, 13, 10, 13, 13, 8, 10, 8, 12, 18] },
    ...[summary, history, columnsOf(lines, 0, 3)].map((area) => styled(head(area), headerStyle("result"))),
    ...sums.map((area) => styled(area, { numberFormat: FORMATS.money, align: "right" })),
    styled(rowOf(summary, 7), TOTAL),
    styled(columnsOf(rowOf(summary, 8), 2), { numberFormat: FORMATS.whole }),
    styled(columnsOf(body(history), 4), { bold: true }),
    styled(columnsOf(body(lines), 0), { bold: true, color: COLORS.result }),
    styled(columnsOf(body(lines), 3), HELP),
    styled(aside, { color: COLORS.quiet }),
    put(aside, [["Workings. Leave these as they are."]]),
  ];
}

export const monthDropDown = (sheet: string, source: Area = body(areaOf(sheet, PARTS.choices))): Edit => ({
  kind: "dropDown",
  span: { ...MONTH_AT, sheet, rows: 1, columns: 1 },
  source,
});

function choosers(sheet: string, domains: Place, domain: string): Edit[] {
  const [first, second] = [DOMAIN_AT, MONTH_AT].map((at) => ({ ...at, sheet, rows: 1, columns: 1 })) as [Area, Area];
  const both = { ...first, rows: 2 };
  return [
    styled(both, { ...TYPED, numberFormat: FORMATS.text }),
    styled(columnsOf(both, -1), { bold: true }),
    styled(columnsOf(second, 1), HELP),
    put(columnsOf(both, -1), [
      ["Domain", domain, null],
      ["Month", null, " Blank: the latest"],
    ]),
    { kind: "dropDown", span: first, source: { ...domains, row: domains.row + 1, rows: MAX_DOMAINS, columns: 1 } },
    monthDropDown(sheet),
  ];
}

/** The charts. They leave figures in place of some formulas, which must then be written again. */
export function statementCharts(sheet: string): Edit[] {
  const data = areaOf(sheet, PARTS.charted);
  // Excel takes rows of empty text for more headers, so the charts are made over figures, which formulas then replace.
  const standIns = PARTS.charted.cells.map((cells, at) => (at === 0 ? cells : cells.map(() => 0)));
  const over = { sheet, row: 2, column: 10, rows: 13, columns: 8 };
  return [
    put(data, standIns),
    { kind: "chart", type: "column", title: "Treasury", data: columnsOf(data, 0, 2), over },
    {
      kind: "chart",
      type: "column",
      title: "Money in and out",
      data: columnsOf(data, 2, 3),
      over: { ...over, row: 16 },
    },
  ];
}

export const statementSheet = (sheet: string, domains: Place, domain: string): Edit[] => [
  ...titledSheet(sheet, { title: STATEMENT_SHEET, help: STATEMENT_NOTE, purpose: "result", gridlines: false }),
  ...looks(sheet),
  ...choosers(sheet, domains, domain),
  ...statementCharts(sheet),
];
