import * as adventuring from "./adventuring";
import * as crafts from "./crafts";
import type { Declaration } from "./declare";
import * as general from "./general";
import * as heard from "./heard";
import * as kingdom from "./kingdom";
import * as silver from "./silver";
import * as trade from "./trade";

/** Every worksheet function. Loading it loads every rule table too, so each host does that before it reads a cell. */
export const CATALOGUE: readonly Declaration[] = [general, heard, silver, trade, kingdom, crafts, adventuring]
  .flatMap((group) => Object.values<Declaration>(group))
  .sort((a, b) => (a.name < b.name ? -1 : 1));

/** The five that a GM meets first. */
export const FEATURED = ["DOMAININCOME", "PORTFEE", "TRADEPRICE", "OVERHEAD", "LEVYRATE"];
