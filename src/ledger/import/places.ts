import { readMonth } from "../../core/calendar";
import { type Cell, textOf } from "../../core/cell";
import { attempt, RuleError } from "../../core/errors";
import { keyOf } from "../../core/names";
import { quoted } from "../../core/words";
import { areNumbered, coordinatesOfHex } from "../budget/map";
import type { Campaign, Hex } from "../campaign/campaign";
import { identityKey } from "../tables/changes";
import { DOMAINS } from "../tables/domains";
import { HEXES, SETTLEMENTS } from "../tables/land";
import { cellOf, nameOf, type RawRow } from "../tables/rows";
import { HOUSE_RULES } from "../tables/settings";
import type { TableSpec } from "../tables/spec";
import { dottedCode, positionsIn } from "./hex-grid";
import type { IncomingRow, Placed } from "./incoming";
import { originOf } from "./origin";
import type { Questions } from "./questions";

export const NEW_DOMAIN = "a new domain";

/** One string for a row of any table, the same for a row in the workbook and for one on its way in. */
export function rowKey(campaign: Campaign, spec: TableSpec, cell: (header: string) => Cell | undefined): string {
  const parts = spec.identity.map((header) => {
    const text = textOf(cell(header));
    if (header === "Month") return String(attempt(() => readMonth(campaign.calendar, text)));
    return header === "Domain" && !text && spec !== HOUSE_RULES ? (campaign.domains[0]?.name ?? "") : text;
  });
  return identityKey([spec.name, ...parts]);
}

/** An incoming row, once its domain is known. For a row of Domains, that is its liege. */
export interface Arrival {
  readonly row: IncomingRow;
  readonly name: string;
  readonly domain: string;
}

/** A hex's place on the map, in one spelling. */
function positionOf(Hex: string, Map: string, isNumbered: boolean): string | undefined {
  const spot = coordinatesOfHex({ Hex, Map } as Hex, isNumbered);
  const [position, another] = spot ? [{ spot, level: 0 }] : positionsIn(Map || Hex);
  return position && !another ? dottedCode(position) : undefined;
}

function indexBy(rows: readonly RawRow[], keyFor: (raw: RawRow) => string | undefined): (key?: string) => RawRow[] {
  const index = new Map<string | undefined, RawRow[]>();
  for (const raw of rows) {
    const key = keyFor(raw);
    if (key !== undefined && !index.get(key)?.push(raw)) index.set(key, [raw]);
  }
  return (key) => index.get(key) ?? [];
}

const same = (one = "", other = ""): boolean => keyOf(one) === keyOf(other);

/** Finds the row of one table that each incoming row updates: by its source's id, its name, or its place on the map. */
export class Places {
  readonly placed = new Map<IncomingRow, Placed>();
  readonly refusals = new Map<IncomingRow, RuleError>();
  private readonly held: readonly RawRow[];
  private readonly claimed = new Set<RawRow>();
  /** The line that has taken each `rowKey`. */
  private readonly taken = new Map<string, number>();
  private readonly byKey;

  constructor(
    private readonly campaign: Campaign,
    private readonly spec: TableSpec,
    private readonly questions: Questions,
  ) {
    this.held = campaign.tables.get(spec) ?? [];
    this.byKey = indexBy(this.held, (raw) => rowKey(campaign, spec, (header) => cellOf(raw, header)));
  }

  /** The rows of the ledger that came from the same kind of source, and that nothing has been matched to. */
  missing(): RawRow[] {
    const kinds = new Set([...this.placed.keys()].flatMap(({ origin }) => (origin?.id ? origin.kind : [])));
    return this.held.filter((raw) => !this.claimed.has(raw) && kinds.has(originOf(raw)?.kind ?? ""));
  }

