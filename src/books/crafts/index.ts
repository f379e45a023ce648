import * as functions from "./functions";
import { CRAFTS_TABLES } from "./rule-tables";
import type { Book } from "../../core/books";
import type { WithFunctions } from "../../functions/declare";
import { CRAFTS_COIN } from "./rules/coins";

export const CRAFTS: Book & WithFunctions = {
  name: "crafts",
  title: "Crafts",
  coin: CRAFTS_COIN,
  tables: CRAFTS_TABLES,
  functions: [functions],
};
