import { isBlank, textOf, type Value } from "../../core/cell";
import { type Field, isNumeric } from "../../core/fields";
import type { Listing } from "../../core/listing";
import { inCoins } from "../../core/money";
import { figureIn, type NativeField, numberField } from "../page/fields";
import type { Inputs } from "../page/inputs";
import { Rates } from "../page/rates";
import { type Format, formula, type Native, Slot, tidied, UNREAD } from "../page/slots";
import type { Stream } from "../tables/dated";
import { DOMAINS } from "../tables/domains";
import { cellOf, type RawRow } from "../tables/rows";
import type { Domain, Facts } from "./campaign";
import { DomainBudget } from "./domain-budget";
import { type Heading, MONEY_SECTIONS, type MoneySection } from "./lines";
import { columnsUnder } from "./schema";

/** Thrown where a month has something that no formula covers. The domain's page is then stored whole. */
export class BeyondFormulas extends Error {}

/** Six cells that are printed, and then any that only formulas need. */
export type PageRow = readonly (Slot | Value | undefined)[];

/** The blocks below the budget, in their order. */
export const BLOCKS = [
  "people",
  "food",
  "settlements",
  "holdings",
  "forces",
  "projects",
  "loans",
  "notes",
  "hexes",
] as const;

export interface Block {
  readonly header: readonly string[];
  readonly rows: readonly PageRow[];
  readonly total?: PageRow;
}

/** A quantity at a rate, as a line or a part of one shows it. */
export interface Working {
  readonly note?: string;
  readonly quantity?: Slot;
  readonly rate?: Slot;
}

export interface PageLine extends Heading {
  readonly section: MoneySection;
  readonly stream?: Stream;
  readonly isInKind?: boolean;
  /** With its sign. */
  readonly amount: Slot;
  /** Without its sign, whether or not it is paid. */
  readonly assessed: Native;
  /** One stands on the line's own row, and several below it. */
  readonly workings: readonly Working[];
  readonly note?: string;
  readonly isStored?: boolean;
}

/** What the pages of one workbook share. */
export interface Binder {
  readonly inputs: Inputs;
  /** Whether a player may add rows, which takes a live page for every domain. */
  readonly hasSpareRows: boolean;
  /** The live page of the domain that a cell names, if it has one. */
  pageOf(name: string | undefined): DomainPage | undefined;
}

type AnyRow = { readonly raw: RawRow };

/** One domain's open month as formulas, which its rulebook fills in as it does the budget. */
export class DomainPage<F extends Facts = Facts> {
  readonly domain: Domain<F>;
  readonly lines: PageLine[] = [];
  readonly blocks: Partial<Record<(typeof BLOCKS)[number], Block>> = {};
  readonly rates: Rates;
  /** Why the figures cannot be trusted, or empty text. */
  readonly doubt = new Slot("");
  readonly totals = Object.fromEntries(MONEY_SECTIONS.map((section) => [section, new Slot(0, "money")])) as Record<
    MoneySection,
    Slot
  >;
  readonly opening: Slot;
  /** Set once the dues are posted. */
  net?: Slot;
  /** What measures count, by name. One that is absent cannot change without closing the gate. */
  readonly counts = new Map<string, () => Native>();
  /** What players may know of its people and its troops. */
  readonly heads: { people?: Slot; troops?: Slot } = {};
  /** Tests that close the gate, each with its reason. */
  readonly checks: [test: Native, reason: Native][] = [];
  /** The cells that may show "?", by the name of the table that they read. */
  readonly readings = new Map<string, Native[]>();
  /** Those that stand in no row get a place beside the page. */
  readonly labels = new Map<Slot, string>();
  /** What is left to do once every page has its lines. */
  readonly lastSteps: (() => void)[] = [];
  private readonly slots = new Map<unknown, Slot>();
  private watched?: Domain<F>;

  /** @param isLive If not, it reads no input cell. */
  constructor(
    readonly budget: DomainBudget<F>,
    readonly binder: Binder,
    readonly isLive: boolean,
  ) {
    this.domain = budget.domain;
    this.rates = new Rates(budget.rules);
    const { facts, lastMonth, opening } = budget.domain;
    const treasury = inCoins(opening.treasury);
    this.opening =
      lastMonth || treasury < 0 ? this.working("Opening", treasury) : this.number(facts, "Opening treasury");
  }

  /** A formula that counts only while there is no doubt. */
  gated(native: Native | Slot | number): Native {
    return `IF(${this.doubt}="",${native},"")`;
  }

  shown(native: Native | Slot | number, format: Format = "money"): Slot {
    return formula(this.gated(native), format);
  }

  working(label: string, content: Slot["content"], format?: Format): Slot {
    const slot = new Slot(content, format);
    this.labels.set(slot, label);
    return slot;
  }

