import { textOf } from "../../core/cell";
import { RuleError } from "../../core/errors";
import { type Field, field, optional } from "../../core/fields";
import { listOfNames, namesListed } from "../../core/name-lists";
import { namer } from "../../core/namer";
import { keyOf, nearest } from "../../core/names";
import { quoted } from "../../core/words";
import type { Facts, Hex } from "../campaign/campaign";
import { NO_SITES, PARTS, type Site, SITE_TABLES, type Sites, sitesAmong } from "../campaign/sites";
import { nameOf } from "../tables/rows";

/** A drop-down holds only so many of each kind. Any other can be picked on the map, or named in an order. */
const MOST_OFFERED = 200;

/** What a form needs in order to offer a question's answers on the map. */
export interface Picks {
  /** All that the map shows. */
  readonly estate: Sites;
  /** What each site that may be picked is called in an answer. */
  names(): ReadonlyMap<Site, string>;
  readonly several: boolean;
  /** Whether a click on a hex picks what stands in it too. */
  readonly withContents?: boolean;
}

export type Picking<T> = Field<T> & { readonly picks: Picks; show(choice: string): string };

interface Asking {
  readonly estate: Sites;
  /** Absent: any of the estate. */
  readonly among?: Partial<Sites>;
  /** What an answer must be, such as "wooded hex". */
  readonly what: string;
  readonly help: string;
  readonly optional?: boolean;
  readonly withContents?: boolean;
}

/** Where several have one name, it means the hex, and each of the others says what it is. */
function namesOf(sites: Sites): Map<Site, string> {
  const names = new Map<Site, string>();
  let kind = "";
  const freeName = namer([], (name, number) => `${name} (${kind}${number > 2 ? ` ${number - 1}` : ""})`);
  for (const part of PARTS) {
    kind = SITE_TABLES[part].key.toLowerCase();
    for (const site of sites[part]) names.set(site, freeName(nameOf(site.raw)));
  }
  return names;
}

function picking<F extends Facts>(asking: Asking, several: boolean): Picking<Sites<F>> {
  const { estate, what, help, optional: mayBeBlank = false, withContents } = asking;
  const among: Sites = asking.among ? { ...NO_SITES, ...asking.among } : estate;
  let [known, byKey]: [Map<Site, string>?, Map<string, Site>?] = [];
  const names = (): Map<Site, string> => (known ??= namesOf(among));
  const named = (name: string): Site | undefined => {
    byKey ??= new Map([...names()].map(([site, each]) => [keyOf(each), site]));
    return byKey.get(keyOf(name)) ?? byKey.get(keyOf(name.replace(/^hex /i, "")));
  };
  const find = (name: string): Site => {
    const site = named(name);
    if (site) return site;
    const close = nearest(name, [...names().values()]);
    throw new RuleError(`${quoted(name)} is not a known ${what}.${close ? ` Did you mean ${close}?` : ""}`);
  };
  return {
    ...{ ...field.text(help), optional: mayBeBlank, picks: { estate, names, several, withContents } },
    choices: () =>
      PARTS.flatMap((part) => among[part].slice(0, MOST_OFFERED).map((site) => listOfNames([names().get(site) ?? ""]))),
    show: (choice) =>
      namesListed(choice)
        .join(", ")
        .replace(/^[\d\s,.-]+$/, "Hex $&"),
    read(cell) {
      const whole = named(textOf(cell));
      const sites = whole ? [whole] : [...new Set(namesListed(cell).map(find))];
      if (sites.length === 0 && !mayBeBlank) throw new RuleError(`this is blank. Pick a ${what}.`);
      if (sites.length > 1 && !several) throw new RuleError(`pick just one ${what}.`);
      return sitesAmong<F>(sites);
    },
  };
}

/** A question that is answered with hexes, or what stands on them. */
export const someSites = <F extends Facts = Facts>(asking: Asking): Picking<Sites<F>> => picking<F>(asking, true);

export const oneSite = <F extends Facts = Facts>(asking: Asking): Picking<Sites<F>> => picking<F>(asking, false);

export function oneHex<F extends Facts>(
  estate: Sites<F>,
  hexes: readonly Hex<F>[],
  what: string,
  help: string,
): Picking<Hex<F>> {
  const question = oneSite<F>({ estate, among: { hexes }, what, help });
  return { ...question, read: (cell, reading) => question.read(cell, reading).hexes[0] as Hex<F> };
}

/** The answer that picks these. */
export function answerFor({ names }: Picks, sites: readonly Site[]): string {
  return listOfNames(sites.flatMap((site) => names().get(site) ?? []));
}

export const HOW_MANY = optional(
  field.whole("Where one row stands for several hexes: how many of them. Blank: all.", { max: 100_000 }),
);
