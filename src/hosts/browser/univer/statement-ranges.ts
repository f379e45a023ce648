import { IFormulaDependencyGenerator } from "@univerjs/engine-formula";
import { PARTS } from "../../../workbook/layout/statement-formulas";
import type { Book } from "./book";

interface Generator {
  _canShareRanges(tree: { readonly formula: string }, ...rest: unknown[]): boolean;
}

/**
 * Before each calculation Univer works out afresh what a formula with INDEX depends on, so the Statement would slow
 * every edit. Its formulas only ever pick from table columns that they name whole, so the first answer holds.
 */
export function rememberStatementRanges(book: Book): void {
  const contents = Object.values(PARTS).flatMap(({ cells }) => cells.flat());
  const formulas = new Set(contents.map((content) => typeof content === "object" && content?.formula));
  const generator = book.services.get(IFormulaDependencyGenerator) as unknown as Generator;
  const canShare = generator._canShareRanges.bind(generator);
  generator._canShareRanges = (tree, ...rest) => formulas.has(tree.formula) || canShare(tree, ...rest);
}
