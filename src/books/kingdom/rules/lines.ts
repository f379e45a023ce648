import { lineSwitches } from "../../../ledger/campaign/rulebook";

export const KINGDOM_LINES = lineSwitches("kingdom", ["taxes", "upkeep", "liege share"]);
