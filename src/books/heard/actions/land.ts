import type { Action } from "../../../ledger/campaign/action";
import { EARTHQUAKE, PLAGUE } from "./catastrophes";
import { OPEN_MINE, PROSPECT } from "./mines";
import { CLEAR, FOUND, RESETTLE, SETTLE } from "./settling";
import { SUBURBS } from "./suburbs";

/** What can befall the land, and be done with it. Silver borrows them. */
export const LAND_ACTIONS: readonly Action[] = [
  PLAGUE,
  EARTHQUAKE,
  CLEAR,
  SETTLE,
  RESETTLE,
  FOUND,
  PROSPECT,
  OPEN_MINE,
  SUBURBS,
];
