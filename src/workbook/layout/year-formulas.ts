import { SECRET, SUNDRIES } from "../../ledger/campaign/lines";
import { DOMAINS } from "../../ledger/tables/domains";
import { below, fromZero, is, type Part, times, Workings } from "./formula-parts";
import {
  cellAt,
  type Columns,
  expectedEnd,
  firstRow,
  journal,
  lastRow,
  LATEST_STEPS,
  latestSteps,
  lengthOf,
  months,
  nameOf,
  setting,
  type Stretch,
  stretch,
  yearOf,
} from "./history-formulas";

// A set of names is one text, each name between ‹ and ›, since FIND knows no wildcard and UNIQUE is not everywhere.
// A line's key is ‹Section|label›. Every spill has a fixed size, which LibreOffice needs.

export const CHOOSERS_AT = { row: 2, column: 1 };
export const SUMMARY_AT = { row: 7, column: 0 };
export const LINES_AT = { row: 18, column: 0 };
export const WORKINGS_AT = { row: 3, column: 29 };
const EMPTY_COLUMN = 28;
const CHART_AT = { row: 3, column: 32 };
const LISTS_AT = { row: 3, column: 36 };
const COINS_AT = { row: 20, column: 32 };
const KEYS_AT = { row: 65, column: 29 };
const SLOTS_AT = { row: 50, column: 31 };

/** In a longer year the last column takes all the months that are left. */
export const MONTH_COLUMNS = 13;
export const MOST_LINES = 50;
export const YEARS_OFFERED = 40;
const DEEPEST_VASSAL = 8;
/** A month whose lines are scattered over more rows of the Journal than this is shown by its totals alone. */
const WIDEST_SCATTER = 1_500;
/** So many of the latest lines are listed first, which keeps a large realm's repeats out of the list of keys. */
const FIRST_LINES = 300;

const SECTIONS = {
  Income: "Income",
  Vassals: "From vassals",
  Receipts: "Other receipts",
  Dues: "Dues",
  Costs: "Costs",
};
const SECTION_NAMES = Object.keys(SECTIONS);
const NO_KEY = "‹›";

const OTHER_COINS = 4;

const tier = (depth: number): `Realm to tier ${number}` => `Realm to tier ${depth}`;

const workings = new Workings(WORKINGS_AT, [
  ...LATEST_STEPS,
  ...(["Year", "With vassals", "Coin", "First row of the two years", "Their rows", "Their last row"] as const),
  ...times(DEEPEST_VASSAL + 1, tier),
  ...(["Realm", "First keys", "Coins with no rate", "Is it unknown"] as const),
]);
const { step } = workings;

/** A column for each month of the year, and then for each of the year before. */
const slots = new Workings(SLOTS_AT, [
  "Month",
  "Months",
  "Its first row of Months",
  "Its last",
  "The realm's first",
  "The realm's last",
  "Where their lines should end",
  "And start",
  "Are they there",
  "Its first Journal row",
  "Its last Journal row",
  "Keys so far",
  "Opening treasury",
  "Closing treasury",
]);
type SlotStep = Parameters<typeof slots.step>[0];

const SLOTS = 2 * MONTH_COLUMNS;
const keysOf = (count: number): string => `${below(KEYS_AT, 0)}:${below(KEYS_AT, count - 1)}`;
/** Each slot's sums stand under it, beside their keys. The change in the treasury stands just above them. */
const sumAt = (key: number, slot: number): string => below({ ...KEYS_AT, column: SLOTS_AT.column }, key, slot);

const wrapped = (names: string): string => `"‹"&UPPER(TRIM(${names}))&"›"`;
const isAmong = (names: string, set: string): string => `ISNUMBER(FIND(${wrapped(names)},${set}))`;

/** What each row's coin is worth in the chosen domain's. */
function inOurCoin({ column }: Stretch): string {
  const [coins, worths] = [0, 1].map((at) => `${below(COINS_AT, 1, at)}:${below(COINS_AT, OTHER_COINS + 1, at)}`);
  return `SUMIF(${coins},${column("Coin")},${worths})`;
}

const isRealms = ({ column }: Stretch): string => isAmong(column("Domain"), step("Realm"));
const isOf = ({ column }: Stretch, monthSet: string): string =>
  `ISNUMBER(FIND("‹"&${column("Month")}&"›",${monthSet}))`;

