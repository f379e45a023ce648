import { Names } from "./names";

export const BOOKS = ["silver", "heard", "kingdom", "crafts", "adventuring"] as const;
export type Book = (typeof BOOKS)[number];

export const BOOK_TITLES: Readonly<Record<Book, string>> = {
  silver: "Silver",
  heard: "Heard",
  kingdom: "Kingdom",
  crafts: "Crafts",
  adventuring: "Adventuring",
};

export const bookNames = <B extends Book>(books: readonly B[]): Names<B> =>
  new Names("rulebook", books, { aliases: { heard: ["Bruce Heard"], silver: ["Silver Standard"] } });

/** The coin that a book counts in, and what the other coins that a GM may type are worth in it. */
export interface Coin {
  readonly label: string;
  readonly worth: Readonly<Record<string, number>>;
}

/** "SP" means four different things in these books, so no book's coin converts into another's. */
export const COIN: Readonly<Record<Book, Coin>> = {
  silver: { label: "SP", worth: { sp: 1, daro: 1, daros: 1 } },
  heard: { label: "gp", worth: { gp: 1, sp: 0.1, cp: 0.01 } },
  kingdom: { label: "BP", worth: { bp: 1 } },
  crafts: {
    label: "sp",
    worth: { sp: 1, cf: 0.25, sh: 0.5, ep: 2, sg: 4, st: 6, ss: 12, sf: 24, sc: 60, gn: 80, gm: 160, gs: 240 },
  },
  adventuring: { label: "sp", worth: { sp: 1, sm: 1, cp: 0.1, gp: 10 } },
};
