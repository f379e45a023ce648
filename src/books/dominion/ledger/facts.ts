import type { Category, Land } from "../../../core/land";
import type { HouseRules } from "../../../core/house-rules";
import type { Domain, Facts, Force, Hex } from "../../../ledger/campaign/campaign";
import type { Names } from "../../../core/names";
import type { Money } from "../../../core/money";
import { heldTrait, type Trait } from "../rules/traits";
import type { Fields, ValuesOf } from "../../../core/fields";
import type { DOMAIN_COLUMNS, EVENT_COLUMNS, FORCE_COLUMNS, HEX_COLUMNS, SETTLEMENT_COLUMNS } from "./columns";
import type { HandLaidPeople } from "./hand-laid";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import type { HoldingKind, HoldingMonth } from "../../../ledger/campaign/holding-kind";

/** How a book sorts its people. */
export interface Sorting {
  /** What a row of Hexes is taxed as. Absent: its Category. */
  categoryOf?(hex: Hex<LandFacts>, people: number, rules: HouseRules): Category | undefined;
  /** Whether mines take the place of their hexes' farming and tax. */
  readonly minesTakeHexes?: boolean;
  /** Whether no collector reaches a village in the wilderness. */
  readonly sparesWildVillages?: boolean;
}

/** What the census needs of a domain. */
export interface LandFacts extends Facts {
  readonly book: Sorting;
  readonly hex: ValuesOf<typeof HEX_COLUMNS>;
  readonly settlement: { readonly Fishers?: number };
  readonly handLaid: HandLaidPeople;
}

/** Where Heard and Silver part ways in what they share. */
export interface Customs extends Sorting {
  /** How many farm one hex of such land. */
  farmersOn(land: Land, rules: HouseRules): number;
  staffRoles(rules: HouseRules): Names;
  salary(budget: FiefBudget, force: Force<FiefFacts>, role: string): Money;
  /** A month's pay for a row of troops, given a mercenary's. Absent: that for each. */
  troopPay?(force: Force<FiefFacts>, listPay: Money, rules: HouseRules): Money;
  /** With the month's events and the finished projects. Absent: each is at its lowest. */
  traits?(budget: FiefBudget): Readonly<Record<Trait, number>>;
}

/** What the ledger holds of a domain under Heard or Silver. */
export interface FiefFacts extends LandFacts {
  readonly book: Customs;
  readonly domain: ValuesOf<typeof DOMAIN_COLUMNS>;
  readonly settlement: ValuesOf<typeof SETTLEMENT_COLUMNS>;
  readonly force: ValuesOf<typeof FORCE_COLUMNS>;
  readonly event: ValuesOf<typeof EVENT_COLUMNS>;
}

export type Fief = Domain<FiefFacts>;
export type FiefBudget = DomainBudget<FiefFacts>;
export type FiefHex = Hex<FiefFacts>;
export type FiefMonth = HoldingMonth<FiefFacts>;

export const isFief = (domain: Domain): domain is Fief => "farmersOn" in domain.book;

export const isFiefBudget = (budget: DomainBudget | undefined): budget is FiefBudget =>
  budget !== undefined && isFief(budget.domain);

export const traitOf = (budget: FiefBudget, trait: Trait): number =>
  budget.domain.book.traits?.(budget)[trait] ?? heldTrait(trait, 0, budget.rules);

/** Declares a kind of holding that Heard or Silver may have. */
export const fiefKind = <Ratings extends Fields>(
  kind: HoldingKind<Ratings, FiefFacts>,
): HoldingKind<Ratings, FiefFacts> => kind;
