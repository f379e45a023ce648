import { lineSwitches } from "../../../ledger/campaign/rulebook";

export const HEARD_LINES = lineSwitches("heard", [
  "suburban tax",
  "rural tax",
  "borderland tax",
  "wilderness tax",
  "city tax",
  "town tax",
  "village tax",
  "other revenue",
  "liege share",
  "tithe",
  "overhead",
  "troop pay",
  "staff",
]);
