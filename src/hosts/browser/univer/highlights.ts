import { InterceptorEffectEnum, type IRange, type IStyleData, moveRangeByOffset, type Worksheet } from "@univerjs/core";
import {
  AstTreeBuilder,
  BaseFunction,
  type BaseValueObject,
  deserializeRangeWithSheet,
  generateExecuteAstNodeData,
  IFunctionService,
  Interpreter,
  Lexer,
  type LexerNode,
  LexerTreeBuilder,
  sequenceNodeType,
} from "@univerjs/engine-formula";
import { INTERCEPTOR_POINT, SheetInterceptorService } from "@univerjs/sheets";
import {
  CFRuleType,
  CFSubRuleType,
  ConditionalFormattingFormulaService,
  ConditionalFormattingRuleModel,
} from "@univerjs/sheets-conditional-formatting";
import type { Cell } from "../../../core/cell";
import type { Book } from "./book";
import { valueObjectOf } from "./function-values";

/** Functions whose answer depends on the values of their arguments and nothing else. */
const PLAIN_FUNCTION = /^(AND|OR|NOT|IF|IS(NUMBER|TEXT|BLANK|ERROR)|LEFT|RIGHT|LEN|TRUE|FALSE)$/i;
const ONE_CELL = /^\$?[A-Z]+\$?\d+$/i;

/** Stands in a rule's formula for each cell that it names. */
class CellUnderTest extends BaseFunction {
  values: readonly Cell[] = [];

  override calculate(index: BaseValueObject): BaseValueObject {
    return valueObjectOf(this.values[Number(index.getValue())] ?? null);
  }
}

interface Test {
  /** As written for the rule's top left cell. */
  readonly cells: readonly IRange[];
  passes(values: readonly Cell[]): boolean;
}

/**
 * Univer recalculates a highlight's formula for every cell that it covers, on screen or not, which for the Budget
 * sheet would take far longer than the budget. This evaluates plain formulas only for the cells being drawn.
 */
export class Highlights {
  private readonly tests = new Map<string, Test | undefined>();
  private readonly cellUnderTest = new CellUnderTest("CELLUNDERTEST");

  constructor(
    private readonly book: Book,
    private readonly cellAt: (sheet: Worksheet, row: number, column: number) => Cell,
  ) {
    const { services } = book;
    services.get(IFunctionService).registerExecutors(this.cellUnderTest);
    const formulas = services.get(ConditionalFormattingFormulaService);
    const register = formulas.registerFormulaWithRange.bind(formulas);
    formulas.registerFormulaWithRange = (unitId, sheetId, ruleId, formula, ranges) => {
      if (!this.testOf(formula)) register(unitId, sheetId, ruleId, formula, ranges);
    };
    services.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
      effect: InterceptorEffectEnum.Style,
      handler: (cell, { workbook, worksheet, row, col }, next) => {
        const style = this.styleAt(worksheet, row, col);
        return next(style ? { ...cell, s: { ...workbook.getStyles().getStyleByCell(cell), ...style } } : cell);
      },
    });
  }

  /** The rule listed first prevails. */
  private styleAt(sheet: Worksheet, row: number, column: number): IStyleData | undefined {
    const rules = this.book.services
      .get(ConditionalFormattingRuleModel)
      .getSubunitRules(sheet.getUnitId(), sheet.getSheetId());
    let style: IStyleData | undefined;
    for (const { rule, ranges, stopIfTrue } of rules ?? []) {
      if (rule.type !== CFRuleType.highlightCell || rule.subType !== CFSubRuleType.formula) continue;
      const test = this.testOf(rule.value);
      const covers = (range: IRange): boolean =>
        row >= range.startRow && row <= range.endRow && column >= range.startColumn && column <= range.endColumn;
      if (!test || !ranges.some(covers)) continue;
      const [corner] = [...ranges].sort((a, b) => a.startRow - b.startRow || a.startColumn - b.startColumn) as [IRange];
      const cells = test.cells.map((cell) =>
        moveRangeByOffset(cell, column - corner.startColumn, row - corner.startRow),
      );
      if (!test.passes(cells.map((cell) => this.cellAt(sheet, cell.startRow, cell.startColumn)))) continue;
      style = { ...rule.style, ...style };
      if (stopIfTrue) break;
    }
    return style;
  }

  private testOf(formula: string): Test | undefined {
    if (!this.tests.has(formula)) this.tests.set(formula, this.compile(formula));
    return this.tests.get(formula);
  }

  /** Undefined for a formula that is not plain, which is left to Univer. */
  private compile(formula: string): Test | undefined {
    const { services } = this.book;
    const cells: IRange[] = [];
    let rewritten = "=";
    for (const node of services.get(LexerTreeBuilder).sequenceNodesBuilder(formula) ?? []) {
      if (typeof node === "string") rewritten += node;
      else if (node.nodeType === sequenceNodeType.REFERENCE && ONE_CELL.test(node.token.trim())) {
        rewritten += `${this.cellUnderTest.name}(${cells.push(deserializeRangeWithSheet(node.token.trim()).range) - 1})`;
      } else if (node.nodeType === sequenceNodeType.STRING || node.nodeType === sequenceNodeType.NUMBER)
        rewritten += node.token;
      else if (PLAIN_FUNCTION.test(node.token.trim())) rewritten += node.token;
      else return undefined;
    }
    const tree =
      cells.length > 0 && services.get(AstTreeBuilder).parse(services.get(Lexer).treeBuilder(rewritten) as LexerNode);
    if (!tree) return undefined;
    const passes = (values: readonly Cell[]): boolean => {
      this.cellUnderTest.values = values;
      const result = services.get(Interpreter).execute(generateExecuteAstNodeData(tree)) as BaseValueObject;
      return (result.isBoolean() || result.isNumber()) && Boolean(result.getValue());
    };
    return { cells, passes };
  }
}
