import { type Month, writeMonth } from "../../core/calendar";
import { textOf } from "../../core/cell";
import { RuleError } from "../../core/errors";
import { NO_END, NONE } from "../../core/fields";
import { inCoins, portion } from "../../core/money";
import { listOfNames } from "../../core/name-lists";
import { namer } from "../../core/namer";
import { roundDown } from "../../core/rounding";
import { coinRate } from "../budget/transfers";
import type { Campaign, Domain, DomainEvent, Hex, Settlement } from "../campaign/campaign";
import { isStanding } from "../campaign/estate";
import { kindOf } from "../campaign/holdings";
import { peopleIn } from "../campaign/people";
import { columnsUnder } from "../campaign/schema";
import { allIn, outsideOf, PARTS, type Site, SITE_TABLES, siteName, type Sites, sitesBy } from "../campaign/sites";
import { addRow, type Cells, type Change, removeRow, setCell } from "../tables/changes";
import { EVENTS } from "../tables/dated";
import { cellsOf } from "../tables/differences";
import { OUTSIDE } from "../tables/domains";
import { HEXES } from "../tables/land";
import { placeNamed, rowNamed } from "../tables/references";
import { cellOf, nameOf } from "../tables/rows";
import { STRUCK } from "../tables/strikes";

/** Land that passes from one domain to another. Either may be outside the ledger, but not both. */
export interface Cession {
  readonly giver?: Domain;
  readonly taker?: Domain;
  readonly sites: Sites;
  /** How many of the hexes that one row stands for. Absent: all of them. */
  readonly count?: number;
  /** The first month in which it is the taker's. */
  readonly from: Month;
}

const estateOf = (campaign: Campaign, owner: Domain | undefined, other: Domain | undefined): Sites =>
  owner ?? outsideOf(campaign)(other as Domain);

const isPartial = (hex: Hex, count: number | undefined): count is number => count !== undefined && count < hex.Count;

/** The chosen sites with all that stands on them. A port goes with the largest settlement of its hex. */
export function withAllOn(campaign: Campaign, { giver, taker, sites, count, from }: Cession): Sites {
  const estate = estateOf(campaign, giver, taker);
  const hexOf = ({ Hex }: { readonly Hex?: string }): Hex | undefined => rowNamed(estate.hexes, Hex);
  // Nothing says which of a row's hexes a village stands in.
  const going = new Set<Site | undefined>(allIn(sites).filter((site) => !isPartial(site as Hex, count)));
  for (const row of [...estate.settlements, ...estate.holdings]) if (going.has(hexOf(row))) going.add(row);

  const townIn = (hex: Hex | undefined): Settlement | undefined =>
    hex?.Count === 1
      ? estate.settlements.filter((each) => hexOf(each) === hex).sort((a, b) => b.People - a.People)[0]
      : undefined;
  for (const holding of estate.holdings) {
    const isPort = kindOf(holding, (giver ?? taker) as Domain).stream === "port";
    if (isPort && going.has(townIn(hexOf(holding)))) going.add(holding);
  }
  for (const project of estate.projects) {
    const site = project["Built at"];
    const waiting = estate.holdings.filter((each) => rowNamed(estate.projects, each["Waits for"]) === project);
    const isBuilt = isStanding(project, from);
    const isForThem = site === undefined && waiting.length > 0 && waiting.every((each) => going.has(each));
    if (isForThem || going.has(placeNamed(estate, site))) going.add(project);
    // Work in hand stays with what it is for.
    if (!isBuilt && [project, ...waiting].some((each) => going.has(each)))
      for (const each of [project, ...waiting]) going.add(each);
  }
  for (const hex of sites.hexes) going.add(hex);
  return sitesBy((part) => (estate[part] as readonly Site[]).filter((row) => going.has(row)));
}

/**
 * Takes some of a row's hexes into a new row. `cells` go over those copied.
 * @param people How they are shared between the two. Absent: both take theirs from the terrain.
 */
