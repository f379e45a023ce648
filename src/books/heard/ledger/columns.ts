import { field, optional, type ValuesOf } from "../../../core/fields";
import {
  DOMAIN_COLUMNS,
  EVENT_COLUMNS,
  FORCE_COLUMNS,
  HEX_COLUMNS,
  SETTLEMENT_COLUMNS,
} from "../../dominion/ledger/columns";
import { after, type Column, onDemand } from "../../../ledger/tables/spec";
import { CLASS_PAY } from "../rules/retainers";
import type { FiefFacts } from "../../dominion/ledger/facts";
import type { Money } from "../../../core/money";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";

const score = (name: string): Column<number | undefined> =>
  onDemand(optional(field.whole(`A retainer's ${name}. Blank: average.`, { max: 100 })));

export const HEARD_COLUMNS = {
  Domains: {
    ...DOMAIN_COLUMNS,
    "Opening overhead peak": {
      ...after("Opening Confidence", optional(field.money("The highest overhead before the ledger."), 0)),
      aliases: ["Overhead peak"],
    },
  },
  Hexes: HEX_COLUMNS,
  Settlements: SETTLEMENT_COLUMNS,
  Forces: {
    ...FORCE_COLUMNS,
    Native: after("Race", field.flag("Whether they are the domain's own people, at half a mercenary's pay.")),
    Skill: after("Posted", onDemand(optional(field.whole("A retainer's skill score.", { max: 100 })))),
    Intelligence: score("Intelligence"),
    Wisdom: score("Wisdom"),
    Charisma: score("Charisma"),
    Class: onDemand(optional(field.name(CLASS_PAY, "A retainer's character class, which may pay more."))),
  },
  Events: EVENT_COLUMNS,
  Months: {
    "Overhead peak": after(
      "Confidence",
      optional(field.signedMoney("The overhead that later months cannot fall below."), 0),
    ),
    "Lean months": onDemand(optional(field.whole("Months in a row in which overhead has stood above its bracket."), 0)),
  },
};

export interface HeardFacts extends FiefFacts {
  readonly domain: ValuesOf<typeof HEARD_COLUMNS.Domains>;
  readonly force: ValuesOf<typeof HEARD_COLUMNS.Forces>;
  readonly month: ValuesOf<typeof HEARD_COLUMNS.Months>;
  readonly carried: { peak: Money; leanMonths: number };
}

export type HeardBudget = DomainBudget<HeardFacts>;
