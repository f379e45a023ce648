import { RuleError } from "../../core/errors";
import { FEATURES, TERRAINS } from "../../core/land";
import { quoted } from "../../core/words";
import { type Field, field, optional, orNone } from "../../core/fields";
import { mentionsTotal } from "../../core/totals";
import { DOMAIN_COLUMN, IMPORTED_AS, onDemand, reference, table } from "./spec";

export const MOST_PEOPLE = 1e8;
const PEOPLE_ALIASES = ["Population", "Pop", "Inhabitants"];

/** Totals that add up are passed over before this. One that does not must still never count as land. */
function placeName(help: string): Field<string> {
  const text = field.text(help);
  return {
    ...text,
    read(cell, reading) {
      const name = text.read(cell, reading);
      if (!mentionsTotal(name)) return name;
      throw new RuleError(`${quoted(name)} reads like a row of totals. If it is one, remove it. If not, rename it.`);
    },
  };
}

export const HEXES = table({
  name: "Hexes",
  about: "The land: one row for a hex, or for several that are alike. Leave People blank to take it from the terrain.",
  columns: {
    Hex: placeName("A name or number for the hex."),
    Domain: DOMAIN_COLUMN,
    Count: optional(field.whole("How many hexes the row stands for. Blank: 1.", { max: 100_000 }), 1),
    Terrain: optional(field.name(TERRAINS, "The lie of the land. Blank: plains."), "plains"),
    Features: field.list(FEATURES, "Forest, water and roads, as a comma list."),
    People: optional(
      orNone(field.whole("The row's farmers in all, or none. Blank: from the terrain.", { max: MOST_PEOPLE })),
    ),
    Map: onDemand(optional(field.text("Its column and row on the map, such as 0304. Blank: the hex's own number."))),
    "Imported as": IMPORTED_AS,
  },
  aliases: { Hex: ["Hex no", "Hex number", "Hex id"], Count: ["Hex count"], People: PEOPLE_ALIASES },
});

export const SETTLEMENTS = table({
  name: "Settlements",
  about: "Villages, towns and cities. Their people are extra to those of the hex, and their number sets the size.",
  columns: {
    Settlement: placeName("Its name."),
    Domain: DOMAIN_COLUMN,
    Hex: reference(["Hexes"], "The hex that it stands in, if that is listed."),
    People: optional(orNone(field.whole("Everyone who lives there, fishers included.", { max: MOST_PEOPLE })), 0),
    "Imported as": IMPORTED_AS,
  },
  aliases: { People: PEOPLE_ALIASES },
});

/** What all the hexes of one kind are called: "rural land", but "borderland". */
export const landName = (kind: string): string => (kind.endsWith("land") ? kind : `${kind} land`);
