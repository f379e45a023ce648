import { readMonth, showMonth } from "../campaign/calendar";
import type { Campaign } from "../campaign/campaign";
import { type Cell, isBlank, textOf } from "../campaign/cells/cell";
import { isZeroText, NONE, type Reading } from "../campaign/cells/fields";
import { HOLDINGS } from "../campaign/holdings";
import { cellOf, type Problem, type RawRow } from "../campaign/reader/rows";
import { EVENTS, OVERRIDES, PAYMENTS } from "../campaign/tables/dated";
import { HEXES } from "../campaign/tables/land";
import { HOUSE_RULES } from "../campaign/tables/settings";
import type { Column } from "../campaign/tables/spec";
import { attempt } from "../rules/common/errors";
import { TERRAINS } from "../rules/common/land";
import { seenKey, type Snapshot, soleDomainOf } from "./close/seen";
import { isEmpty } from "./tables/held-table";
import { isRecord } from "./tables/records";

/* Cells that read without an error, but perhaps not as the GM meant. None of them blocks a close. */

const isZero = (cell: Cell | undefined): boolean => cell === 0 || isZeroText(cell);

function doubtOfZero(column: Column, reading: Reading): string | undefined {
  if (column.zeroIsNone) return `a typed 0 counts as blank here. For a real zero, type ${NONE}.`;
  const blank = column.form === "whole" && attempt(() => column.read(null, reading));
  return typeof blank === "number" && blank !== 0 ? `a typed 0 counts as blank here, which means ${blank}.` : undefined;
}

/** Only the pane can tell a typed 0 from a blank. */
function typedZeros({ tables, rules }: Campaign): Problem[] {
  return [...tables].flatMap(([spec, rows]) =>
    (isRecord(spec) ? [] : rows.filter(({ cells }) => cells.some(isZero))).flatMap((raw) =>
      Object.entries(spec.columnsOfKind?.(cellOf(raw, "Kind")) ?? spec.columns).flatMap(([column, field]) => {
        const reason = isZero(cellOf(raw, column)) && doubtOfZero(field, { book: "silver", rules });
        return reason ? { raw, column, reason } : [];
      }),
    ),
  );
}

function emptyRules({ tables }: Campaign): Problem[] {
  const reason = "this is empty, which counts as 0. Type the figure that you want, even if it is 0.";
  const empties = (tables.get(HOUSE_RULES) ?? []).filter((raw) => isEmpty(cellOf(raw, "Value")));
  return empties.map((raw) => ({ raw, column: "Value", reason }));
}

/** Sums that a holding's kind does not read, such as an Income on a mine. */
function unreadSums({ domains }: Campaign): Problem[] {
  const sums = Object.entries(HOLDINGS.columns).flatMap(([header, { form }]) => (form === "money" ? header : []));
  return domains.flatMap(({ holdings }) =>
    holdings.flatMap((holding) => {
      const { raw, Kind } = holding;
      const reason = `the kind ${Kind} does not read this, so it has no effect. For your own figure, override the budget's line.`;
      return sums.flatMap((column) =>
        column in holding || isBlank(cellOf(raw, column)) ? [] : { raw, column, reason },
      );
    }),
  );
}

export const doubtfulCells = (campaign: Campaign): Problem[] =>
  [typedZeros, emptyRules, unreadSums].flatMap((doubts) => doubts(campaign));

/** A row's cells as the last close left them. */
type Before = (raw: RawRow) => Readonly<Record<string, Cell>> | undefined;

/** A typed People overrules the terrain. */
function idleTerrain({ tables }: Campaign, cellsBefore: Before): Problem[] {
  const terrainIn = (cell: Cell | undefined): string | undefined => TERRAINS.match(textOf(cell) || "plains");
  return (tables.get(HEXES) ?? []).flatMap((raw) => {
    const people = cellOf(raw, "People");
    const before = isBlank(people) ? undefined : cellsBefore(raw);
    const [was, now] = [terrainIn(before?.Terrain), terrainIn(cellOf(raw, "Terrain"))];
    if (!before || before.People !== people || !was || !now || was === now) return [];
    const reason = `the terrain was ${was} and is now ${now}, but this is filled in, so the people are unchanged. Clear it to take them from the terrain.`;
    return [{ raw, column: "People", reason }];
  });
}

const OPENING = ["Opening treasury", "Opening Confidence", "Opening overhead peak", "Opening unrest"];

function idleOpenings({ domains }: Campaign, cellsBefore: Before): Problem[] {
  const reason =
    "this counts only until the domain's first month is closed, so the change has no effect. Enter a payment or an event instead.";
  return domains.flatMap(({ facts: { raw }, lastMonth }) => {
    const before = lastMonth && cellsBefore(raw);
    const changed = OPENING.filter((column) => before && textOf(before[column]) !== textOf(cellOf(raw, column)));
    return changed.map((column) => ({ raw, column, reason }));
  });
}

/** New rows that are dated before the open month, as a slip in the year would leave them. */
function idleRows({ tables, calendar, month }: Campaign, cellsBefore: Before): Problem[] {
  const reason = `this is before the open month, ${showMonth(calendar, month)}, so the row has no effect.`;
  const isPast = (cell: Cell | undefined): boolean => Number(attempt(() => readMonth(calendar, textOf(cell)))) < month;
  return [EVENTS, PAYMENTS, OVERRIDES]
    .flatMap((spec) => tables.get(spec) ?? [])
    .filter((raw) => !cellsBefore(raw) && isPast(cellOf(raw, isBlank(cellOf(raw, "Until")) ? "Month" : "Until")))
    .map((raw) => ({ raw, column: "Month", reason }));
}

/** What has been typed since the last close to no effect. */
export function idleEdits(campaign: Campaign, seen: Snapshot): Problem[] {
  if (seen.size === 0) return [];
  const soleDomain = soleDomainOf(campaign);
  const cellsBefore: Before = (raw) => seen.get(seenKey(raw, soleDomain));
  return [idleTerrain, idleOpenings, idleRows].flatMap((edits) => edits(campaign, cellsBefore));
}
