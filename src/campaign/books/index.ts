import { KINGDOM } from "../kingdom/rulebook";
import type { RulingBookName } from "../tables/spec";
import { HEARD } from "./heard";
import type { Rulebook } from "./rulebook";
import { SILVER } from "./silver";

export const RULEBOOKS: Readonly<Record<RulingBookName, Rulebook>> = { silver: SILVER, heard: HEARD, kingdom: KINGDOM };
