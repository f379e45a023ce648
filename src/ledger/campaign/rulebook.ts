import { type Book, rulesDomains } from "../../core/books";
import type { Fields } from "../../core/fields";
import type { Cells, Change } from "../tables/changes";
import type { Draft } from "./draft";
import type { Cell } from "../../core/cell";
import type { Carried, Domain, DomainEvent, Facts, Force, Hex, Settlement } from "./campaign";
import type { DomainBudget, HandLaid, Measure, Reset } from "./domain-budget";
import type { Columns, TableSpec } from "../tables/spec";
import type { HoldingKind } from "./holding-kind";
import type { YearStep } from "./year-step";
import type { Problem, RowOf } from "../tables/rows";
import type { MONTHS } from "../tables/history";
import type { HouseRules } from "../../core/house-rules";
import type { Place } from "./people";
import type { Money } from "../../core/money";
import type { Stream } from "../tables/dated";
import type { Calendar } from "../../core/calendar";
import type { Factor } from "./lines";
import type { Action } from "./action";
import { type RuleTable, ruleTable } from "../../core/tables";
import { holds } from "../../core/figures";
import type { Effects } from "./effects";
import type { DomainPage } from "./domain-page";

/** A figure of a domain in words, under its label. */
export type InWords = Readonly<Record<string, string | number | undefined>>;

/** A label and its value, in a ledger that is laid out by hand. */
export type Pair = readonly [label: Cell | undefined, value: Cell | undefined];

/** Own lines and house rules that belong together, as a file holds them. */
export interface RuleSet {
  readonly name: string;
  /** What it does, and whose rules they are. */
  readonly about: string;
  readonly ownLines: readonly Cells[];
  readonly houseRules: readonly Cells[];
}

export type LineSwitches = RuleTable<string, { posted: string }>;

/** What setting up a campaign asks under one book. Answers are cells, by their question's label. */
export interface Setup {
  /** One line for a GM who is choosing a book. */
  readonly about: string;
  readonly hasLiege: boolean;
  /** Each kind of land to count, with the cells of its row of Hexes. */
  readonly land: Readonly<Record<string, Cells>>;
  /** Whether it asks how many farm each hex, for a book that has no figure. */
  readonly farmers?: boolean;
  /** The question about the chief town's size, and the column of Settlements that takes its answer. */
  readonly town: { readonly label: string; readonly column: string; readonly field?: Fields[string] };
  /** The same for villages, or the cells that every village has. */
  readonly village: Setup["town"] | { readonly cells: Cells };
  /** For a campaign under way: the columns of Domains to ask for, by label. */
  readonly standing?: Readonly<Record<string, string>>;
  /** The names of the rulings that move the most money. */
  readonly switches?: readonly string[];
  readonly sample?: { readonly about: string; readonly draft: Draft };
}

/** A book's `income` and `settle` for a domain's sheet. Each posts the same lines, in the same order. */
export interface NativeBook<F extends Facts = Facts> {
  /** Those of its own columns that the formulas allow for. A month that fills in any other is stored. */
  readonly columns: readonly string[];
  /** It also lays out the land and the forces, which measures count. */
  income(page: DomainPage<F>): void;
  settle(page: DomainPage<F>): void;
}

/**
 * A book that a domain can be run under. All but `income` and `settle` is optional, and a book that leaves something
 * out has none of it. A part that is given a budget fills it in, and throws a RuleError for bad input.
 */
export interface Rulebook<F extends Facts = Facts> extends Book {
  /** The domain's own gross income. It needs nothing from any other domain. */
  income(budget: DomainBudget<F>): void;
  /** Dues, costs and all that carries forward. By now the budget holds what vassals and other domains have paid. */
  settle(budget: DomainBudget<F>, payees: Payees): void;

  /** Its month as formulas. Without this, a domain's sheet holds stored figures. */
  readonly native?: NativeBook<F>;
  /** A row of Forces' pay this month, for a sheet that is stored. */
  payOf?(budget: DomainBudget<F>, force: Force<F>): Money;

  /** Its own columns, by the name of the table that they join. */
  readonly columns?: Readonly<Record<string, Columns>>;
  /** Tables of its own that name domains, though the budget does not read them. */
  readonly sideTables?: readonly TableSpec[];
  /** Besides the kind "other", which every book has. */
  readonly holdings?: readonly HoldingKind[];
  /** In the order that they are taken. */
  readonly steps?: readonly YearStep[];
  readonly setup?: Setup;

  /** What a domain opens the month with, given its last row of Months. */
  opening?(facts: Domain<F>["facts"], last: (RowOf<typeof MONTHS> & F["month"]) | undefined): Partial<Carried<F>>;
  /** The carried figures that an override can set anew, which a correction puts where they would now stand. */
  readonly resets?: readonly Reset<F>[];
  /** What it carries, for a GM to compare before and after a close. */
  carriedInWords?(carried: Carried<F>): InWords;
  /** The name of a Confidence score's band. A book with this keeps Confidence. */
  band?(confidence: number, rules: HouseRules): string;
  /** How many farm a row of Hexes that gives no People. A book with this counts heads. */
  hexPeople?(hex: Hex<F>, domain: Domain<F>): number;
  /** The edits, besides People, that follow when a settlement's people change. */
  repeopled?(settlement: Settlement<F>, people: number): Change[];
  /** A hex's or a settlement's head taxes, before events and Confidence. */
  taxOf?(budget: DomainBudget<F>, place: Place<F>): Money;
  /** Whether a row of Forces is troops, not staff. A book with this pays forces. */
  isTroop?(force: Force<F>, rules: HouseRules): boolean;

