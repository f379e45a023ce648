import type { Alignment, Border, BorderStyle, Color, Font, Style } from "@protobi/exceljs";
import {
  BorderStyleTypes as Line,
  ColorKit,
  HorizontalAlign,
  type IBorderStyleData,
  type IStyleData,
  type Nullable,
  VerticalAlign,
  WrapStrategy,
} from "@univerjs/core";

// Each table serves both ways: a file's word, and the grid's.
const HORIZONTAL = {
  left: HorizontalAlign.LEFT,
  center: HorizontalAlign.CENTER,
  right: HorizontalAlign.RIGHT,
  justify: HorizontalAlign.JUSTIFIED,
  distributed: HorizontalAlign.DISTRIBUTED,
} satisfies Partial<Record<Alignment["horizontal"], HorizontalAlign>>;
const VERTICAL = { top: VerticalAlign.TOP, middle: VerticalAlign.MIDDLE, bottom: VerticalAlign.BOTTOM };
const SIDES = { top: "t", right: "r", bottom: "b", left: "l" } as const;
const LINES = {
  thin: Line.THIN,
  hair: Line.HAIR,
  dotted: Line.DOTTED,
  dashed: Line.DASHED,
  dashDot: Line.DASH_DOT,
  dashDotDot: Line.DASH_DOT_DOT,
  double: Line.DOUBLE,
  medium: Line.MEDIUM,
  mediumDashed: Line.MEDIUM_DASHED,
  mediumDashDot: Line.MEDIUM_DASH_DOT,
  mediumDashDotDot: Line.MEDIUM_DASH_DOT_DOT,
  slantDashDot: Line.SLANT_DASH_DOT,
  thick: Line.THICK,
} satisfies Record<BorderStyle, Line>;

const wordFor = <Word extends string>(table: Record<Word, unknown>, value: unknown): Word | undefined =>
  (Object.keys(table) as Word[]).find((word) => table[word] === value);
const valueFor = <T>(table: Record<string, T>, word: string | undefined): T | undefined => table[word ?? ""];

/** An object less its empty entries, or undefined if none is left. */
function filled<T extends object>(object: T): T | undefined {
  const entries = Object.entries(object).filter(([, value]) => value);
  return entries.length ? (Object.fromEntries(entries) as T) : undefined;
}

/** Excel's usual fonts stand for the grid's. */
const USUAL = { name: "Calibri", size: 11, names: /^(Calibri|Aptos)/ };

export type FileColor = Partial<Color & { tint: number }> | undefined;

export const colorForFile = (color: Nullable<string>): { argb: string } | undefined =>
  color ? { argb: `FF${new ColorKit(color).toHexString().slice(1, 7).toUpperCase()}` } : undefined;

/** @param theme The file's colours, in the order in which its cells number them. */
export function colorFromFile(color: FileColor, theme: readonly string[]): string | undefined {
  const { argb, theme: number = -1, tint = 0 } = color ?? {};
  const rgb = (argb?.slice(-6) ?? theme[number])?.toLowerCase();
  const tinted = (pair: string): number => parseInt(pair, 16) * (1 - Math.abs(tint)) + 255 * Math.max(tint, 0);
  return rgb && `#${rgb.replace(/../g, (pair) => Math.round(tinted(pair)).toString(16).padStart(2, "0"))}`;
}

/** A highlight's style names only what it changes, and keeps its fill in another place than a cell's. */
export type StyleUse = "cell" | "highlight";

export function styleForFile(style: IStyleData, use: StyleUse): Partial<Style> {
  const font = filled<Partial<Font>>({
    bold: Boolean(style.bl),
    italic: Boolean(style.it),
    underline: Boolean(style.ul?.s),
    strike: Boolean(style.st?.s),
    color: colorForFile(style.cl?.rgb),
    ...(use === "cell" && { name: style.ff ?? USUAL.name, size: style.fs ?? USUAL.size }),
  });
  const fill = colorForFile(style.bg?.rgb);
  const sides = Object.entries(SIDES).map(([side, key]) => {
    const line = style.bd?.[key];
    return [side, line && line.s ? { style: wordFor(LINES, line.s), color: colorForFile(line.cl?.rgb) } : undefined];
  });
  const alignment = filled<Partial<Alignment>>({
    horizontal: wordFor(HORIZONTAL, style.ht),
    vertical: wordFor(VERTICAL, style.vt),
    wrapText: style.tb === WrapStrategy.WRAP,
    textRotation: style.tr?.v ? "vertical" : -(style.tr?.a ?? 0),
  });
  const file = filled<Partial<Style>>({
    font,
    alignment,
    numFmt: style.n?.pattern,
    border: filled(Object.fromEntries(sides)),
    fill: fill && { type: "pattern", pattern: "solid", [use === "cell" ? "fgColor" : "bgColor"]: fill },
  });
  return file ?? {};
}

export function styleFromFile(style: Partial<Style>, use: StyleUse, theme: readonly string[]): IStyleData {
  const { font, alignment, border, fill, numFmt } = style;
  const color = (file: FileColor): { rgb: string } | undefined => {
    const rgb = colorFromFile(file, theme);
    return rgb ? { rgb } : undefined;
  };
  const line = (file: Partial<Border> | undefined): IBorderStyleData | undefined =>
    file?.style && { s: LINES[file.style], cl: color(file.color) ?? { rgb: "#000000" } };
  const pattern = fill?.type === "pattern" && fill.pattern !== "none" ? fill : undefined;
  const turn = alignment?.textRotation;
  const data = filled<IStyleData>({
    bl: Number(font?.bold ?? 0),
    it: Number(font?.italic ?? 0),
    ul: font?.underline && font.underline !== "none" ? { s: 1 } : undefined,
    st: font?.strike ? { s: 1 } : undefined,
    ff: USUAL.names.test(font?.name ?? "") ? undefined : font?.name,
    fs: font?.size === USUAL.size ? undefined : font?.size,
    cl: color(font?.color),
    bg: color(use === "cell" ? pattern?.fgColor : pattern?.bgColor),
    bd: filled(Object.fromEntries(Object.entries(SIDES).map(([side, key]) => [key, line(border?.[side as "top"])]))),
    n: typeof numFmt === "string" && numFmt !== "General" ? { pattern: numFmt } : undefined,
    ht: valueFor(HORIZONTAL, alignment?.horizontal),
    vt: valueFor(VERTICAL, alignment?.vertical),
    tb: alignment?.wrapText ? WrapStrategy.WRAP : undefined,
    tr: turn ? (turn === "vertical" ? { a: 0, v: 1 } : { a: -turn }) : undefined,
  });
  return data ?? {};
}
