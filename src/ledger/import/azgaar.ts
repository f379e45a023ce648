import { type Cell, type Grid, isBlank, textOf } from "../../core/cell";
import { attempt, RuleError } from "../../core/errors";
import { field, type Reading } from "../../core/fields";
import { topRows } from "../../core/header";
import { keyOf } from "../../core/names";
import { readNumber } from "../../core/numbers";
import { sum } from "../../core/rounding";
import { showNumber } from "../../core/words";
import type { Campaign, Domain } from "../campaign/campaign";
import { DOMAINS } from "../tables/domains";
import { HEXES, SETTLEMENTS } from "../tables/land";
import { cellOf, type RawRow } from "../tables/rows";
import type { Lines } from "./delimited";
import {
  type Answers,
  type Incoming,
  type IncomingCells,
  type IncomingRow,
  KEEP,
  LEAVE_OUT,
  type Refused,
} from "./incoming";
import { showCells } from "./layout";
import { originOf } from "./origin";
import type { Questions } from "./questions";
import { readTable, type TableRow } from "./table";
import { heldIn } from "./tidy";

export const [STATES, PROVINCES, BURGS] = ["Azgaar's States", "Azgaar's Provinces", "Azgaar's Burgs"];
export const AZGAAR = [STATES, PROVINCES, BURGS];

const [STATE, PROVINCE, BURG, COUNTRYSIDE] = ["Azgaar state", "Azgaar province", "Azgaar burg", "Azgaar countryside"];

/** What the generator's versions write, and no ledger needs. Any other column is the GM's, and is read as in any table. */
const SPARE =
  `color, capital, culture, religion, type, form, group, expansionism, cells, burgs, area, x, y, latitude, longitude,
  elevation, altitude, temperature, temperature likeness, citadel, walls, plaza, temple, shanty town, emblem, preview link,
  city generator link, population, total population, rural population, urban population, id, full name, state, state full name,
  province, province full name`.split(/,\s+/);
/** Those of them that are read here, whatever else becomes of them. */
const READ = /^(id|(state|province)( full name)?|full name|(rural )?population|area .*)$/i;

const presetOf = (matched: Readonly<Record<string, string>>): Map<string, string> =>
  new Map([...SPARE.map((heading) => [heading, LEAVE_OUT] as const), ...Object.entries(matched)]);

const LAYOUTS = {
  [BURGS]: {
    spec: SETTLEMENTS,
    preset: presetOf({ burg: "Settlement", population: "People", capital: KEEP, port: KEEP }),
  },
  [PROVINCES]: { spec: DOMAINS, preset: presetOf({ province: "Domain" }) },
  [STATES]: { spec: DOMAINS, preset: presetOf({ state: "Domain" }) },
};

/** Which of the generator's files a grid is, and its header row. */
export function findAzgaar(grid: Grid): { format: string; row: number } | undefined {
  for (const [row, cells] of topRows(grid).entries()) {
    const headings = cells.map((cell) => keyOf(textOf(cell)));
    const has = (...wanted: string[]): boolean => wanted.every((heading) => headings.includes(heading));
    if (has("burg", "state", "population")) return { format: BURGS, row };
    if (!has("state", "rural population") && !has("id", "state", "color", "population")) continue;
    return { format: has("province") ? PROVINCES : STATES, row };
  }
  return undefined;
}

/** Whether one name is the other's full form, as "Duchy of Orvia" and "Orvian Empire" are of Orvia. */
function isFullFormOf(full: string, short: string): boolean {
  const [long, name] = [keyOf(full), keyOf(short)];
  const stem = name.slice(0, Math.max(4, name.length - 2));
  const adjective = /^(.+) \S+$/.exec(long)?.[1];
  return long.endsWith(` of ${name}`) || (adjective?.startsWith(stem) === true && adjective.length <= name.length + 4);
}