  /** The same slot each time that it is asked for. */
  once(key: unknown, make: () => Slot): Slot {
    this.slots.set(key, this.slots.get(key) ?? make());
    return this.slots.get(key) as Slot;
  }

  rate(figure: Listing | { readonly listing: Listing }, row?: string, column?: string): Slot {
    return this.rates.of("listing" in figure ? figure.listing : figure, row, column);
  }

  /** What the line of a row comes to, though it may be posted later. */
  assessed({ rule, source }: Heading): Native {
    const slot = this.working("A line that another counts", 0, "money");
    this.lastSteps.push(() => {
      const line = this.lines.find((each) => each.rule === rule && each.source?.key === source?.key);
      if (!line) throw new BeyondFormulas();
      slot.content = { native: this.gated(line.assessed) };
    });
    return String(slot);
  }

  /** Closes the gate when a test passes. */
  doubtIf(test: Native, reason: string): void {
    this.checks.push([test, `"${reason}"`]);
  }

  /** Closes the gate when any of some cells shows "?". */
  watch(table: string, cells: Native | Slot): void {
    this.readings.set(table, [...(this.readings.get(table) ?? []), String(cells)]);
  }

  /** How the domain's book reads a column, if it does. */
  fieldOf({ spec }: RawRow, header: string): Field<unknown> | undefined {
    return columnsUnder(this.domain.book, spec)[header];
  }

  canRead(raw: RawRow, header: string, field: NativeField): boolean {
    return this.isLive && raw.columns.has(header) && field.reads(cellOf(raw, header));
  }

  /** A cell of a row, live where a formula can read it, and otherwise `value`, as the ledger read it. */
  input(raw: RawRow, header: string, field: NativeField, value: Value, format?: Format): Slot {
    return this.once(`${raw.spec.name}\n${raw.sheetRow}\n${header}`, () => {
      if (!this.canRead(raw, header, field)) return this.working(header, value, format);
      const slot = this.working(header, { native: field.read(this.binder.inputs.read([raw], header)) }, format);
      this.watch(raw.spec.name, slot);
      return slot;
    });
  }

  /** A number of a row, in coins if it is money. */
  number(row: AnyRow, header: string): Slot {
    const field = this.fieldOf(row.raw, header);
    if (!field || !isNumeric(field)) throw new Error(`${header} is no column of numbers.`);
    const value = figureIn(field, Number((row as Readonly<Record<string, unknown>>)[header]));
    const format = field.form === "whole" || field.form === "money" ? field.form : "rate";
    return this.input(row.raw, header, numberField(field, this.domain.reading), value, format);
  }

  /** Text that no figure depends on. */
  label(raw: RawRow, header: string): Slot {
    return this.once(`${raw.spec.name}\n${raw.sheetRow}\n${header}`, () => {
      const isRead = this.isLive && raw.columns.has(header);
      const native = isRead && `IFERROR(${this.binder.inputs.read([raw], header)}&"","")`;
      return this.working(header, native ? { native } : textOf(cellOf(raw, header)));
    });
  }

  /** 1 for a spare row that has been filled in for this domain, and otherwise 0. */
  owns(raw: RawRow, headers: readonly string[], isForAllIfBlank = false): Slot {
    const [{ inputs }, { domains, tables }] = [this.binder, this.budget.campaign];
    const cells = [...headers, "Domain"].flatMap((header) =>
      raw.columns.has(header) ? inputs.read([raw], header) : [],
    );
    const whose = raw.columns.has("Domain") ? tidied(inputs.read([raw], "Domain")) : '""';
    const isNamed = (row: RawRow): Native => `EXACT(${whose},${tidied(inputs.address(row, DOMAINS.key))})`;
    const isOurs = [
      isNamed(this.domain.facts.raw),
      ...(isForAllIfBlank || domains.length === 1 ? [`${whose}=""`] : []),
    ];
    const isAnothers = (tables.get(DOMAINS) ?? []).filter((row) => !isBlank(cellOf(row, DOMAINS.key))).map(isNamed);
    const native = `IFERROR(IF(LEN(${cells.join("&")}&"")=0,0,IF(OR(${isOurs}),1,IF(OR(${isAnothers}),0,${UNREAD}))),${UNREAD})`;
    const slot = this.working(`Row added to ${raw.spec.name}`, { native }, "whole");
    this.watch(raw.spec.name, slot);
    return slot;
  }

  /** A budget with no lines yet, for working out a stored figure. The house rules that it reads are fingerprinted. */
  watchedBudget(handLaid?: DomainBudget<F>["handLaid"]): DomainBudget<F> {
    this.watched ??= { ...this.domain, rules: this.domain.rules.watched((listing) => this.rates.pin(listing)) };
    return new DomainBudget(this.budget.campaign, this.watched, undefined, handLaid);
  }
}
