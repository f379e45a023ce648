import { readMonth, showMonth } from "../../core/calendar";
import { type Campaign, soleDomainOf } from "../../ledger/campaign/campaign";
import { type Cell, isBlank, textOf } from "../../core/cell";
import { cellOf, type Problem, type RawRow } from "../../ledger/tables/rows";
import { settingRow } from "../../ledger/reader/settings";
import { EVENTS, OVERRIDES, PAYMENTS } from "../../ledger/tables/dated";
import { HEXES } from "../../ledger/tables/land";
import { CAMPAIGN } from "../../ledger/tables/settings";
import { attempt } from "../../core/errors";
import { TERRAINS } from "../../core/land";
import { contentsIn, seenKey, type Snapshot } from "../records/input-snapshot";
import { joined } from "../../core/lists";

/** A row's cells as the last close left them. */
type Before = (raw: RawRow) => Readonly<Record<string, Cell>> | undefined;

/** A typed People overrules the terrain. */
function idleTerrain({ tables }: Campaign, cellsBefore: Before): Problem[] {
  const terrainIn = (cell: Cell | undefined): string | undefined => TERRAINS.match(textOf(cell) || "plains");
  return joined(tables.get(HEXES) ?? [], (raw) => {
    const people = cellOf(raw, "People");
    const before = isBlank(people) ? undefined : cellsBefore(raw);
    if (!before || before.People !== people || before.Terrain === cellOf(raw, "Terrain")) return [];
    const [was, now] = [terrainIn(before.Terrain), terrainIn(cellOf(raw, "Terrain"))];
    if (!was || !now || was === now) return [];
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

function idleStart({ tables, domains, calendar, month }: Campaign, cellsBefore: Before): Problem[] {
  if (!domains.some(({ lastMonth }) => lastMonth)) return [];
  const reason = `a month has been closed, so the open month stays ${showMonth(calendar, month)}. Reopen every month to start at another date.`;
  return (["First year", "First month"] as const).flatMap((setting) => {
    const raw = settingRow(tables.get(CAMPAIGN) ?? [], setting);
    return raw && textOf(cellsBefore(raw)?.Value) !== textOf(cellOf(raw, "Value"))
      ? { raw, column: "Value", reason }
      : [];
  });
}

/** A column that was in use and has been deleted. */
const lostColumns = ({ tables }: Campaign, seen: Snapshot): Problem[] =>
  [...tables].flatMap(([{ name }, [raw]]) =>
    [...contentsIn(seen, name).keys()]
      .filter((header) => raw && !raw.columns.has(header))
      .map((header) => ({
        reason: `${name} no longer has a column headed ${header}, so what it held counts as blank.`,
      })),
  );

/** New rows that are dated before the open month, as a slip in the year would leave them. */
function idleRows({ tables, calendar, month }: Campaign, cellsBefore: Before): Problem[] {
  const reason = `this is before the open month, ${showMonth(calendar, month)}, so the row has no effect.`;
  const isPast = (cell: Cell | undefined): boolean => Number(attempt(() => readMonth(calendar, textOf(cell)))) < month;
  return joined([EVENTS, PAYMENTS, OVERRIDES], (spec) => tables.get(spec) ?? [])
    .filter((raw) => !cellsBefore(raw) && isPast(cellOf(raw, isBlank(cellOf(raw, "Until")) ? "Month" : "Until")))
    .map((raw) => ({ raw, column: "Month", reason }));
}

/** What has been typed since the last close to no effect. */
export function idleEdits(campaign: Campaign, seen: Snapshot): Problem[] {
  if (seen.size === 0) return [];
  const soleDomain = soleDomainOf(campaign);
  const cellsBefore: Before = (raw) => seen.get(seenKey(raw, soleDomain));
  const idle = [idleTerrain, idleOpenings, idleStart, idleRows].flatMap((edits) => edits(campaign, cellsBefore));
  return [...lostColumns(campaign, seen), ...idle];
}
