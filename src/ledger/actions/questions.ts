import { RuleError } from "../../core/errors";
import { type Field, field, itemsOf } from "../../core/fields";
import { keyOf, nearest } from "../../core/names";
import { quoted } from "../../core/words";
import type { Domain, Facts } from "../campaign/campaign";
import { isSettlement, peopleIn, type Place } from "../campaign/people";
import { rowNamed } from "../tables/references";
import { nameOf, type RawRow } from "../tables/rows";

/** A drop-down holds only so many. Any other can still be named in an order, or picked on the map. */
const MOST_OFFERED = 200;

/** A question whose choices read otherwise than they are written. */
export type Choosing<T> = Field<T> & { show(choice: string): string };

/** A question that is answered with the name of one of these rows. */
export function oneOf<R extends { readonly raw: RawRow }>(what: string, rows: readonly R[], help: string): Choosing<R> {
  const names = (): string[] => rows.map(({ raw }) => nameOf(raw));
  return {
    ...field.text(help),
    choices: () => names().slice(0, MOST_OFFERED),
    show: (choice) => choice,
    read(cell, reading) {
      const name = field.text(`Name the ${what}.`).read(cell, reading);
      const row = rowNamed(rows, name);
      if (row) return row;
      const close = nearest(name, names());
      throw new RuleError(`${quoted(name)} is not a known ${what}.${close ? ` Did you mean ${close}?` : ""}`);
    },
  };
}

/** A domain's hexes and then its settlements, the most peopled of each first. */
export function placesOf<F extends Facts>(domain: Domain<F>): Place<F>[] {
  const largest = (places: readonly Place<F>[]): Place<F>[] =>
    [...places].sort((a, b) => peopleIn(b, domain) - peopleIn(a, domain));
  return [...largest(domain.hexes), ...largest(domain.settlements)];
}

/** A question that is answered with a hex or a settlement. */
export function onePlace<P extends Place>(places: readonly P[], help: string): Choosing<P> {
  const [hexes, settlements] = [places.filter((place) => !isSettlement(place)), places.filter(isSettlement)];
  return {
    // Where a hex and a settlement share a name, the name means the hex.
    ...oneOf("hex or settlement", [...(settlements as P[]), ...hexes], help),
    choices: () => [hexes, settlements].flatMap((some) => some.slice(0, MOST_OFFERED).map(({ raw }) => nameOf(raw))),
    show: (choice) => (/^[\d\s,.-]+$/.test(choice) ? `Hex ${choice}` : choice),
  };
}

/** A question that is answered with one of these domains. */
export function oneDomain(domains: readonly Domain[], help: string): Choosing<Domain> {
  const question = oneOf(
    "domain",
    domains.map((domain) => ({ raw: domain.facts.raw, domain })),
    help,
  );
  return { ...question, read: (cell, reading) => question.read(cell, reading).domain };
}

/** A question that is answered with any number of these domains, as a comma list. A name may hold a comma itself. */
export function someOf(domains: readonly Domain[], help: string): Field<readonly Domain[]> {
  const one = oneDomain(domains, help);
  return {
    ...{ help, form: "list", optional: true, choices: one.choices },
    read(cell, reading) {
      const [items, found] = [itemsOf(cell), new Set<Domain>()];
      while (items.length > 0) {
        const first = (count: number): string => items.slice(0, count).join(", ");
        let count = items.length;
        while (count > 1 && !domains.some(({ name }) => keyOf(name) === keyOf(first(count)))) count--;
        found.add(one.read(first(count), reading));
        items.splice(0, count);
      }
      return [...found];
    },
  };
}
