import { showMonth } from "../../core/calendar";
import { TOTAL_NAMES } from "../../ledger/budget/summary";
import { BLOCKS, type DomainPage, type PageLine } from "../../ledger/campaign/domain-page";
import { MONEY_SECTIONS, SECTION_TITLES } from "../../ledger/campaign/lines";
import { firstOf, formula, type Native, rangeOf, Slot, UNREAD } from "../../ledger/page/slots";
import { DOMAINS, isOutside } from "../../ledger/tables/domains";
import { COLORS } from "../sheets/look";
import type { Style } from "../sheets/workbook";
import type { Checks } from "./checks-sheet";
import type { PlannedRow, SheetPlan } from "./plan";

/** The sheet is known by this note, whatever it is called. */
export const DOMAIN_NOTE =
  "The open month, with no need of an add-in. Reeve keeps this page, so type on the other sheets.";

/** What the status says while there is no doubt. */
export const SOUND = {
  live: "Up to date. Change a head count on the other sheets, and this page follows.",
  stored: "Up to date. This month's figures are stored, so only Reeve can work them out again.",
};

const QUIET: Style = { color: COLORS.quiet, align: "left" };
const RIGHT: Style = { align: "right" };

export const DOMAIN_COLUMNS = [
  { width: 31 },
  { width: 16, style: QUIET },
  { width: 29, style: QUIET },
  ...[12, 12, 15].map((width) => ({ width, style: RIGHT })),
];

const GAP: PlannedRow = { cells: [] };

/** Excel allows a function 255 arguments, and a formula 8,192 characters. */
const MOST_IN_ONE_TEST = 60;

const inLots = <T>(items: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(items.length / MOST_IN_ONE_TEST) }, (_, at) =>
    items.slice(at * MOST_IN_ONE_TEST, (at + 1) * MOST_IN_ONE_TEST),
  );

/** The first reason that a page has to doubt the inputs that it reads itself. It depends on no gated cell. */
const ownDoubtOf = (page: DomainPage): Slot =>
  page.once(ownDoubtOf, () => {
    const unread = [...page.readings].flatMap(([table, cells]) =>
      inLots(cells).map((lot): [Native, Native] => [
        `ISNUMBER(FIND(${UNREAD},TEXTJOIN("",TRUE,${lot})))`,
        `"${table} has a word or number that this sheet cannot use. Correct it, or open the workbook with Reeve."`,
      ]),
    );
    const others = [...new Set(page.checks.map(([, reason]) => reason))].flatMap((reason) =>
      inLots([...new Set(page.checks.flatMap(([test, each]) => (each === reason ? test : [])))]).map(
        (lot): [Native, Native] => [`OR(${lot})`, reason],
      ),
    );
    return [...unread, ...others].reduce(
      (before, [test, reason]) =>
        page.working("Check", { native: `IF(${before}<>"",${before},IF(IFERROR(${test},TRUE),${reason},""))` }),
      page.working("Check", ""),
    );
  });

const nameOf = (page: DomainPage): Slot => page.once(nameOf, () => page.working("Name", page.domain.name));

/** Sets the one cell that gates a page's sums. It reads its payers' own doubts, not their gates, as payments may go round. */
export function gate(page: DomainPage, payers: readonly DomainPage[], checks: Checks): void {
  const shared = page.working("Other inputs", { native: checks.doubtOf(page.working("Inputs", checks.stamp)) });
  const waits = payers.map(
    (payer) =>
      [`${ownDoubtOf(payer)}<>""`, `"It waits on "&${nameOf(payer)}&", whose sheet says what is wrong."`] as const,
  );
  const own = [shared, ownDoubtOf(page)].map((doubt) => [`${doubt}<>""`, doubt] as const);
  page.doubt.content = {
    native: `IFERROR(${firstOf([...own, ...waits], '""')},"A sheet that this one needs is gone. Open the workbook with Reeve.")`,
  };
}

function lineRows({ name, amount, workings, note, isStored }: PageLine): PlannedRow[] {
  const [only] = workings.length === 1 ? workings : [];
  const isSaid = name.toLowerCase().startsWith(only?.note ?? "");
  const how = [!isSaid && only?.note, note, isStored && "stored"].filter(Boolean).join(", ");
  const parts = only ? [] : workings;
  return [
    { cells: [name, how, undefined, only?.quantity, only?.rate, amount] },
    ...parts.map((part): PlannedRow => ({ cells: ["", part.note, undefined, part.quantity, part.rate], look: "part" })),
  ];
}