/** A payment to or from another domain of the realm is in both their books, and so is left out of both. */
const counts = (lines: Stretch, monthSet: string): string =>
  `${isOf(lines, monthSet)}*${isRealms(lines)}*(1-${isAmong(lines.column("Other party"), step("Realm"))})`;

const keyOf = ({ column }: Stretch): string =>
  `"‹"&${column("Section")}&"|"&IF(${column("Shown as")}="",${column("Line")},${column("Shown as")})&"›"`;

/** The keys so far, and those of some lines that are not among them. */
const withKeys = (soFar: string, lines: Stretch, monthSet: string): string =>
  `IFERROR(${soFar}&TEXTJOIN("",TRUE,IF(${counts(lines, monthSet)}*(${lines.column("Coin")}<>"")*ISERROR(FIND(${keyOf(lines)},${soFar}))>0,${keyOf(lines)},"")),${soFar})`;

/** The chosen domain's coin, then each other that its vassals count in, with what the Campaign table makes it worth. */
function coins(): Part {
  const [ours, rate] = [step("Coin"), (name: string): string => `VALUE(${setting(name)})`];
  const column = twoYears.column("Coin");
  const others = times(OTHER_COINS, (number) => {
    const [coin, above] = [below(COINS_AT, number + 1), below(COINS_AT, number)];
    const isNew = [`(${column}<>"")`, ...times(number, (earlier) => `(${column}<>${below(COINS_AT, earlier)})`)];
    const row = lastRow(twoYears, [isRealms(twoYears), ...isNew].join("*"));
    const found = below(COINS_AT, number + 1, 2);
    return [
      `IF(${found}=0,"",${cellAt(months, "Coin", found)})`,
      `IF(${coin}="",0,IFERROR(${rate(`${ours}&" per "&${coin}`)},IFERROR(1/${rate(`${coin}&" per "&${ours}`)},0)))`,
      `IF(OR(${step("With vassals")}=0,${above}=""),0,${row})`,
    ].map(is);
  });
  return { ...COINS_AT, cells: [["Coin", "Worth", "Row"], [is(ours), 1], ...others] };
}

function realmTo(depth: number): string {
  const above = depth === 1 ? wrapped(step("Domain")) : step(tier(depth - 1));
  const [names, lieges] = ["Domain", "Liege"].map((header) => `${DOMAINS.excelName}[${header}]`) as [string, string];
  const isNew = `${step("With vassals")}*${isAmong(lieges, above)}*(1-${isAmong(names, above)})>0`;
  return `${above}&IFERROR(TEXTJOIN("",TRUE,IF(${isNew},${wrapped(names)},"")),"")`;
}

const across = (name: SlotStep, from = 1, to = MONTH_COLUMNS): string =>
  `${slots.step(name, from)}:${slots.step(name, to)}`;

const twoYears = stretch(months, step("First row of the two years"), step("Their last row"));
const IS_TOO_DEEP = `${step(tier(DEEPEST_VASSAL + 1))}<>${step("Realm")}`;

