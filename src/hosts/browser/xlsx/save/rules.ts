import type { ConditionalFormattingRule, DataValidation, Worksheet as FileSheet } from "@protobi/exceljs";
import {
  DataValidationErrorStyle,
  DataValidationType,
  type IDataValidationRule,
  type IRange,
  numfmt,
  type Worksheet,
} from "@univerjs/core";
import { DataValidationModel } from "@univerjs/data-validation";
import { deserializeListOptions } from "@univerjs/sheets";
import {
  CFRuleType,
  CFSubRuleType,
  type CFTextOperator,
  ConditionalFormattingRuleModel,
  type IConditionalFormattingRuleConfig,
  type IValueConfig,
} from "@univerjs/sheets-conditional-formatting";
import { colorForFile, styleForFile } from "../looks";
import { CHECK_KINDS, dateOf, refsOf, type Size, tableAt } from "../measures";
import { formulaForFile } from "./formulas";
import type { Saving } from "./saving";

const LONGEST_LIST = 255;
const LONGEST_MESSAGE = 225;

const ERROR_STYLES = {
  [DataValidationErrorStyle.INFO]: "information",
  [DataValidationErrorStyle.STOP]: "stop",
  [DataValidationErrorStyle.WARNING]: "warning",
};

const sizeOf = (sheet: Worksheet): Size => ({ rowCount: sheet.getRowCount(), columnCount: sheet.getColumnCount() });
const inQuotes = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** Excel lets no table be named in a check or a highlight. */
const ruleFormula = (formula: string): string | undefined => formulaForFile(formula, [])?.text;

function boundFor(type: string, bound: string): string | Date | undefined {
  if (type === DataValidationType.DATE) {
    const serial = Number(bound) || numfmt.parseDate(bound)?.v;
    return typeof serial === "number" ? dateOf(serial) : undefined;
  }
  if (bound.startsWith("=") || type !== DataValidationType.LIST) return ruleFormula(bound);
  const items = deserializeListOptions(bound);
  const fits = items.join().length <= LONGEST_LIST && !items.some((item) => item.includes(","));
  return fits ? inQuotes(items.join()) : undefined;
}

function checkFor(rule: IDataValidationRule): DataValidation | undefined {
  const { type, operator, formula1, formula2, allowBlank = true } = rule;
  const error = rule.error?.slice(0, LONGEST_MESSAGE);
  // A list keeps its colours where others keep their second bound.
  const bounds =
    /between/i.test(operator ?? "") && type !== DataValidationType.LIST ? [formula1, formula2] : [formula1];
  const formulae = bounds.map((bound) => boundFor(type, bound ?? ""));
  if (!CHECK_KINDS.includes(type) || formulae.includes(undefined)) return undefined;
  const errorStyle = ERROR_STYLES[rule.errorStyle ?? DataValidationErrorStyle.WARNING];
  const showErrorMessage = errorStyle !== "information" || rule.showErrorMessage;
  return { type, operator, formulae, allowBlank, error, errorStyle, showErrorMessage } as DataValidation;
}

/** Drop-downs, and the other checks on what is typed. */
export function writeChecks(sheet: Worksheet, file: FileSheet, { workbook: { book, tables }, losses }: Saving): void {
  const own = tables.all().filter(({ sheetId }) => sheetId === sheet.getSheetId());
  /** Co-authors in Excel can add rows to a table safely only if a drop-down below it covers its entire column. */
  const entire = (range: IRange): IRange =>
    range.endRow >= sheet.getRowCount() - 1 &&
    tableAt(own, range.startRow, range.startColumn)?.range.startRow === range.startRow - 1
      ? { ...range, startRow: 0 }
      : range;
  const { dataValidations } = file as unknown as { dataValidations: { add(ref: string, check: DataValidation): void } };
  for (const rule of book.services.get(DataValidationModel).getRules(book.id, sheet.getSheetId())) {
    const check = checkFor(rule);
    const ranges = check?.type === "list" && !check.showErrorMessage ? rule.ranges.map(entire) : rule.ranges;
    if (check) for (const ref of refsOf(ranges, sizeOf(sheet))) dataValidations.add(ref, check);
    else losses.add("Tick boxes, and drop-downs and checks that Excel cannot hold, are left out", sheet.getName());
  }
}

