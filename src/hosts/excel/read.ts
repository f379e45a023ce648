import type { Cell, Value } from "../../core/cell";
import type { Area, Block } from "../../workbook/sheets/workbook";
import { BATCH_BYTES, bytesOf, codeOf, type RunBatch } from "./batches";
import { rangeOf } from "./ranges";

/** What a cell is taken to weigh until its sheet has been read: about twice a Journal's average. */
const FIRST_GUESS = 40;
/** Fewer cells than this say too little about the rest of their sheet. */
const FAIR_SAMPLE = 2000;
const MARGIN = 1.25;
const BYTES_A_RANGE = 500;
const BYTES_A_TYPE = 10;

type Plane = "values" | "formulas" | "valueTypes";
type Planes = Partial<Record<Plane, Value[][]>>;

/** Some rows of one of the areas that were asked for. */
interface Piece {
  readonly index: number;
  readonly area: Area;
}

/** Takes from the front of `queue` as many rows as fit in one response, and at least one. */
function nextBatch(queue: readonly Piece[], bytesACell: (sheet: string) => number): [batch: Piece[], rest: Piece[]] {
  const batch: Piece[] = [];
  let room = BATCH_BYTES;
  for (const [at, { index, area }] of queue.entries()) {
    const bytesARow = area.columns * bytesACell(area.sheet) + 3;
    const rows = Math.min(area.rows, Math.max(Math.floor((room - BYTES_A_RANGE) / bytesARow), batch.length ? 0 : 1));
    if (rows > 0) batch.push({ index, area: { ...area, rows } });
    room -= rows * bytesARow + BYTES_A_RANGE;
    if (rows < area.rows)
      return [
        batch,
        [{ index, area: { ...area, row: area.row + rows, rows: area.rows - rows } }, ...queue.slice(at + 1)],
      ];
  }
  return [batch, []];
}

async function load(context: Excel.RequestContext, batch: readonly Piece[], planes: Plane[]): Promise<Planes[]> {
  const ranges = batch.map(({ area }) => rangeOf(context, area).load(planes));
  await context.sync();
  return ranges.map((range) => Object.fromEntries(planes.map((plane) => [plane, range[plane]])));
}

/** Excel gives an error as its text, so only such a value needs its type looked up. */
const mayBeError = (value: Value): boolean => typeof value === "string" && /^#\D/.test(value);

function blockOf({ values = [], formulas }: Planes, { valueTypes }: Planes = {}): Block {
  const cellOf = (value: Value, row: number, column: number): Cell =>
    value === ""
      ? null
      : mayBeError(value) && valueTypes?.[row]?.[column] === "Error"
        ? { error: String(value) }
        : value;
  // Text that starts with "=" reads the same in both planes.
  const formulaOf = (entry: Value, row: number, column: number): string | null =>
    typeof entry === "string" && entry.startsWith("=") && entry !== values[row]?.[column] ? entry : null;
  return {
    values: values.map((line, row) => line.map((value, column) => cellOf(value, row, column))),
    ...(formulas && {
      formulas: formulas.map((line, row) => line.map((each, column) => formulaOf(each, row, column))),
    }),
  };
}

/** Excel cannot say how large a response will be, so the reader learns what each sheet's cells weigh as it goes. */
export function reader(run: RunBatch): (areas: readonly Area[], withFormulas: boolean) => Promise<Block[]> {
  const weights = new Map<string, number>();

  function learn({ sheet, rows, columns }: Area, planes: Planes): void {
    const cells = rows * columns * Object.keys(planes).length;
    if (planes.values && cells >= FAIR_SAMPLE) weights.set(sheet, (MARGIN * bytesOf(planes)) / cells);
  }

  async function fetch(areas: readonly Area[], planes: Plane[]): Promise<Planes[]> {
    const whole: Planes[] = areas.map(() => ({}));
    let queue = areas.map((area, index): Piece => ({ index, area }));
    let caution = 1;
    const bytesACell = (sheet: string): number =>
      planes.includes("values") ? caution * planes.length * (weights.get(sheet) ?? FIRST_GUESS) : BYTES_A_TYPE;

    while (queue.length) {
      const [batch, rest] = nextBatch(queue, bytesACell);
      try {
        const loaded = await run((context) => load(context, batch, planes));
        batch.forEach(({ index, area }, at) => {
          const [part, sofar] = [loaded[at] as Planes, whole[index] as Planes];
          learn(area, part);
          for (const plane of planes) sofar[plane] = (sofar[plane] ?? []).concat(part[plane] ?? []);
        });
        queue = rest;
      } catch (error) {
        if (codeOf(error) !== "ResponsePayloadSizeLimitExceeded" || caution > 10_000) throw error;
        caution *= 4;
      }
    }
    return whole;
  }

  return async (areas, withFormulas) => {
    const contents = await fetch(areas, withFormulas ? ["values", "formulas"] : ["values"]);
    const doubtful = areas.filter((_, at) => contents[at]?.values?.some((row) => row.some(mayBeError)));
    const types = await fetch(doubtful, ["valueTypes"]);
    return contents.map((planes, at) => blockOf(planes, types[doubtful.indexOf(areas[at] as Area)]));
  };
}
