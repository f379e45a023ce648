import type { Money } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { counted, listed, showNumber } from "../../../core/words";
import { claimCost, CLAIMS } from "../rules/expansion";
import { promotion, rankOf } from "../rules/levels";
import type { Land } from "../rules/scores";
import type { Domain, Settlement } from "../../../ledger/campaign/campaign";
import { setCell } from "../../../ledger/tables/changes";
import { RowError, within } from "../../../ledger/tables/rows";
import type { Place } from "../../../ledger/campaign/people";
import type { KingdomBudget, KingdomFacts } from "./columns";
import { bookLine, type Heading, type Identity, ONE_OFF, rowLine } from "../../../ledger/campaign/lines";

/** A row of Hexes or of Settlements, as Kingdom sees it. */
export interface Parcel extends Land {
  readonly name: string;
  readonly isHex: boolean;
  readonly row: Place<KingdomFacts>;
}

export function landsOf({ hexes, settlements }: Domain<KingdomFacts>): Parcel[] {
  const levelOf = ({ raw, Level }: Settlement<KingdomFacts>): string => {
    if (Level) return Level;
    throw new RowError({ raw, column: "Level", reason: "Kingdom needs its level, such as hamlet, village or town." });
  };
  return [
    ...hexes.map((row) => ({ name: row.Hex, isHex: true, level: row.Level, count: row.Count, row })),
    ...settlements.map((row) => ({ name: row.Settlement, isHex: false, level: levelOf(row), count: 1, row })),
  ];
}

/** Land that is claimed or annexed this turn counts from the next. */
export const isHeld = ({ row }: Parcel): boolean => row.Order === undefined || row.Order === "promote";

const MOST_NAMED = 6;

function postClaims(budget: KingdomBudget, lands: readonly Parcel[]): void {
  const joining = lands.filter(({ row }) => row.Order === "claim" || row.Order === "annex");
  const post = (rule: string, kind: Parameters<typeof claimCost>[0], claimed: readonly Parcel[]): void => {
    const isLevels = kind === "settlement levels";
    const units = sum(claimed, ({ count, level }) => (isLevels ? rankOf(level, budget.rules) : count));
    const working = (): string => {
      const size = isLevels ? counted(units, "level") : counted(units, "hex", "hexes");
      const names = claimed.length > MOST_NAMED ? "" : ` (${listed(claimed.map(({ name }) => name))})`;
      return `${size}${names} at 1 BP for ${showNumber(CLAIMS.row(budget.rules, kind).lot)}, rounded up`;
    };
    budget.pay("Costs", bookLine(rule), claimCost(kind, units, budget.rules), working, { status: ONE_OFF });
  };
  post(
    "claimed hexes",
    "explored hexes",
    joining.filter(({ isHex, row }) => isHex && row.Order === "claim"),
  );
  post(
    "annexed hexes",
    "conquered hexes",
    joining.filter(({ isHex, row }) => isHex && row.Order === "annex"),
  );
  post(
    "annexed settlements",
    "settlement levels",
    joining.filter(({ isHex }) => !isHex),
  );
  for (const { row } of joining) budget.changes.push(setCell(row, "Order", ""));
}

const promotionLine = ({ row, name, isHex }: Parcel): Heading => ({
  ...rowLine(row, "promotion"),
  name: `Promoting ${isHex ? "hex " : ""}${name}`,
});

const ORDER_RULES = ["claimed hexes", "annexed hexes", "annexed settlements", "promotion"];

export const isOrderLine = ({ rule }: Identity): boolean => ORDER_RULES.includes(rule);

/** A promotion is paid for whole in its first turn, which counts as one of its turns. */
function postPromotion(budget: KingdomBudget, land: Parcel): void {
  const { row, level, count } = land;
  const isNew = row.Order === "promote";
  if (isNew && row["Turns left"]) {
    const reason = "a promotion is already under way here. Clear this until it is done.";
    throw new RowError({ raw: row.raw, column: "Order", reason });
  }
  const step = within(row, isNew ? "Order" : "Turns left", () => promotion(level, undefined, budget.rules));
  const left = (row["Turns left"] ?? step.turns) - 1;
  const working = (): string => {
    const when = left > 0 ? `${counted(left, "more turn")} after this` : "done this turn";
    return `${count > 1 ? `${showNumber(count)} hexes, ` : ""}${level} to ${step.to}: ${when}`;
  };
  const cost: Money = isNew ? step.cost * count : 0;
  if (cost > 0) budget.pay("Costs", promotionLine(land), cost, working, { status: ONE_OFF });
  else budget.note(promotionLine(land), working);
  if (isNew) budget.changes.push(setCell(row, "Order", ""));
  budget.changes.push(setCell(row, "Turns left", left || ""));
  if (left === 0) budget.changes.push(setCell(row, "Level", step.to));
}

export const isPromoting = ({ row }: Parcel): boolean => row.Order === "promote" || row["Turns left"] !== undefined;

/** The edict phase's orders: their costs, and the edits that closing the turn makes to the land. */
export function postOrders(budget: KingdomBudget, lands: readonly Parcel[]): void {
  postClaims(budget, lands);
  for (const land of lands.filter(isPromoting)) postPromotion(budget, land);
  for (const hex of budget.domain.hexes) if (hex["Split from"]) budget.changes.push(setCell(hex, "Split from", ""));
}
