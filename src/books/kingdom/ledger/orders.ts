import { RuleError } from "../../../core/errors";
import { quoted } from "../../../core/words";
import { writeMonth } from "../../../core/calendar";
import { isBlank, isError } from "../../../core/cell";
import { addRow, type Cells, type Change, removeRow, setCell } from "../../../ledger/tables/changes";
import { namer } from "../../../core/namer";
import { cellOf } from "../../../ledger/tables/rows";
import { namingTheOnlyDomain } from "../../../ledger/campaign/second-domain";
import { PAYMENTS } from "../../../ledger/tables/dated";
import { rowNamed } from "../../../ledger/tables/references";
import { sum } from "../../../core/rounding";
import { type Hex } from "../../../ledger/campaign/campaign";
import { DOMAINS } from "../../../ledger/tables/domains";
import { HEXES, SETTLEMENTS } from "../../../ledger/tables/land";
import type { KingdomBudget, KingdomFacts, Order } from "./columns";
import type { Parcel } from "./lands";

/** Orders a promotion. Where it is for only some of a row's hexes, they move to a row of their own. */
export function promote({ domain }: KingdomBudget, { row, name, level, count }: Parcel, howMany: number): Change[] {
  if (howMany > count) throw new RuleError(`${name} has only ${count}.`, "count");
  if (howMany === count || !("Count" in row)) return [setCell(row, "Order", "promote")];
  const kept = (column: string): Cells => {
    const cell = cellOf(row.raw, column);
    return isBlank(cell) || isError(cell) ? {} : { [column]: cell ?? "" };
  };
  const Hex = namer(domain.hexes.map((hex) => hex.Hex))(name);
  const cells = { Hex, Domain: domain.name, ...kept("Terrain"), ...kept("Features") };
  return [
    setCell(row, "Count", count - howMany),
    addRow(HEXES, { ...cells, Count: howMany, Level: level, Order: "promote", "Split from": name }),
  ];
}

/** The order that land waits under once its own is taken back, so that it joins later at the same price. */
const WAITING = { claim: "unclaimed", annex: "unannexed" } as const;

/** The order that would bring waiting land in. */
export const orderAwaited = ({ row }: Parcel): keyof typeof WAITING | undefined =>
  (["claim", "annex"] as const).find((order) => WAITING[order] === row.Order);

/** Hexes that were split off for a promotion rejoin their row, once neither part has an order. */
function cancelPromotion(hexes: readonly Hex<KingdomFacts>[], cancelled: Hex<KingdomFacts>): Change[] {
  const isIdle = (hex: Hex<KingdomFacts>): boolean => hex === cancelled || !(hex.Order ?? hex["Turns left"]);
  const whole = rowNamed(hexes, cancelled["Split from"]) ?? cancelled;
  const parts = hexes.filter(
    (hex) => hex !== whole && rowNamed(hexes, hex["Split from"]) === whole && hex.Level === whole.Level,
  );
  const rejoining = isIdle(whole) ? parts.filter(isIdle) : [];
  return [
    ...(rejoining.includes(cancelled) ? [] : [setCell(cancelled, "Order", "")]),
    ...(rejoining.length ? [setCell(whole, "Count", whole.Count + sum(rejoining, ({ Count }) => Count))] : []),
    ...rejoining.map(removeRow),
  ];
}

/** Takes back an order of this turn. Land that was to join stays on the list, waiting; an empty site goes. */
export function cancelOrder({ domain }: KingdomBudget, { name, isHex, row, level }: Parcel): Change[] {
  if (level === "site") return [removeRow(row)];
  if (row.Order === "claim" || row.Order === "annex") return [setCell(row, "Order", WAITING[row.Order])];
  const hex = isHex && rowNamed(domain.hexes, name);
  return hex ? cancelPromotion(domain.hexes, hex) : [setCell(row, "Order", "")];
}

export interface NewLand {
  readonly name: string;
  readonly hexes: number;
  readonly level: string;
  readonly settlement?: { readonly name: string; readonly level: string };
}

function landRows(Domain: string, { name, hexes, level, settlement }: NewLand, order?: Order): Change[] {
  const shared = { Domain, ...(order && { Order: order }) };
  return [
    ...(hexes > 0 ? [addRow(HEXES, { Hex: name, Count: hexes, Level: level, ...shared })] : []),
    ...(settlement ? [addRow(SETTLEMENTS, { Settlement: settlement.name, Level: settlement.level, ...shared })] : []),
  ];
}

function checkFree(name: string | undefined, taken: readonly string[], argument: string): void {
  if (name === undefined || namer(taken)(name) === name) return;
  throw new RuleError(`${quoted(name)} is already on the list. Give another name.`, argument);
}

/** Claims explored land, annexes a conquest, or founds a settlement on an empty site. */
export function addLand({ domain }: KingdomBudget, land: NewLand, order: Order): Change[] {
  checkFree(
    land.hexes > 0 ? land.name : undefined,
    domain.hexes.map(({ Hex }) => Hex),
    "name",
  );
  checkFree(
    land.settlement?.name,
    domain.settlements.map(({ Settlement }) => Settlement),
    "settlement",
  );
  return landRows(domain.name, land, order);
}

/** Makes a conquest a domain of its own, which costs nothing and pays tribute from this turn on. */
export function makeVassal({ campaign, domain, month }: KingdomBudget, land: NewLand): Change[] {
  checkFree(
    land.name,
    campaign.domains.map(({ name }) => name),
    "name",
  );
  return [
    ...namingTheOnlyDomain(campaign),
    addRow(DOMAINS, {
      Domain: land.name,
      Rulebook: "kingdom",
      Liege: domain.name,
      From: writeMonth(campaign.calendar, month),
    }),
    ...landRows(land.name, land),
  ];
}

/** A one-time boost, on which no tribute falls. */
export const sellItem = ({ campaign, domain, month }: KingdomBudget, item: string, buildPoints: number): Change =>
  addRow(PAYMENTS, {
    Payment: namer(domain.payments.map(({ Payment }) => Payment))(`Sale of ${item}`),
    Domain: domain.name,
    Month: writeMonth(campaign.calendar, month),
    Kind: "receipt",
    Amount: buildPoints,
  });
