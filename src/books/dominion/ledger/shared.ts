import type { Fief, FiefFacts, FiefHex } from "./facts";
import type { Problem } from "../../../ledger/tables/rows";
import { counted, showNumber } from "../../../core/words";
import { type Field, field, optional } from "../../../core/fields";
import { MOST_PEOPLE } from "../../../ledger/tables/land";
import type { Rulebook, Setup } from "../../../ledger/campaign/rulebook";
import { OPENING_CONFIDENCE } from "../../../ledger/campaign/domain-budget";
import { duesColumns } from "./dues";
import { readHandLaid } from "./hand-laid";
import { confidenceBand } from "../rules/confidence";
import { landOfHex } from "./census";
import { setCell } from "../../../ledger/tables/changes";
import { payOf, troopTypeOf } from "./payroll";
import { settlementSize } from "../rules/settlements";
import { scutage } from "../rules/scutage";

/** @param canDoWithout Whether a row may lack its Category. */
export function checkLand(
  domain: Fief,
  refuse: (problem: Problem) => void,
  canDoWithout?: (hex: FiefHex) => boolean,
): void {
  for (const hex of domain.hexes) {
    if (hex.Category || canDoWithout?.(hex)) continue;
    const { raw } = hex;
    const lack = raw.columns.has("Category") || raw.source < 0 ? "this is blank" : "the table has no such column";
    refuse({ raw, column: "Category", reason: `${lack}. Give suburban, rural, borderland or wilderness.` });
  }
  for (const { raw, People, Fishers } of domain.settlements) {
    if (raw.source >= 0 && !raw.columns.has("People")) {
      refuse({ raw, reason: "this needs a column headed People." });
      continue;
    }
    if (Fishers <= People) continue;
    const reason = `${showNumber(Fishers)} is more than its ${showNumber(People)} people, who include the fishers.`;
    refuse({ raw, column: "Fishers", reason });
  }
}

const people = (help: string): Field<number | undefined> => optional(field.whole(help, { max: MOST_PEOPLE }));

export const SETUP: Omit<Setup, "about"> = {
  hasLiege: true,
  land: {
    Settled: { Category: "rural" },
    Borderland: { Category: "borderland" },
    Wilderness: { Category: "wilderness" },
  },
  town: { label: "Its people", column: "People", field: people("Blank: there is no town.") },
  village: { label: "People in each", column: "People", field: people("How many live in a village.") },
  standing: { Confidence: "Opening Confidence" },
};

/** The capabilities that are the same under Heard and Silver. */
export const DOMINION = {
  duesColumns,
  takesDues: ({ facts }) => facts.Kind === "theocracy",
  readHandLaid,
  resets: [OPENING_CONFIDENCE],
  band: (confidence, rules) => confidenceBand(confidence, rules).name,
  hexPeople: (hex, { book, rules }) => book.farmersOn(landOfHex(hex), rules),
  repeopled: (settlement, left) => (settlement.Fishers > left ? [setCell(settlement, "Fishers", left)] : []),
  payOf: (budget, force) => payOf(budget, force).pay,
  isTroop: (force, rules) => troopTypeOf(force, rules) !== undefined,
  scutagePrice: (rules) => scutage(1, 1, rules),
  lendsTroops: ({ forces }) => forces.some(({ Lent }) => Lent),
  typeByName({ book, rules }: Fief, force) {
    if (force.Troops ?? force.Staff) return {};
    const Troops = troopTypeOf(force, rules);
    return Troops ? { Troops } : { Staff: book.staffRoles(rules).match(force.Force) };
  },
  about: {
    domain: ({ Kind, Title }) => (Kind === "fief" ? Title : Kind),
    hex: ({ Category }) => Category,
    settlement: ({ People, Fishers }, rules) => [
      settlementSize(People, rules),
      Fishers > 0 && counted(Fishers, "fisher"),
    ],
    force: ({ Troops, Staff, Lent }) => [Troops ?? Staff, Lent && "lent"],
  },
} satisfies Partial<Rulebook<FiefFacts>>;
