import { SECRET, SUNDRIES } from "../../ledger/campaign/lines";
import { DOMAINS } from "../../ledger/tables/domains";
import type { Formula } from "../sheets/workbook";
import { below, fromZero, is, type Part, times, Workings } from "./formula-parts";
import {
  cellAt,
  expectedEnd,
  firstRow,
  isOwn,
  journal,
  lastRow,
  LATEST_STEPS,
  latestSteps,
  lengthOf,
  literally,
  months,
  nameOf,
  numberOf,
  PAST_ALL_ROWS,
  type Stretch,
  stretch,
  yearOf,
} from "./history-formulas";

// Names are compared with "=", since MATCH and SUMIFS would take a "*" or "?" in one for a wildcard.

export const DOMAIN_AT = { row: 2, column: 1 };
export const MONTH_AT = { row: 3, column: 1 };
const WORKINGS_AT = { row: 3, column: 19 };
const EMPTY_COLUMN = 18;
const CHART_AT = { row: 3, column: 22 };
const LINES_AT = { row: 16, column: 0 };
const LINE_ROWS_AT = { row: LINES_AT.row, column: 30 };
const CHOICES_AT = { row: 3, column: 31 };

const MOST_LINES = 60;
const MONTHS_CHARTED = 24;
const MONTHS_LISTED = 12;
export const MONTHS_OFFERED = 360;

const workings = new Workings(WORKINGS_AT, [
  ...LATEST_STEPS,
  "As a number",
  "The domain's months",
  "Typed",
  "Typed year",
  "Typed name",
  "Typed number",
  "Month",
  "By name",
  "Its row of Months",
  "Its lines",
  "Where they should end",
  "Are they there",
  "Its first Journal row",
  "Its Journal rows",
  "Its last Journal row",
  "The domain's last row",
  "The domain's first row",
  "Lines",
]);
const { step } = workings;

const isOurs = ({ column }: Stretch): string =>
  `(${column("Month")}=${literally(step("Month"))})*(${column("Domain")}=${literally(step("Domain"))})`;

const ofDomain = stretch(journal, step("The domain's first row"), step("The domain's last row"));
const isPublic = `${isOurs(ofDomain)}*((${ofDomain.column("Shown as")}<>"${SECRET}")+(${ofDomain.column("Coin")}<>"")>0)`;

/** The last of the domain's rows of Months for a month, among some rows, or 0. */
function rowOfMonths(month: string, from: string, to: string): string {
  const among = stretch(months, from, to);
  return lastRow(among, `${isOwn(among, step("Domain"))}*(${among.column("Month")}=${month})`);
}

/** "Sviftmont 1000" where the months have names, and otherwise "Y1000 M10". */
function byName(year: string, number: string): string {
  const name = nameOf(number, step("Month names"));
  return `IF(${name}="","Y"&${year}&" M"&${number},${name}&" "&${year})`;
}

const shownMonth = (month: string): string => `IFERROR(${byName(yearOf(month), numberOf(month))},${month})`;

function workingsPart(): Part {
  const [last, month, row] = [step("Last month"), step("Month"), step("Its row of Months")];
  const [typed, year, name, number] = [step("Typed"), step("Typed year"), step("Typed name"), step("Typed number")];
  const namesBefore = `LEFT(${step("Month names")},FIND(","&${name}&",",UPPER(${step("Month names")})))`;
  const [lines, end, areThere] = [step("Its lines"), step("Where they should end"), step("Are they there")];
  const [first, count] = [step("Its first Journal row"), step("Its Journal rows")];
  const searched = journal("Month");
  const together = stretch(journal, first, `${first}+${count}-1`).column("Month");
  const ofMonth = stretch(journal, first, step("Its last Journal row"));
  const exactDomain = `"="&SUBSTITUTE(SUBSTITUTE(SUBSTITUTE(${step("Domain")},"~","~~"),"*","~*"),"?","~?")`;
  return workings.part({
    ...latestSteps(step, below(DOMAIN_AT, 0)),
    "As a number": `IFERROR(${yearOf(last)}*${step("Months in year")}+${numberOf(last)}-1,-1)`,
    "The domain's months": `IF(ROWS(${DOMAINS.excelName}[Domain])=1,${lengthOf(months)},MAX(COUNTIF(${months("Domain")},${exactDomain}),COUNTIF(${months("Domain")},${step("Domain")})))`,
    Typed: `TRIM(SUBSTITUTE(SUBSTITUTE(" "&UPPER(${below(MONTH_AT, 0)})&" ",","," ")," YEAR "," "))`,
    "Typed year": `IFERROR(IF(${typed}="","",VALUE(TRIM(RIGHT(SUBSTITUTE(${typed}," ",REPT(" ",20)),20)))),"")`,
    "Typed name": `IF(${year}="",${typed},TRIM(LEFT(${typed},MAX(0,LEN(${typed})-LEN(${year})))))`,
    "Typed number": `IF(${name}="",0,IFERROR(LEN(${namesBefore})-LEN(SUBSTITUTE(${namesBefore},",","")),IFERROR(VALUE(TRIM(SUBSTITUTE(${name},"MONTH",""))),0)))`,
    // A name with no year is the latest month of that name.
    Month: `IF(${typed}="",${last},IF(${number}=0,${typed},IFERROR("Y"&IF(${year}="",${yearOf(last)}-(${number}>${numberOf(last)}),${year})&" M"&${number},${typed})))`,
    "By name": shownMonth(month),
    "Its row of Months": `IF(${month}=${literally(last)},${step("Last row of Months")},${rowOfMonths(literally(month), "1", lengthOf(months))})`,
    "Its lines": `IF(${row}=0,0,SUM(${cellAt(months, "Lines", row)}))`,
    "Where they should end": `IF(${lines}=0,0,${expectedEnd(row)})`,
    "Are they there": `IF(AND(${lines}>0,${end}>=${lines}),SUMPRODUCT(${isOurs(stretch(journal, `${end}-${lines}+1`, end))})=${lines},FALSE)`,
    "Its first Journal row": `IF(${row}=0,0,IF(${areThere}=TRUE,${end}-${lines}+1,IFERROR(MATCH(${month},${searched},0),0)))`,
    "Its Journal rows": `IF(${first}=0,0,IF(${areThere}=TRUE,${lines},COUNTIF(${searched},${month})))`,
    // In a Journal that someone has sorted, the month's rows may be anywhere below its first.
    "Its last Journal row": `IF(${first}=0,0,IF(COUNTIF(${together},${month})=${count},${first}+${count}-1,${lengthOf(journal)}))`,
    "The domain's last row": `IF(${first}=0,0,${lastRow(ofMonth, isOurs(ofMonth))})`,
    "The domain's first row": `IF(${first}=0,0,${firstRow(ofMonth, isOurs(ofMonth))})`,
    Lines: `IF(${step("The domain's first row")}=0,0,SUMPRODUCT(${isPublic}))`,
  });
}

