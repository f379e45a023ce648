import { RuleError } from "../../core/errors";
import { type Field, field } from "../../core/fields";
import { nearest } from "../../core/names";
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

/** "Millford", or "hex 0304". */
export const placeName = (place: Place): string =>
  isSettlement(place) ? place.Settlement : /^[\d\s,.-]+$/.test(place.Hex) ? `hex ${place.Hex}` : place.Hex;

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
