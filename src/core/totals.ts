import { attempt } from "./errors";
import { readNumber } from "./numbers";
import { type Cell, isBlank, textOf } from "./cell";

const TOTAL =
  /^(grand |sub-? ?)?(totals?|sums?|σ|∑|summe|gesamt|ergebnis|totaal|totale|totalt|итого?|合計|合计|汇总)[\s:.]*(\(.*\))?$/iu;
const MENTION = /(^|[^\p{L}\d])((sub)?totals?|sums?)(?![\p{L}\d])|^(average|mean|summ?a):?$/iu;
const ALL = /^(all( (hexes|lands?|towns|settlements|people))?|overall):?$/i;
/** Every key of every table is tried, and one plain pattern dismisses nearly all of them. */
const ANY = /tota|sum|all|average|mean|gesamt|ergebnis|[^ -~]/i;

const fits = (cell: Cell | undefined, ...patterns: RegExp[]): boolean =>
  typeof cell === "string" && ANY.test(cell) && patterns.some((pattern) => pattern.test(textOf(cell)));

/** Whether a label can only mark a row of totals. */
export const isTotalsLabel = (cell: Cell | undefined): boolean => fits(cell, TOTAL);

/** Whether a label reads like a total, as "Total towns" does. So does "Sum for the widow", which is none. */
export const mentionsTotal = (cell: Cell | undefined): boolean => fits(cell, TOTAL, MENTION);

/** Also "All hexes", which is totals under rows that add up to it, and otherwise the land itself. */
export const mayBeTotal = (cell: Cell | undefined): boolean => fits(cell, TOTAL, MENTION, ALL);

function figureIn(cell: Cell | undefined): number {
  const figure =
    typeof cell === "string" && /\d/.test(cell) ? attempt(() => readNumber(cell, { min: -Infinity })) : cell;
  return typeof figure === "number" ? figure : NaN;
}

/** The sums down some columns of a growing list of rows: from the top, and from the last row of totals. */
export class ColumnSums {
  private readonly sums: { readonly at: number; whole: number; part: number; filled: number }[];
  private summed = 0;

  constructor(
    private readonly rows: readonly { readonly cells: readonly Cell[] }[],
    places: readonly number[],
  ) {
    this.sums = places.map((at) => ({ at, whole: 0, part: 0, filled: 0 }));
  }

  /** For each filled cell of a row, whether it is one of its column's sums. Under words, Excel puts their count. */
  matches(cells: readonly Cell[]): boolean[] {
    this.catchUp();
    const isSum = (figure: number, ...sums: number[]): boolean => sums.some((sum) => Math.abs(figure - sum) < 0.005);
    return this.sums.flatMap(({ at, whole, part, filled }) =>
      isBlank(cells[at]) ? [] : isSum(figureIn(cells[at]), whole || filled, part),
    );
  }

  startPart(): void {
    this.catchUp();
    for (const sum of this.sums) sum.part = 0;
  }

  private catchUp(): void {
    for (; this.summed < this.rows.length; this.summed++) {
      for (const sum of this.sums) {
        const figure = figureIn(this.rows[this.summed]?.cells[sum.at]) || 0;
        if (!isBlank(this.rows[this.summed]?.cells[sum.at])) sum.filled++;
        sum.whole += figure;
        sum.part += figure;
      }
    }
  }
}
