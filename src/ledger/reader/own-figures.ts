import type { Tables } from "../campaign/campaign";
import { OWN_LINES } from "../tables/own-lines";
import { keyOf } from "../../core/names";
import { textOf } from "../../core/cell";
import { cellOf, type RawRow } from "../tables/rows";
import { DOMAINS } from "../tables/domains";
import { remembered } from "../../core/remembered";

const timesIn = remembered(
  (lines: readonly RawRow[]) => new Set(lines.flatMap((raw) => keyOf(textOf(cellOf(raw, "Times"))) || [])),
);

/** A GM's own column of Domains that a Times cell names is an input like any other, and is kept with each close. */
export function withFigures(tables: Tables): Tables {
  const [lines, rows] = [tables.get(OWN_LINES), tables.get(DOMAINS)];
  const named = lines?.length ? timesIn(lines) : undefined;
  if (!named?.size || !rows) return tables;
  // Rows with the same headers share their `columns`, so that the reader plans for them once.
  const layouts = new Map<RawRow["columns"], RawRow["columns"]>();
  for (const { columns, headings = [] } of rows) {
    const taken = new Set(columns.values());
    const figures = headings.flatMap((cell, at) =>
      !taken.has(at) && named.has(keyOf(textOf(cell))) ? [[textOf(cell), at] as const] : [],
    );
    if (figures.length > 0) layouts.set(columns, new Map([...columns, ...figures]));
  }
  if (layouts.size === 0) return tables;
  return new Map(tables).set(
    DOMAINS,
    rows.map((raw) => ({ ...raw, columns: layouts.get(raw.columns) ?? raw.columns, memo: undefined })),
  );
}
