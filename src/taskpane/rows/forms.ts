import { writeMonth } from "../../core/calendar";
import type { Campaign } from "../../ledger/campaign/campaign";
import type { Cells } from "../../ledger/tables/changes";
import { HOLDINGS } from "../../ledger/campaign/holdings";
import { EVENTS, OVERRIDES, PAYMENTS } from "../../ledger/tables/dated";
import { DOMAINS } from "../../ledger/tables/domains";
import { FORCES } from "../../ledger/tables/forces";
import { HEXES, SETTLEMENTS } from "../../ledger/tables/land";
import { PROJECTS } from "../../ledger/tables/projects";
import type { TableSpec } from "../../ledger/tables/spec";
import type { Rulebook } from "../../ledger/campaign/rulebook";
import { columnsUnder } from "../../ledger/campaign/schema";
import { LOANS } from "../../ledger/tables/loans";

/** Which of a table's columns a form asks for. Those of another book are left out, and the rest go under "More". */
export interface RowForm {
  /** The heading of the empty form. */
  readonly title: string;
  readonly spec: TableSpec;
  /** Asked first, after the name, unless the book says otherwise. */
  readonly main: readonly string[];
  /** Optional in the table, but the whole point of this form. */
  readonly required?: readonly string[];
  /** The column that names a new row whose name is left blank. */
  readonly namedAfter?: string;
  /** The name that a new row starts with. */
  readonly usualName?: string;
  readonly omit?: readonly string[];
  initial?(campaign: Campaign): Cells;
}

const openMonth = ({ calendar, month }: Campaign): string => writeMonth(calendar, month);
const thisMonth = (campaign: Campaign): Cells => ({ Month: openMonth(campaign) });
const fromNow = (campaign: Campaign): Cells => ({ From: openMonth(campaign) });

export const ROW_FORMS = {
  domain: {
    title: "Add a domain",
    spec: DOMAINS,
    main: ["Ruler", "Title", "Liege", "Tax level", "Military priority", "At war", "Leadership"],
  },
  hex: { title: "Add land", spec: HEXES, main: ["Count", "Category", "Level", "Terrain", "Features", "People"] },
  settlement: { title: "Add a settlement", spec: SETTLEMENTS, main: ["Level", "People", "Fishers", "Hex"] },
  holding: { title: "Add a holding", spec: HOLDINGS, main: [], omit: ["Kind"], initial: fromNow },
  troops: {
    title: "Add troops already in service",
    spec: FORCES,
    main: ["Troops", "Number", "Native"],
    required: ["Troops"],
    namedAfter: "Troops",
    omit: ["Staff", "Skill", "Intelligence", "Wisdom", "Charisma", "Class"],
    initial: fromNow,
  },
  staff: {
    title: "Hire staff",
    spec: FORCES,
    main: ["Staff", "Number", "Level", "Pay"],
    namedAfter: "Staff",
    omit: ["Troops", "Race", "Native", "Lent"],
    initial: fromNow,
  },
  project: {
    title: "Start a project",
    spec: PROJECTS,
    main: ["Cost", "Paid", "Monthly payment", "Days", "Upkeep"],
    initial: fromNow,
  },
  loan: {
    title: "Borrow",
    spec: LOANS,
    main: ["Principal", "Lender", "Interest", "Instalment", "Repay in"],
    initial: (campaign) => ({ ...thisMonth(campaign), Loan: "Loan" }),
  },
  event: {
    title: "Add an event",
    spec: EVENTS,
    main: ["Affects", "Change", "Cost", "Confidence", "Until"],
    namedAfter: "Kind",
    omit: ["Visitor", "Days"],
    initial: thisMonth,
  },
  visitor: {
    title: "Add a visitor",
    spec: EVENTS,
    main: ["Visitor", "Cost"],
    required: ["Visitor"],
    omit: ["Kind", "Affects", "Change", "Loss", "Until", "Trait", "Trait change"],
    usualName: "Visit",
    initial: thisMonth,
  },
  payment: {
    title: "Add a sum",
    spec: PAYMENTS,
    main: ["Kind", "Amount", "To", "Until"],
    initial: (campaign) => ({ ...thisMonth(campaign), Kind: "cost" }),
  },
  override: {
    title: "Override a line",
    spec: OVERRIDES,
    main: ["Amount", "Unpaid", "Reason"],
    omit: ["Override", "Month"],
    initial: thisMonth,
  },
} satisfies Record<string, RowForm>;

export type RowFormId = keyof typeof ROW_FORMS;

export const formUnder = (book: Rulebook, id: RowFormId): RowForm => ({
  ...ROW_FORMS[id],
  main: book.forms?.[id] ?? ROW_FORMS[id].main,
});

/** Whether a book has the columns that a form is about. */
export function hasForm(book: Rulebook, id: RowFormId): boolean {
  const { spec, required = [] } = formUnder(book, id);
  return spec === FORCES ? "isTroop" in book : required.every((header) => header in columnsUnder(book, spec));
}
