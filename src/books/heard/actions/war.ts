import { rollActions } from "../../../ledger/actions/rolls";
import { warActions } from "../../../ledger/actions/warfare";
import type { Action } from "../../../ledger/campaign/action";
import { NONE } from "../../../core/fields";
import { companiesIn, payingEach } from "../../dominion/actions/companies";
import { lending } from "../../dominion/actions/service";
import { PEASANT_LEVY, SWORN_KNIGHTS } from "../holdings";
import { CALL_TO_ARMS } from "../rules/army";
import { withOfficers } from "../rules/troops";
import { confidenceLost, MUSTER_PEASANTS, pressing, TAKE_IN_KNIGHTS } from "./raising";
import { EQUIP, isNative, LAY_IN_STORES, SUPPLY_SIEGE } from "./supply";

/** Heard's rules of war that Silver lacks, and so borrows. */
export const SHARED_WAR_ACTIONS: readonly Action[] = [
  ...warActions({
    ...{ mostCalled: CALL_TO_ARMS, flag: "At war", inTheField: [SUPPLY_SIEGE, LAY_IN_STORES] },
    plunderCheck: (scene) => confidenceLost(scene, "plunder", "What plundering your own land costs."),
  }),
  EQUIP,
];

export const HEARD_WAR_ACTIONS: readonly Action[] = [
  ...SHARED_WAR_ACTIONS,
  ...rollActions({
    isNative,
    payEach: payingEach((pay, isTroop, { rules }) => (isTroop ? withOfficers(pay, rules) : 0)),
    companies: (scene) => [
      ...companiesIn(scene, PEASANT_LEVY, "Peasants"),
      ...companiesIn(scene, SWORN_KNIGHTS, "Knights"),
    ],
  }),
  ...[pressing({ Native: "yes", Level: NONE }), MUSTER_PEASANTS, TAKE_IN_KNIGHTS],
  ...lending(isNative),
];
