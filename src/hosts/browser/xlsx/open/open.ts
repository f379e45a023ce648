import { generateRandomId } from "@univerjs/core";
import type { IDefinedNamesServiceParam } from "@univerjs/engine-formula";
import { SCOPE_WORKBOOK_VALUE_DEFINED_NAME } from "@univerjs/sheets";
import { SHEET_CONDITIONAL_FORMATTING_PLUGIN } from "@univerjs/sheets-conditional-formatting";
import { DATA_VALIDATION_PLUGIN_NAME } from "@univerjs/sheets-data-validation";
import { blamingTheFile, checkFileSize, damaged, textOfPart, unpackXlsx } from "../../../../workbook/files/parts";
import { bookOf } from "../../../../workbook/files/read-xlsx";
import { pacer, type Progress } from "../../../../workbook/sheets/pace";
import type { StoredWorkbook } from "../../univer/workbook";
import { Losses } from "../losses";
import { type Contents, contentsOf } from "./contents";
import { formulaFromFile, namesAnotherFile } from "./formulas";
import type { Opening } from "./opening";
import { liftPlainRows } from "./plain-rows";
import { checksOf, highlightsOf } from "./rules";
import { sheetFromFile } from "./sheet";
import { Styles } from "./styles";
import { rangeOfTable, undoTotalRows } from "./totals";
import { tryFormulas } from "./trial";

export interface Opened {
  readonly stored: StoredWorkbook;
  /** What the file holds that the browser workbook cannot. */
  readonly losses: readonly string[];
}

const DEFINED_NAMES_PLUGIN = "SHEET_DEFINED_NAME_PLUGIN";

function namesOf(
  { names }: Contents,
  ids: ReadonlyMap<string, string>,
  { totalOf, losses }: Opening,
): IDefinedNamesServiceParam[] {
  return names.flatMap(({ name, formula, sheet = "" }) => {
    if (namesAnotherFile(formula)) {
      losses.add("Names for cells in another file are left out", name);
      return [];
    }
    const localSheetId = ids.get(sheet) ?? SCOPE_WORKBOOK_VALUE_DEFINED_NAME;
    return { id: generateRandomId(), name, localSheetId, formulaOrRefString: formulaFromFile(formula, { totalOf }) };
  });
}

/** Reads a file into the form in which a campaign is stored. It touches no open workbook. */
export const openXlsx = (bytes: Uint8Array, progress?: Progress): Promise<Opened> =>
  blamingTheFile(async () => {
    const parts = await unpackXlsx(bytes);
    const losses = new Losses();
    const contents = contentsOf(parts, losses);
    const { theme } = contents;
    const plainRows = await liftPlainRows(parts, contents.sheets, pacer(progress));
    const book = await bookOf(parts);
    const names = new Set(contents.names.map(({ name }) => name.toUpperCase()));
    const totalOf = undoTotalRows(book, contents, losses);
    const opening: Opening = { book, theme, names, losses, totalOf, styles: new Styles(theme), untried: [] };

    const sheets = contents.sheets.map((file) => {
      const sheet = book.worksheets.find(({ name }) => name === file.name);
      if (!sheet) throw damaged();
      const id = generateRandomId();
      const data = { ...sheetFromFile(sheet, file, opening, plainRows.get(file.name)), id };
      const tables = file.tables.map((table) => ({ name: table.name, sheetId: id, range: rangeOfTable(table) }));
      return {
        id,
        data,
        tables,
        checks: checksOf(file, data, opening),
        highlights: highlightsOf(sheet, data, opening),
      };
    });
    const bySheet = <T>(part: (sheet: (typeof sheets)[number]) => T): Record<string, T> =>
      Object.fromEntries(sheets.map((sheet) => [sheet.id, part(sheet)]));
    const ids = new Map(sheets.map(({ id, data }) => [data.name ?? "", id]));
    const resources = {
      [DEFINED_NAMES_PLUGIN]: Object.fromEntries(namesOf(contents, ids, opening).map((name) => [name.id, name])),
      [DATA_VALIDATION_PLUGIN_NAME]: bySheet(({ checks }) => checks),
      [SHEET_CONDITIONAL_FORMATTING_PLUGIN]: bySheet(({ highlights }) => highlights),
    };
    const snapshot = {
      sheetOrder: sheets.map(({ id }) => id),
      sheets: bySheet(({ data }) => data),
      styles: opening.styles.byId,
      resources: Object.entries(resources).map(([name, data]) => ({ name, data: JSON.stringify(data) })),
    };
    const stored = { snapshot, tables: sheets.flatMap(({ tables }) => tables) };
    // A file that this grid saved last has no formula that is new to it.
    const isOurs = /lastModifiedBy>Reeve</.test(textOfPart(parts, "docProps/core.xml"));
    if (!isOurs) await tryFormulas(stored, opening.untried, losses);
    return { stored, losses: losses.list() };
  });

export async function openFile(file: File, progress?: Progress): Promise<Opened> {
  checkFileSize(file.size);
  return openXlsx(new Uint8Array(await file.arrayBuffer()), progress);
}
