import type { Month } from "../../core/calendar";
import type { Cell, Value } from "../../core/cell";
import type { Dice } from "../../core/dice";
import type { Fields, ValuesOf } from "../../core/fields";
import type { Cells, Change } from "../tables/changes";
import type { TableSpec } from "../tables/spec";
import type { Campaign, Domain, Facts } from "./campaign";
import type { DomainBudget } from "./domain-budget";

export const TOPICS = ["War", "Troops", "Disaster", "Land", "Money", "Rule"] as const;

/** The columns of Orders in which a player gives an action's answers. */
export type OrderCell =
  "What" | "Number" | "Amount" | "Each month" | "To" | "Raised from" | "Where" | "Order option" | "Loan interest";

/** What has been answered so far, by the label of each question. */
export type Answers = Readonly<Record<string, Cell | undefined>>;

/** One domain's open month, which has no problem. */
export interface Scene<F extends Facts = Facts> {
  readonly campaign: Campaign;
  readonly domain: Domain<F>;
  readonly budget: DomainBudget<F>;
}

/** What an action has to hand while it is worked out. */
export interface Doing<F extends Facts = Facts, Q extends Fields = Fields> extends Scene<F> {
  /** When it is done: the open month, or a later one for an action that is `dated`. */
  readonly month: Month;
  /** The answers as they are written to a sheet, less those left blank. */
  readonly cells: { readonly [Key in keyof Q]?: Value };
  /** Adds a row under a name that is free. It is the domain's, and of that month, unless `cells` says otherwise. */
  add(table: TableSpec, name: string, cells: Cells): Change;
  /** The total that the GM has thrown or typed for these dice, or undefined for their average. */
  roll(label: string, dice: Dice): number | undefined;
}

export interface Plan {
  /** As an order would be given: "Recruit 20 × archer". */
  readonly words: string;
  readonly changes: readonly Change[];
  /** What the GM should know that the budget's lines will not show. */
  readonly notes?: readonly (string | false | undefined)[];
}

/** The figure in one cell of an order, or the rate in coins for the name in it. */
export interface Multiplier {
  /** Absent: it is always `blank`. */
  readonly cell?: OrderCell;
  readonly rates?: Readonly<Record<string, number>>;
  /** What a blank counts as. Absent: 0. */
  readonly blank?: number;
}

/** What an order costs, as data for a players' page, which cannot run the budget. Each sum is a product. */
export interface Price {
  /** It holds only where these cells are filled. */
  readonly given?: readonly OrderCell[];
  readonly once?: readonly Multiplier[];
  /** How much of that is paid each month. Absent or 0: all of it at once. */
  readonly instalment?: readonly Multiplier[];
  readonly monthly?: readonly Multiplier[];
  /** What comes in at once. */
  readonly gain?: readonly Multiplier[];
  /** What these sums leave out. */
  readonly note?: string;
}

/** Something that is done to a domain. Its form, its preview, a player's order and a what-if all come from this. */
export interface Action<F extends Facts = Facts, Q extends Fields = Fields> {
  /** In lower case. It is what the Order column says, so it is permanent once released. */
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly title: string;
  /** One short sentence, which a search of Tools also looks in. */
  readonly about: string;
  readonly topic: (typeof TOPICS)[number];
  /** Whether it may be set for a later month. Its form then also asks When. */
  readonly dated?: boolean;
  /** The question that each cell of an order answers. The others stay blank. Absent: only the GM does this. */
  readonly order?: Partial<Record<OrderCell, keyof Q & string>>;
  /** What an order for it costs: the first that holds. Where none does, its player is told to ask the GM. */
  prices?(scene: Scene<F>): readonly Price[];
  /** Questions that are seldom needed. */
  readonly more?: readonly (keyof Q & string)[];
  /** Its questions, by label. What one offers may depend on the answer to another. */
  fields(scene: Scene<F>, answers?: Answers): Q;
  /** The answers that its form proposes. They follow the others until the GM types over them. */
  initial?(scene: Scene<F>, answers?: Answers): Cells;
  /** Why the domain cannot do it at all, if that is so. */
  lacks?(scene: Scene<F>): string | false | undefined;
  /** Checks the answers, and throws a RuleError that blames one by its label. It is pure, and runs at each keystroke. */
  plan(answers: ValuesOf<Q>, doing: Doing<F, Q>): Plan;
}

/** Declares the actions of books whose domains have these facts. */
export const actionUnder =
  <F extends Facts>() =>
  <Q extends Fields>(each: Action<F, Q>): Action =>
    each as unknown as Action;

export const action = actionUnder<Facts>();
