import type { CellValue, Style, Worksheet as FileSheet } from "@protobi/exceljs";
import { type ICellData, type IRange, type Nullable, ObjectMatrix, type Worksheet } from "@univerjs/core";
import { FormulaDataModel } from "@univerjs/engine-formula";
import { type Cell, cellAddress, isError } from "../../../../core/cell";
import { escapedText } from "../../../../workbook/files/write-xlsx";
import { type CellMatrix, cellOf, hasFormula, mapRange } from "../../univer/cells";
import { styleForFile } from "../looks";
import { refOf, tableAt } from "../measures";
import { formulaForFile } from "./formulas";
import { LONGEST_TEXT, PlainRows } from "./plain-rows";
import type { Saving } from "./saving";

/** The errors that a file can hold. The grid has more. */
const ERRORS = ["#N/A", "#REF!", "#NAME?", "#DIV/0!", "#NULL!", "#VALUE!", "#NUM!"];

function valueFor(cell: Cell): CellValue {
  if (isError(cell)) return { error: ERRORS.includes(cell.error) ? cell.error : "#VALUE!" } as CellValue;
  return typeof cell === "string" ? escapedText(cell.slice(0, LONGEST_TEXT)) : cell;
}

/** Writes one sheet's values, formulas and their styles. */
export class CellWriter {
  private readonly id: string;
  private readonly formulas: FormulaDataModel;
  private readonly styles = new Map<string, Partial<Style>>();

  constructor(
    private readonly sheet: Worksheet,
    private readonly file: FileSheet,
    private readonly saving: Saving,
  ) {
    this.id = sheet.getSheetId();
    this.formulas = saving.workbook.book.services.get(FormulaDataModel);
  }

  /** Gives the rows that it leaves out, which are written without the library. */
  write(): PlainRows | undefined {
    const tables = this.saving.workbook.tables.all().filter(({ sheetId }) => sheetId === this.id);
    const spills: IRange[] = [];
    const spilling = this.formulas.getArrayFormulaRange()[this.sheet.getUnitId()]?.[this.id] ?? {};
    const plain = PlainRows.on(this.sheet, tables, Object.keys(spilling).length > 0);
    plain?.sample(this.file, (row, column) => this.styleAt(row, column));
    const stored = this.sheet.getCellMatrix();
    const rest = plain && Array.from({ length: plain.from }, (_, row) => stored.getRow(row) ?? {});
    (rest ? new ObjectMatrix({ ...rest }) : stored).forValue((row, column, data) => {
      const value = cellOf(this.spilledAt(row, column) ?? data);
      if (hasFormula(data)) spills.push(...this.putFormula(row, column, value, tableAt(tables, row, column)?.name));
      else if (data?.s || cellOf(data) !== null) this.put(row, column, valueFor(cellOf(data)));
      if (typeof value === "string" && value.length > LONGEST_TEXT) {
        this.lose("Text is cut at Excel's limit of 32,767 characters", row, column);
      }
      if ((data?.p?.body?.textRuns?.length ?? 0) > 1) {
        this.lose("Text with several styles in one cell takes the cell's style", row, column);
      }
    });
    for (const spill of spills) {
      mapRange(spill, (row, column) => {
        if (row > spill.startRow || column > spill.startColumn)
          this.put(row, column, valueFor(cellOf(this.spilledAt(row, column))));
      });
    }
    return plain;
  }

  private spilledAt(row: number, column: number): Nullable<ICellData> {
    const spilled = this.formulas.getArrayFormulaCellData()[this.sheet.getUnitId()]?.[this.id] as
      CellMatrix | undefined;
    return spilled?.[row]?.[column];
  }

  /** Gives the range, if any, whose cells must be written as the formula's results. */
  private putFormula(row: number, column: number, value: Cell, table: string | undefined): IRange[] {
    const unit = this.sheet.getUnitId();
    const typed = this.formulas.getFormulaStringByCell(row, column, this.id, unit) ?? "";
    const formula = formulaForFile(typed, this.saving.tableNames, table);
    if (!formula) {
      this.lose("Formulas that Excel would refuse are saved as text", row, column);
      this.put(row, column, valueFor(typed));
      return [];
    }
    const spill =
      isError(value) && value.error === "#SPILL!"
        ? undefined
        : this.formulas.getArrayFormulaRange()[unit]?.[this.id]?.[row]?.[column];
    const stored = { formula: formula.text, result: valueFor(value ?? "") };
    const array = (ref: string): object => ({ ...stored, shareType: "array", ref });
    const here = cellAddress(row, column);
    if (spill && formula.callsReeve) {
      // Its results are left out: should Excel take them for plain cells, they would block the repaired formula.
      this.put(row, column, { ...array(here), result: { error: "#NAME?" } } as CellValue);
      return [];
    }
    // Excel saves every call of a custom function as one that may spill.
    const maySpill = formula.worksOnArrays || formula.callsReeve;
    this.put(row, column, (spill ? array(refOf(spill)) : maySpill ? array(here) : stored) as CellValue);
    return spill ? [spill] : [];
  }

  private put(row: number, column: number, value: CellValue): void {
    Object.assign(this.file.getCell(row + 1, column + 1), { value, style: this.styleAt(row, column) });
  }

  /** The grid lays a cell's style over its row's and its column's. In a file it stands alone. */
  private styleAt(row: number, column: number): Partial<Style> | undefined {
    const { sheet } = this;
    const layers = [sheet.getColumnStyle(column, true), sheet.getRowStyle(row, true), sheet.getCellRaw(row, column)?.s];
    const key = JSON.stringify(layers);
    if (!this.styles.has(key)) {
      const all = this.saving.workbook.book.model.getStyles();
      this.styles.set(key, styleForFile(Object.assign({}, ...layers.map((layer) => all.get(layer))), "cell"));
    }
    return this.styles.get(key);
  }

  private lose(what: string, row: number, column: number): void {
    this.saving.losses.add(what, `${this.sheet.getName()}!${cellAddress(row, column)}`);
  }
}
