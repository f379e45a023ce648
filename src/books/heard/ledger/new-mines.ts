import { inCoins, type Money } from "../../../core/money";
import { capitalised } from "../../../core/words";
import { nameMade } from "../../../ledger/actions/events";
import type { Doing } from "../../../ledger/campaign/action";
import { HOLDINGS } from "../../../ledger/campaign/holdings";
import type { Change } from "../../../ledger/tables/changes";
import { PROJECTS } from "../../../ledger/tables/projects";
import type { FiefHex } from "../../dominion/ledger/facts";
import type { NewMine } from "../rules/mines";

export type Adding = Doing["add"];

/** A mine, and the project that opens it. It earns, and players learn its size, from the month after that is paid for. */
export function openingMine(add: Adding, { Hex }: FiefHex, { mineral, size }: NewMine, cost: Money): Change[] {
  const mine = { Kind: "mine", Hex, Mineral: mineral, Size: size };
  const name = `${capitalised(mineral)} mine`;
  if (cost === 0) return [add(HOLDINGS, name, mine)];
  const outlay = { Cost: inCoins(cost), "Monthly payment": inCoins(cost), "Built at": Hex };
  const project = add(PROJECTS, `Opening the ${mineral} mine`, outlay);
  return [project, add(HOLDINGS, name, { ...mine, "Waits for": nameMade(project) })];
}
