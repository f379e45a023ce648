import type { Cell, Value } from "../../core/cell";
import type { Area, Block, Place } from "../../workbook/sheets/workbook";
import { BATCH_BYTES, bytesOf, codeOf, isFateUnknown, type RunBatch } from "./batches";
import { errorNamer } from "./error-names";
import { isLong, rangeOf } from "./ranges";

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

function blockOf({ values = [], formulas }: Planes, types: Planes | undefined, names: Map<string, string>): Block {
  const cellOf = (value: Value, row: number, column: number): Cell =>
    value === ""
      ? null
      : mayBeError(value) && types?.valueTypes?.[row]?.[column] === "Error"
        ? { error: names.get(String(value)) ?? String(value) }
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

/** The parts of an area that are left when each cell of long text is cut out. */
function aroundLongText(area: Area, values: readonly Value[][]): Area[] {
  const between = (cuts: number[], length: number): [from: number, count: number][] =>
    [-1, ...cuts]
      .map((cut, at): [number, number] => [cut + 1, (cuts[at] ?? length) - cut - 1])
      .filter(([, n]) => n > 0);
  const cutsIn = (line: readonly Value[] = []): number[] => line.flatMap((value, at) => (isLong(value) ? at : []));
  const longRows = values.flatMap((line, at) => (line.some(isLong) ? at : []));
  return [
    ...between(longRows, area.rows).map(([down, rows]) => ({ ...area, row: area.row + down, rows })),
    ...longRows.flatMap((down) =>
      between(cutsIn(values[down]), area.columns).map(([across, columns]) => ({
        ...{ sheet: area.sheet, row: area.row + down, column: area.column + across },
        ...{ rows: 1, columns },
      })),
    ),
  ];
}

/** A cell that shows each error, by the error's text. */
function errorsIn(area: Area, { values = [] }: Planes, types: Planes | undefined): [string, Place][] {
  return (types?.valueTypes ?? []).flatMap((line, down) =>
    line.flatMap((type, across): [string, Place][] =>
      type === "Error"
        ? [[String(values[down]?.[across]), { sheet: area.sheet, row: area.row + down, column: area.column + across }]]
        : [],
    ),
  );
}

/** Excel cannot say how large a response will be, so the reader learns what each sheet's cells weigh as it goes. */
export function reader(): (run: RunBatch, areas: readonly Area[], withFormulas: boolean) => Promise<Block[]> {
  const weights = new Map<string, number>();
  const nameErrors = errorNamer();

  function learn({ sheet, rows, columns }: Area, planes: Planes): void {
    const cells = rows * columns * Object.keys(planes).length;
    if (planes.values && cells >= FAIR_SAMPLE) weights.set(sheet, (MARGIN * bytesOf(planes)) / cells);
  }

  async function fetch(run: RunBatch, areas: readonly Area[], planes: Plane[]): Promise<Planes[]> {
    const whole: Planes[] = areas.map(() => ({}));
    let queue = areas.map((area, index): Piece => ({ index, area }));
    let caution = 1;
    const bytesACell = (sheet: string): number =>
      planes.includes("valueTypes") ? BYTES_A_TYPE : caution * planes.length * (weights.get(sheet) ?? FIRST_GUESS);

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

  /** After a refusal to give formulas. Long text, which format 1 and a GM may write, is taken to be no formula. */
  async function fetchAroundLongText(run: RunBatch, areas: readonly Area[], refusal: unknown): Promise<Planes[]> {
    if (isFateUnknown(refusal) || codeOf(refusal) === "ItemNotFound") throw refusal;
    const contents = await fetch(run, areas, ["values"]);
    if (!contents.some(({ values = [] }) => values.some((line) => line.some(isLong)))) throw refusal;
    const parts = areas.flatMap((area, index) =>
      aroundLongText(area, contents[index]?.values ?? []).map((part): Piece => ({ index, area: part })),
    );
    const found = await fetch(
      run,
      parts.map(({ area }) => area),
      ["formulas"],
    );
    const whole = contents.map(({ values = [] }) => ({ values, formulas: values.map((line) => [...line]) }));
    parts.forEach(({ index, area }, at) => {
      const { row, column } = areas[index] as Area;
      found[at]?.formulas?.forEach((line, down) =>
        whole[index]?.formulas[area.row - row + down]?.splice(area.column - column, line.length, ...line),
      );
    });
    return whole;
  }

  return async (run, areas, withFormulas) => {
    const contents = withFormulas
      ? await fetch(run, areas, ["values", "formulas"]).catch((error: unknown) =>
          fetchAroundLongText(run, areas, error),
        )
      : await fetch(run, areas, ["values"]);
    const doubtful = areas.filter((_, at) => contents[at]?.values?.some((row) => row.some(mayBeError)));
    const fetched = await fetch(run, doubtful, ["valueTypes"]);
    const types = areas.map((area) => fetched[doubtful.indexOf(area)]);
    const errors = new Map(areas.flatMap((area, at) => errorsIn(area, contents[at] as Planes, types[at])));
    const names = await nameErrors(run, errors);
    return contents.map((planes, at) => blockOf(planes, types[at], names));
  };
}
