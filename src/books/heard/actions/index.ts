import type { Action } from "../../../ledger/campaign/action";
import { DOMINION_ACTIONS } from "../../dominion/actions";
import { LEVY } from "./recruit";
import { HEARD_WAR_ACTIONS } from "./war";
import { FIEF_EVENT } from "../../dominion/actions/events";
import { LAND_ACTIONS } from "./land";

export const HEARD_ACTIONS: readonly Action[] = [
  LEVY,
  ...HEARD_WAR_ACTIONS,
  ...DOMINION_ACTIONS,
  FIEF_EVENT,
  ...LAND_ACTIONS,
];