const SQUARE_MILES = { "8 miles across": 56, "6 miles across": 31, "12 miles across": 125, "24 miles across": 499 };
const AREA_UNITS: Readonly<Record<string, number>> = { "area mi2": 1, "area km2": 0.386, "area lg2": 9 };
const MOST_HEXES = 100_000;
const [WITHIN, VASSALS] = ["part of their states", "vassal domains"];

const figureIn = (raw: RawRow, header: string): number => {
  const figure = attempt(() => readNumber(textOf(cellOf(raw, header)), { whole: true }));
  return figure instanceof RuleError ? 0 : figure;
};

interface Land {
  readonly People: number;
  readonly Count?: number;
}

/** What is left of some land once parts of it have rows of their own. */
const less = ({ People, Count }: Land, parts: readonly Land[]): IncomingCells => ({
  People: Math.max(0, People - sum(parts, (part) => part.People)),
  Count: Count && Math.max(1, Count - sum(parts, (part) => part.Count ?? 0)),
});

const landIn = (raw: RawRow): Land => ({ People: figureIn(raw, "People"), Count: figureIn(raw, "Count") || undefined });

/** Turns the lines of the generator's three files into rows, so that they add up in whatever order they come. */
class World {
  readonly notes = new Set<string>();
  private readonly realms = new Map<string, IncomingRow>();
  private readonly countrysides = new Map<IncomingRow, Map<IncomingRow, Land>>();

  constructor(
    private readonly campaign: Campaign,
    private readonly reading: Reading,
    private readonly headings: readonly string[],
    private readonly rows: readonly TableRow[],
    private readonly questions: Questions,
  ) {}

  get({ typed }: Pick<TableRow, "typed">, heading: string): string {
    return textOf(typed[this.headings.indexOf(heading)]);
  }

  burg(row: TableRow): IncomingRow[] {
    const state = this.realm(STATE, row, this.get(row, "state"), this.get(row, "state full name"));
    const province = this.get(row, "province full name") || this.get(row, "province");
    const Domain =
      province && this.areVassals() ? this.realm(PROVINCE, row, province, this.get(row, "province"), state) : state;
    const flags = ["Capital", "Port"].flatMap(
      (flag) => Object.keys(row.cells).find((header) => keyOf(header) === keyOf(flag)) ?? [],
    );
    const settle: IncomingRow["settle"] = ({ raw }) =>
      Object.fromEntries(
        flags.map((flag) => {
          const isSo = this.flag(row.cells[flag], flag);
          return [
            flag,
            isSo === undefined ? row.cells[flag] : isSo ? "yes" : raw && this.flag(heldIn(raw, flag), flag) ? "no" : "",
          ];
        }),
      );
    const origin = { kind: BURG, id: this.get(row, "id") || undefined, name: textOf(row.cells.Settlement) };
    return [{ ...row, links: { Domain }, origin, settle }];
  }

  state(row: TableRow): IncomingRow[] {
    const land = this.land(row);
    const Domain = {
      ...this.realm(STATE, row, textOf(row.cells.Domain), this.get(row, "full name")),
      cells: row.cells,
    };
    const state = {
      ...Domain,
      origin: { kind: STATE, id: this.get(row, "id") || undefined, name: textOf(row.cells.Domain) },
    };
    return [
      this.countryside(state, ({ domain }) =>
        less(land, [...this.heldUnder(domain, "hexes", PROVINCE).map(landIn), ...this.townsfolk(domain)]),
      ),
    ];
  }

