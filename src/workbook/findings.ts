import type { Campaign } from "../campaign/campaign";
import { type Cell, isBlank, textOf } from "../campaign/cells/cell";
import { NONE } from "../campaign/cells/fields";
import { isTotalsLabel } from "../campaign/cells/header";
import { cellOf, messageOf, type Problem, type RawRow } from "../campaign/reader/rows";
import { HEXES } from "../campaign/tables/land";
import { HOUSE_RULES } from "../campaign/tables/settings";
import { TERRAINS } from "../rules/common/land";
import { counted } from "../rules/common/words";
import { seenKey, type Snapshot, soleDomainOf } from "./close/seen";
import type { Finding } from "./finding";
import { footOf, type HeldTable, isEmpty } from "./tables/held-table";
import type { Loaded } from "./tables/load";
import type { Place } from "./workbook";

export function placeIn(loaded: Loaded, raw: RawRow | undefined, column?: string): Place | undefined {
  const table = raw && raw.source >= 0 ? loaded.find(raw.spec.name) : undefined;
  return raw && table?.place(table.site.area.row + raw.index, table.columns.has(column ?? "") ? column : raw.spec.key);
}

export const findingOf = (loaded: Loaded, problem: Problem): Finding => ({
  message: messageOf(problem),
  place: placeIn(loaded, problem.raw, problem.column),
  problem,
});

/**
 * Rows below a table, which no formula sees. They block the close, unless they look like a note:
 * one cell each, set apart from the table.
 */
export function strandedRows(table: HeldTable): (Finding & { blocks: boolean }) | undefined {
  const { name, key } = table.spec;
  const rows = table.stranded.filter((row) => !isEmpty(table.cell(row, key)) && !isTotalsLabel(table.cell(row, key)));
  const [first] = rows;
  if (!first) return undefined;
  const they = rows.length === 1 ? "it is" : "they are";
  return {
    message: `${name} has ${counted(rows.length, "row")} below its table, where ${they} not counted.`,
    place: table.place(first.row, key),
    strandedBelow: table.spec,
    blocks: first.row === footOf(table.site) || rows.some((row) => Object.keys(table.record(row)).length > 1),
  };
}

/** Cells that read without an error, but perhaps not as the GM meant. Only the pane can tell a typed 0 from a blank. */
export function doubtfulCells({ tables }: Campaign): Problem[] {
  const zeros = [...tables].flatMap(([spec, rows]) =>
    rows.flatMap((raw): Problem[] => {
      if (!raw.cells.includes(0)) return [];
      const columns = spec.columnsOfKind?.(cellOf(raw, "Kind")) ?? spec.columns;
      return Object.entries(columns)
        .filter(([header, { zeroIsNone }]) => zeroIsNone && cellOf(raw, header) === 0)
        .map(([column]) => ({ raw, column, reason: `a typed 0 counts as blank here. For a real zero, type ${NONE}.` }));
    }),
  );
  const reason = "this is empty, which counts as 0. Type the figure that you want, even if it is 0.";
  const empties = (tables.get(HOUSE_RULES) ?? []).filter((raw) => isEmpty(cellOf(raw, "Value")));
  return [...zeros, ...empties.map((raw) => ({ raw, column: "Value", reason }))];
}

/** Hexes whose terrain has changed since the last close to no effect, because a typed People overrules it. */
export function idleTerrainChanges(campaign: Campaign, seen: Snapshot): Problem[] {
  const soleDomain = soleDomainOf(campaign);
  const terrainIn = (cell: Cell | undefined): string | undefined => TERRAINS.match(textOf(cell) || "plains");
  return (campaign.tables.get(HEXES) ?? []).flatMap((raw) => {
    const people = cellOf(raw, "People");
    const before = isBlank(people) ? undefined : seen.get(seenKey(raw, soleDomain));
    const [was, now] = [terrainIn(before?.Terrain), terrainIn(cellOf(raw, "Terrain"))];
    if (!before || before.People !== people || !was || !now || was === now) return [];
    const reason = `the terrain was ${was} and is now ${now}, but this is filled in, so the people are unchanged. Clear it to take them from the terrain.`;
    return [{ raw, column: "People", reason }];
  });
}
