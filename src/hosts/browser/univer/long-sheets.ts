import { BooleanNumber, ObjectMatrix } from "@univerjs/core";
import {
  type ArrayValueObject,
  type BaseValueObject,
  FormulaDataModel,
  IFunctionService,
  NumberValueObject,
} from "@univerjs/engine-formula";
import type { Book } from "./book";
import { arrayOf } from "./function-values";

// Work that Univer does for each row or cell, and that a long Journal, Months or Budget would make slow.

/** Before each calculation Univer asks every row whether it is hidden. With no filters, only one with settings can be. */
export function listHiddenRowsAtOnce({ id, model, services }: Book): void {
  services.get(FormulaDataModel).getHiddenRowsFiltered = () => {
    const sheets = model.getSheets().map((sheet) => {
      const hidden = Object.keys(sheet.getConfig().rowData).filter((row) => !sheet.getRowVisible(Number(row)));
      return [sheet.getSheetId(), Object.fromEntries(hidden.map((row) => [row, { hd: BooleanNumber.TRUE }]))];
    });
    return { [id]: Object.fromEntries(sheets) };
  };
}

/** Univer edits a sheet's spilled cells in place, and then puts a deep copy in their stead, twice for each calculation. */
export function storeSpillsUncopied({ services }: Book): void {
  const model = services.get(FormulaDataModel);
  const { clone, getMatrix } = ObjectMatrix.prototype;
  for (const name of ["clearPreviousArrayFormulaCellData", "mergeArrayFormulaCellData"] as const) {
    const store = model[name].bind(model);
    model[name] = (cells) => {
      ObjectMatrix.prototype.clone = getMatrix;
      try {
        store(cells);
      } finally {
        ObjectMatrix.prototype.clone = clone;
      }
    };
  }
}

const SHORT = 500;

interface Repeated {
  readonly cell: BaseValueObject;
  readonly firstRow: number;
  count: number;
}

/** Each text of a long column once, in order. Undefined for any other range. */
function textsIn(column: ArrayValueObject): Repeated[] | undefined {
  if (column.getRowCount() < SHORT || column.getColumnCount() > 1) return undefined;
  const texts = new Map<unknown, Repeated>();
  for (let row = 0; row < column.getRowCount(); row++) {
    const cell = column.get(row, 0);
    if (!cell?.isString()) return undefined;
    const known = texts.get(cell.getValue());
    if (known) known.count++;
    else texts.set(cell.getValue(), { cell, firstRow: row, count: 1 });
  }
  return texts.size * 2 < column.getRowCount() ? [...texts.values()] : undefined;
}

const columnOf = (texts: readonly Repeated[]): ArrayValueObject => arrayOf(texts.map(({ cell }) => [cell]));

interface Match {
  _handleSingleObject(sought: BaseValueObject, among: ArrayValueObject, type: number): BaseValueObject;
}
interface CountIf {
  _handleSingleObject(range: { toArrayValueObject(): ArrayValueObject }, test: BaseValueObject): BaseValueObject;
}

/** Univer's MATCH and COUNTIF are slow over text, and a month stands once for each domain. This has them try each text once. */
export function searchEachTextOnce({ services }: Book): void {
  const functions = services.get(IFunctionService);
  const [match, countIf] = ["MATCH", "COUNTIF"].map((name) => functions.getExecutor(name)) as unknown as [
    Match,
    CountIf,
  ];
  const [find, count] = [match._handleSingleObject.bind(match), countIf._handleSingleObject.bind(countIf)];
  match._handleSingleObject = (sought, among, type) => {
    const texts = type === 0 ? textsIn(among) : undefined;
    const found = find(sought, texts ? columnOf(texts) : among, type);
    const text = found.isNumber() ? texts?.[Number(found.getValue()) - 1] : undefined;
    return text ? NumberValueObject.create(text.firstRow + 1) : found;
  };
  countIf._handleSingleObject = (range, test) => {
    const texts = textsIn(range.toArrayValueObject());
    if (!texts) return count(range, test);
    let total = 0;
    for (const times of new Set(texts.map((text) => text.count))) {
      const alike = columnOf(texts.filter((text) => text.count === times));
      total += times * Number(count({ toArrayValueObject: () => alike }, test).getValue());
    }
    return NumberValueObject.create(total);
  };
}
