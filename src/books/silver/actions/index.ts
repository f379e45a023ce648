import type { Action } from "../../../ledger/campaign/action";
import { DOMINION_ACTIONS } from "../../dominion/actions";
import { RECRUIT } from "../../dominion/actions/recruit";

export const SILVER_ACTIONS: readonly Action[] = [RECRUIT, ...DOMINION_ACTIONS];