function budgetRows(page: DomainPage, closing: Slot): PlannedRow[] {
  const { budget, domain, totals, opening, net } = page;
  const sum = (label: string, slot: Slot, look: PlannedRow["look"]): PlannedRow => ({
    cells: [label, "", "", "", "", slot],
    look,
  });
  const sections = MONEY_SECTIONS.flatMap((section): PlannedRow[] => {
    const lines = page.lines.filter((line) => line.section === section);
    if (lines.length === 0) return (page.labels.set(totals[section], TOTAL_NAMES[section]), []);
    totals[section].content = { native: page.gated(`ROUND(SUM(${rangeOf(lines.map(({ amount }) => amount))}),2)`) };
    return [
      { cells: [SECTION_TITLES[section] ?? section], look: "section" },
      ...lines.flatMap(lineRows),
      sum(TOTAL_NAMES[section], totals[section], "sum"),
      ...(section === "Dues" && net ? [sum("Net income", net, "part")] : []),
    ];
  });
  const change = page.shown(`ROUND(${Object.values(totals).join("+")},2)`);
  closing.content = { native: `IF(${page.doubt}="",ROUND(${opening}+${change},2),"See the status")` };
  return [
    {
      cells: [showMonth(budget.campaign.calendar, budget.month), "", "", "Quantity", "Rate", domain.coin],
      look: "header",
    },
    ...sections,
    sum("Change in treasury", change, "total"),
    sum("Opening treasury", page.shown(opening), undefined),
    sum("Closing treasury", closing, "total"),
  ];
}

function blockRows({ blocks }: DomainPage): PlannedRow[] {
  return BLOCKS.flatMap((name): PlannedRow[] => {
    const { header = [], rows = [], total } = blocks[name] ?? {};
    if (rows.length === 0) return [];
    return [
      GAP,
      { cells: header, look: "header" },
      ...rows.map((cells) => ({ cells })),
      ...(total ? [{ cells: total, look: "total" } as const] : []),
    ];
  });
}

/** Two to a row, down the left and then the right. */
function rateRows({ rates }: DomainPage): PlannedRow[] {
  const { slots } = rates;
  const length = Math.ceil(slots.length / 2);
  const rows = slots.slice(0, length).map((left, at): PlannedRow => {
    const right = slots[length + at];
    const figure = (slot: Slot | undefined): Style => ({
      color: "#000000",
      align: "center",
      ...(slot?.format !== "share" && { numberFormat: "General" }),
    });
    return { cells: [...left, ...(right ?? [])], look: "part", styles: { 1: figure(left[1]), 3: figure(right?.[1]) } };
  });
  return length > 0 ? [GAP, { cells: ["Rates", "as House rules leaves them"], look: "header" }, ...rows] : [];
}

function factRows(page: DomainPage): PlannedRow[] {
  const { budget, domain, heads } = page;
  const { Liege } = domain.facts;
  const liege =
    Liege === undefined ? "none" : isOutside(Liege) ? "not kept here" : budget.campaign.domainNamed(Liege)?.name;
  const words = [
    ["Ruler", page.label(domain.facts.raw, "Ruler")],
    ["Liege", liege],
    ["Rulebook", domain.book.title],
  ] as const;
  const band = domain.book.band?.(budget.confidence, budget.rules);
  const figures = Object.entries({ People: heads.people, Troops: heads.troops, Confidence: band }).filter(
    ([, figure]) => figure,
  );
  return words.map(([label, word], at) => ({
    cells: [label, word, undefined, undefined, ...(figures[at] ?? [])],
    styles: { 0: { bold: true }, 1: { color: "#000000" }, 4: { bold: true } },
  }));
}

export interface DomainSheet {
  readonly page: DomainPage;
  readonly plan: SheetPlan;
  readonly closing: Slot;
}

export function domainSheet(page: DomainPage, sheet: string): DomainSheet {
  const { domain, doubt, binder, isLive, labels } = page;
  const closing = new Slot("", "money");
  const rows: PlannedRow[] = [
    { cells: [domain.name], look: "title" },
    { cells: [DOMAIN_NOTE], look: "help" },
    { cells: [formula(`IF(${doubt}="","${isLive ? SOUND.live : SOUND.stored}",${doubt})`)], look: "status" },
    ...[GAP, ...factRows(page), GAP],
    ...[...budgetRows(page, closing), ...blockRows(page), ...rateRows(page)],
  ];
  const nowCalled = formula(`${binder.inputs.address(domain.facts.raw, DOMAINS.key)}&""`);
  return {
    page,
    closing,
    plan: { sheet, madeFor: domain.name, nowCalled, doubt, rows, workings: labels, columns: DOMAIN_COLUMNS },
  };
}
