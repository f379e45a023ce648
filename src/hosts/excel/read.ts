import type { Cell, Value } from "../../core/cell";
import type { Area, Block, Place } from "../../workbook/sheets/workbook";
import { codeOf, isFateUnknown, type RunBatch } from "./batches";
import { errorNamer } from "./error-names";
import { isLong } from "./ranges";
import { fetcher, type Plane, type Planes, type Wanted } from "./responses";

/** From this many cells, a plane that may not be needed costs more than a round trip. */
const LARGE = 10_000;

const isLarge = ({ rows, columns }: Area): boolean => rows * columns >= LARGE;

/** Excel gives an error as its text, so only such a value needs its type looked up. */
const mayBeError = (value: Value): boolean => typeof value === "string" && /^#\D/.test(value);

function blockOf({ values = [], formulas, valueTypes }: Planes, names: Map<string, string>): Block {
  const cellOf = (value: Value, row: number, column: number): Cell =>
    value === ""
      ? null
      : mayBeError(value) && valueTypes?.[row]?.[column] === "Error"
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
function errorsIn(area: Area, { values = [], valueTypes = [] }: Planes): [string, Place][] {
  return valueTypes.flatMap((line, down) =>
    line.flatMap((type, across): [string, Place][] =>
      type === "Error"
        ? [[String(values[down]?.[across]), { sheet: area.sheet, row: area.row + down, column: area.column + across }]]
        : [],
    ),
  );
}

export function reader(): (run: RunBatch, areas: readonly Area[], withFormulas: boolean) => Promise<Block[]> {
  const [fetch, nameErrors] = [fetcher(), errorNamer()];
  /** The sheets that were seen to have each, which are then asked for at once. */
  const [withErrors, withFormulas] = [new Set<string>(), new Set<string>()];

  function wantedOf(area: Area, needsFormulas: boolean): Wanted {
    const planes: Plane[] = withErrors.has(area.sheet) && !isLarge(area) ? ["values", "valueTypes"] : ["values"];
    if (needsFormulas && isLarge(area) && !withFormulas.has(area.sheet)) return { area, planes, hasFormulas: true };
    return { area, planes: needsFormulas ? [...planes, "formulas"] : planes };
  }

  /** Adds a plane to the contents of those areas that need it. */
  async function add(run: RunBatch, plane: Plane, needy: readonly [Area, Planes][]): Promise<void> {
    const found = await fetch(
      run,
      needy.map(([area]) => ({ area, planes: [plane] })),
    );
    needy.forEach(([, planes], at) => (planes[plane] = found[at]?.[plane]));
  }

  async function fetchAll(run: RunBatch, areas: readonly Area[], needsFormulas: boolean): Promise<[Area, Planes][]> {
    const contents = await fetch(
      run,
      areas.map((area) => wantedOf(area, needsFormulas)),
    );
    const read = areas.map((area, at): [Area, Planes] => [area, contents[at] as Planes]);
    const needy = read.filter(([, { hasFormulas }]) => hasFormulas);
    for (const [{ sheet }] of needy) withFormulas.add(sheet);
    await add(run, "formulas", needy);
    // A cell with no formula gives its value for one.
    if (needsFormulas) for (const planes of contents) planes.formulas ??= planes.values;
    return read;
  }

  /** After a refusal to tell of formulas. Long text, which format 1 and a GM may write, is taken to be none. */
  async function fetchWarily(run: RunBatch, areas: readonly Area[], refusal: unknown): Promise<[Area, Planes][]> {
    if (isFateUnknown(refusal) || codeOf(refusal) === "ItemNotFound") throw refusal;
    const read = await fetchAll(run, areas, false);
    const parts = read.flatMap(([whole, planes]) => {
      const formulas = (planes.formulas = (planes.values ?? []).map((line) => [...line]));
      return aroundLongText(whole, formulas).map((area) => ({ area, planes: ["formulas" as const], whole, formulas }));
    });
    const found = await fetch(run, parts);
    parts.forEach(({ area, whole, formulas }, at) =>
      found[at]?.formulas?.forEach((line, down) =>
        formulas[area.row - whole.row + down]?.splice(area.column - whole.column, line.length, ...line),
      ),
    );
    return read;
  }

  return async (run, areas, needsFormulas) => {
    const read = await fetchAll(run, areas, needsFormulas).catch((error: unknown) =>
      needsFormulas ? fetchWarily(run, areas, error) : Promise.reject(error),
    );
    const doubtful = read.filter(
      ([, { values, valueTypes }]) => !valueTypes && values?.some((row) => row.some(mayBeError)),
    );
    for (const [{ sheet }] of doubtful) withErrors.add(sheet);
    await add(run, "valueTypes", doubtful);
    const names = await nameErrors(run, new Map(read.flatMap(([area, planes]) => errorsIn(area, planes))));
    return read.map(([, planes]) => blockOf(planes, names));
  };
}
