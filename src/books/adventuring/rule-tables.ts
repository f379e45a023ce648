import { tablesOf } from "../../core/listing";
import * as building from "./rules/building";
import * as coins from "./rules/coins";
import * as crafting from "./rules/crafting";
import * as encumbrance from "./rules/encumbrance";
import * as gear from "./rules/gear";
import * as hirelings from "./rules/hirelings";
import * as modifications from "./rules/modifications";
import * as prices from "./rules/prices";

export const ADVENTURING_TABLES = tablesOf("adventuring", [
  building,
  coins,
  crafting,
  encumbrance,
  gear,
  hirelings,
  modifications,
  prices,
]);
