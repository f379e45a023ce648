export const [SHEET_ROWS, SHEET_COLUMNS] = [1_048_576, 16_384];

export interface Rect {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export const bottom = (rect: Rect) => rect.row + rect.rows;
export const right = (rect: Rect) => rect.column + rect.columns;

const between = (row: number, column: number, toRow: number, toColumn: number): Rect => ({
  row,
  column,
  rows: toRow - row,
  columns: toColumn - column,
});

export const bounding = (a: Rect, b: Rect) =>
  between(
    Math.min(a.row, b.row),
    Math.min(a.column, b.column),
    Math.max(bottom(a), bottom(b)),
    Math.max(right(a), right(b)),
  );

export function overlap(a: Rect, b: Rect): Rect | undefined {
  const both = between(
    Math.max(a.row, b.row),
    Math.max(a.column, b.column),
    Math.min(bottom(a), bottom(b)),
    Math.min(right(a), right(b)),
  );
  return both.rows > 0 && both.columns > 0 ? both : undefined;
}

export const holds = (rect: Rect, row: number, column: number) =>
  row >= rect.row && row < bottom(rect) && column >= rect.column && column < right(rect);

export function mapCells<T>(rect: Rect, pick: (row: number, column: number) => T): T[][] {
  const rows: T[][] = [];
  for (let row = rect.row; row < bottom(rect); row++) {
    const line: T[] = [];
    for (let column = rect.column; column < right(rect); column++) line.push(pick(row, column));
    rows.push(line);
  }
  return rows;
}

/** From "B2" or "$B$2:$D$5". */
export function rectAt(address: string): Rect {
  const [from, to = from] = [...address.matchAll(/([A-Z]+)\$?(\d+)/g)].map(([, letters, digits]) =>
    [...letters].reduce((rect, letter) => ({ ...rect, column: (rect.column + 1) * 26 + letter.charCodeAt(0) - 65 }), {
      row: Number(digits) - 1,
      column: -1,
      rows: 1,
      columns: 1,
    }),
  );
  return bounding(from, to);
}
