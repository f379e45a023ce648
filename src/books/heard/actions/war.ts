import { rollActions } from "../../../ledger/actions/rolls";
import { warActions } from "../../../ledger/actions/warfare";
import type { Action, Doing } from "../../../ledger/campaign/action";
import { NONE } from "../../../core/fields";
import { companiesIn, payingEach } from "../../dominion/actions/companies";
import { lending } from "../../dominion/actions/service";
import { PEASANT_LEVY, SWORN_KNIGHTS } from "../holdings";
import { CALL_TO_ARMS } from "../rules/army";
import { withOfficers } from "../rules/troops";
import { confidenceLost, MUSTER_PEASANTS, pressing, TAKE_IN_KNIGHTS } from "./raising";
import { EQUIP, isNative, LAY_IN_STORES, SUPPLY_SIEGE } from "./supply";
import { listOfNames } from "../../../core/name-lists";
import { placesOf } from "../../../ledger/actions/questions";
import type { Holding } from "../../../ledger/campaign/campaign";
import { isSettlement } from "../../../ledger/campaign/people";
import type { Cells } from "../../../ledger/tables/changes";
import { rowNamed } from "../../../ledger/tables/references";
import { nameOf } from "../../../ledger/tables/rows";
import { STRUCK } from "../../../ledger/tables/strikes";

/** Heard's rules of war that Silver lacks, and so borrows. */
export const SHARED_WAR_ACTIONS: readonly Action[] = [
  ...warActions({
    ...{ mostCalled: CALL_TO_ARMS, flag: "At war", inTheField: [SUPPLY_SIEGE, LAY_IN_STORES] },
    plunderCheck: (scene) => confidenceLost(scene, "plunder", "What plundering your own land costs."),
  }),
  EQUIP,
];

/** Peasants were never taken off the land, so their dead are. */
function peasantsDying({ Hex }: Holding, dead: number, { domain }: Doing): Cells {
  const hex = rowNamed(domain.hexes, Hex) ?? placesOf(domain)[0];
  const column = hex && isSettlement(hex) ? STRUCK.settlements : STRUCK.hexes;
  return { [column]: hex && listOfNames([nameOf(hex.raw)]), "People taken": dead };
}

export const HEARD_WAR_ACTIONS: readonly Action[] = [
  ...SHARED_WAR_ACTIONS,
  ...rollActions({
    isNative,
    payEach: payingEach((pay, isTroop, { rules }) => (isTroop ? withOfficers(pay, rules) : 0)),
    companies: (scene) => [
      ...companiesIn(scene, PEASANT_LEVY, "Peasants", { dying: peasantsDying }),
      ...companiesIn(scene, SWORN_KNIGHTS, "Knights"),
    ],
  }),
  ...[pressing({ Native: "yes", Level: NONE }), MUSTER_PEASANTS, TAKE_IN_KNIGHTS],
  ...lending(isNative),
];
