import * as functions from "./functions";
import { ADVENTURING_TABLES } from "./rule-tables";
import type { Book } from "../../core/books";
import type { WithFunctions } from "../../functions/declare";

export const ADVENTURING: Book & WithFunctions = {
  name: "adventuring",
  title: "Adventuring",
  coin: { label: "sp", worth: { sp: 1, sm: 1, cp: 0.1, gp: 10 } },
  tables: ADVENTURING_TABLES,
  functions: [functions],
};
