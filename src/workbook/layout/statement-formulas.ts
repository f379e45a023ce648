import { SECRET, SUNDRIES } from "../../ledger/campaign/lines";
import { columnLetters } from "../../core/cell";
import { DOMAINS } from "../../ledger/tables/domains";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { CAMPAIGN } from "../../ledger/tables/settings";
import type { Content, Formula } from "../sheets/workbook";

// Excel 2021, Univer and LibreOffice 7.4 must agree on these, so nothing spills and SUMPRODUCT does all array work.
// Names are compared with "=", since MATCH and SUMIFS would take a "*" or "?" in one for a wildcard.

/** Cells side by side and one below another, from a corner. */
export interface Part {
  readonly row: number;
  readonly column: number;
  readonly cells: readonly (readonly (Content | null)[])[];
}

export const DOMAIN_AT = { row: 2, column: 1 };
export const MONTH_AT = { row: 3, column: 1 };
const WORKINGS_AT = { row: 3, column: 19 };
const CHART_AT = { row: 3, column: 22 };
const LINES_AT = { row: 16, column: 0 };
const LINE_ROWS_AT = { row: LINES_AT.row, column: 30 };

const MOST_LINES = 60;
const MONTHS_CHARTED = 24;
const MONTHS_LISTED = 12;

const is = (formula: string): Formula => ({ formula: `=${formula}` });
const ref = (row: number, column: number): string => `$${columnLetters(column)}$${row + 1}`;
const below = (corner: Omit<Part, "cells">, rows: number, across = 0): string =>
  ref(corner.row + rows, corner.column + across);
const times = <T>(length: number, each: (number: number) => T): T[] => Array.from({ length }, (_, at) => each(at + 1));

const months = (header: string): string => `${MONTHS.excelName}[${header}]`;
const journal = (header: string): string => `${JOURNAL.excelName}[${header}]`;

const STEPS = [
  "Domain",
  "Months in year",
  "Last row of Months",
  "Last month",
  "As a number",
  "Month",
  "Its row of Months",
  "Its first Journal row",
  "Its Journal rows",
  "Its last Journal row",
  "Journal's header row",
  "The domain's last row",
  "The domain's first row",
  "Lines",
] as const;
type Step = (typeof STEPS)[number];

const step = (name: Step): string => below(WORKINGS_AT, STEPS.indexOf(name), 1);

/** Typed text, for the right of "=". Univer alone sees wildcards there, so they are escaped where "?" equals a letter. */
const literally = (text: string): string => `IF("a"="?",SUBSTITUTE(SUBSTITUTE(${text},"*","~*"),"?","~?"),${text})`;

/** Whether a row of Months is the domain's. A blank Domain is the only domain. */
const isOwn = `((${months("Domain")}=${literally(step("Domain"))})+(${months("Domain")}="")>0)`;

/** The last of the domain's rows of Months that passes a test, or 0. */
const rowOfMonths = (test: string): string =>
  `SUMPRODUCT(MAX(${isOwn}*(${test})*(ROW(${months("Month")})-ROW(INDEX(${months("Month")},1))+1)))`;

/** The row of the domain's latest month, however Months is sorted. Past a month that is not like Y1 M10, its last closed row. */
function latestRow(): string {
  const month = months("Month");
  // What is appended gives a blank row a rank of 0, where it would give an error.
  const gap = `FIND(" M",${month}&"Y M")`;
  const rank = `(VALUE("0"&MID(${month},2,${gap}-2))*1000+VALUE("0"&MID(${month},${gap}+2,3)))`;
  const latest = rowOfMonths(`(${month}<>"")*(${rank}=SUMPRODUCT(MAX(${isOwn}*${rank})))`);
  return `IFERROR(${latest},${rowOfMonths(`${months("Close")}<>""`)})`;
}

/** Tests on a stretch of the Journal, which keeps a long one quick. */
function stretch(from: Step, to: Step): { column(header: string): string; isOurs: string; rows: string } {
  const column = (header: string): string =>
    `INDEX(${journal(header)},${step(from)}):INDEX(${journal(header)},${step(to)})`;
  return {
    column,
    isOurs: `(${column("Month")}=${step("Month")})*(${column("Domain")}=${literally(step("Domain"))})`,
    rows: `(ROW(${column("Month")})-${step("Journal's header row")})`,
  };
}

