import { type Cell, textOf } from "../../core/cell";
import { columnNamed } from "../../core/header";
import { counted, listed, quoted } from "../../core/words";
import type { Finding } from "../sheets/finding";
import { put, showPlace } from "../sheets/sheet";
import type { Edit } from "../sheets/workbook";
import { footOf, type HeldTable, isEmpty } from "./held-table";
import { isRecord } from "./records";
import { columnsOf, headerNames } from "../../edition";
import { headersOf } from "../../edition/drafts";

/** What stood under each header of one table when the last month was closed. */
export type Contents = ReadonlyMap<string, ReadonlySet<Cell>>;

/** The header of ours that each column has. Of two that have one header, it stays with the one that is in its place. */
function namesOf(
  { spec, site, header, columns, headerProblem }: HeldTable,
  order: readonly string[],
): (string | undefined)[] {
  const names = header.slice(0, site.area.columns).map((cell) => columnNamed(cell, headerNames(spec)));
  const fit = (at: number): number =>
    [-1, 1].filter((side) => names[at + side] === order[order.indexOf(names[at] ?? "") + side]).length;
  return names.map((name, at) => {
    if (!headerProblem) return name && columns.get(name) === at ? name : undefined;
    const twins = names.flatMap((other, place) => (other === name ? place : []));
    return twins.sort((a, b) => fit(b) - fit(a))[0] === at ? name : undefined;
  });
}

/** Gives each lost header to the one column that still holds what stood under it. */
function byContents(table: HeldTable, names: (string | undefined)[], contents: Contents): void {
  for (const [header, values] of contents) {
    if (names.includes(header) || !Object.hasOwn(columnsOf(table.spec), header)) continue;
    const fitting = names.flatMap((name, at) => {
      if (name && contents.has(name)) return [];
      const held = new Set(table.body.map(({ cells }) => cells[at]));
      return [...values].filter((value) => held.has(value)).length * 2 > values.size ? at : [];
    });
    if (fitting.length === 1) names[fitting[0] as number] = header;
  }
}

/** Gives lost headers to the strange columns that stand just where they stood, if there are as many of each. */
function byPlace(names: (string | undefined)[], order: readonly string[], wanted: readonly string[]): void {
  for (let from = 0; from < names.length; from++) {
    if (names[from]) continue;
    let to = from;
    while (to < names.length && !names[to]) to++;
    const [after, before] = [order.indexOf(names[from - 1] ?? ""), order.indexOf(names[to] ?? "")];
    const between = order.slice(after + 1, before > after ? before : undefined);
    const lost = between.filter((header) => wanted.includes(header) && !names.includes(header));
    if (lost.length === to - from) names.splice(from, lost.length, ...lost);
    from = to;
  }
}

/** A header row that holds few of our headers may hold a row of the table, which is kept. */
function displacedRow({ site, header }: HeldTable, known: number): Edit[] {
  const cells = header.slice(0, site.area.columns).map((cell) => (typeof cell === "object" ? null : cell));
  const isRow = cells.filter((cell) => !isEmpty(cell) && !/^Column\d+$/.test(String(cell))).length > 1;
  if (!isRow || known * 2 > cells.length || site.hasTotalRow || site.sheet.rows > footOf(site)) return [];
  const area = { ...site.area, rows: site.area.rows + 1 };
  return [put({ ...area, row: footOf(site) }, [cells]), { kind: "growTable", table: site.name, area }];
}

/**
 * Headers of ours that were typed over or cleared, with the mend. It blocks where the column is needed or was in use.
 * Otherwise the column may be the GM's own, in the place of one that they removed.
 */
export function damagedHeaders(
  table: HeldTable,
  books: readonly string[],
  contents: Contents = new Map(),
): (Finding & { readonly blocks: boolean }) | undefined {
  const { spec, site, header } = table;
  const order = Object.keys(columnsOf(spec));
  const given = namesOf(table, order);
  if (given.every(Boolean) && [...contents.keys()].every((each) => given.includes(each))) return undefined;

  const madeFor = (Domains: readonly string[]): string[] =>
    headersOf({ settings: {}, rows: { Domains: Domains.map((Rulebook) => ({ Rulebook })) } }, spec);
  const needed = isRecord(spec)
    ? madeFor([])
    : order.filter((each) => contents.has(each) || each === spec.key || !columnsOf(spec)[each]?.optional);
  const names = [...given];
  byContents(table, names, contents);
  for (const wanted of [needed, [...needed, ...madeFor([])], [...needed, ...madeFor(books)]])
    byPlace(names, order, wanted);
  const [lost, ...alsoLost] = needed.filter((each) => !names.includes(each));
  const strangers = names.flatMap((name, at) => (name ? [] : at));
  if (lost && alsoLost.length === 0 && strangers.length === 1 && isRecord(spec)) names[strangers[0] as number] = lost;

  const mends = names.flatMap((name, at) =>
    name && name !== given[at] ? { name, at, place: { ...site.area, column: site.area.column + at } } : [],
  );
  const [first] = mends;
  if (!first) return undefined;
  const typed = textOf(header[first.at]);
  const message =
    mends.length > 1
      ? `${spec.name} has lost ${counted(mends.length, "header")}: ${listed(mends.map(({ name }) => name))}.`
      : `The header ${first.name} of ${spec.name}, in ${showPlace(first.place)}, ${typed ? `now reads ${quoted(typed)}` : "was cleared"}.`;
  const edits = [
    ...displacedRow(table, given.filter(Boolean).length),
    ...mends.map(({ name, place }) => put(place, [[name]])),
  ];
  return {
    message: `${message} Reeve finds its columns by their headers.`,
    place: { sheet: first.place.sheet, row: first.place.row, column: first.place.column },
    mend: {
      label: mends.length > 1 ? "Put the headers back" : "Put the header back",
      run: (workbook) => workbook.write(edits),
    },
    blocks: isRecord(spec) || table.headerProblem !== undefined || mends.some(({ name }) => needed.includes(name)),
  };
}