/** One cell of a row of Months, or empty text. */
const cellIn = (row: string, header: string, ifBlank = '""'): Formula =>
  is(`IF(${row}=0,"",IF(${cellAt(months, header, row)}="",${ifBlank},${cellAt(months, header, row)}))`);

const sumIn = (row: string, headers: readonly string[], sign = ""): Formula =>
  is(`IF(${row}=0,"",${sign}SUM(${headers.map((header) => cellAt(months, header, row)).join(",")}))`);

const MONEY_IN = ["Income", "Vassals", "Receipts"];

/** The months up to the last, oldest first. Each chart needs the labels to the left of its series. */
function charted(): Part {
  const rows = times(MONTHS_CHARTED, (number) => {
    const [shown, row, label, near] = [0, 5, 6, 7].map((across) => below(CHART_AT, number, across)) as [
      string,
      string,
      string,
      string,
    ];
    const [month, length] = [`(${step("As a number")}-${MONTHS_CHARTED - number})`, step("Months in year")];
    const next = below(CHART_AT, number + 1, 5);
    const foundSoFar = `COUNTIF(${next}:${below(CHART_AT, MONTHS_CHARTED, 5)},">0")`;
    const isSettled = `OR(${near}>0,${label}="",${foundSoFar}>=${step("The domain's months")})`;
    const isLast = number === MONTHS_CHARTED;
    return [
      is(`IF(${row}=0,"",${shownMonth(label)})`),
      // A chart draws empty text as 0, and leaves out #N/A.
      cellIn(row, "Treasury", "NA()"),
      is(shown),
      sumIn(row, MONEY_IN),
      sumIn(row, ["Dues", "Costs"], "-"),
      is(isLast ? near : `IF(${isSettled},${near},${rowOfMonths(label, "1", lengthOf(months))})`),
      is(`IF(${month}<0,"","Y"&INT(${month}/${length})&" M"&(MOD(${month},${length})+1))`),
      is(
        isLast
          ? step("Last row of Months")
          : `IF(OR(${label}="",${next}=0),0,${rowOfMonths(label, `MAX(1,${next}-2*ROWS(${DOMAINS.excelName}[Domain]))`, next)})`,
      ),
    ];
  });
  const headers = ["Month", "Treasury", "Month", "Money in", "Money out", "Row", "Sought", "Near"];
  return { ...CHART_AT, cells: [headers, ...rows] };
}

/** The latest months, newest first. */
function history(): Part {
  const rows = times(MONTHS_LISTED, (number) => {
    const [month, row] = [0, 5].map((across) => below(CHART_AT, MONTHS_CHARTED + 1 - number, across)) as [
      string,
      string,
    ];
    return [is(month), sumIn(row, MONEY_IN), ...["Dues", "Costs", "Treasury"].map((header) => cellIn(row, header))];
  });
  return { row: 2, column: 4, cells: [["Month", "Money in", "Dues", "Costs", "Treasury"], ...rows] };
}

/** What the month's drop-down offers, newest first. It always spills as far, which LibreOffice needs. */
function choices(): Part {
  const back = fromZero(MONTHS_OFFERED, EMPTY_COLUMN);
  const [month, length] = [`(${step("As a number")}-${back})`, step("Months in year")];
  const shown = byName(`INT(${month}/${length})`, `(MOD(${month},${length})+1)`);
  const list = is(`IF((${month}<0)+(${back}>=${step("The domain's months")})>0,"",${shown})`);
  return { ...CHOICES_AT, cells: [["Months to choose"], [list], ...times(MONTHS_OFFERED - 1, () => [null])] };
}

function summary(): Part {
  const [row, domain, month] = [step("Its row of Months"), step("Domain"), step("By name")];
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
    const cell = (header: string): string => cellAt(journal, header, row);
    const [section, shownAs] = [cell("Section"), cell("Shown as")];
    const above = cellAt(journal, "Section", below(LINE_ROWS_AT, number - 1));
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
  workings: workingsPart(),
  charted: charted(),
  lineRows: lineRows(),
  choices: choices(),
};
