import { CATEGORIES, FEATURES, isCover, type SettlementSize, TERRAINS } from "../../../core/land";
import { isBlank } from "../../../core/cell";
import { cellOf } from "../../../ledger/tables/rows";
import { capitalised } from "../../../core/words";
import { coverOf } from "../../../ledger/budget/holdings";
import { GROUNDS } from "../../../ledger/budget/own-measures";
import type { Hex, Settlement } from "../../../ledger/campaign/campaign";
import type { DomainPage, PageRow } from "../../../ledger/campaign/domain-page";
import { HEADERS, numberOf } from "../../../ledger/native/estate";
import { asList, listField, listHas, numberField, wordField } from "../../../ledger/page/fields";
import {
  added,
  firstOf,
  type Native,
  rangeOf,
  type Slot,
  tidied,
  toHundredths,
  toWhole,
  UNREAD,
} from "../../../ledger/page/slots";
import { HEXES, landName, SETTLEMENTS } from "../../../ledger/tables/land";
import { placeNamed, rowNamed } from "../../../ledger/tables/references";
import { SETTLEMENTS as SIZES } from "../rules/settlements";
import type { LandFacts } from "./facts";
import { type At, type Column, PlaceList } from "./native-places";

type Page = DomainPage<LandFacts>;
type Hexes = PlaceList<Hex<LandFacts>>;
type Settlements = PlaceList<Settlement<LandFacts>>;

/** Beyond these, a page follows only the head counts of its hexes and settlements. */
const MOST_PLACES_WHOLLY_LIVE = { domain: 40, campaign: 120 };

const WILD_VILLAGE = "wild village";

export const TOWN_SIZES: readonly SettlementSize[] = ["city", "large town", "small town", "village"];

export interface NativeHex {
  readonly category: Native;
  /** Whether it has a terrain or a feature. */
  has(ground: string): Native;
}

/** A book's land and head taxes as formulas. A book that leaves one out has none. */
export interface NativeLand {
  /** A figure for a hex's ground, from which `farmers` follows. Where the book has `categoryOf`, 0 or less is barren. */
  score?(page: Page, hex: NativeHex): Native;
  farmers?(page: Page, hex: NativeHex, score: Native): Native;
  /** `kind` is a category or a size, or wilderness for a village that is spared. */
  tax?(page: Page, place: { kind: Native; people: Native; fishers?: Native }): Native;
}

/** A list's people once the month's levies have left. */
function afterLevies(page: Page, list: Hexes | Settlements, typed: Column, part: "hexes" | "settlements"): Column {
  const { domain, budget } = page;
  const levies = domain.forces.flatMap((force) => {
    const name = force.From === budget.month ? force["Raised from"] : undefined;
    const place = placeNamed(domain, name);
    const isHere = place?.raw.spec === (part === "hexes" ? HEXES : SETTLEMENTS);
    return isHere ? [{ key: list.keyOf(place as never), number: numberOf(page, force) }] : [];
  });
  if (levies.length === 0) return typed;
  const left = (at: At): Native =>
    `${at(typed)}-${added(levies.map(({ key, number }) => `EXACT(${at(list.keys)},${key})*${number}`))}`;
  return list.watched(list.worked((at) => `IFERROR(IF(${left(at)}<0,${UNREAD},${left(at)}),${UNREAD})`, "whole"));
}

/** Univer's IF gives only as many cells as its test has, so the gate is spread over the rows. */
const taxColumn = (page: Page, list: Hexes | Settlements, tax: ((at: At) => Native | undefined) | undefined): Column =>
  tax
    ? list.worked((at) => `IF(${page.doubt}&LEFT(${at(list.keys)},0)="",${toHundredths(tax(at) ?? "0")},"")`, "money")
    : [];

interface Farmland {
  readonly list: Hexes;
  readonly columns: Readonly<Record<"category" | "count" | "people" | "kind" | "miners" | "tax", Column>>;
}

