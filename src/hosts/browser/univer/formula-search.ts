import { type ICellData, type Nullable, ObjectMatrix } from "@univerjs/core";
import { FormulaDataModel } from "@univerjs/engine-formula";
import {
  type IMoveRangeMutationParams,
  type ISetRangeValuesMutationParams,
  MoveRangeMutation,
  SetRangeValuesMutation,
} from "@univerjs/sheets";
import type { Book } from "./book";
import { hasFormula } from "./cells";

type Cells = ObjectMatrix<Nullable<ICellData>>;

/** The two searches, of which Univer keeps the second private. Each takes a sheet's cells last. */
const SEARCHES = ["initSheetFormulaData", "_initSheetArrayFormulaData"] as const;

const anyFormula = (cells: object | undefined): boolean =>
  Object.values(cells ?? {}).some((row: Record<number, ICellData>) => Object.values(row ?? {}).some(hasFormula));

/**
 * Univer searches every cell for formulas before each calculation, so a long Journal would slow every edit.
 * This lets it skip the sheets that have never had one.
 */
export function skipSheetsWithoutFormulas(book: Book): void {
  const mayHaveFormulas = new WeakMap<Cells, boolean>();
  const searchable = (cells: Cells): Cells => {
    if (!mayHaveFormulas.has(cells)) mayHaveFormulas.set(cells, anyFormula(cells.getMatrix()));
    return mayHaveFormulas.get(cells) ? cells : new ObjectMatrix();
  };
  const arriving = (sheetId: string, cells: object | undefined): void => {
    const sheet = book.model.getSheetBySheetId(sheetId);
    if (sheet && anyFormula(cells)) mayHaveFormulas.set(sheet.getCellMatrix(), true);
  };

  book.commands.beforeCommandExecuted(({ id, params }) => {
    if (id === SetRangeValuesMutation.id) {
      const { subUnitId, cellValue } = params as ISetRangeValuesMutationParams;
      arriving(subUnitId, cellValue);
    }
    if (id === MoveRangeMutation.id) {
      const { from, to } = params as IMoveRangeMutationParams;
      for (const { subUnitId, value } of [from, to]) arriving(subUnitId, value);
    }
  });

  const model = book.services.get(FormulaDataModel) as unknown as Record<
    (typeof SEARCHES)[number],
    (...given: unknown[]) => unknown
  >;
  for (const name of SEARCHES) {
    const search = model[name].bind(model);
    model[name] = (...given) => search(...given.slice(0, -1), searchable(given.at(-1) as Cells));
  }
}