export function splitting(
  hex: Hex,
  count: number,
  people: { left: number; moved: number } | undefined,
  cells: Cells,
): Change[] {
  // Its place on the map, and in the file that it came from, stay with the old row.
  const copied = Object.fromEntries(
    Object.entries(cellsOf(hex.raw)).filter(([header]) => header !== "Map" && header !== "Imported as"),
  );
  return [
    setCell(hex, "Count", hex.Count - count),
    ...(people === undefined ? [] : [setCell(hex, "People", people.left || NONE)]),
    addRow(HEXES, { ...copied, Count: count, ...(people !== undefined && { People: people.moved || NONE }), ...cells }),
  ];
}

/** A row's typed sums in the taker's coin. */
function exchanged(campaign: Campaign, row: Site, { giver, taker }: Cession): Change[] {
  if (!giver || !taker || giver.coin === taker.coin) return [];
  const columns = columnsUnder(giver.book, row.raw.spec, cellOf(row.raw, "Kind"), campaign.rules.books);
  return Object.entries(columns).flatMap(([header, { form }]) => {
    const amount = (row as Readonly<Record<string, unknown>>)[header];
    if (form !== "money" || typeof amount !== "number" || amount === 0) return [];
    return setCell(row, header, inCoins(portion(amount, coinRate(campaign, giver, taker))));
  });
}

/** A hex's people, where its row must say them for their number to stay as it is. */
function headsIn(hex: Hex, { giver, taker }: Cession): number | undefined {
  const differs = giver?.book.hexPeople && taker && peopleIn(hex, giver) !== peopleIn(hex, taker);
  return differs ? peopleIn(hex, giver) : hex.People;
}

const LASTING = ["Affects", "Change", "Costs raised", "Rise in costs", "Secret", "Shown as"];
const TO_COME = [...LASTING, "Share of people lost", "Building damage"];

/** An event goes on striking the same places under their new ruler. The old ruler's plans for them lapse. */
function followingEvents(campaign: Campaign, cession: Cession, names: ReadonlyMap<Site | undefined, string>): Change[] {
  const { giver, taker, from } = cession;
  if (!giver) return [];
  const freeName = namer(taker?.events.map(({ Event }) => Event) ?? []);
  const follow = (event: DomainEvent): Change[] => {
    const split = PARTS.map((part) => {
      const struck = event[STRUCK[part]].map((name) => [name, names.get(rowNamed<Site>(giver[part], name))] as const);
      const [left, gone] = [struck.flatMap(([name, now]) => (now ? [] : name)), struck.flatMap(([, now]) => now ?? [])];
      return { column: STRUCK[part], left, gone };
    });
    const home = event["People move to"];
    const isToCome = event.Month >= from;
    const isHomeless = isToCome && names.has(placeNamed(giver, home));
    if (isHomeless) return [removeRow(event)];
    if (split.every(({ gone }) => gone.length === 0)) return [];

    const isAllGone = split.every(({ left }) => left.length === 0);
    const kept = !isAllGone
      ? split.map(({ column, left }) => setCell(event, column, listOfNames(left)))
      : [isToCome ? removeRow(event) : setCell(event, "Until", writeMonth(campaign.calendar, from - 1))];
    const isPlan = (event["Change to land"] ?? home ?? event["Passes to domain"]) !== undefined;
    const copied = Object.entries(cellsOf(event.raw)).filter(
      ([header]) => (isToCome && isAllGone) || (isToCome ? TO_COME : LASTING).includes(header),
    );
    if (!taker || isPlan || copied.every(([header]) => /^(Secret|Shown as)$/.test(header))) return kept;
    const { Until } = event;
    const copy = addRow(EVENTS, {
      ...Object.fromEntries([...copied, ...split.map(({ column, gone }) => [column, listOfNames(gone)])]),
      ...{ Event: freeName(event.Event), Domain: taker.name },
      Month: writeMonth(campaign.calendar, Math.max(from, event.Month)),
      Until: Until === undefined ? undefined : Until === Infinity ? NO_END : writeMonth(campaign.calendar, Until),
    });
    return [...kept, copy];
  };
  const isLive = (event: DomainEvent): boolean =>
    (event.Until ?? event.Month) >= from && event["Change to land"] !== "conquered";
  return giver.events.filter(isLive).flatMap(follow);
}

