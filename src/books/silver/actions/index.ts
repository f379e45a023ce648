import type { Action } from "../../../ledger/campaign/action";
import { DOMINION_ACTIONS } from "../../dominion/actions";
import { RECRUIT } from "../../dominion/actions/recruit";
import { INSTITUTION_ACTIONS } from "./institutions";
import { SILVER_WAR_ACTIONS } from "./war";
import { LAND_ACTIONS } from "../../heard/actions/land";
import { SILVER_EVENT } from "./event";

export const SILVER_ACTIONS: readonly Action[] = [
  RECRUIT,
  ...SILVER_WAR_ACTIONS,
  ...INSTITUTION_ACTIONS,
  ...DOMINION_ACTIONS,
  SILVER_EVENT,
  ...LAND_ACTIONS,
];