  /** The surest ways go first, for all rows, so that no row takes what is plainly another's. */
  place(arrivals: readonly Arrival[]): void {
    const found = new Map<Arrival, RawRow>();
    const open = (): Arrival[] => arrivals.filter((arrival) => !found.has(arrival));
    const isFree = (raw: RawRow): boolean => !this.claimed.has(raw);
    const match = (find: (arrival: Arrival) => readonly RawRow[]): void => {
      for (const arrival of open()) {
        const raw = find(arrival).find(isFree);
        if (raw) found.set(arrival, raw);
        if (raw) this.claimed.add(raw);
      }
    };
    /** Matches only if the GM agrees, who is asked once. */
    const matchIf = (
      find: (arrival: Arrival) => readonly RawRow[],
      ask: (pairs: [Arrival, RawRow][]) => boolean,
    ): void => {
      const pairs = open().flatMap((arrival) =>
        find(arrival)
          .filter(isFree)
          .slice(0, 1)
          .map((raw): [Arrival, RawRow] => [arrival, raw]),
      );
      if (pairs.length > 0 && ask(pairs)) match(find);
    };
    const isHome = (arrival: Arrival) => (raw: RawRow) => same(this.ownerOf(raw), arrival.domain);
    const homeFirst = (arrival: Arrival, rows: readonly RawRow[]): RawRow[] => [
      ...rows.filter(isHome(arrival)),
      ...rows,
    ];
    const things = this.spec.name.toLowerCase();

    const byId = indexBy(this.held, (raw) => idOf(originOf(raw)));
    const withId = (arrival: Arrival): RawRow[] => homeFirst(arrival, byId(idOf(arrival.row.origin)));
    match((arrival) => withId(arrival).filter((raw) => same(originOf(raw)?.name, arrival.row.origin?.name)));
    matchIf(withId, (pairs) => {
      // Another world, or another list, has the same ids for other places.
      const isAlike = ([{ row, domain }, raw]: [Arrival, RawRow]): boolean =>
        row.links?.Domain ? same(this.ownerOf(raw), domain) : row.likely === nameOf(raw);
      const alike = found.size + pairs.filter(isAlike).length;
      const proposal = alike * 2 >= found.size + pairs.length ? "renamed" : "new";
      return (
        this.questions.ask(`${this.spec.name} with a known Id and another name are`, ["renamed", "new"], proposal) ===
        "renamed"
      );
    });
    const byOrigin = indexBy(this.held, (raw) => nameIn(originOf(raw)));
    match((arrival) => byOrigin(nameIn(arrival.row.origin)).filter(isHome(arrival)));
    if (this.spec === DOMAINS) match(({ row }) => byOrigin(nameIn(row.origin)));
    match((arrival) => {
      const { origin, spareName } = arrival.row;
      const fits = (raw: RawRow): boolean =>
        this.spec !== DOMAINS || !origin || (originOf(raw) ?? origin).kind === origin.kind;
      return spareName ? [] : this.byKey(this.keyOf(arrival, arrival.name)).filter(fits);
    });
    match((arrival) => this.likely(arrival));

    if (this.spec === HEXES || this.spec === SETTLEMENTS) {
      const elsewhere = this.spec === HEXES ? this.byPosition() : this.byName();
      match((arrival) => (this.spec === HEXES ? elsewhere(arrival).filter(isHome(arrival)) : []));
      const named = new Set(arrivals.filter(({ row }) => row.links?.Domain).map(({ domain }) => keyOf(domain)));
      matchIf(elsewhere, (pairs) => {
        // A file that lists a domain's other places, and not this one, tells of a conquest. Real worlds repeat names.
        const isSame = ([{ row }, raw]: [Arrival, RawRow]): boolean =>
          named.has(keyOf(this.ownerOf(raw))) || (row.spareName !== undefined && this.isAlike(row, raw));
        const options = [`the same ${things}`, `other ${things}`] as const;
        const proposal = options[pairs.filter(isSame).length * 2 > pairs.length ? 0 : 1];
        return this.questions.ask(`${this.spec.name} that another domain has are`, options, proposal) === options[0];
      });
    }

    const stays = ([arrival, raw]: [Arrival, RawRow]): boolean => isHome(arrival)(raw);
    for (const [arrival, raw] of [...[...found].filter(stays), ...[...found].filter((pair) => !stays(pair))])
      this.update(arrival, raw);
    for (const arrival of open()) this.add(arrival);
  }

  private ownerOf(raw: RawRow): string {
    if (this.spec === DOMAINS) return textOf(cellOf(raw, "Liege"));
    return textOf(cellOf(raw, "Domain")) || (this.spec === HOUSE_RULES ? "" : (this.campaign.domains[0]?.name ?? ""));
  }