/** Refuses a cession that no edit to the rows could carry out. */
function checkCession({ giver, taker, sites, count }: Cession): void {
  if (giver && taker && !giver.book.hexPeople !== !taker.book.hexPeople) {
    const reason = `${giver.book.title} and ${taker.book.title} count land in different ways, so it cannot pass between them. Cede it to outside, and add it afresh.`;
    throw new RuleError(reason);
  }
  checkCount(sites, count, "Hexes changed");
}

/** Refuses a number of hexes that is not some part of just one row's. */
export function checkCount({ hexes: [hex, other] }: Sites, count: number | undefined, argument: string): void {
  if (count === undefined) return;
  if (!hex || other) throw new RuleError("this goes with just one row of Hexes.", argument);
  if (count > hex.Count) throw new RuleError(`${siteName(hex)} has only ${hex.Count}.`, argument);
}

/** The edits that hand land over, with all that stands on it. A name that the taker has gets the giver's after it. */
export function cedingChanges(campaign: Campaign, cession: Cession, before = campaign): Change[] {
  checkCession(cession);
  const { giver, taker, count } = cession;
  const [estate, going] = [estateOf(campaign, giver, taker), withAllOn(campaign, cession)];
  const held = [campaign, before].map((each) => estateOf(each, taker && each.domainNamed(taker.name), giver));
  const names = new Map<Site | undefined, string>();
  for (const part of PARTS) {
    const freeName = namer(
      held.flatMap((sites) => sites[part].map(({ raw }) => nameOf(raw))),
      (name, number) => `${name} (${giver?.name ?? "taken"}${number > 2 ? ` ${number - 1}` : ""})`,
    );
    for (const row of going[part]) names.set(row, freeName(nameOf(row.raw)));
  }

  const owned: Cells = { Domain: taker?.name ?? OUTSIDE };
  const annexed: Cells = { ...owned, ...taker?.book.annexing };
  const parted = going.hexes.filter((hex) => isPartial(hex, count));
  const splits = parted.flatMap((hex) => {
    const all = headsIn(hex, cession);
    const moved = roundDown(((all ?? 0) * (count ?? 0)) / hex.Count);
    const people = all === undefined ? undefined : { left: all - moved, moved };
    return splitting(hex, count ?? 0, people, { ...annexed, Hex: names.get(hex) });
  });
  for (const hex of parted) names.delete(hex);

  const isNumber = (name: string): boolean => /^\d{3,6}$|^\d+[.,] ?\d+$/.test(name);
  const moves = PARTS.flatMap((part) =>
    (estate[part] as readonly Site[]).flatMap((row) => {
      const [name, isLand] = [names.get(row), part === "hexes" || part === "settlements"];
      const links = Object.entries(row.raw.spec.fields).flatMap(([header, { refersTo = [] }]) => {
        const named = textOf(cellOf(row.raw, header));
        const parts = PARTS.filter((each) => refersTo.includes(SITE_TABLES[each].name));
        const other = named ? parts.map((each) => rowNamed<Site>(estate[each], named)).find(Boolean) : undefined;
        // A row cannot name one of another domain's.
        return other && (name ?? names.get(other)) ? [[header, (name && names.get(other)) ?? ""] as const] : [];
      });
      const heads = name && part === "hexes" ? headsIn(row as Hex, cession) : undefined;
      const wasCode = part === "hexes" && name !== nameOf(row.raw) && !(row as Hex).Map && isNumber(nameOf(row.raw));
      const cells: Cells = {
        ...Object.fromEntries(links),
        ...(name && { [row.raw.spec.key]: name, ...(isLand ? annexed : owned) }),
        ...(name && wasCode && { Map: nameOf(row.raw) }),
        ...(heads !== undefined && heads !== (row as Hex).People && { People: heads || NONE }),
      };
      const edits = Object.entries(cells).filter(([header, cell]) => cell !== textOf(cellOf(row.raw, header)));
      return [
        ...edits.map(([header, cell]) => setCell(row, header, cell ?? "")),
        ...(name ? exchanged(campaign, row, cession) : []),
      ];
    }),
  );
  return [...splits, ...moves, ...followingEvents(campaign, cession, names)];
}
