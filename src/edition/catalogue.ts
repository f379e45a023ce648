import * as adventuring from "../books/adventuring/functions";
import * as crafts from "../books/crafts/functions";
import type { Declaration } from "../functions/declare";
import * as general from "./functions";
import * as heard from "../books/heard/functions";
import * as kingdom from "../books/kingdom/functions";
import * as silver from "../books/silver/functions";
import * as trade from "../books/silver/functions/trade";

/** Every worksheet function. Loading it loads every rule table too, so each host does that before it reads a cell. */
export const CATALOGUE: readonly Declaration[] = [general, heard, silver, trade, kingdom, crafts, adventuring]
  .flatMap((group) => Object.values<Declaration>(group))
  .sort((a, b) => (a.name < b.name ? -1 : 1));

/** The five that a GM meets first. */
export const FEATURED = ["DOMAININCOME", "PORTFEE", "TRADEPRICE", "OVERHEAD", "LEVYRATE"];