function workingsPart(): Part {
  const [domain, typedYear, typedScope] = times(3, (row) => below(CHOOSERS_AT, row - 1)) as [string, string, string];
  const [year, first, count] = [step("Year"), step("First row of the two years"), step("Their rows")];
  const patterns = [`"Y"&(${year}-1)&" M*"`, `"Y"&${year}&" M*"`];
  const countIn = (range: string): string => patterns.map((pattern) => `COUNTIF(${range},${pattern})`).join("+");
  const firsts = patterns.map((pattern) => `IFERROR(MATCH(${pattern},${months("Month")},0),${lengthOf(months)})`);
  const latest = `MAX(${across("Its first Journal row")})`;
  const latestLines = stretch(journal, latest, `MIN(${latest}+${FIRST_LINES},MAX(${across("Its last Journal row")}))`);
  return workings.part({
    ...latestSteps(step, domain),
    Year: `IFERROR(IF(TRIM(${typedYear})="",${yearOf(step("Last month"))},VALUE(TRIM(SUBSTITUTE(SUBSTITUTE(UPPER(${typedYear}),"YEAR",""),"Y","")))),-1)`,
    "With vassals": `IF(OR(LEFT(TRIM(UPPER(${typedScope})),1)="Y",TRIM(UPPER(${typedScope}))="TRUE"),1,0)`,
    Coin: `IF(${step("Last row of Months")}=0,"",${cellAt(months, "Coin", step("Last row of Months"))}&"")`,
    "First row of the two years": `MIN(${firsts.join(",")})`,
    "Their rows": countIn(months("Month")),
    "Their last row": `IF(${countIn(stretch(months, first, `${first}+MAX(1,${count})-1`).column("Month"))}=${count},${first}+MAX(1,${count})-1,${lengthOf(months)})`,
    ...Object.fromEntries(times(DEEPEST_VASSAL + 1, (depth) => [tier(depth), realmTo(depth)])),
    Realm: step(tier(DEEPEST_VASSAL)),
    "First keys": `IF(MAX(${across("Its last Journal row")})=0,"",${withKeys('""', latestLines, `CONCAT(${across("Months")})`)})`,
    "Coins with no rate": `SUMPRODUCT(${isRealms(twoYears)}*(${twoYears.column("Close")}<>"")*(${inOurCoin(twoYears)}=0))`,
    // Every figure reads this, which also makes Univer work out the sums' spills first.
    "Is it unknown": `OR(${step("Coins with no rate")}>0,${IS_TOO_DEEP},COUNT(${sumAt(0, 1)}:${sumAt(0, SLOTS)})<${SLOTS})`,
  });
}

function slotFormulas(slot: number): { steps: Record<SlotStep, string>; change: string; sums: string } {
  const at = (name: SlotStep): string => slots.step(name, slot);
  const number = ((slot - 1) % MONTH_COLUMNS) + 1;
  const year = slot > MONTH_COLUMNS ? `(${step("Year")}-1)` : step("Year");
  const [month, monthSet, first] = [at("Month"), at("Months"), at("Its first row of Months")];
  const isLast = number === MONTH_COLUMNS;
  const later = `(${fromZero(100 - MONTH_COLUMNS, EMPTY_COLUMN)}+${MONTH_COLUMNS + 1})`;
  const rest = `&TEXTJOIN("",TRUE,IF(${later}<=${step("Months in year")},"‹Y"&${year}&" M"&${later}&"›",""))`;

  /** The last row of a month that is in one piece, or else the last row in which it may be. */
  function endOf(table: Columns, from: string, searched: string, otherwise: string): string {
    const count = `COUNTIF(${searched},${month})`;
    const isOnePiece = `COUNTIF(${stretch(table, from, `${from}+${count}-1`).column("Month")},${month})=${count}`;
    return `IF(${isLast ? `AND(${step("Months in year")}<=${number},${isOnePiece})` : isOnePiece},${from}+${count}-1,${otherwise})`;
  }
  const ofMonth = stretch(months, first, at("Its last"));
  const isWanted = `${isRealms(ofMonth)}*${isOf(ofMonth, monthSet)}`;
  const [realmsFirst, realmsLast] = [at("The realm's first"), at("The realm's last")];
  const [start, end, areThere] = [at("And start"), at("Where their lines should end"), at("Are they there")];
  const rows = stretch(months, realmsFirst, realmsLast);
  const [from, to] = [at("Its first Journal row"), at("Its last Journal row")];
  const lines = stretch(journal, from, to);
  const isBetween = [
    [start, realmsFirst],
    [end, realmsLast],
  ].map(([line = "", row = ""]) => `EXACT(${cellAt(journal, "Domain", line)},${cellAt(months, "Domain", row)})`);
  // A summary of a month before the ledger opened has no line count, and is no part of the account.
  const total = (header: string, of: string): string =>
    `IF(${start}="","",ROUND(SUMPRODUCT(${isRealms(rows)}*(${rows.column("Month")}=${of})*${inOurCoin(rows)}*${rows.column(header)}),2))`;
  const amounts = `IFERROR(${counts(lines, monthSet)}*${inOurCoin(lines)}*${lines.column("Amount")},0)`;
  const keys = keysOf(SECTION_NAMES.length + MOST_LINES);
  const keysBefore = slot === 1 ? step("First keys") : slots.step("Keys so far", slot - 1);
  return {
    steps: {
      Month: `"Y"&${year}&" M${number}"`,
      Months: `"‹"&${month}&"›"${isLast ? rest : ""}`,
      "Its first row of Months": `IFERROR(MATCH(${month},${twoYears.column("Month")},0)+${step("First row of the two years")}-1,0)`,
      "Its last": `IF(${first}=0,0,${endOf(months, first, twoYears.column("Month"), step("Their last row"))})`,
      "The realm's first": `IF(${first}=0,0,${firstRow(ofMonth, isWanted)})`,
      "The realm's last": `IF(${realmsFirst}=0,0,${lastRow(ofMonth, isWanted)})`,
      "Where their lines should end": `IF(${realmsFirst}=0,"",IF(${cellAt(months, "Close", realmsFirst)}="","",${expectedEnd(realmsLast)}))`,
      "And start": `IF(${end}="","",${end}-SUM(${rows.column("Lines")})+1)`,
      "Are they there": `IF(N(${start})<1,FALSE,IFERROR(AND(SUMPRODUCT(1-${isOf(stretch(journal, start, end), monthSet)})=0,${isBetween.join(",")}),FALSE))`,
      "Its first Journal row": `IF(${areThere}=TRUE,${start},IF(${start}="",0,IF(${cellAt(months, "History", realmsFirst)}="moved",0,IFERROR(MATCH(${month},${journal("Month")},0),0))))`,
      "Its last Journal row": `IF(${from}=0,0,IF(${areThere}=TRUE,${end},${endOf(journal, from, journal("Month"), `IF(${lengthOf(journal)}-${from}<${WIDEST_SCATTER},${lengthOf(journal)},0)`)}))`,
      "Keys so far": `IF(${to}=0,${keysBefore},${withKeys(keysBefore, lines, monthSet)})`,
      "Opening treasury": total("Opening", month),
      "Closing treasury": total("Treasury", isLast ? cellAt(months, "Month", realmsLast) : month),
    },
    change: `IF(${start}="","",ROUND(${at("Closing treasury")}-${at("Opening treasury")},2))`,
    sums: `(${keys}<>"")*IF(${to}=0,0,ROUND(MMULT(1*ISNUMBER(FIND(${keys},TRANSPOSE(${keyOf(lines)}))),${amounts}),2))`,
  };
}

