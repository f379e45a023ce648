import type { Action } from "../../../ledger/campaign/action";
import { DOMINION_ACTIONS } from "../../dominion/actions";
import { LEVY } from "./recruit";

export const HEARD_ACTIONS: readonly Action[] = [LEVY, ...DOMINION_ACTIONS];
