import { MAX_DOMAINS } from "../../ledger/campaign/campaign";
import { COLORS, FORMATS, headerStyle, HELP, TOTAL, TYPED } from "../sheets/look";
import { put, styled, titledSheet } from "../sheets/sheet";
import type { Area, Edit, Place } from "../sheets/workbook";
import { areaOf, times } from "./formula-parts";
import {
  CHOOSERS_AT,
  LINES_AT,
  MONTH_COLUMNS,
  MOST_LINES,
  SUMMARY_AT,
  WORKINGS_AT,
  YEAR_PARTS,
  YEARS_OFFERED,
} from "./year-formulas";

export const YEAR_SHEET = "Year";

/** The sheet is known by this note, whatever it is called. */
export const YEAR_NOTE = "A year's account of a domain, or of a liege with all its vassals. It needs no add-in.";

const WIDTH = 4 + MONTH_COLUMNS;

function looks(sheet: string): Edit[] {
  const row = (at: number, rows = 1): Area => ({ sheet, row: at, column: 0, rows, columns: WIDTH });
  const [summary, lines] = [row(SUMMARY_AT.row, YEAR_PARTS.summary.cells.length), row(LINES_AT.row, MOST_LINES + 2)];
  const foot = summary.row + summary.rows;
  const body = { ...lines, row: lines.row + 1, rows: lines.rows - 1 };
  const aside = { sheet, row: WORKINGS_AT.row - 1, column: WORKINGS_AT.column, rows: 120, columns: 30 };
  return [
    { kind: "widths", sheet, column: 0, widths: [13, 28, 13, 13, ...times(MONTH_COLUMNS, () => 12), 3] },
    { kind: "widths", sheet, column: WORKINGS_AT.column, widths: [26, 14, 24] },
    ...[summary, lines].flatMap((area) => [
      styled({ ...area, column: 2, columns: WIDTH - 2 }, { numberFormat: FORMATS.money, align: "right" }),
      styled({ ...area, column: 2, columns: 1 }, { bold: true }),
      styled({ ...area, column: 3, columns: 1 }, { color: COLORS.quiet }),
      styled({ ...area, rows: 1 }, headerStyle("result")),
    ]),
    styled({ ...row(summary.row - 1), columns: 1 }, { bold: true, size: 12, color: COLORS.result }),
    styled({ ...row(summary.row - 1), column: 4, columns: 1 }, HELP),
    styled(row(summary.row + 1), { underline: COLORS.rule }),
    styled(row(foot - 3), { color: COLORS.quiet, underline: COLORS.rule }),
    styled(row(foot - 2, 2), TOTAL),
    styled({ ...body, columns: 1 }, { bold: true, color: COLORS.result }),
    styled(aside, { color: COLORS.quiet }),
    put(aside, [["Workings. Leave these as they are."]]),
    { kind: "freeze", sheet, rows: 0, columns: 2 },
  ];
}

function choosers(sheet: string, domains: Place, domain: string): Edit[] {
  const all = { ...CHOOSERS_AT, sheet, rows: 3, columns: 1 };
  const lists = areaOf(sheet, YEAR_PARTS.lists);
  const sources = [
    { ...domains, rows: MAX_DOMAINS },
    { ...lists, rows: YEARS_OFFERED },
    { ...lists, column: lists.column + 1, rows: 2 },
  ];
  return [
    styled(all, { ...TYPED, numberFormat: FORMATS.text }),
    styled({ ...all, column: 0 }, { bold: true }),
    styled({ ...all, column: 2 }, HELP),
    put({ ...all, column: 0 }, [
      ["Domain", domain, null],
      ["Year", null, " Blank: the latest"],
      ["With vassals", "no", null],
    ]),
    ...sources.map((source, at): Edit => ({
      kind: "dropDown",
      span: { ...all, row: all.row + at, rows: 1 },
      source: { ...source, row: source.row + 1, columns: 1 },
    })),
  ];
}

/** The chart. It leaves figures in place of some formulas, which must then be written again. */
export function yearChart(sheet: string): Edit[] {
  const data = areaOf(sheet, YEAR_PARTS.charted);
  // Excel takes rows of empty text for more headers, so the chart is made over figures, which formulas then replace.
  const standIns = YEAR_PARTS.charted.cells.map((cells, at) => (at === 0 ? cells : cells.map(() => 0)));
  const over = { sheet, row: SUMMARY_AT.row, column: WIDTH + 1, rows: 16, columns: 10 };
  return [put(data, standIns), { kind: "chart", type: "column", title: "Money in and out", data, over }];
}

export const yearSheet = (sheet: string, domains: Place, domain: string): Edit[] => [
  ...titledSheet(sheet, { title: YEAR_SHEET, help: YEAR_NOTE, purpose: "result", gridlines: false }),
  ...looks(sheet),
  ...choosers(sheet, domains, domain),
  ...yearChart(sheet),
];