  /** Whether some of a domain's troops serve its liege, so that the liege's wars bear on its budget. */
  lendsTroops?(domain: Domain<F>): boolean;
  /** What a vassal under it pays for a month in place of one knight's service, and what else that costs it, in words. */
  scutagePrice?(rules: HouseRules): Money;
  scutageCosts?(rules: HouseRules): string;
  /** What an event does where its own cells are blank. */
  usualEffects?(budget: DomainBudget<F>, event: DomainEvent<F>): Partial<Effects> | undefined;
  /** The edits for an event's Change to land, other than a cession. The budget is as the close leaves the domain. */
  changingLand?(budget: DomainBudget<F>, event: DomainEvent<F>): Change[];
  /** The cells that a hex or a settlement gets as it is taken from another domain. */
  readonly annexing?: Cells;

  /** The cells that say what a row of Forces is, where only its name says so. */
  typeByName?(domain: Domain<F>, force: Force<F>): Cells;

  /** The columns of Domains that name those who take this domain's dues. Absent: Liege. */
  duesColumns?(domain: Domain<F>): readonly string[];
  /** Whether a domain may be named in such a column, other than Liege. */
  takesDues?(domain: Domain<F>, column: string): boolean;
  /** What scales a stream of income this month, besides events. */
  collected?(budget: DomainBudget<F>, stream: Stream): Factor | undefined;
  /** What Confidence does to a GM's own line that follows it. */
  temper?(budget: DomainBudget<F>): Factor | undefined;
  /** What a GM's own line may count, besides what it may under every book. */
  readonly measures?: readonly Measure[];
  /** Its lines that a house rule may turn off, each in a row named after its rule. */
  readonly lineSwitches?: LineSwitches;
  /** Sets of own lines and house rules for a GM to start from. */
  readonly ruleSets?: readonly RuleSet[];
  /** Whether income is rounded down to whole coins. */
  readonly earnsWholeCoins?: boolean;
  /** Where running costs are not paid one by one: what meets them. */
  costsMetFrom?(budget: DomainBudget<F>): string | undefined;
  /** Reads the labels and values of a ledger that is laid out by hand. */
  readHandLaid?(pairs: readonly Pair[], domain: Domain<F>, calendar: Calendar): (HandLaid & F["handLaid"]) | undefined;

  /** Refuses what no single cell can show to be wrong. */
  check?(domain: Domain<F>, refuse: (problem: Problem) => void): void;
  /** Adds the warnings that only this book knows of, once the budget is settled. */
  warn?(budget: DomainBudget<F>): void;

  /** What can be done under it, besides what can under every book. One of the same name takes that one's place. */
  readonly actions?: readonly Action[];

  /** The domain's figures for the Realm view, after its treasury, people and Confidence. */
  describe?(domain: Domain<F>, budget: DomainBudget<F> | undefined): InWords;
  /** A few words on a row of Domains, Hexes, Settlements or Forces. */
  readonly about?: {
    domain?(facts: Domain<F>["facts"]): string | undefined;
    hex?(hex: Hex<F>): string | undefined;
    settlement?(settlement: Settlement<F>, rules: HouseRules): readonly (string | false | undefined)[];
    force?(force: Force<F>): readonly (string | false | undefined)[];
  };
  /** The columns that a form asks for first, by the form's id, where the usual ones will not do. */
  readonly forms?: Readonly<Record<string, readonly string[]>>;
  /** What a roll that is left blank does. Absent: it counts as its average. */
  readonly unrolled?: string;
}

export const isRulebook = (book: Book): book is Rulebook => rulesDomains(book);

export const rulebooksIn = (books: readonly Book[]): Rulebook[] => books.filter(isRulebook);

/** Whether a domain is run under a book, which gives its facts their types. */
export const isUnder = <F extends Facts>(
  book: Rulebook<F>,
  budget: DomainBudget | undefined,
): budget is DomainBudget<F> => budget?.domain.book === (book as Book);

/** Who takes a domain's dues, by the column of Domains that names them. One that is not kept here is undefined. */
export type Payees = Readonly<Record<string, DomainBudget | undefined>>;

export const duesColumnsOf = (domain: Domain): readonly string[] => domain.book.duesColumns?.(domain) ?? ["Liege"];

/** The name in one of those columns. */
export const namedIn = ({ facts }: Domain, column: string): string | undefined =>
  (facts as Readonly<Record<string, unknown>>)[column] as string | undefined;

/** Gives each of a book's lines a key, `book.line.rule`, that turns it off. */
export const lineSwitches = (book: string, rules: readonly string[]): LineSwitches =>
  ruleTable({
    ...{
      book,
      name: "line",
      about: "House: whether each of the book's lines is posted. One that is off comes to nothing.",
      each: "line",
    },
    columns: { posted: holds.choice(["on", "off"]) },
    rows: Object.fromEntries(rules.map((rule) => [rule, { posted: "on" }])),
    aliases: { "liege share": ["salt tax", "liege's share", "tribute"] },
  });
