import type { Style, Worksheet } from "@protobi/exceljs";
import {
  DataValidationErrorStyle,
  type DataValidationOperator,
  DataValidationRenderMode,
  generateRandomId,
  type IRange,
  type ISheetDataValidationRule,
} from "@univerjs/core";
import { serializeListOptions } from "@univerjs/sheets";
import {
  CFNumberOperator,
  CFRuleType,
  CFSubRuleType,
  type CFValueType,
  type IConditionalFormattingRuleConfig,
  type IConditionFormattingRule,
  type IValueConfig,
} from "@univerjs/sheets-conditional-formatting";
import { cellAddress } from "../../../../core/cell";
import { colorFromFile, type FileColor, styleFromFile } from "../looks";
import { CHECK_KINDS, DAYS_TO_1904, rangesWithin, type Size } from "../measures";
import { type FileSheet, isOn } from "./contents";
import { formulaFromFile, namesAnotherFile } from "./formulas";
import type { Opening } from "./opening";

function boundOf(stored: string | undefined, shift: number): string | undefined {
  if (!stored) return undefined;
  if (/^"[^]*"$/.test(stored)) {
    const items = stored.slice(1, -1).replaceAll('""', '"').split(",");
    return serializeListOptions(items.map((item) => item.trim()));
  }
  return Number.isNaN(Number(stored)) ? formulaFromFile(stored) : String(Number(stored) + shift);
}

/** Drop-downs, and the other checks on what is typed. */
export function checksOf(
  { name, checks, tables }: FileSheet,
  size: Size,
  { book, losses }: Opening,
): ISheetDataValidationRule[] {
  /** In Excel a table's drop-down covers its entire column. Here it would show on the title and the header. */
  const belowHeader = (range: IRange): IRange => {
    const over = tables.find(
      (each) => each.range.startColumn <= range.startColumn && each.range.endColumn >= range.endColumn,
    );
    const isEntire = range.startRow === 0 && range.endRow >= size.rowCount - 1;
    return over && isEntire ? { ...range, startRow: over.range.startRow + 1 } : range;
  };
  return checks.flatMap(({ type = "none", sqref = "", formula1, formula2, ...check }) => {
    const isSuggestion = type === "list" && !isOn(check.showErrorMessage);
    const ranges = rangesWithin(sqref, size).map((range) => (isSuggestion ? belowHeader(range) : range));
    if (type === "none" || !ranges.length) return [];
    if (!CHECK_KINDS.includes(type) || namesAnotherFile(`${formula1} ${formula2}`)) {
      losses.add("Checks on a time of day, or against another file, are left out", name);
      return [];
    }
    const shift = type === "date" && book.properties.date1904 ? DAYS_TO_1904 : 0;
    const objects = isOn(check.showErrorMessage) && check.errorStyle !== "information";
    const objection = check.errorStyle === "warning" ? DataValidationErrorStyle.WARNING : DataValidationErrorStyle.STOP;
    return {
      uid: generateRandomId(),
      ranges,
      type,
      operator: ["list", "custom"].includes(type)
        ? undefined
        : ((check.operator ?? "between") as DataValidationOperator),
      formula1: boundOf(formula1, shift),
      formula2: type === "list" ? undefined : boundOf(formula2, shift),
      allowBlank: isOn(check.allowBlank),
      showErrorMessage: isOn(check.showErrorMessage),
      error: check.error,
      errorStyle: objects ? objection : DataValidationErrorStyle.INFO,
      renderMode: DataValidationRenderMode.TEXT,
    };
  });
}

/** A highlight as the library reads it, which its own types tell only in part. */
interface FileRule {
  readonly type: string;
  readonly priority: number;
  readonly operator?: string;
  readonly formulae?: string[];
  readonly style?: Partial<Style>;
  readonly stopIfTrue?: boolean;
  readonly rank?: number;
  readonly percent?: boolean;
  readonly bottom?: boolean;
  readonly aboveAverage?: boolean;
  readonly cfvo?: { type: string; value?: number }[];
  readonly color?: FileColor | FileColor[];
}

const SIGNS: Record<string, string> = {
  equal: "=",
  notEqual: "<>",
  greaterThan: ">",
  greaterThanOrEqual: ">=",
  lessThan: "<",
  lessThanOrEqual: "<=",
};

/** Most kinds of highlight store their test as a formula too. A comparison stores only its other side. */
function testOf({ type, operator = "", formulae: [first, second] = [] }: FileRule, corner: IRange): string | undefined {
  if (type !== "cellIs") return first;
  const cell = cellAddress(corner.startRow, corner.startColumn);
  if (SIGNS[operator]) return `${cell}${SIGNS[operator]}${first}`;
  return operator === "between"
    ? `AND(${cell}>=${first},${cell}<=${second})`
    : `OR(${cell}<${first},${cell}>${second})`;
}

function ruleOf(
  file: FileRule,
  corner: IRange,
  theme: readonly string[],
): IConditionalFormattingRuleConfig | undefined {
  const plain = { type: CFRuleType.highlightCell, style: styleFromFile(file.style ?? {}, "highlight", theme) } as const;
  const colors = [file.color].flat().map((color) => colorFromFile(color, theme) ?? "#ffffff");
  const stops = (file.cfvo ?? []).map(({ type, value }): IValueConfig => ({ type: type as CFValueType, value }));
  if (stops.some(({ value }) => Number.isNaN(value))) return undefined;
  switch (file.type) {
    case "colorScale":
      return {
        type: CFRuleType.colorScale,
        config: stops.map((value, index) => ({ index, value, color: colors[index] ?? "" })),
      };
    case "dataBar": {
      const [min, max] = stops as [IValueConfig, IValueConfig];
      const config = { min, max, isGradient: true, positiveColor: colors[0] ?? "", nativeColor: "#ff0000" };
      return { type: CFRuleType.dataBar, isShowValue: true, config };
    }
    case "top10": {
      const { rank: value = 10, bottom: isBottom = false, percent: isPercent = false } = file;
      return { ...plain, subType: CFSubRuleType.rank, value, isBottom, isPercent };
    }
    case "aboveAverage": {
      const operator = file.aboveAverage === false ? CFNumberOperator.lessThan : CFNumberOperator.greaterThan;
      return { ...plain, subType: CFSubRuleType.average, operator };
    }
    case "duplicateValues":
      return { ...plain, subType: CFSubRuleType.duplicateValues };
    case "uniqueValues":
      return { ...plain, subType: CFSubRuleType.uniqueValues };
  }
  const test = testOf(file, corner);
  return test ? { ...plain, subType: CFSubRuleType.formula, value: formulaFromFile(test) } : undefined;
}

/** The one that prevails comes first. */
export function highlightsOf(sheet: Worksheet, size: Size, { theme, losses }: Opening): IConditionFormattingRule[] {
  const groups = (sheet as unknown as { conditionalFormattings?: { ref: string; rules: FileRule[] }[] })
    .conditionalFormattings;
  return (groups ?? [])
    .flatMap(({ ref, rules }) => rules.map((file) => ({ file, ranges: rangesWithin(ref, size) })))
    .sort((a, b) => a.file.priority - b.file.priority)
    .flatMap(({ file, ranges }) => {
      if (!ranges[0] || file.type === "iconSet") return [];
      const rule = ruleOf(file, ranges[0], theme);
      if (!rule) losses.add("Colour scales and bars with a formula for a bound are left out", sheet.name);
      return rule ? { cfId: generateRandomId(), ranges, stopIfTrue: Boolean(file.stopIfTrue), rule } : [];
    });
}