  private keyOf({ row, domain }: Arrival, name: string): string {
    return rowKey(this.campaign, this.spec, (header) =>
      header === this.spec.key ? name : header === "Domain" ? domain : row.cells[header],
    );
  }

  private likely({ row: { likely }, name }: Arrival): RawRow[] {
    const rows = likely ? this.held.filter((raw) => !this.claimed.has(raw)) : [];
    if (!rows.some((raw) => nameOf(raw) === likely)) return [];
    const answer = this.questions.match(name, "Domain", [NEW_DOMAIN, ...rows.map(nameOf)], likely);
    return rows.filter((raw) => nameOf(raw) === answer);
  }

  private byPosition(): (arrival: Arrival) => RawRow[] {
    const numbered = new Set(
      this.campaign.domains.filter(({ hexes }) => areNumbered(hexes)).map(({ name }) => keyOf(name)),
    );
    const index = indexBy(this.held, (raw) =>
      positionOf(nameOf(raw), textOf(cellOf(raw, "Map")), numbered.has(keyOf(this.ownerOf(raw)))),
    );
    return ({ row, name }) => index(row.spareName ?? positionOf(name, textOf(row.cells.Map), true));
  }

  /** A settlement that has its source's id is known by that alone. */
  private byName(): (arrival: Arrival) => RawRow[] {
    const index = indexBy(this.held, (raw) => keyOf(nameOf(raw)));
    return ({ row, name }) => index(keyOf(name)).filter((raw) => !row.origin?.id || !originOf(raw)?.id);
  }

  /** Whether a map draws the ground that a hex already has. */
  private isAlike(row: IncomingRow, raw: RawRow): boolean {
    const drawn = row.settle?.({ name: "", domain: "", raw }, this.placed)?.Terrain;
    return drawn === undefined || same(textOf(drawn), textOf(cellOf(raw, "Terrain")) || "plains");
  }

  /** The name itself, or for a place that is known by more than its name, the first free one like it. */
  private freeName(arrival: Arrival, wanted: string, own?: RawRow): string {
    for (let number = 1; ; number++) {
      const name =
        number === 1 ? wanted : number === 2 && arrival.row.spareName ? arrival.row.spareName : `${wanted} ${number}`;
      const key = this.keyOf(arrival, name);
      if (this.taken.has(key) || this.byKey(key).some((raw) => raw !== own)) continue;
      this.taken.set(key, arrival.row.line);
      return name;
    }
  }

  private update(arrival: Arrival, raw: RawRow): void {
    const { row } = arrival;
    // A map does not say whose its hexes are.
    const domain = this.spec === DOMAINS ? nameOf(raw) : row.spareName ? this.ownerOf(raw) : arrival.domain;
    const here = { ...arrival, domain };
    const isMoved = this.spec !== DOMAINS && !same(domain, this.ownerOf(raw));
    const name = isMoved ? this.freeName(here, nameOf(raw), raw) : nameOf(raw);
    this.taken.set(this.keyOf(here, name), row.line);
    // A name that the GM has changed stands until the source changes its own.
    const was = originOf(raw);
    const isRenamed =
      was?.id !== undefined &&
      was.id === row.origin?.id &&
      !same(was.name, row.origin.name) &&
      !same(name, arrival.name);
    this.placed.set(row, {
      raw,
      name,
      domain,
      renamed: isRenamed ? this.freeName(here, arrival.name, raw) : undefined,
    });
  }

  private add(arrival: Arrival): void {
    const { row } = arrival;
    const twin = this.taken.get(this.keyOf(arrival, arrival.name));
    if (twin !== undefined && !row.origin && !row.spareName) {
      this.refusals.set(
        row,
        new RuleError(`${quoted(arrival.name)} is also on line ${twin}. Rename or remove one.`, this.spec.key),
      );
      return;
    }
    const name = this.freeName(arrival, arrival.name);
    this.placed.set(row, { name, domain: this.spec === DOMAINS ? name : arrival.domain });
  }
}

const idOf = (origin: IncomingRow["origin"]): string | undefined =>
  origin?.id && `${origin.kind}\n${keyOf(origin.id.replace(/\.0+$/, ""))}`;
const nameIn = (origin: IncomingRow["origin"]): string | undefined => origin && `${origin.kind}\n${keyOf(origin.name)}`;