/** How many farm each row that gives no People, and whether its land is too poor to be anything but wilderness. */
function yieldOf(
  page: Page,
  list: Hexes,
  book: NativeLand,
  hexAt: (at: At) => NativeHex,
  count: Column,
): [Column | undefined, Column] {
  const { score, farmers } = book;
  if (!list.isWhole) {
    const { domain, rules } = page.watchedBudget();
    return [
      list.stored((hex) => hex.Count * (domain.book.hexPeople?.(hex, domain) ?? 0)),
      list.stored((hex) => (domain.book.categoryOf?.(hex, 0, rules) === "wilderness" ? 0 : 1)),
    ];
  }
  if (!score || !farmers) return [undefined, []];
  const scores = list.worked((at) => `IFERROR(${score(page, hexAt(at))},${UNREAD})`, "rate");
  return [
    list.worked((at) => `IFERROR(${at(count)}*${farmers(page, hexAt(at), at(scores))},${UNREAD})`, "whole"),
    scores,
  ];
}

function listHexes(page: Page, book: NativeLand, isWhole: boolean): Farmland {
  const { domain, budget } = page;
  const headers = ["Hex", "Count", "Category", "Terrain", "Features", "People"];
  const list = new PlaceList(page, HEXES, domain.hexes, isWhole, { rows: 2, headers, areListed: isWhole });
  const categories = wordField(CATEGORIES.all, domain.book.check ? undefined : "rural");
  const category = list.read(
    "Category",
    categories,
    (hex) => hex.Category ?? "rural",
    domain.book.check ? "?" : "rural",
  );
  const count = list.read("Count", numberField(HEXES.fields.Count, domain.reading), (hex) => hex.Count, 1, "whole");
  const terrain = isWhole
    ? list.read("Terrain", wordField(TERRAINS.all, "plains"), (hex) => hex.Terrain, "plains")
    : [];
  const features = isWhole ? list.read("Features", listField(FEATURES.all), (hex) => asList(hex.Features), ",,") : [];
  const ground = isWhole ? list.worked((at) => `","&SUBSTITUTE(${at(terrain)}," ","")&${at(features)}`) : [];
  const hexAt = (at: At): NativeHex => ({ category: at(category), has: (word) => listHas(at(ground), word) });
  const [blanks, scores] = yieldOf(page, list, book, hexAt, count);
  const typed = list.heads("People", (hex) => hex.People, blanks);
  const people = afterLevies(page, list, typed, "hexes");
  const isBarren = (at: At): Native => `(${at(people)}<=${at(count)})*(${at(scores)}<=0)>0`;
  const kind = domain.book.categoryOf
    ? list.worked((at) => `IF(${isBarren(at)},"wilderness",${at(category)})`)
    : category;

  const mines = domain.holdings.flatMap((holding) => {
    const hex = rowNamed(domain.hexes, holding.Hex);
    const isMine = domain.book.minesTakeHexes && holding.Kind === "mine" && budget.holdings.includes(holding);
    // Asking for a key also has the page check that its hex is still there.
    const key = hex && (isMine || isWhole) ? list.keyOf(hex) : undefined;
    return isMine ? (key ?? []) : [];
  });
  const mined = (at: At): Native => {
    const share = `${added(mines.map((key) => `EXACT(${at(list.keys)},${key})*1`))}/${at(count)}`;
    return `IFERROR(${toWhole(`${at(people)}*IF(${share}>1,1,${share})`)},0)`;
  };
  const miners = mines.length > 0 ? list.worked(mined, "whole") : [];
  const farming = (at: At): Native => (mines.length > 0 ? `(${at(people)}-${at(miners)})` : at(people));
  const tax = taxColumn(page, list, book.tax && ((at) => book.tax?.(page, { kind: at(kind), people: farming(at) })));

  const land = isWhole
    ? list.worked((at) => `TRIM(${at(terrain)}&${spacedOut(at(features))})`)
    : list.stored((hex) => [hex.Terrain, ...hex.Features].join(", "));
  const flaws = isWhole ? list.watched(list.worked((at) => `IF(${list.isMisnamed(at)}>0,${UNREAD},"")`)) : [];
  const helpers = [list.keys, category, terrain, features, ground, scores, blanks ?? [], typed, miners, flaws];
  page.blocks.hexes = blockOf(page, list, HEADERS.hexes, [list.names, kind, land, count, people, tax], helpers);
  if (isWhole && list.entries.length > 0) countGround(page, list, { category, count, ground });
  return { list, columns: { category, count, people, kind, miners, tax } };
}

/** ",lightforest,road," as ", light forest, road". */
const spacedOut = (list: Native): Native =>
  `SUBSTITUTE(SUBSTITUTE(SUBSTITUTE(SUBSTITUTE(${list}&",",",,,",""),",,",""),",",", "),"forest"," forest")`;

