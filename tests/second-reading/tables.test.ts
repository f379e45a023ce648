import type { Book } from "../../src/core/books";
import type { Figure, FigureKind } from "../../src/core/figures";
import { BY_THE_BOOK } from "../../src/core/house-rules";
import { figuresOf } from "../../src/core/listing";
import { readingsOf } from "./reading";
import { BOOKS } from "../../src/edition";

/** Our own descriptions have no figure to compare. They are the only cells that take any words at all. */
function isFreeText(kind: FigureKind, book: Book): boolean {
  try {
    return kind.read("any words at all", book) === "any words at all";
  } catch {
    return false;
  }
}

const plain = (figure: Figure): Figure =>
  typeof figure === "number" ? Number(figure.toPrecision(12)) : (figure?.toLowerCase() ?? null);

describe.each(BOOKS)("the second reading of $name", ({ name: book, tables: listings }) => {
  const readings = readingsOf(book);

  test("has every table, lone figure and switch, once", () => {
    expect(readings.map(([name]) => name).sort()).toEqual(listings.map(({ name }) => name));
  });

  describe.each(readings)("%s", (name, { cells, isSparse }) => {
    const listing = listings.find((each) => each.name === name);

    test("agrees in every cell", () => {
      const read = Object.fromEntries(cells.map(({ row, column, value }) => [`${row}/${column}`, plain(value)]));
      const built: Record<string, Figure> = {};
      for (const { row, column, kind, value } of listing ? figuresOf(listing, BY_THE_BOOK) : []) {
        const place = `${row}/${column}`;
        if (place in read || !(isSparse ? value === 0 : isFreeText(kind, book))) built[place] = plain(value);
      }
      expect(built).toEqual(read);
    });

    if (cells.some(({ isHouse }) => isHouse)) {
      test("tells the GM that it holds a figure of our own", () => {
        expect(listing?.about).toContain("House");
      });
    }
  });
});
