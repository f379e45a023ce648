import type { Value } from "../../core/cell";
import type { Area } from "../../workbook/sheets/workbook";
import { BATCH_BYTES, bytesOf, codeOf, type RunBatch } from "./batches";
import { rangeOf } from "./ranges";

/** What a cell is taken to weigh until its sheet has been read: about twice a Journal's average. */
const FIRST_GUESS = 40;
/** Fewer cells than this say little about the rest of their sheet, and count only if they are heavy. */
const FAIR_SAMPLE = 2000;
const MARGIN = 1.15;
const BYTES_A_RANGE = 500;
const BYTES_A_TYPE = 10;

export type Plane = "values" | "formulas" | "valueTypes";
export type Planes = Partial<Record<Plane, Value[][]>> & { hasFormulas?: boolean };

export interface Wanted {
  readonly area: Area;
  readonly planes: readonly Plane[];
  /** Whether to find out if it has any formula, which weighs nothing. */
  readonly hasFormulas?: boolean;
}

export type Fetch = (run: RunBatch, wanted: readonly Wanted[]) => Promise<Planes[]>;

/** Some rows of one of the areas that were asked for. */
type Piece = Wanted & { readonly index: number };

/** Takes from the front of `queue` as many rows as fit in one response, and at least one. */
function nextBatch(queue: readonly Piece[], bytesACell: (piece: Piece) => number): [batch: Piece[], rest: Piece[]] {
  const batch: Piece[] = [];
  let room = BATCH_BYTES;
  for (const [at, piece] of queue.entries()) {
    const { area } = piece;
    const bytesARow = area.columns * bytesACell(piece) + 3;
    const rows = Math.min(area.rows, Math.max(Math.floor((room - BYTES_A_RANGE) / bytesARow), batch.length ? 0 : 1));
    if (rows > 0) batch.push({ ...piece, area: { ...area, rows } });
    room -= rows * bytesARow + BYTES_A_RANGE;
    const rest = { ...piece, area: { ...area, row: area.row + rows, rows: area.rows - rows } };
    if (rows < area.rows) return [batch, [rest, ...queue.slice(at + 1)]];
  }
  return [batch, []];
}

async function load(context: Excel.RequestContext, batch: readonly Piece[]): Promise<Planes[]> {
  const asked = batch.map(({ area, planes, hasFormulas }) => {
    const range = rangeOf(context, area).load([...planes]);
    return { range, planes, special: hasFormulas ? range.getSpecialCellsOrNullObject("Formulas") : undefined };
  });
  await context.sync();
  return asked.map(({ range, planes, special }) => ({
    ...Object.fromEntries(planes.map((plane) => [plane, range[plane]])),
    hasFormulas: special && !special.isNullObject,
  }));
}

/** Excel cannot say how large a response will be, so this learns what each sheet's cells weigh as it goes. */
export function fetcher(): Fetch {
  const weights = new Map<string, number>();

  function learn({ sheet, rows, columns }: Area, { values }: Planes): void {
    const weight = values ? (MARGIN * bytesOf(values)) / (rows * columns) : 0;
    if (values && (rows * columns >= FAIR_SAMPLE || weight > (weights.get(sheet) ?? FIRST_GUESS)))
      weights.set(sheet, weight);
  }

  return async (run, wanted) => {
    const whole: Planes[] = wanted.map(() => ({}));
    let queue = wanted.map((each, index): Piece => ({ ...each, index }));
    let caution = 1;
    const bytesACell = ({ area, planes }: Piece): number =>
      planes.reduce(
        (sum, plane) =>
          sum + (plane === "valueTypes" ? BYTES_A_TYPE : caution * (weights.get(area.sheet) ?? FIRST_GUESS)),
        0,
      );

    while (queue.length) {
      const [batch, rest] = nextBatch(queue, bytesACell);
      try {
        const loaded = await run((context) => load(context, batch));
        batch.forEach(({ index, area, planes }, at) => {
          const [part, sofar] = [loaded[at] as Planes, whole[index] as Planes];
          learn(area, part);
          for (const plane of planes) sofar[plane] = (sofar[plane] ?? []).concat(part[plane] ?? []);
          sofar.hasFormulas ||= part.hasFormulas;
        });
        queue = rest;
      } catch (error) {
        if (codeOf(error) !== "ResponsePayloadSizeLimitExceeded" || caution > 10_000) throw error;
        caution *= 4;
      }
    }
    return whole;
  };
}