function countGround(page: Page, list: Hexes, { category, count, ground }: Record<string, Column>): void {
  if (!category || !count || !ground) return;
  page.counts.set("hexes", () => list.sumOf(count));
  for (const word of CATEGORIES.all) page.counts.set(`${word} hexes`, () => list.sumOf(count, category, word));
  for (const word of GROUNDS) {
    // Vegetation that is given as a terrain stands on plains.
    const words = word === "plains" ? TERRAINS.all.filter((each) => each === word || isCover(each)) : [];
    const has =
      words.length > 0
        ? added(words.map((each) => `(LEFT(${rangeOf(ground)},${asList([each]).length})="${asList([each])}")`))
        : listHas(rangeOf(ground), word);
    page.counts.set(`${word} hexes`, () => `SUMPRODUCT(${has}*1,${rangeOf(count)})`);
  }
}

function blockOf(
  page: Page,
  list: Hexes | Settlements,
  header: readonly string[],
  shown: Column[],
  helpers: Column[],
): Page["blocks"]["hexes"] {
  const columns = [...shown, ...helpers.filter((column) => column.length > 0 && !shown.includes(column))];
  const total = (column: Column | undefined, format: "whole" | "money"): Slot | undefined =>
    column?.length ? page.shown(list.sumOf(column), format) : undefined;
  return {
    header: header.map((title, at) => (shown[at]?.length ? title : "")),
    rows: list.entries.map((_, row): PageRow => [...new Set(columns)].map((column) => column[row])),
    total: ["In all", "", "", total(shown[3], "whole"), total(shown[4], "whole"), total(shown[5], "money")],
  };
}

interface Towns {
  readonly list: Settlements;
  readonly columns: Readonly<Record<"people" | "kind" | "fishers" | "tax", Column>>;
}

function listSettlements(page: Page, book: NativeLand, hexes: Farmland): Towns {
  const { domain } = page;
  const isWhole = hexes.list.isWhole;
  const homeOf = (settlement: Settlement): Hex<LandFacts> | undefined => rowNamed(domain.hexes, settlement.Hex);
  // A name that only the ledger can match, such as 101 for 0101, is stored.
  const isPlain = domain.settlements.every(
    (each) => each.Hex === homeOf(each)?.Hex && (each.Hex ?? isBlank(cellOf(each.raw, "Hex"))),
  );
  const isFound = isWhole && isPlain && hexes.list.entries.length > 0;
  const headers = ["Settlement", "Hex", "People", ...(domain.book.columns?.Settlements?.Fishers ? ["Fishers"] : [])];
  const list = new PlaceList(page, SETTLEMENTS, domain.settlements, isWhole, { rows: 1, headers, areListed: isFound });
  const home = isFound ? list.text("Hex", (each) => each.Hex ?? "") : list.stored((each) => each.Hex ?? "");
  const storedWild = (settlement: Settlement): Native | Slot => {
    const hex = homeOf(settlement);
    return hex ? hexes.list.keyOf(hex) : '"no hex"';
  };
  const inWild = (key: Native | Slot): Native =>
    `SUMPRODUCT(EXACT(${rangeOf(hexes.list.keys)},${key})*(${rangeOf(hexes.columns.category)}="wilderness"))`;
  const wild = !isWhole
    ? list.stored((each) => Number(homeOf(each)?.Category === "wilderness"))
    : isFound
      ? list.worked((at) => inWild(tidied(at(home))), "whole")
      : list.entries.map(({ place }) =>
          page.working("In the wilderness", place && homeOf(place) ? { native: inWild(storedWild(place)) } : 0),
        );

  const typed = list.heads("People", (each) => each.People);
  const afloat = list.heads("Fishers", (each) => each.Fishers ?? 0);
  const people = afterLevies(page, list, typed, "settlements");
  const fishers =
    people === typed
      ? afloat
      : list.worked((at) => `IF(${at(afloat)}>${at(people)},${at(people)},${at(afloat)})`, "whole");
  const kind = list.worked((at) => {
    const bands = TOWN_SIZES.slice(0, -1).map(
      (size) => [`${at(people)}>=${page.rate(SIZES, size)}`, `"${size}"`] as const,
    );
    return firstOf(
      bands,
      domain.book.sparesWildVillages ? `IF(${at(wild)}>0,"${WILD_VILLAGE}","village")` : '"village"',
    );
  });
  const taxed = (at: At): Native => `SUBSTITUTE(${at(kind)},"${WILD_VILLAGE}","wilderness")`;
  const tax = taxColumn(
    page,
    list,
    book.tax && ((at) => book.tax?.(page, { kind: taxed(at), people: at(people), fishers: at(fishers) })),
  );

  const flawsOf = (at: At): Native[] => [
    `(${at(afloat)}>${at(typed)})*1`,
    ...(isWhole ? [list.isMisnamed(at)] : []),
    ...(isFound ? [`(${tidied(at(home))}<>"")*(${hexes.list.countOf(tidied(at(home)))}=0)`] : []),
  ];
  const flaws = list.watched(list.worked((at) => `IF(${flawsOf(at).join("+")}>0,${UNREAD},"")`));
  const shown = [list.names, kind, home, headers.includes("Fishers") ? fishers : [], people, tax];
  page.blocks.settlements = blockOf(page, list, HEADERS.settlements, shown, [
    list.keys,
    wild,
    typed,
    afloat,
    fishers,
    flaws,
  ]);
  if (isWhole && list.entries.length > 0) page.counts.set("settlements", () => `COUNT(${rangeOf(people)})`);
  return { list, columns: { people, kind, fishers, tax } };
}

