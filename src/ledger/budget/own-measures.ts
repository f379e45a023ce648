import type { Measure } from "../campaign/domain-budget";
import { counted, quoted } from "../../core/words";
import { FEATURES, type Land, landOf, TERRAINS } from "../../core/land";
import { sum } from "../../core/rounding";
import type { Campaign, Domain } from "../campaign/campaign";
import { GROSS, GROSS_WITH_VASSALS, HEAD_TAXES } from "./measures";
import { keyOf, Names, nearest } from "../../core/names";
import { remembered } from "../../core/remembered";
import type { Rulebook } from "../campaign/rulebook";
import { textOf } from "../../core/cell";
import { RuleError } from "../../core/errors";
import { cellOf, within } from "../tables/rows";
import { field, optional, orNone } from "../../core/fields";
import { DOMAINS } from "../tables/domains";
import { troopsOf } from "../campaign/war";

const count = (name: string, one: string, many: string, of: Measure["of"], aliases?: readonly string[]): Measure => ({
  ...{ name, aliases, of },
  native: (page) => page.counts.get(name)?.() ?? String(of(page.budget)),
  show: (size) => counted(size, one, many),
});

function hexes(name: string, test: (land: Land) => boolean, aliases?: readonly string[]): Measure {
  const among = remembered((rows: Domain["hexes"]) =>
    sum(rows, (hex) => (test(landOf("rural", hex.Terrain, hex.Features)) ? hex.Count : 0)),
  );
  return count(name, name.replace(/es$/, ""), name, ({ domain }) => among(domain.hexes), aliases);
}

export const GROUNDS = [...new Set([...TERRAINS.all, ...FEATURES.all])];

export const NET: Measure = {
  name: "net",
  aliases: ["net income"],
  of: ({ net }) => net,
  native: ({ net }) => String(net),
};

/** What a GM's own line may count under any book. */
const ALWAYS: readonly Measure[] = [
  hexes("hexes", () => true),
  ...GROUNDS.map((ground) =>
    hexes(
      `${ground} hexes`,
      ({ terrain, features }) => terrain === ground || features.some((each) => each === ground),
      [ground],
    ),
  ),
  count("settlements", "settlement", "settlements", ({ domain }) => domain.settlements.length),
  count("troops", "soldier", "soldiers", troopsOf, ["soldiers"]),
  { ...HEAD_TAXES, aliases: ["head tax"] },
  GROSS,
  GROSS_WITH_VASSALS,
  NET,
  {
    name: "treasury",
    aliases: ["the treasury"],
    of: ({ domain }) => Math.max(0, domain.opening.treasury),
    native: ({ opening }) => `MAX(0,${opening})`,
  },
];

export interface Measures {
  readonly all: readonly Measure[];
  readonly names: Names;
}

export const measuresUnder = remembered(({ measures = [] }: Rulebook): Measures => {
  const all = [...measures, ...ALWAYS];
  const aliases = Object.fromEntries(all.map(({ name, aliases = [] }) => [name, aliases]));
  const unclear = measures.length > 0 ? { town: ["small town", "large town"] } : undefined;
  return {
    all,
    names: new Names(
      "measure",
      all.map(({ name }) => name),
      { aliases, unclear },
    ),
  };
});

/** The domain's figure in the column of Domains that an own line's Times names. */
export function figureOf({ tables }: Campaign, { facts, reading }: Domain, times: string): number {
  // A row that is being added has only the columns that it fills.
  const rows = [facts.raw, ...(tables.get(DOMAINS) ?? [])];
  const headers = [...new Set(rows.map(({ columns }) => columns))].flatMap((columns) => [...columns.keys()]);
  const header = headers.find((each) => keyOf(each) === keyOf(times));
  if (header === undefined) {
    const close = nearest(times, [...headers, ...(facts.raw.headings ?? []).map(textOf)]);
    throw new RuleError(
      `Domains has no column headed ${quoted(times)}. ${close ? `Did you mean ${close}?` : "Add one."}`,
      "Times",
    );
  }
  return within(facts, header, () => FIGURE.read(cellOf(facts.raw, header), reading));
}

export const FIGURE = optional(orNone(field.rate("", { max: 1e9 })), 0);
