import { DOMAINS } from "../../ledger/tables/domains";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { CAMPAIGN } from "../../ledger/tables/settings";

// Native formulas that find closed months, on which Excel 2021, Univer and LibreOffice 7.4 must agree.
// Each looks first where a row stands if its table is in the order of writing, and searches the table only if it is not there.
// Univer pays for every reference in a formula, so they are kept few, and works out both branches of an IF whose test is a bare cell.

export type Columns = (header: string) => string;

export const months: Columns = (header) => `${MONTHS.excelName}[${header}]`;
export const journal: Columns = (header) => `${JOURNAL.excelName}[${header}]`;

export const lengthOf = (table: Columns): string => `ROWS(${table("Month")})`;

export const cellAt = (table: Columns, header: string, row: string): string => `INDEX(${table(header)},${row})`;

/** Some rows of a table that follow one another. */
export interface Stretch {
  readonly column: Columns;
  /** Each one's row of the table. */
  readonly rows: string;
}

export function stretch(table: Columns, from: string, to: string): Stretch {
  const column: Columns = (header) => `${cellAt(table, header, from)}:${cellAt(table, header, to)}`;
  return { column, rows: `(ROW(${column("Month")})-ROW(INDEX(${table("Month")},1))+1)` };
}

/** Rows are counted back from here, so that LARGE and MAX find the earliest. */
export const PAST_ALL_ROWS = 2_000_000;

/** The last row of a stretch that passes a test, or 0. */
export const lastRow = ({ rows }: Stretch, test: string): string => `SUMPRODUCT(MAX(${test}*${rows}))`;

export const firstRow = ({ rows }: Stretch, test: string): string =>
  `MOD(${PAST_ALL_ROWS}-SUMPRODUCT(MAX(${test}*(${PAST_ALL_ROWS}-${rows}))),${PAST_ALL_ROWS})`;

/** Typed text, for the right of "=". Univer alone sees wildcards there, so they are escaped where "?" equals a letter. */
export const literally = (text: string): string =>
  `IF("a"="?",SUBSTITUTE(SUBSTITUTE(${text},"*","~*"),"?","~?"),${text})`;

/** Whether rows of Months are a domain's. A blank Domain is the only domain. */
export const isOwn = ({ column }: Stretch, domain: string): string =>
  `((${column("Domain")}=${literally(domain)})+(${column("Domain")}="")>0)`;

/** Where the lines of a row of Months end, if the Journal is in order: only later rows' lines follow them. */
export const expectedEnd = (row: string): string =>
  `${lengthOf(journal)}-SUM(${stretch(months, row, lengthOf(months)).column("Lines")})+SUM(${cellAt(months, "Lines", row)})`;

/** @param name A formula for the setting's name. */
export const setting = (name: string): string =>
  `INDEX(${CAMPAIGN.excelName}[Value],MATCH(${name},${CAMPAIGN.excelName}[Setting],0))`;

export const yearOf = (month: string): string => `VALUE(MID(${month},2,FIND(" M",${month})-2))`;
export const numberOf = (month: string): string => `VALUE(MID(${month},FIND(" M",${month})+2,3))`;

/** The name of a month of the year, or empty text. `names` is the step "Month names". */
export const nameOf = (number: string, names: string): string =>
  `TRIM(MID(SUBSTITUTE(${names},",",REPT(" ",LEN(${names}))),${number}*LEN(${names})+1,LEN(${names})))`;

function yearLength(): string {
  const items = (list: string): string => `LEN(${list})-LEN(SUBSTITUTE(SUBSTITUTE(${list},",",""),";",""))+1`;
  const [typed, names, seasons] = [setting('"Months in year"'), setting('"Month names"'), setting('"Seasons"')];
  return `IFERROR(IF(VALUE("0"&${typed})>0,VALUE(${typed}),IF(${names}<>"",${items(names)},IF(${seasons}<>"",${items(seasons)},12))),12)`;
}

export const LATEST_STEPS = [
  "Domain",
  "Months in year",
  "Month names",
  "Month at the foot",
  "Search Months from",
  "Last row of Months",
  "Last month",
] as const;
type Step = (typeof LATEST_STEPS)[number];

/** The calendar, and the latest month of the domain that is typed in a cell. */
export function latestSteps(step: (name: Step) => string, typedDomain: string): Record<Step, string> {
  const [domain, foot, length] = [step("Domain"), step("Month at the foot"), lengthOf(months)];
  const nearFoot = `MAX(1,${length}-ROWS(${DOMAINS.excelName}[Domain])+1)`;
  const tail = stretch(months, nearFoot, length);
  const successors = [`"Y"&${yearOf(foot)}&" M"&(${numberOf(foot)}+1)`, `"Y"&(${yearOf(foot)}+1)&" M1"`];
  const isLatest = successors.map((month) => `ISNA(MATCH(${month},${months("Month")},0))`);
  const isAtFoot = `SUMPRODUCT(${isOwn(tail, domain)}*(${tail.column("Month")}=${foot})*(${tail.column("Close")}<>""))>0`;

  const searched = stretch(months, step("Search Months from"), length);
  const [month, own] = [searched.column("Month"), isOwn(searched, domain)];
  // What is appended gives a blank row a rank of 0, where it would give an error.
  const gap = `FIND(" M",${month}&"Y M")`;
  const rank = `(VALUE("0"&MID(${month},2,${gap}-2))*1000+VALUE("0"&MID(${month},${gap}+2,3)))`;
  const latest = lastRow(searched, `${own}*(${month}<>"")*(${rank}=SUMPRODUCT(MAX(${own}*${rank})))`);
  const names = `TRIM(SUBSTITUTE(${setting('"Month names"')}&"",";",","))`;
  return {
    Domain: `IF(TRIM(${typedDomain})="",INDEX(${DOMAINS.excelName}[Domain],1)&"",TRIM(${typedDomain}))`,
    "Months in year": yearLength(),
    "Month names": `IFERROR(","&SUBSTITUTE(SUBSTITUTE(${names},", ",",")," ,",",")&",",",,")`,
    "Month at the foot": `${cellAt(months, "Month", length)}&""`,
    "Search Months from": `IFERROR(IF(AND(${isLatest.join(",")},${isAtFoot}),${nearFoot},1),1)`,
    // Past a month that is not like Y1 M10, it is the last closed row.
    "Last row of Months": `IFERROR(${latest},${lastRow(searched, `${own}*(${searched.column("Close")}<>"")`)})`,
    "Last month": `IF(${step("Last row of Months")}=0,"",${cellAt(months, "Month", step("Last row of Months"))})`,
  };
}
