import { field, optional, type ValuesOf } from "../../../core/fields";
import {
  DOMAIN_COLUMNS,
  EVENT_COLUMNS,
  FORCE_COLUMNS,
  HEX_COLUMNS,
  SETTLEMENT_COLUMNS,
} from "../../dominion/ledger/columns";
import { after, type Column, onDemand } from "../../../ledger/tables/spec";
import { type Trait, TRAITS } from "../../dominion/rules/traits";
import { PRIORITIES } from "../rules/budget";
import type { FiefFacts } from "../../dominion/ledger/facts";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { PRESTIGE_COLUMNS, type Standing, STANDING_MONTH_COLUMNS } from "../standing/facts";

const trait = (help: string, least = 1): Column<number> =>
  optional(field.whole(`${help}, from ${least} to 6. Blank: ${least}.`, { max: 6 }), least);

const traitColumns = (header: string): { Trait: Column<Trait | undefined>; "Trait change": Column<number> } => ({
  Trait: after(header, onDemand(optional(field.name(TRAITS, "A trait that it changes.")))),
  "Trait change": onDemand(optional(field.whole("By how much. Blank: +1.", { min: -6, max: 6 }), 1)),
});

export const SILVER_COLUMNS = {
  Domains: {
    ...DOMAIN_COLUMNS,
    "Military priority": after(
      "Tax level",
      optional(field.name(PRIORITIES, "Low, medium or high. Blank: medium."), "medium"),
    ),
    Infrastructure: trait("Roads and buildings"),
    Economics: trait("Trade and industry"),
    Education: trait("Skilled people"),
    Governance: trait("Law and administration"),
    Culture: trait("Arts and renown"),
    Criminal: trait("Organised crime", 0),
  },
  Hexes: HEX_COLUMNS,
  Settlements: SETTLEMENT_COLUMNS,
  Forces: FORCE_COLUMNS,
  Projects: traitColumns("Income"),
  Events: { ...EVENT_COLUMNS, ...traitColumns("Days"), ...PRESTIGE_COLUMNS },
  Months: {
    "Months on high": after(
      "Confidence",
      onDemand(optional(field.whole("Months in a row of high military priority."), 0)),
    ),
    ...STANDING_MONTH_COLUMNS,
  },
};

export interface SilverFacts extends FiefFacts {
  readonly domain: ValuesOf<typeof SILVER_COLUMNS.Domains>;
  readonly project: ValuesOf<typeof SILVER_COLUMNS.Projects>;
  readonly event: ValuesOf<typeof SILVER_COLUMNS.Events>;
  readonly month: ValuesOf<typeof SILVER_COLUMNS.Months>;
  readonly carried: { monthsOnHigh: number } & Standing;
}

export type SilverBudget = DomainBudget<SilverFacts>;