const ofMonth = stretch("Its first Journal row", "Its last Journal row");
const ofDomain = stretch("The domain's first row", "The domain's last row");
const isPublic = `${ofDomain.isOurs}*((${ofDomain.column("Shown as")}<>"${SECRET}")+(${ofDomain.column("Coin")}<>"")>0)`;

/** Rows are counted back from here, so that LARGE and MAX find the earliest. */
const PAST_ALL_ROWS = 2_000_000;

function yearLength(): string {
  const setting = (name: string): string =>
    `INDEX(${CAMPAIGN.excelName}[Value],MATCH("${name}",${CAMPAIGN.excelName}[Setting],0))`;
  const items = (list: string): string => `LEN(${list})-LEN(SUBSTITUTE(SUBSTITUTE(${list},",",""),";",""))+1`;
  const [typed, names, seasons] = [setting("Months in year"), setting("Month names"), setting("Seasons")];
  return `IFERROR(IF(VALUE("0"&${typed})>0,VALUE(${typed}),IF(${names}<>"",${items(names)},IF(${seasons}<>"",${items(seasons)},12))),12)`;
}

function workings(): Part {
  const [typedDomain, typedMonth] = [below(DOMAIN_AT, 0), below(MONTH_AT, 0)];
  const [last, month] = [step("Last month"), step("Month")];
  const [first, count] = [step("Its first Journal row"), step("Its Journal rows")];
  const together = `INDEX(${journal("Month")},${first}):INDEX(${journal("Month")},${first}+${count}-1)`;
  const formulas: Record<Step, string> = {
    Domain: `IF(TRIM(${typedDomain})="",INDEX(${DOMAINS.excelName}[Domain],1)&"",TRIM(${typedDomain}))`,
    "Months in year": yearLength(),
    "Last row of Months": latestRow(),
    "Last month": `IF(${step("Last row of Months")}=0,"",INDEX(${months("Month")},${step("Last row of Months")}))`,
    "As a number": `IFERROR(VALUE(MID(${last},2,FIND(" M",${last})-2))*${step("Months in year")}+VALUE(MID(${last},FIND(" M",${last})+2,3))-1,-1)`,
    Month: `IF(TRIM(${typedMonth})="",${last},UPPER(TRIM(${typedMonth})))`,
    "Its row of Months": `IF(${month}="",0,${rowOfMonths(`${months("Month")}=${literally(month)}`)})`,
    "Its first Journal row": `IF(${step("Its row of Months")}=0,0,IFERROR(MATCH(${month},${journal("Month")},0),0))`,
    "Its Journal rows": `IF(${first}=0,0,COUNTIF(${journal("Month")},${month}))`,
    // In a Journal that someone has sorted, the month's rows may be anywhere below its first.
    "Its last Journal row": `IF(${first}=0,0,IF(COUNTIF(${together},${month})=${count},${first}+${count}-1,ROWS(${journal("Month")})))`,
    "Journal's header row": `ROW(INDEX(${journal("Month")},1))-1`,
    "The domain's last row": `IF(${first}=0,0,SUMPRODUCT(MAX(${ofMonth.isOurs}*${ofMonth.rows})))`,
    "The domain's first row": `IF(${step("The domain's last row")}=0,0,${PAST_ALL_ROWS}-SUMPRODUCT(MAX(${ofMonth.isOurs}*(${PAST_ALL_ROWS}-${ofMonth.rows}))))`,
    Lines: `IF(${step("The domain's first row")}=0,0,SUMPRODUCT(${isPublic}))`,
  };
  return { ...WORKINGS_AT, cells: STEPS.map((name) => [name, is(formulas[name])]) };
}

/** One cell of a row of Months, or empty text. */
const cellIn = (row: string, header: string): Formula =>
  is(`IF(${row}=0,"",IF(INDEX(${months(header)},${row})="","",INDEX(${months(header)},${row})))`);

const sumIn = (row: string, headers: readonly string[], sign = ""): Formula =>
  is(`IF(${row}=0,"",${sign}SUM(${headers.map((header) => `INDEX(${months(header)},${row})`).join(",")}))`);

const MONEY_IN = ["Income", "Vassals", "Receipts"];

