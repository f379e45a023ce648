import type { Material } from "../../ledger/import/incoming";
import { MAX_ROWS } from "../../ledger/reader/ranges";
import { RuleError } from "../../core/errors";
import { showNumber } from "../../core/words";
import { checkFileSize, gridsIn, loadXlsx } from "../../workbook/files/read-xlsx";
import type { Workbook } from "../../workbook/sheets/workbook";

/** Something to import, under the name that the preview gives it. */
export interface Source {
  readonly name: string;
  readonly content: Material | { readonly bytes: Uint8Array };
}

/** Room for a title, gaps and totals besides the rows themselves. */
const MOST_SELECTED = { rows: MAX_ROWS * 2, columns: 200 };

/** The selected cells or, where just one is selected, its whole sheet. */
export async function fromSelection(workbook: Workbook): Promise<Source[]> {
  const [selected, { sheets }] = await Promise.all([workbook.selection(), workbook.outline()]);
  const { rows: lastRow = 0, columns: lastColumn = 0 } = sheets.find(({ name }) => name === selected.sheet) ?? {};
  const from =
    selected.rows * selected.columns > 1
      ? selected
      : { ...selected, row: 0, column: 0, rows: lastRow, columns: lastColumn };
  const area = {
    ...from,
    rows: Math.min(from.rows, lastRow - from.row),
    columns: Math.min(from.columns, lastColumn - from.column),
  };
  if (area.rows < 1 || area.columns < 1)
    throw new RuleError("The selection is empty. Select your table with its header row.");
  if (area.rows > MOST_SELECTED.rows || area.columns > MOST_SELECTED.columns) {
    throw new RuleError(
      `The selection is past the limit of ${showNumber(MAX_ROWS)} rows or ${MOST_SELECTED.columns} columns.`,
    );
  }
  const [block] = await workbook.read([area]);
  return [{ name: area.sheet, content: { grid: block?.values ?? [], firstRow: area.row + 1 } }];
}

/** A text file, or each sheet of an .xlsx file that holds anything, the hidden ones last. */
export async function fromFile(file: File): Promise<Source[]> {
  checkFileSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (/\.(xls|xlsb|ods|numbers)$/i.test(file.name)) throw new RuleError(`Save ${file.name} as .xlsx or CSV first.`);
  if (/\.map$/i.test(file.name))
    throw new RuleError(
      "This is a whole map. In Azgaar's generator, save States, Provinces and Burgs as CSV from their editors.",
    );
  if (!/\.xls[xm]$/i.test(file.name)) return [{ name: file.name, content: { bytes } }];
  const sheets = gridsIn(await loadXlsx(bytes)).filter(({ grid }) => grid.length > 0);
  if (sheets.length === 0) throw new RuleError("Every sheet of this file is empty.");
  return sheets
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden))
    .map(({ name, isHidden, grid }) => ({
      name: isHidden ? `${name} (hidden)` : name,
      content: { grid, firstRow: 1 },
    }));
}

/** By the name that the preview gives each. The first is the default. */
export const ENCODINGS: Readonly<Record<string, string>> = {
  "UTF-8": "utf-8",
  "Western (Excel's plain CSV)": "windows-1252",
  "UTF-16 (Unicode text)": "utf-16le",
  "UTF-16, big-endian": "utf-16be",
  "Mac Roman": "macintosh",
  "Central European": "windows-1250",
  Cyrillic: "windows-1251",
  Greek: "windows-1253",
  Turkish: "windows-1254",
  Japanese: "shift_jis",
  "Simplified Chinese": "gb18030",
  "Traditional Chinese": "big5",
  Korean: "euc-kr",
};

export function materialOf({ name, content }: Source, encoding = "UTF-8"): Material {
  if (!("bytes" in content)) return content;
  const refusal = new RuleError(
    `${name} is not text in ${encoding}. Choose its Encoding above. Excel's plain CSV is usually Western.`,
  );
  let text: string;
  try {
    text = new TextDecoder(ENCODINGS[encoding], { fatal: true }).decode(content.bytes);
  } catch {
    throw refusal;
  }
  if (text.includes("\0")) throw refusal;
  return { text };
}