/** The census as the page's table of people by kind, and as the counts that measures read. */
function takeCensus(page: Page, { list: hexes, columns: land }: Farmland, { list: towns, columns: town }: Towns): void {
  const { domain, budget, counts } = page;
  const rows: PageRow[] = [];
  const row = (name: string, label: string, people: Native, hexCount?: Native, tax?: Native): Slot => {
    const heads = page.shown(people, "whole");
    counts.set(name, () => String(heads));
    rows.push([label, "", "", hexCount && page.shown(hexCount, "whole"), heads, tax && page.shown(tax)]);
    return heads;
  };
  const isMined = land.miners.length > 0;
  const hasTax = land.tax.length + town.tax.length > 0;
  for (const word of CATEGORIES.all) {
    const of = (column: Column): Native => hexes.sumOf(column, land.kind, word);
    const farmers = isMined ? `${of(land.people)}-${of(land.miners)}` : of(land.people);
    row(`farmers ${word}`, capitalised(landName(word)), farmers, of(land.count), hasTax ? of(land.tax) : undefined);
  }
  const isKnown = budget.holdings.some((holding) => holding.Kind === "mine" && !coverOf(holding, domain));
  if (isMined) row("miners", isKnown ? "Miners" : "Others", hexes.sumOf(land.miners));
  for (const word of [...TOWN_SIZES, ...(domain.book.sparesWildVillages ? [WILD_VILLAGE] : [])]) {
    const [of, size] = [
      (column: Column): Native => towns.sumOf(column, town.kind, word),
      word === WILD_VILLAGE ? "wilderness" : word,
    ];
    row(`townsfolk ${size}`, capitalised(word), of(town.people), undefined, hasTax ? of(town.tax) : undefined);
    counts.set(`fishers ${size}`, () => of(town.fishers));
  }
  const everyone = `(${hexes.sumOf(land.people)}+${towns.sumOf(town.people)})`;
  counts.set("people", () => everyone);
  page.heads.people = page.shown(everyone, "whole");
  const taxes = [hexes.sumOf(land.tax), towns.sumOf(town.tax)].join("+");
  page.blocks.people = {
    header: ["Land and people", "", "", "Hexes", "People", hasTax ? "Tax" : ""],
    rows,
    total: [
      "In all",
      "",
      "",
      page.shown(hexes.sumOf(land.count), "whole"),
      page.shown(everyone, "whole"),
      hasTax ? page.shown(taxes) : "",
    ],
  };
}

/** Lays out a domain's hexes and settlements, and counts their people. */
export function surveyLand(page: Page, book: NativeLand): void {
  const { domain, budget } = page;
  const inCampaign = [HEXES, SETTLEMENTS].reduce(
    (rows, spec) => rows + (budget.campaign.tables.get(spec)?.length ?? 0),
    0,
  );
  const isWhole =
    domain.hexes.length + domain.settlements.length <= MOST_PLACES_WHOLLY_LIVE.domain &&
    inCampaign <= MOST_PLACES_WHOLLY_LIVE.campaign;
  const hexes = listHexes(page, book, isWhole);
  takeCensus(page, hexes, listSettlements(page, book, hexes));
}
