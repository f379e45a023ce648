import { lineSwitches } from "../../../ledger/campaign/rulebook";

export const SILVER_LINES = lineSwitches("silver", [
  "rural tax",
  "urban tax",
  "fishers",
  "confidence bonus",
  "liege share",
  "tithe",
  "troop pay",
  "armorers and smiths",
  "staff",
]);