  province(row: TableRow): IncomingRow[] {
    const land = this.land(row);
    const state = this.realm(STATE, row, this.get(row, "state"), "");
    const name = this.get(row, "full name") || textOf(row.cells.Domain);
    const origin = { kind: PROVINCE, id: this.get(row, "id") || undefined, name };
    const vassal = {
      ...this.realm(PROVINCE, row, name, textOf(row.cells.Domain), state),
      cells: { ...row.cells, Domain: name },
      origin,
    };
    const { Domain: _, ...theirs } = row.cells;
    const isVassal = this.areVassals();
    if (isVassal) this.notes.add("Import Burgs after this, to give each vassal its towns.");
    const cells = { ...(!isVassal && theirs), Hex: name, ...land };
    const hex = { spec: HEXES, line: row.line, cells, origin, links: { Domain: isVassal ? vassal : state } };
    const known = this.countrysides.get(state);
    const parts = known ?? new Map<IncomingRow, Land>();
    this.countrysides.set(state, parts.set(hex, land));
    if (known) return [hex];
    // A province that is new to the ledger has so far been counted in its state's countryside.
    const rest = this.countryside({ ...state }, ({ raw }, placed) => {
      const fresh = [...parts].filter(([part]) => placed.has(part) && !placed.get(part)?.raw).map(([, each]) => each);
      return raw && fresh.length > 0 ? less(landIn(raw), fresh) : undefined;
    });
    return [hex, { ...rest, line: 0, links: { Domain: state } }];
  }

  /** Yes or no, where the generator writes a column's own heading for yes. Undefined for anything else. */
  flag(cell: Cell | undefined, heading: string): boolean | undefined {
    const isSo = keyOf(textOf(cell)) === keyOf(heading) || attempt(() => field.flag("").read(cell, this.reading));
    return isSo instanceof RuleError ? undefined : isSo;
  }

  private countryside(Domain: IncomingRow, settle: IncomingRow["settle"]): IncomingRow {
    const origin = { kind: COUNTRYSIDE, name: "Countryside" };
    return { spec: HEXES, line: Domain.line, cells: { Hex: origin.name }, origin, links: { Domain }, settle };
  }

  private land(row: TableRow): Land {
    const figure = (heading: string, whole: boolean): number => {
      const value = attempt(() => readNumber(this.get(row, heading) || 0, { whole }));
      if (value instanceof RuleError)
        throw new RuleError(
          value.reason,
          heading.replace(/^./, (first) => first.toUpperCase()),
        );
      return value;
    };
    const People = figure(this.headings.includes("rural population") ? "rural population" : "population", true);
    const unit = this.headings.find((heading) => Object.hasOwn(AREA_UNITS, heading));
    if (!unit) return { People };
    const size = this.questions.ask(
      "A hex is",
      Object.keys(SQUARE_MILES) as (keyof typeof SQUARE_MILES)[],
      "8 miles across",
    );
    const hexes = Math.round((figure(unit, false) * (AREA_UNITS[unit] ?? 1)) / SQUARE_MILES[size]);
    return { People, Count: Math.min(MOST_HEXES, Math.max(1, hexes)) };
  }

  /** The earliest versions give one head count for town and country. */
  private townsfolk(domain: string): Land[] {
    if (this.headings.includes("rural population")) return [];
    this.notes.add(
      "This file counts town and country together. The burgs in the ledger are taken off, so import Burgs first.",
    );
    return this.heldUnder(domain, "settlements", BURG).map((raw) => ({ People: figureIn(raw, "People") }));
  }

  /** The rows of one origin in a state and its vassals. */
  private heldUnder(state: string, part: "hexes" | "settlements", kind: string): RawRow[] {
    return this.campaign.domains
      .filter(({ name, facts }) => [name, facts.Liege ?? ""].some((each) => keyOf(each) === keyOf(state)))
      .flatMap((domain) => domain[part].map(({ raw }) => raw))
      .filter((raw) => originOf(raw)?.kind === kind);
  }

  private areVassals(): boolean {
    const hasVassals = this.campaign.domains.some(({ facts }) => originOf(facts.raw)?.kind === PROVINCE);
    return this.questions.ask("Provinces are", [WITHIN, VASSALS], hasVassals ? VASSALS : WITHIN) === VASSALS;
  }

  /** The one row of Domains for a state or a province that lines name. */
  private realm(kind: string, { line }: TableRow, name: string, otherName: string, Liege?: IncomingRow): IncomingRow {
    const key = [kind, name, Liege?.origin?.name].join("\n");
    const row = this.realms.get(key) ?? {
      ...{ spec: DOMAINS, line, cells: { Domain: name }, origin: { kind, name } },
      links: Liege && { Liege },
      likely: this.likely(kind, name, otherName),
    };
    this.realms.set(key, row);
    return row;
  }

