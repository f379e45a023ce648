import { NONE } from "../../../core/fields";
import { cellAddress, columnLetters, type Value } from "../../../core/cell";
import { COLORS, FORMATS, headerStyle, HELP, type Purpose, TYPED } from "../../sheets/look";
import { put, styled } from "../../sheets/sheet";
import type { Area, Edit, Place, Style } from "../../sheets/workbook";

export const LOOK = {
  words: { align: "left" },
  text: { align: "left", numberFormat: FORMATS.text },
  count: { align: "right" },
  money: { align: "right", numberFormat: FORMATS.money },
  /** For words that follow a column of figures, which they would otherwise touch. */
  centred: { align: "center" },
} as const satisfies Record<string, Style>;

export const areasOn =
  (sheet: string) =>
  (row: number, column: number, rows: number, columns: number): Area => ({ sheet, row, column, rows, columns });

export interface InputColumn {
  readonly header: string;
  readonly look: Style;
  readonly choices?: Area;
}

/** What a sheet is laid out from. */
export interface Setting {
  readonly sheet: string;
  /** The cells that offer these choices. */
  list(choices: readonly string[]): Area;
  /** A call of one of our functions, with the workbook's house rules last if it has any. */
  call(name: string, ...args: string[]): string;
  readonly example: boolean;
}

export const rangeOf = ({ row, column, rows, columns }: Area): string =>
  `${cellAddress(row, column)}:${cellAddress(row + rows - 1, column + columns - 1)}`;

export const cellsAt = (at: Place, rows: number, columns: number): Area => ({ ...at, rows, columns });

/** A block's title, in the row above its header, with a few words of help beside it. */
export function caption(header: Place, purpose: Purpose, title: string, help = ""): Edit[] {
  const at = { ...header, row: header.row - 1 };
  return [
    put(at, [[title, help]]),
    styled(cellsAt(at, 1, 1), { bold: true, size: 12, color: COLORS[purpose] }),
    styled(cellsAt({ ...at, column: at.column + 1 }, 1, 1), HELP),
  ];
}

/** Formats an area's header row and each column below it. */
function columnsOf(area: Area, purpose: Purpose, looks: readonly Style[], body: Style): Edit[] {
  return looks.flatMap((look, at) => {
    const column = { ...area, column: area.column + at, columns: 1 };
    return [
      styled({ ...column, rows: 1 }, { ...headerStyle(purpose), align: look.align }),
      styled({ ...column, row: area.row + 1, rows: area.rows - 1 }, { ...body, ...look }),
    ];
  });
}

/** Ruled rows for the GM to fill, under their header. They are no table, so that blocks can stand one above another. */
export function inputBlock(area: Area, columns: readonly InputColumn[], rows: readonly (readonly Value[])[]): Edit[] {
  const body = { ...area, row: area.row + 1, rows: area.rows - 1 };
  const ruled = Array.from({ length: body.rows }, (_, at) => ({ ...body, row: body.row + at, rows: 1 }));
  return [
    ...columnsOf(
      area,
      "input",
      columns.map(({ look }) => look),
      TYPED,
    ),
    ...ruled.map((line) => styled(line, { underline: COLORS.rule })),
    ...columns.flatMap(({ choices }, at): Edit[] =>
      choices ? [{ kind: "dropDown", span: { ...body, column: area.column + at, columns: 1 }, source: choices }] : [],
    ),
    put(area, [columns.map(({ header }) => header), ...rows.map((row) => columns.map((_, at) => row[at] ?? ""))]),
  ];
}

/** One call that spills a header and its rows into `area`. */
export const resultBlock = (area: Area, looks: readonly Style[], formula: string): Edit[] => [
  ...columnsOf(area, "result", looks, {}),
  put(area, [[{ formula }]]),
];

/** Marks the rows of a block whose cell in the given column holds one of these words. */
export function markRows(area: Area, column: number, words: readonly string[], style: Style): Edit {
  const cell = `$${columnLetters(area.column + column)}${area.row + 1}`;
  const formula = `=${words.map((word) => `(${cell}="${word}")`).join("+")}>0`;
  return { kind: "highlight", span: area, when: { formula }, style };
}

/** A range as an argument. A function cannot tell a 0 from a blank, so the sheet passes each typed 0 as `none`. */
export const typedIn = (area: Area): string =>
  `IF(${rangeOf(area)}="","",IF(${rangeOf(area)}=0,"${NONE}",${rangeOf(area)}))`;
