import type { Offered } from "../functions/declare";
import { BOOKS } from "./books";
import * as general from "./functions";

/** Every worksheet function. */
export const CATALOGUE: readonly Offered[] = [general, ...BOOKS.flatMap(({ functions = [] }) => functions)]
  .flatMap((group) => Object.values(group))
  .map((declaration) => ({ ...declaration, books: BOOKS }))
  .sort((a, b) => (a.name < b.name ? -1 : 1));

/** The five that a GM meets first. */
export const FEATURED = ["DOMAININCOME", "PORTFEE", "TRADEPRICE", "OVERHEAD", "LEVYRATE"];
