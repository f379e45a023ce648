import { RuleError } from "../../core/errors";
import { keyOf } from "../../core/names";
import { counted, quoted } from "../../core/words";
import { type Cell, columnLetters, type Grid, isBlank, textOf } from "../../core/cell";
import { coinNamed, columnNamed, isSlipFor } from "../../core/header";
import { HOLDINGS } from "../campaign/holdings";
import { headerOf, rowsUnder } from "../reader/ranges";
import { EVENTS, PAYMENTS } from "../tables/dated";
import { DOMAINS } from "../tables/domains";
import { FORCES } from "../tables/forces";
import { HEXES, SETTLEMENTS } from "../tables/land";
import { PROJECTS } from "../tables/projects";
import { HOUSE_RULES } from "../tables/settings";
import type { TableSpec } from "../tables/spec";
import { type Lines, wordiestRow } from "./delimited";
import { type Answers, type ColumnMatch, type Incoming, type IncomingRow, KEEP, LEAVE_OUT } from "./incoming";
import { BOOKS } from "../../edition";
import { columnsOf, headerNames } from "../../edition";

export const IMPORTABLE: readonly TableSpec[] = [
  HEXES,
  SETTLEMENTS,
  DOMAINS,
  HOLDINGS,
  FORCES,
  PROJECTS,
  EVENTS,
  PAYMENTS,
  HOUSE_RULES,
];

/** The table and the header row: as a formula would find them, or else the GM's table under the wordiest row. */
function headingOf(
  grid: Grid,
  chosen: TableSpec | undefined,
): { spec: TableSpec; row: number; known: ReadonlyMap<string, number> } {
  const found = headerOf(BOOKS, { grid });
  const spec = chosen ?? IMPORTABLE.find((each) => each === found?.spec) ?? HEXES;
  if (found?.spec === spec) return { spec, row: found.row, known: found.columns };
  const row = found?.row ?? wordiestRow(grid).row;
  const named = (grid[row] ?? []).map((cell, at) => [columnNamed(cell, headerNames(spec)) ?? "", at] as const);
  return { spec, row, known: new Map(named.filter(([header]) => header).reverse()) };
}

/** The problem of a line with more fields than its header, where a stray separator has shifted what follows it. */
export function overflow({ grid, separator }: Lines, headerRow: number, row: number): string | undefined {
  const [width = 0, cells = []] = [grid[headerRow]?.length, grid[row]];
  if (!separator || cells.slice(width).every(isBlank)) return undefined;
  const mark = separator === "\t" ? "tab" : quoted(separator);
  return `it has ${counted(cells.length, "field")} and the header ${width}. A ${mark} in a name or a list shifts the rest: put that field in quotation marks.`;
}

/** Any table with a header row. The same code as in the functions finds its header and passes over gaps and totals. */
export function readTable(lines: Lines, answers: Answers): Incoming {
  const { grid, numbers } = lines;
  const { spec, row, known } = headingOf(grid, answers.table);
  const header = grid[row] ?? [];
  const hasData = (at: number): boolean => grid.some((cells, index) => index > row && !isBlank(cells[at]));
  const columns = header.flatMap((cell, at): ColumnMatch[] => {
    if (isBlank(cell) && !hasData(at)) return [];
    const match = [...known].find(([, place]) => place === at)?.[0];
    const slip = Object.keys(columnsOf(spec)).find((name) => !known.has(name) && isSlipFor(cell, name));
    const heading = textOf(cell) || `Column ${columnLetters(at)}`;
    // A second column that reads like one of ours would make the sheet ambiguous.
    const otherwise = isBlank(cell) || columnNamed(cell, headerNames(spec)) ? LEAVE_OUT : KEEP;
    return [
      { at, heading, isKnown: match !== undefined, becomes: answers.columns?.[at] ?? match ?? slip ?? otherwise },
    ];
  });

  const taken = new Map<string, [header: string, at: number]>();
  const refused = [...lines.refused];
  const refuseHeader = (reason: string): number => refused.push({ line: numbers[row] ?? 1, reason });
  for (const { at, heading, becomes } of columns.filter((column) => column.becomes !== LEAVE_OUT)) {
    const name = becomes === KEEP ? heading : becomes;
    if (becomes === KEEP && columnNamed(heading, headerNames(spec)))
      refuseHeader(`${quoted(heading)} is a header of Reeve's own. Match it or leave it out.`);
    else if (taken.has(keyOf(name))) refuseHeader(`two columns would both be ${name}. Leave one out.`);
    taken.set(keyOf(name), [name, at]);
  }
  const places = [...taken.values()];
  if (!places.some(([name]) => name === spec.key))
    refuseHeader(`no column names each ${spec.key.toLowerCase()}. Match one to ${spec.key}.`);
  if (header.length === 0) throw new RuleError("There is nothing to import.");
  const incoming = {
    format: "table",
    table: spec,
    columns,
    refused,
    notes: [],
    hasDecimalCommas: lines.separator === ";",
  } as const;
  if (refused.length > lines.refused.length) return { ...incoming, rows: [] };

  const ours = new Map(places.filter(([name]) => Object.hasOwn(columnsOf(spec), name)));
  // A sum under "Cost (sp)" is in that coin, and the heading is not imported.
  const cellAt = (cells: readonly Cell[], name: string, at: number): Cell | undefined => {
    const coin = ours.has(name) && columnsOf(spec)[name]?.form === "money" && coinNamed(header[at]);
    return coin && /\d$/.test(textOf(cells[at])) ? `${textOf(cells[at])} ${coin}` : cells[at];
  };
  const rows = rowsUnder({ spec, row, columns: ours }, grid, 0).flatMap(({ index, cells }): IncomingRow[] => {
    const [line = 0, reason] = [numbers[index], overflow(lines, row, index)];
    if (reason) refused.push({ line, reason });
    return reason || lines.refused.some((each) => each.line === line)
      ? []
      : [{ spec, line, cells: Object.fromEntries(places.map(([name, at]) => [name, cellAt(cells, name, at)])) }];
  });
  if (rows.length === 0 && refused.length === 0) throw new RuleError("There are no rows under the header to import.");
  return { ...incoming, rows };
}
