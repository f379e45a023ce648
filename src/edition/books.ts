import { KINGDOM } from "../books/kingdom/ledger/budget";
import type { RulingBookName } from "../ledger/tables/spec";
import { HEARD } from "../books/heard/ledger/budget";
import type { Rulebook } from "../ledger/campaign/rulebook";
import { SILVER } from "../books/silver/ledger/budget";

export const RULEBOOKS: Readonly<Record<RulingBookName, Rulebook>> = { silver: SILVER, heard: HEARD, kingdom: KINGDOM };
