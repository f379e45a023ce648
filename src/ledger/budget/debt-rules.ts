import { ruleFigure } from "../../core/tables";
import { holds } from "../../core/figures";
import { type Book, NO_BOOK } from "../../core/books";
import { tablesOf } from "../../core/listing";

export const OVERDRAFT_INTEREST = ruleFigure({
  book: "debt",
  name: "overdraft interest",
  about: "House: what a treasury that opens the month below zero pays on the shortfall. The books give no rate.",
  holds: holds.rate("of the overdraft, a month"),
  value: 0,
});

export const ARREARS_INTEREST = ruleFigure({
  book: "debt",
  name: "arrears interest",
  about: "House: what is added to a line for each month that it was left unpaid. The books give no rate.",
  holds: holds.rate("of the arrears, a month"),
  value: 0,
});

/** The figures that hold under every rulebook. They are listed as a book's are, and so have house-rule keys. */
export const DEBT: Book = {
  ...NO_BOOK,
  name: "debt",
  title: "Debt",
  tables: tablesOf("debt", [{ OVERDRAFT_INTEREST, ARREARS_INTEREST }]),
};
