import { type Cell, cellAddress, isError } from "../../../src/core/cell";
import type { Book, Sheet } from "./book";
import { BeyondTheModel, type Node, parse } from "./parse";
import { bounding, holds, mapCells, overlap, type Rect, rectAt } from "./rect";
import { unmodelled } from "./refusals";
import type { FunctionsJson } from "../../../src/edition/metadata";

/** Works on ranges of one shape, in which a single value stands for every cell. */
function cellByCell(sides: Cell[][][], work: (...cells: Cell[]) => Cell): Cell[][] {
  const isSingle = (side: Cell[][]) => side.length * side[0].length === 1;
  const shape = sides.find((side) => !isSingle(side)) ?? sides[0];
  return shape.map((row, down) =>
    row.map((_, across) => work(...sides.map((side) => (isSingle(side) ? side[0][0] : side[down][across])))),
  );
}

/** Custom functions as Excel knows them: from functions.json, and from what a script associated. */
export interface AddIn {
  metadata: FunctionsJson;
  functions: Record<string, (...args: unknown[]) => unknown>;
  /** The `CustomFunctions.Error` of that script's runtime. */
  Error: new (code: string) => object;
}

const failure = (error: string): Cell[][] => [[{ error }]];
const isFilled = (entry) => entry !== undefined && (entry.value !== null || entry.formula !== undefined);

/** One calculation of a book, done only as far as it is asked for. It is stale once the book changes. */
export class Calculation {
  readonly version: number;
  private readonly results = new Map<string, Cell[][]>();
  private readonly spills = new Map<Sheet, { rect: Rect; cells: Cell[][] }[]>();

  constructor(
    private readonly book: Book,
    private readonly addIn: AddIn | null,
    private readonly blank: 0 | "" | null,
    private readonly repeatingFails = false,
  ) {
    this.version = book.version;
  }

  values(sheet: Sheet, rect: Rect): Cell[][] {
    const spills = this.spillsOn(sheet).filter((spill) => overlap(spill.rect, rect));
    return mapCells(rect, (row, column) => {
      const entry = sheet.cells[row]?.[column];
      if (entry?.formula) return this.result(sheet, row, column)[0][0];
      const spill = spills.find((each) => holds(each.rect, row, column));
      return spill ? spill.cells[row - spill.rect.row][column - spill.rect.column] : (entry?.value ?? null);
    });
  }

  usedRect(sheet: Sheet): Rect | undefined {
    const rects = this.spillsOn(sheet).map(({ rect }) => rect);
    let [top, foot, left, edge] = [Infinity, -1, Infinity, -1];
    sheet.cells.forEach((line, row) =>
      line.forEach((entry, column) => {
        if (!isFilled(entry)) return;
        [top, foot] = [Math.min(top, row), row];
        if (column < left) left = column;
        if (column > edge) edge = column;
      }),
    );
    if (foot < 0) return undefined;
    return rects.reduce(bounding, { row: top, column: left, rows: foot + 1 - top, columns: edge + 1 - left });
  }

  private spillsOn(sheet: Sheet) {
    if (!this.spills.has(sheet)) {
      const spills = [];
      this.spills.set(sheet, spills);
      // Right to left, since a spill is known only once it is worked out, and the Budget reads one on its right.
      const columnOf = (slot) => Number(slot.split(",")[1]);
      for (const slot of [...sheet.formulaSlots].sort((a, b) => columnOf(b) - columnOf(a))) {
        const [row, column] = slot.split(",").map(Number);
        const cells = sheet.cells[row]?.[column]?.formula && this.result(sheet, row, column);
        if (cells && cells.flat().length > 1)
          spills.push({ rect: { row, column, rows: cells.length, columns: cells[0].length }, cells });
      }
    }
    return this.spills.get(sheet);
  }

  private result(sheet: Sheet, row: number, column: number): Cell[][] {
    const name = /^\w+$/.test(sheet.name) ? sheet.name : `'${sheet.name.replaceAll("'", "''")}'`;
    const address = `${name}!${cellAddress(row, column)}`;
    this.spillsOn(sheet);
    if (this.results.has(address)) return this.results.get(address);
    // What a circular reference sees.
    this.results.set(address, [[0]]);
    let cells: Cell[][];
    try {
      const { formula, isUnbound } = sheet.cells[row][column];
      cells = isUnbound ? failure("#NAME?") : this.evaluate(parse(formula), sheet, address);
    } catch (error) {
      if (!(error instanceof BeyondTheModel)) throw error;
      cells = failure("#UNMODELLED!");
    }
    const rect = { row, column, rows: cells.length, columns: cells[0].length };
    const isBlocked =
      cells.flat().length > 1 &&
      (this.book.tablesOn(sheet).some((table) => overlap(table.rect, rect)) ||
        mapCells(rect, (r, c) => sheet.cells[r]?.[c])
          .flat()
          .slice(1)
          .some(isFilled));
    this.results.set(address, isBlocked ? failure("#SPILL!") : cells.map((line) => line.map((cell) => cell ?? 0)));
    return this.results.get(address);
  }