/** The months up to the last, oldest first. Each chart needs the labels to the left of its series. */
function charted(): Part {
  const rows = times(MONTHS_CHARTED, (number) => {
    const [row, label] = [below(CHART_AT, number, 5), below(CHART_AT, number, 6)];
    const shown = is(`IF(${row}=0,"",${label})`);
    const [month, length] = [`(${step("As a number")}-${MONTHS_CHARTED - number})`, step("Months in year")];
    return [
      shown,
      cellIn(row, "Treasury"),
      shown,
      sumIn(row, MONEY_IN),
      sumIn(row, ["Dues", "Costs"], "-"),
      is(`IF(${label}="",0,${rowOfMonths(`${months("Month")}=${label}`)})`),
      is(`IF(${month}<0,"","Y"&INT(${month}/${length})&" M"&(MOD(${month},${length})+1))`),
    ];
  });
  return { ...CHART_AT, cells: [["Month", "Treasury", "Month", "Money in", "Money out", "Row", "Sought"], ...rows] };
}

/** The latest months, newest first. */
function history(): Part {
  const rows = times(MONTHS_LISTED, (number) => {
    const row = below(CHART_AT, MONTHS_CHARTED + 1 - number, 5);
    const [month, ...sums] = ["Month", "Dues", "Costs", "Treasury"].map((header) => cellIn(row, header));
    return [month ?? null, sumIn(row, MONEY_IN), ...sums];
  });
  return { row: 2, column: 4, cells: [["Month", "Money in", "Dues", "Costs", "Treasury"], ...rows] };
}

function summary(): Part {
  const [row, domain, month] = [step("Its row of Months"), step("Domain"), step("Month")];
  const none = `IF(${month}="",": no month is closed yet"," has no record of "&${month})`;
  const figures = Object.entries({
    "Opening treasury": "Opening",
    Income: "Income",
    "From vassals": "Vassals",
    "Other receipts": "Receipts",
    Dues: "Dues",
    Costs: "Costs",
    "Closing treasury": "Treasury",
  });
  // Kingdom counts no people and has no Confidence. Its scores and unrest are among the month's notes.
  const standing = Object.entries({ People: "People", Confidence: "Band" }).map(([label, header]) => [
    is(`IF(${cellIn(row, header).formula.slice(1)}="","","${label}")`),
    null,
    cellIn(row, header),
  ]);
  const heading = [is(`${domain}&IF(${row}=0,${none},", "&${month})`), null, cellIn(row, "Coin")];
  return {
    row: 5,
    column: 0,
    cells: [heading, ...figures.map(([label, header]) => [label, null, cellIn(row, header)]), ...standing],
  };
}

function lineRows(): Part {
  const earliest = `${isPublic}*(${PAST_ALL_ROWS}-${ofDomain.rows})`;
  const rows = times(MOST_LINES, (number) => [
    is(`IF(${step("Lines")}<${number},0,${PAST_ALL_ROWS}-SUMPRODUCT(LARGE(${earliest},${number})))`),
  ]);
  return { ...LINE_ROWS_AT, cells: [["Journal row"], ...rows] };
}

/** The same view of the Journal as `publicLine` gives. */
function lines(): Part {
  const rows = times(MOST_LINES, (number) => {
    const row = below(LINE_ROWS_AT, number);
    const cell = (header: string): string => `INDEX(${journal(header)},${row})`;
    const [section, shownAs] = [cell("Section"), cell("Shown as")];
    const above = `INDEX(${journal("Section")},${below(LINE_ROWS_AT, number - 1)})`;
    return [
      number === 1 ? section : `IF(${section}=${above},"",${section})`,
      `IF(${shownAs}="",${cell("Line")},IF(${shownAs}="${SECRET}","${SUNDRIES}",${shownAs}))`,
      `IF(${cell("Coin")}="","",${cell("Amount")})`,
      `IF(AND(${section}="Notes",${shownAs}=""),${cell("Working")}&"","")`,
    ].map((formula) => is(`IF(${row}=0,"",${formula})`));
  });
  const more = `${step("Lines")}-${MOST_LINES}`;
  const total = sumIn(step("Its row of Months"), [...MONEY_IN, "Dues", "Costs"]).formula.slice(1);
  const rest = [`"And "&(${more})&" more"`, `${total}-SUM(${below(LINES_AT, 1, 2)}:${below(LINES_AT, MOST_LINES, 2)})`];
  const overflow = [null, ...rest.map((formula) => is(`IF(${more}>0,${formula},"")`)), null];
  return { ...LINES_AT, cells: [["Section", "Line", "Amount", null], ...rows, overflow] };
}

export const PARTS = {
  summary: summary(),
  history: history(),
  lines: lines(),
  workings: workings(),
  charted: charted(),
  lineRows: lineRows(),
};
