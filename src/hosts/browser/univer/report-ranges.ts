import type { IRange, IUnitRange } from "@univerjs/core";
import {
  type BaseFunction,
  type BaseReferenceObject,
  deserializeRangeWithSheet,
  type FunctionVariantType,
  IFormulaCurrentConfigService,
  IFormulaDependencyGenerator,
  IFunctionService,
  ISuperTableService,
  NumberValueObject,
} from "@univerjs/engine-formula";
import { BUDGET_FORMULA } from "../../../workbook/layout/budget-sheet";
import { cellsIn } from "../../../workbook/layout/formula-parts";
import { REPORTS } from "../../../workbook/layout/reports";
import type { Book } from "./book";

interface Tree {
  readonly formula: string;
  readonly subUnitId: string;
}

interface Generator {
  _canShareRanges(tree: Tree, node: object, ...rest: unknown[]): boolean;
  _getRangeListByNode(given: { node: object }): Promise<IUnitRange[]>;
  _detectForcedRecalculationNode(tree: Tree, node: object): boolean;
  _getAddressFunctionNodeList(node: object): object[];
}

/** What a formula of ours reads: ranges of its own sheet, and tables. */
interface Reads {
  readonly ranges: readonly IRange[];
  readonly tables: readonly string[];
}

function readsOf(formula: string): Reads {
  const bare = formula.replace(/"[^"]*"/g, "");
  const found = (pattern: RegExp): string[] => [...new Set(bare.match(pattern))];
  return {
    ranges: found(/\$?\b[A-Z]+\$?\d+(:\$?[A-Z]+\$?\d+)?/g).map((address) => deserializeRangeWithSheet(address).range),
    tables: found(/\w+(?=\[)/g),
  };
}

export const REPORT_FORMULAS: ReadonlySet<string> = new Set(
  REPORTS.flatMap(({ parts }) => cellsIn(parts)).flatMap(({ content }) =>
    typeof content === "object" ? content.formula : [],
  ),
);

/** All that the Statement and Year read beyond their own sheets. */
export const TABLES_REPORTED = [...new Set([...REPORT_FORMULAS].join().match(/Reeve\w+(?=\[)/g))];

/**
 * To learn what a formula with INDEX depends on, Univer works it out before each calculation, so the Statement and
 * Year would slow every edit and close. Our formulas only pick from ranges that they name whole, so their text tells.
 */
export function knowReportRanges(book: Book): void {
  const ours = new Map<string, Reads | undefined>(
    [BUDGET_FORMULA, ...REPORT_FORMULAS].map((formula) => [formula, undefined]),
  );
  const trees = new WeakMap<object, Tree>();
  const tables = book.services.get(ISuperTableService);

  const generator = book.services.get(IFormulaDependencyGenerator) as unknown as Generator;
  const [canShare, rangesOf] = [
    generator._canShareRanges.bind(generator),
    generator._getRangeListByNode.bind(generator),
  ];
  generator._canShareRanges = (tree, node, ...rest) => {
    if (!ours.has(tree.formula)) return canShare(tree, node, ...rest);
    trees.set(node, tree);
    return true;
  };
  // It would also search each of them for NOW, OFFSET and the like, which they never call.
  const isVolatile = generator._detectForcedRecalculationNode.bind(generator);
  const addressesIn = generator._getAddressFunctionNodeList.bind(generator);
  generator._detectForcedRecalculationNode = (tree, node) => !trees.has(node) && isVolatile(tree, node);
  generator._getAddressFunctionNodeList = (node) => (trees.has(node) ? [] : addressesIn(node));
  generator._getRangeListByNode = async (given) => {
    const tree = trees.get(given.node);
    if (!tree) return rangesOf(given);
    const reads = ours.get(tree.formula) ?? readsOf(tree.formula);
    ours.set(tree.formula, reads);
    return [
      ...reads.ranges.map((range) => ({ sheetId: tree.subUnitId, range })),
      ...reads.tables.flatMap((name) => tables.getTableMap(book.id)?.get(name) ?? []),
    ].map(({ sheetId, range }) => ({ unitId: book.id, sheetId, range }));
  };
}

/**
 * Univer parses every formula that names a table again whenever the table grows, though a reference with a column
 * finds its table only when it is worked out. This reports a table as changed only when it first appears or goes.
 */
export function keepParsedFormulas(book: Book): void {
  const [config, tables] = [book.services.get(IFormulaCurrentConfigService), book.services.get(ISuperTableService)];
  const changedTables = config.getDirtySuperTableMap.bind(config);
  const load = config.load.bind(config);
  let [before, now] = [new Set<string>(), new Set<string>()];
  let changed: ReturnType<typeof changedTables> = {};
  config.load = (given) => {
    load(given);
    [before, now] = [now, new Set(tables.getTableMap(book.id)?.keys())];
    const names = Object.entries(changedTables()[book.id] ?? {}).filter(
      ([name]) => !before.has(name) || !now.has(name),
    );
    changed = names.length > 0 ? { [book.id]: Object.fromEntries(names) } : {};
  };
  config.getDirtySuperTableMap = () => changed;
}

/** Univer's ROWS copies every cell of a range to count them, which for the Journal is most of a close. */
export function countRowsUncopied(book: Book): void {
  const rows = book.services.get(IFunctionService).getExecutor("ROWS") as BaseFunction;
  const calculate = rows.calculate.bind(rows);
  rows.needsReferenceObject = true;
  rows.calculate = (...given) => {
    const range = given[0] as FunctionVariantType | undefined;
    if (!range?.isReferenceObject()) return calculate(...given);
    const reference = range as BaseReferenceObject;
    return !reference.isTable()
      ? calculate(reference.toArrayValueObject())
      : NumberValueObject.create(reference.getRowCount());
  };
}