/** The sections' keys, which fit every line of theirs, and then each line's in the order of the sections. */
function keys(): Part {
  const lines = times(MOST_LINES, (number) => {
    const at = SECTION_NAMES.length + number - 1;
    const left = number === 1 ? slots.step("Keys so far", SLOTS) : below(KEYS_AT, at - 1, 1);
    const start = SECTION_NAMES.reduceRight(
      (later, section) => `IFERROR(FIND("‹${section}|",${left}),${later})`,
      "NA()",
    );
    return [
      is(`IFERROR(MID(${left},${start},FIND("›",${left},${start})-${start}+1),"${NO_KEY}")`),
      is(`SUBSTITUTE(${left},${below(KEYS_AT, at)},"")`),
    ];
  });
  return { ...KEYS_AT, cells: [...SECTION_NAMES.map((section) => [`‹${section}|`, null]), ...lines] };
}

const YEARS = [1, MONTH_COLUMNS + 1];

/** Some rows of the slots' sums, for the year that starts at a slot. Row -1 is the change in the treasury. */
const sums = (from: number, to: number, slot = 1): string =>
  `${sumAt(from, slot)}:${sumAt(to, slot + MONTH_COLUMNS - 1)}`;

const playedIn = (slot: number): string => `COUNT(${sums(-1, -1, slot)})`;
const IS_UNKNOWN = step("Is it unknown");

/** A row of the account: its label, the year's figure, the year before's, and the months'. */
function accountRow(label: string | null, ofYear: (slot: number) => string, ofMonths: string): Part["cells"][number] {
  return [
    null,
    label,
    ...YEARS.map((slot) => is(`IF(OR(${IS_UNKNOWN},${playedIn(slot)}=0),"",${ofYear(slot)})`)),
    is(`IF(${IS_UNKNOWN}+(${sums(-1, -1)}="")>0,"",${ofMonths})`),
  ];
}