  /** The domain that a name may mean: another form of its name, or the one that holds most of the same burgs. */
  private likely(kind: string, name: string, otherName: string): string | undefined {
    const domains = this.campaign.domains.filter(({ facts }) => (originOf(facts.raw)?.kind ?? STATE) === kind);
    const namesake = domains.find((domain) => {
      const known = originOf(domain.facts.raw)?.name ?? domain.name;
      return keyOf(known) === keyOf(otherName) || isFullFormOf(known, name) || isFullFormOf(name, known);
    });
    if (namesake || kind !== STATE) return namesake?.name;
    // States names only a state's capital.
    const heading = this.headings.includes("burg") ? "burg" : this.headings.includes("province") ? "" : "capital";
    const burgs = new Set(
      this.rows.filter((row) => this.get(row, "state") === name).map((row) => this.get(row, heading)),
    );
    const shared = ({ name: state }: Domain): number =>
      this.heldUnder(state, "settlements", BURG).filter((raw) => burgs.has(originOf(raw)?.name ?? "")).length;
    return domains.find((domain) => shared(domain) * 2 > burgs.size)?.name;
  }
}

interface Given {
  readonly campaign: Campaign;
  readonly reading: Reading;
  readonly answers: Answers;
  readonly questions: Questions;
}

export function readAzgaar(
  lines: Lines,
  format: string,
  row: number,
  { campaign, reading, answers, questions }: Given,
): Incoming {
  const headings = (lines.grid[row] ?? []).map((cell) => keyOf(textOf(cell)));
  const cellUnder = (typed: readonly Cell[], heading: string): string => textOf(typed[headings.indexOf(heading)]);
  // The generator quotes nothing, and some versions end each burg with a comma. A burg whose figure is in place is sound.
  const isShifted = (typed: readonly Cell[]): boolean =>
    format !== BURGS ||
    !/^\d[\d.,\s]*$/.test(cellUnder(typed, "population")) ||
    !["", "capital", "yes", "no", "1"].includes(cellUnder(typed, "capital").toLowerCase()) ||
    (!SPARE.includes(headings.at(-1) ?? "") && !typed.slice(headings.length).every(isBlank));
  const layout = LAYOUTS[format] as (typeof LAYOUTS)[string];
  const table = readTable(
    lines,
    { ...layout, books: campaign.rules.books, row, ...(format === BURGS && { isShifted }) },
    answers,
    questions,
  );
  const world = new World(campaign, reading, headings, table.rows, questions);
  const refused: Refused[] = [...table.refused];
  const unused = table.unused.filter(({ line, text = "" }) => line !== undefined || !READ.test(text));
  const rows = table.rows.flatMap((each) => {
    const isNeutral =
      keyOf(world.get(each, "state")) === "neutrals" ||
      (format === STATES &&
        /^0?$/.test(String(each.typed[headings.indexOf("id")] ?? "-")) &&
        !world.get(each, "color"));
    if (isNeutral) unused.push({ what: "Neutral land", line: each.line, text: showCells(each.typed) });
    const made = isNeutral
      ? []
      : attempt(() =>
          format === BURGS ? world.burg(each) : format === STATES ? world.state(each) : world.province(each),
        );
    if (made instanceof RuleError) refused.push({ line: each.line, reason: made.message });
    return made instanceof RuleError ? [] : made;
  });
  const urban = sum(table.rows, (each) => Number(world.get(each, "urban population")) || 0);
  if (urban > 0)
    world.notes.add(
      `The townsfolk (${showNumber(urban)} in all) come with the Burgs file, since their tax depends on each burg's size.`,
    );
  return { ...table, format, rows, refused, unused, notes: [...table.notes, ...world.notes] };
}
