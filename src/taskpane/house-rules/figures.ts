import type { Value } from "../../core/cell";
import type { Field } from "../../core/fields";
import { RuleError } from "../../core/errors";
import type { Figure, FigureKind } from "../../core/figures";
import { BY_THE_BOOK, type HouseRules } from "../../core/house-rules";
import { figuresOf, type KeyedFigure, type Listing } from "../../core/listing";
import { showNumber, showRate } from "../../core/words";
import { BOOKS } from "../../edition";

/** One figure as the table plays it, with the book's beside it. */
export interface Compared extends KeyedFigure {
  readonly listing: Listing;
  /** Null in a row that the table added. */
  readonly printed: Figure;
  readonly isHouse: boolean;
}

export const allListings = (): Listing[] => BOOKS.flatMap(({ tables }) => tables);

/** A table's figures. Those that the GM added come first, since a long table shows only its top. */
export const compare = (listing: Listing, rules: HouseRules): readonly Compared[] => {
  const printed = new Map(figuresOf(listing, BY_THE_BOOK).map(({ key, value }) => [key, value]));
  const figures = figuresOf(listing, rules).map((figure) => ({
    ...figure,
    listing,
    printed: printed.get(figure.key) ?? null,
    isHouse: rules.figure(listing, figure.row, figure.column) !== undefined,
  }));
  return figures.sort((a, b) => Number(printed.has(a.key)) - Number(printed.has(b.key)));
};

export function showFigure(figure: Figure, kind: FigureKind): string {
  if (typeof figure !== "number") return figure ?? "–";
  return kind.isRate ? showRate(figure) : showNumber(figure);
}

/** The input for one figure. Unlike other fields it takes a 0 as 0. */
export const figureField = (kind: FigureKind): Field<Value> => ({
  help: kind.unit && `In ${kind.unit}.`.replace(/^In of /, "A share of "),
  form: kind.choices ? "name" : kind.isRate ? "rate" : "text",
  optional: false,
  choices: () => kind.choices ?? [],
  read(cell, { book }) {
    if (typeof cell === "object" || cell === undefined || cell === "") throw new RuleError("give your figure.");
    return kind.read(cell, book.coin) ?? cell;
  },
});
