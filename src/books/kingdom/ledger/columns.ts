import { Names } from "../../../core/names";
import { HOLIDAYS, PUBLICITY, TAXATION } from "../rules/edicts";
import { HEX_LEVELS, levelForPeople, SETTLEMENT_LEVELS } from "../rules/levels";
import { field, optional, type ValuesOf } from "../../../core/fields";
import { after, type Column, onDemand, proposing, reference } from "../../../ledger/tables/spec";
import type { Facts } from "../../../ledger/campaign/campaign";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";

const modifier = (help: string): Column<number> => optional(field.whole(help, { min: -100, max: 100 }), 0);
const score = (help: string): Column<number> => optional(field.whole(help, { min: -1e11 }), 0);

const EDICT_COLUMNS = {
  Holidays: optional(field.name(HOLIDAYS, "Holidays a year: 1, 6, 12 or 24. Blank: none."), "none"),
  Publicity: optional(field.name(PUBLICITY, "The book's promotion edict. Blank: none."), "none"),
  Taxation: optional(field.name(TAXATION, "Light, normal, heavy or overwhelming. Blank: none."), "none"),
};

const HAMPERED = new Names("check", ["accounting", "loyalty"] as const, { aliases: { accounting: ["economy"] } });

/** The columns that only a domain under Kingdom has. */
export const KINGDOM_DOMAIN_COLUMNS = {
  "Opening unrest": after("Until", optional(field.whole("Unrest at the start of its first turn.", { max: 1e6 }), 0)),
  Leadership: modifier("The leaders' modifier, which adds to all three checks."),
  ...EDICT_COLUMNS,
  Overhead: optional(field.money("Upkeep each turn besides what the edicts consume. Blank: none."), 0),
  "Disadvantage on": optional(
    field.name(HAMPERED, "The check that a bad stability check hampers. Blank: accounting."),
    "accounting",
  ),
  "Stability bonus": onDemand(modifier("Further leadership, for the stability check alone.")),
  "Accounting bonus": onDemand(modifier("Further leadership, for the accounting check alone.")),
  "Loyalty bonus": onDemand(modifier("Further leadership, for the loyalty check alone.")),
};

const ORDERS = new Names("order", ["promote", "claim", "annex", "unclaimed", "unannexed"] as const, {
  aliases: { promote: ["found"], annex: ["conquered"], unclaimed: ["explored"] },
});
export type Order = (typeof ORDERS.all)[number];

const ORDER_COLUMNS = {
  Order: optional(
    field.name(
      ORDERS,
      "This turn: promote, claim (explored land) or annex (conquered). Unclaimed or unannexed land waits.",
    ),
  ),
  "Turns left": optional(field.whole("Turns to go on a promotion that is paid for.", { max: 1000 })),
};

export const KINGDOM_HEX_COLUMNS = {
  Level: after(
    "People",
    proposing("wilderness", optional(field.name(HEX_LEVELS, "How settled it is. Blank: wilderness."), "wilderness")),
  ),
  ...ORDER_COLUMNS,
  "Split from": onDemand(
    reference(["Hexes"], "The row that these hexes rejoin if this turn's promotion is cancelled."),
  ),
};

export const KINGDOM_SETTLEMENT_COLUMNS = {
  Level: after(
    "People",
    proposing(
      { from: "People", choose: levelForPeople },
      optional(field.name(SETTLEMENT_LEVELS, "From roadhouse to metropolis, or site until it is founded.")),
    ),
  ),
  ...ORDER_COLUMNS,
};

export const KINGDOM_EVENT_COLUMNS = {
  Gain: after("Cost", optional(field.money("Build Points gained."), 0)),
  Unrest: optional(field.whole("Unrest added, or taken away if negative.", { min: -1000, max: 1000 }), 0),
};

export const KINGDOM_MONTH_COLUMNS = {
  Unrest: after("People", optional(field.whole("Unrest at the end of the turn."), 0)),
  Rebate: optional(field.rate("The share that comes off the next turn's upkeep."), 0),
  Economy: score("Economy during the turn."),
  Loyalty: score("Loyalty during the turn."),
  Stability: score("Stability during the turn."),
  "Control DC": score("The control DC during the turn."),
};

export interface KingdomFacts extends Facts {
  readonly domain: ValuesOf<typeof KINGDOM_DOMAIN_COLUMNS>;
  readonly hex: ValuesOf<typeof KINGDOM_HEX_COLUMNS>;
  readonly settlement: ValuesOf<typeof KINGDOM_SETTLEMENT_COLUMNS>;
  readonly event: ValuesOf<typeof KINGDOM_EVENT_COLUMNS>;
  readonly month: ValuesOf<typeof KINGDOM_MONTH_COLUMNS>;
  readonly carried: { unrest: number; rebate: number };
}

export type KingdomBudget = DomainBudget<KingdomFacts>;