  private evaluate(node: Node, sheet: Sheet, address: string): Cell[][] {
    const inner = (child: Node) => this.evaluate(child, sheet, address);
    switch (node.kind) {
      case "constant":
        return node.cells;
      case "skipped":
        return [[null]];
      case "range": {
        const source = node.sheet ? this.book.findSheet(node.sheet) : sheet;
        return source ? this.values(source, rectAt(node.address)) : failure("#REF!");
      }
      case "span": {
        // Only A1:INDEX(range, row, column), on the formula's own sheet.
        const [within, ...position] = (node.to as any).args;
        const [down, across] = position.map((arg) => inner(arg)[0][0]);
        const whole = rectAt(within.address);
        const picked = { row: whole.row + down - 1, column: whole.column + across - 1, rows: 1, columns: 1 };
        return this.values(sheet, bounding(rectAt((node.from as any).address), down && across ? picked : whole));
      }
      case "table":
        return this.tablePart(node.table, node.part);
      case "sum": {
        if (node.operator === "=") {
          const isBlankLike = (cell: Cell) => cell === null || cell === "" || cell === 0;
          return cellByCell([node.left, node.right].map(inner), (a, b) => {
            if (isError(a) || isError(b)) return isError(a) ? a : b;
            if (a === null || b === null) return isBlankLike(a) && isBlankLike(b);
            return typeof a === typeof b && String(a).toLowerCase() === String(b).toLowerCase();
          });
        }
        const sides = [node.left, node.right].flatMap(inner).flat();
        if (sides.length > 2) throw new BeyondTheModel();
        if (sides.some(isError)) return [[sides.find(isError)]];
        const [a, b] = sides.map((side) => (side === "" ? NaN : Number(side)));
        const answer = { "+": a + b, "-": a - b, "*": a * b, "/": a / b }[node.operator];
        return Number.isFinite(answer) ? [[answer]] : failure(Number.isNaN(a + b) ? "#VALUE!" : "#DIV/0!");
      }
      case "call": {
        if (node.name.startsWith("_xldudf_")) return failure("#NAME?");
        if (node.name.startsWith("REEVE.")) {
          const args = node.args.map((arg) => (arg.kind === "skipped" ? null : inner(arg)));
          return this.custom(node.name.slice("REEVE.".length), args, address);
        }
        if (node.name === "IF" && node.args.length === 3)
          return cellByCell(node.args.map(inner), (is, yes, no) => (isError(is) ? is : ((is ? yes : no) ?? 0)));
        if (node.name !== "SUM" && node.name !== "COUNTA") throw new BeyondTheModel();
        const terms = node.args.flatMap(inner).flat();
        if (node.name === "COUNTA") return [[terms.filter((term) => term !== null).length]];
        return [[terms.find(isError) ?? terms.filter((term) => typeof term === "number").reduce((a, b) => a + b, 0)]];
      }
    }
  }

  private tablePart(name: string, part: string): Cell[][] {
    const table = this.book.findTable(name);
    if (!table) return failure("#REF!");
    const all = this.values(this.book.sheet(table.sheetId), table.rect);
    if (part === "#All") return all;
    if (part.startsWith("#") || part.startsWith("@")) throw new BeyondTheModel();
    const column = all[0].findIndex((header) => String(header).toLowerCase() === part.toLowerCase());
    return column < 0
      ? failure("#REF!")
      : all.slice(1, all.length - Number(table.showTotals)).map((row) => [row[column]]);
  }

  /** Calls a custom function with its arguments in the shapes that its metadata asks for. */
  private custom(id: string, args: (Cell[][] | null)[], address: string): Cell[][] {
    const { addIn } = this;
    const declared = addIn?.metadata.functions.find((each) => each.id === id);
    if (!declared) return failure("#NAME?");
    const { parameters, options, result } = declared;
    if (this.repeatingFails && parameters.at(-1)?.repeating) return failure("#VALUE!");
    const tooMany = args.length > parameters.length && !parameters.at(-1)?.repeating;
    if (tooMany || args.length < parameters.filter(({ optional }) => !optional).length) return failure("#VALUE!");
    const error = args.flat(2).find(isError);
    if (error && !addIn.metadata.allowErrorForDataTypeAny) return [[error]];

    const handed = (cell: Cell) => (isError(cell) ? new addIn.Error(cell.error) : (cell ?? this.blank));
    const passed = parameters.map(({ dimensionality, repeating }, at) => {
      const shaped = (cells: Cell[][] | null) => {
        if (!cells) return null;
        if (dimensionality === "matrix") return cells.map((row) => row.map(handed));
        if (cells.flat().length > 1) throw unmodelled(`a range given to a single argument of ${id}`);
        return handed(cells[0][0]);
      };
      return repeating ? args.slice(at).map(shaped) : shaped(args[at]);
    });

    let answer: any;
    try {
      answer = addIn.functions[id](...passed, { functionName: id, ...(options?.requiresAddress && { address }) });
    } catch (thrown) {
      return failure(thrown instanceof addIn.Error ? (thrown as any).code : "#VALUE!");
    }
    const cells = result.dimensionality === "matrix" ? answer : [[answer]];
    const isValue = (cell) => cell === null || cell === String(cell) || cell === !!cell || Number.isFinite(cell);
    const isSound = cells[0]?.length && cells.every((row) => row.length === cells[0].length && row.every(isValue));
    return isSound ? Array.from(cells, (row: Cell[]) => [...row]) : failure("#VALUE!");
  }
}