function headers(first: string | null, second: string): Part["cells"][number] {
  const years = ["", "-1"].map((less) => is(`IF(${step("Year")}<0,"","Year "&(${step("Year")}${less}))`));
  return [first, second, ...years, ...times(MONTH_COLUMNS, (number) => is(below(CHART_AT, number)))];
}

function summary(): Part {
  const ofYear = (name: SlotStep, slot: number): string => across(name, slot, slot + MONTH_COLUMNS - 1);
  const opening = (slot: number): string =>
    `INDEX(${ofYear("Opening treasury", slot)},MATCH(1,INDEX(1*ISNUMBER(${ofYear("Opening treasury", slot)}),0),0))`;
  const sections = Object.values(SECTIONS).map((label, at) =>
    accountRow(label, (slot) => `ROUND(SUM(${sums(at, at, slot)}),2)`, sums(at, at)),
  );
  const last = SECTION_NAMES.length - 1;
  const unlisted = `ROUND(${sums(-1, -1)}-(${SECTION_NAMES.map((_, at) => sums(at, at)).join("+")}),2)`;
  const closing = (slot: number): string =>
    `SUMPRODUCT(1*(COLUMN(${ofYear("Closing treasury", slot)})=SUMPRODUCT(MAX(ISNUMBER(${ofYear("Closing treasury", slot)})*COLUMN(${ofYear("Closing treasury", slot)})))),${ofYear("Closing treasury", slot)})`;
  return {
    ...SUMMARY_AT,
    cells: [
      headers(null, "Account"),
      accountRow("Opening treasury", opening, ofYear("Opening treasury", 1)),
      ...sections,
      accountRow("Not itemised", (slot) => `ROUND(SUM(${sums(-1, -1, slot)})-SUM(${sums(0, last, slot)}),2)`, unlisted),
      accountRow("Result", (slot) => `ROUND(SUM(${sums(-1, -1, slot)}),2)`, sums(-1, -1)),
      accountRow("Closing treasury", closing, ofYear("Closing treasury", 1)),
    ],
  };
}

function lines(): Part[] {
  const [first, last] = [SECTION_NAMES.length, SECTION_NAMES.length + MOST_LINES - 1];
  const listed = (up: number): string => `${below(KEYS_AT, first - up)}:${below(KEYS_AT, last - up)}`;
  const [key, bar] = [listed(0), `FIND("|",${listed(0)}&"|")`];
  const isUnused = `${IS_UNKNOWN}+(${key}="${NO_KEY}")>0`;
  const isSameSection = `(LEFT(${listed(1)},${bar})=LEFT(${key},${bar}))*(RIGHT(${listed(1)},1)="›")`;
  const ones = `{${times(MONTH_COLUMNS, () => 1).join(";")}}`;
  const row = [
    `IF((${isUnused})+${isSameSection}>0,"",MID(${key},2,${bar}-2))`,
    `IF(${isUnused},"",SUBSTITUTE(MID(SUBSTITUTE(${key},"|${SECRET}›","|${SUNDRIES}"),${bar}+1,999),"›",""))`,
    ...YEARS.map(
      (slot) => `IF((${isUnused})+(${playedIn(slot)}=0)>0,"",ROUND(MMULT(${sums(first, last, slot)},${ones}),2))`,
    ),
    `IF((${isUnused})+(${sums(first, last)}=0)>0,"",${sums(first, last)})`,
  ];
  const isOver = `AND(NOT(${IS_UNKNOWN}),${below(KEYS_AT, last, 1)}<>"")`;
  const restOf = (range: (from: number, to: number) => string): string =>
    `IF(${isOver},ROUND(SUM(${range(0, first - 1)})-SUM(${range(first, last)}),2),"")`;
  const rest = [
    `IF(${isOver},"Other lines","")`,
    ...YEARS.map((slot) => restOf((from, to) => sums(from, to, slot))),
    ...times(
      MONTH_COLUMNS,
      (slot) => `IF(${sumAt(-1, slot)}="","",${restOf((from, to) => `${sumAt(from, slot)}:${sumAt(to, slot)}`)})`,
    ),
  ];
  return [
    { ...LINES_AT, cells: [headers("Section", "Line"), row.map(is)] },
    { row: LINES_AT.row + MOST_LINES + 1, column: LINES_AT.column + 1, cells: [rest.map(is)] },
  ];
}

