import { isBlank, textOf } from "../../core/cell";
import type { DomainBudget } from "../campaign/domain-budget";
import { columnsUnder } from "../campaign/schema";
import { paymentsOf } from "../budget/transfers";
import { cellOf, type RawRow } from "../tables/rows";
import type { DomainEvent } from "../campaign/campaign";
import { effectsOf } from "../campaign/effects";
import { upheavalOf } from "../campaign/people";

/** Columns that no figure depends on, so that a change to one closes no gate. */
export const IDLE_COLUMNS = ["Note", "Map", "Imported as", "Posted", "Components"];

const SECRECY = "Secret, Shown as";

/**
 * The ledger's columns that the formulas allow for, by reading them or by storing what they lead to. This list is kept
 * by hand on purpose: a column that is added later makes a sheet stored until someone has thought about its formulas.
 */
const COVERED: Readonly<Record<string, string>> = {
  Domains: "Domain, Rulebook, Liege, Ruler, Opening treasury, From, Until, Left to",
  Hexes: "Hex, Domain, Count, Terrain, Features, People",
  Settlements: "Settlement, Domain, Hex, People",
  Forces: `Force, Domain, Number, From, Until, Raised from, Made for, ${SECRECY}`,
  Projects: "Project, Domain, Cost, Paid, Monthly payment, Days, From, Finished, Upkeep, Income, Built at, Made for",
  Events: `Event, Domain, Month, Until, Affects, Change, Loss, Cost, Part of war, Share at war, Effects as typed, Made for, ${SECRECY}`,
  Overrides: "Override, Domain, Month, Amount, Unpaid, Reason, Owed in all, Overrides rule, Made for",
  "Own lines": `Own line, Domain, Kind, Rate, Per, Times, To, From, Until, In months, Follows Confidence, Dice, Coin, ${SECRECY}`,
  Payments: `Payment, Domain, Month, Until, Kind, Amount, To, Part of war, Paid as scutage, Inherited from, Made for, ${SECRECY}`,
};

/** Tables that reach the formulas only through stored figures. */
const STORED = ["Campaign", "Holdings", "Loans", "Rolls", "House rules", "Months"];

/** An event's Kind may move people, raise costs or do damage with no cell of its own to say so. */
function isUpset(budget: DomainBudget): boolean {
  const { domain, events, month } = budget;
  const upsets = (event: DomainEvent): boolean => {
    const { rise, damage, tolls } = effectsOf(budget, event);
    const isFresh = event.Month === month;
    return (
      rise !== 0 ||
      (isFresh && (damage > 0 || tolls([...domain.hexes, ...domain.settlements]).some(([, share]) => share !== 0)))
    );
  };
  return upheavalOf(budget).incomers.length > 0 || events.some(upsets);
}

/** Whether the formulas allow for every table and column that has a say in a domain's month. */
export function isCovered(budget: DomainBudget): boolean {
  const { campaign, domain, events, overrides } = budget;
  const { book, facts, hexes, settlements, forces, projects, ownLines } = domain;
  const isOurs = (raw: RawRow): boolean =>
    isBlank(cellOf(raw, "Domain")) || raw.cells.some((cell) => campaign.domainNamed(textOf(cell)) === domain);
  const strange = [...campaign.tables].filter(([{ name }]) => !(name in COVERED) && !STORED.includes(name));
  if (!book.native || strange.some(([, rows]) => rows.some(isOurs))) return false;

  const payments = paymentsOf(budget).filter(({ Kind }) => Kind !== "correction");
  const isKnown = [[facts], hexes, settlements, forces, projects, events, overrides, ownLines, payments].every(
    (rows) => {
      const spec = rows[0]?.raw.spec;
      if (!spec) return true;
      const known = [...(COVERED[spec.name]?.split(", ") ?? []), ...IDLE_COLUMNS];
      const others = Object.keys(columnsUnder(book, spec)).filter(
        (header) => !known.includes(header) && (header in spec.fields || !book.native?.columns.includes(header)),
      );
      return rows.every(({ raw }) => others.every((header) => isBlank(cellOf(raw, header))));
    },
  );
  return isKnown && !isUpset(budget);
}