const TEXT_TESTS: Record<CFTextOperator, (cell: string, text: string) => string> = {
  beginsWith: (cell, text) => `LEFT(${cell},LEN(${text}))=${text}`,
  endsWith: (cell, text) => `RIGHT(${cell},LEN(${text}))=${text}`,
  containsText: (cell, text) => `ISNUMBER(FIND(${text},${cell}))`,
  notContainsText: (cell, text) => `ISERROR(FIND(${text},${cell}))`,
  equal: (cell, text) => `${cell}&""=${text}`,
  notEqual: (cell, text) => `${cell}&""<>${text}`,
  containsBlanks: (cell) => `LEN(TRIM(${cell}))=0`,
  notContainsBlanks: (cell) => `LEN(TRIM(${cell}))>0`,
  containsErrors: (cell) => `ISERROR(${cell})`,
  notContainsErrors: (cell) => `NOT(ISERROR(${cell}))`,
};

const stopFor = ({ type, value }: IValueConfig): object => ({ type, value: String(value ?? 0).replace(/^=/, "") });

function highlightFor(rule: IConditionalFormattingRuleConfig, refs: readonly string[]): object | undefined {
  if (rule.type === CFRuleType.iconSet) return undefined;
  if (rule.type === CFRuleType.colorScale) {
    const [cfvo, color] = [
      rule.config.map(({ value }) => stopFor(value)),
      rule.config.map(({ color }) => colorForFile(color)),
    ];
    return { type: "colorScale", cfvo, color };
  }
  if (rule.type === CFRuleType.dataBar) {
    const { min, max, positiveColor } = rule.config;
    return { type: "dataBar", cfvo: [min, max].map(stopFor), color: colorForFile(positiveColor), gradient: true };
  }
  const style = styleForFile(rule.style, "highlight");
  const when = (test: string | undefined): object | undefined =>
    test ? { type: "expression", formulae: [test], style } : undefined;
  const cell = refs[0]?.split(":")[0] ?? "";
  const count = refs.map((ref) => `COUNTIF(${ref.replace(/[A-Z]+|\d+/g, "$$$&")},${cell})`).join("+");
  switch (rule.subType) {
    case CFSubRuleType.formula:
      return when(ruleFormula(rule.value));
    case CFSubRuleType.text:
      return when(TEXT_TESTS[rule.operator](cell, inQuotes(rule.value ?? "")));
    case CFSubRuleType.duplicateValues:
      return when(`${count}>1`);
    case CFSubRuleType.uniqueValues:
      return when(`${count}=1`);
    case CFSubRuleType.number:
      return { type: "cellIs", operator: rule.operator, formulae: [rule.value ?? 0].flat().map(String), style };
    case CFSubRuleType.timePeriod:
      return { type: "timePeriod", timePeriod: rule.operator, style };
    case CFSubRuleType.rank:
      return { type: "top10", rank: rule.value, percent: rule.isPercent, bottom: rule.isBottom, style };
    case CFSubRuleType.average:
      return { type: "aboveAverage", aboveAverage: rule.operator.startsWith("greater"), style };
  }
}

export function writeHighlights(sheet: Worksheet, file: FileSheet, { workbook: { book }, losses }: Saving): void {
  const rules = book.services.get(ConditionalFormattingRuleModel).getSubunitRules(book.id, sheet.getSheetId()) ?? [];
  rules.forEach(({ rule, ranges, stopIfTrue }, at) => {
    const refs = refsOf(ranges, sizeOf(sheet));
    const highlight = highlightFor(rule, refs);
    if (!highlight) return losses.add("Highlights that use icons or name a table are left out", sheet.getName());
    const written = { ...highlight, priority: at + 1, stopIfTrue } as unknown as ConditionalFormattingRule;
    file.addConditionalFormatting({ ref: refs.join(" "), rules: [written] });
  });
}