function heading(): Part {
  const [domain, year] = [step("Domain"), step("Year")];
  const whose = `${domain}&IF(LEN(${step("Realm")})>LEN(${domain})+2," and its vassals","")`;
  const none = `IF(${step("Last month")}="",": no month is closed yet",": no record of that year")`;
  const firsts = across("Its first Journal row", 1, SLOTS);
  const notes: [string, string][] = [
    [
      `${step("Coins with no rate")}>0`,
      "A vassal counts in another coin. Set the rate between the two on the Campaign sheet.",
    ],
    [IS_TOO_DEEP, `This realm has more than ${DEEPEST_VASSAL} tiers of vassals. Choose a lower liege.`],
    [IS_UNKNOWN, "A cell of the Journal or Months cannot be read. Have the GM check the history."],
    [
      `SUMPRODUCT((${firsts}>0)*(${across("Its last Journal row", 1, SLOTS)}=0))>0`,
      "The Journal is out of order, so some months are not itemised. Sort it by Month.",
    ],
    [
      `IF(${step("With vassals")}*MAX(${firsts})=0,FALSE,${cellAt(journal, "Line rule", `SMALL(${firsts},COUNTIF(${firsts},0)+1)`)}="")`,
      "Months closed by Reeve 1.0 show payments within the realm on both sides. The result is the same.",
    ],
    [
      `${step("With vassals")}=1`,
      "Payments within the realm cancel. Other coins count at the rates on the Campaign sheet.",
    ],
  ];
  return {
    row: SUMMARY_AT.row - 1,
    column: 0,
    cells: [
      [
        is(`${whose}&IF(${playedIn(1)}=0,${none},", year "&${year}&IF(${step("Coin")}="","",", in "&${step("Coin")}))`),
        null,
        null,
        null,
        is(notes.reduceRight((later, [test, note]) => `IF(${test},"${note}",${later})`, '""')),
      ],
    ],
  };
}

function charted(): Part {
  const length = step("Months in year");
  const rows = times(MONTH_COLUMNS, (number) => {
    const name = nameOf(String(number), step("Month names"));
    const onward = number === MONTH_COLUMNS ? `&IF(${length}>${number}," on","")` : "";
    const figure = (from: number, to: number, sign: string): string =>
      `IF(OR(${IS_UNKNOWN},${sumAt(-1, number)}=""),"",${sign}SUM(${sumAt(from, number)}:${sumAt(to, number)}))`;
    return [
      `IF(AND(${number}>${length},${sumAt(-1, number)}=""),"",IF(${name}="","Month ${number}",${name})${onward})`,
      figure(0, 2, ""),
      figure(3, 4, "-"),
    ].map(is);
  });
  return { ...CHART_AT, cells: [["Month", "Money in", "Money out"], ...rows] };
}

/** What the drop-downs offer: the years, newest first, and whether to take in the vassals. */
function lists(): Part {
  const year = `(${yearOf(step("Last month"))}-${fromZero(YEARS_OFFERED, EMPTY_COLUMN)})`;
  const isKept = `${year}>=IFERROR(VALUE(${setting('"First year"')}&""),1)`;
  return {
    ...LISTS_AT,
    cells: [
      ["Years", "With vassals"],
      [is(`IFERROR(IF(${isKept},${year}&"",""),"")`), "no"],
      [null, "yes"],
    ],
  };
}

const ALL_SLOTS = times(SLOTS, slotFormulas);
const [LINES, OTHER_LINES] = lines() as [Part, Part];

export const YEAR_PARTS = {
  heading: heading(),
  summary: summary(),
  lines: LINES,
  otherLines: OTHER_LINES,
  workings: workingsPart(),
  charted: charted(),
  lists: lists(),
  coins: coins(),
  slots: slots.part(...ALL_SLOTS.map(({ steps }) => steps)),
  sums: {
    row: KEYS_AT.row - 1,
    column: SLOTS_AT.column,
    cells: [
      ["Change in treasury", ...ALL_SLOTS.map(({ change }) => is(change))],
      ["By key", ...ALL_SLOTS.map(({ sums: formula }) => is(formula))],
    ],
  },
  keys: keys(),
};
