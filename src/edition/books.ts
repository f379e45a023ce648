import { ADVENTURING } from "../books/adventuring";
import { CRAFTS } from "../books/crafts";
import { HEARD } from "../books/heard";
import { KINGDOM } from "../books/kingdom";
import { SILVER } from "../books/silver";
import type { Book } from "../core/books";
import type { WithFunctions } from "../functions/declare";
import { OWN } from "../books/own";
import { DEBT } from "../ledger/budget/debt-rules";

/** Every book, in the order offered. The tables' columns, the house-rule keys and the functions all follow from this. */
export const BOOKS: readonly (Book & WithFunctions)[] = [SILVER, HEARD, KINGDOM, OWN, CRAFTS, ADVENTURING, DEBT];
