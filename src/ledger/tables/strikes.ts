import { field, optional } from "../../core/fields";
import { namesListed } from "../../core/name-lists";
import { Names } from "../../core/names";
import { MOST_PEOPLE } from "./land";
import { type Column, onDemand, reference } from "./spec";

export const COSTS = new Names(
  "kind of cost",
  ["troop pay", "staff", "overhead", "upkeep", "building work", "all costs"] as const,
  { aliases: { "troop pay": ["troops"], "building work": ["building", "projects"], "all costs": ["all"] } },
);
export type CostKind = (typeof COSTS.all)[number];

export const LAND_CHANGES = new Names("change to land", [
  "ceded",
  "conquered",
  "thinned",
  "cleared",
  "settled",
  "prospected",
] as const);

const struck = (table: string, help: string): Column<readonly string[]> => ({
  ...{ help, form: "text", optional: true, onDemand: true, refersTo: [table], namesSeveral: true },
  read: namesListed,
});

const heads = (help: string): Column<number> => onDemand(optional(field.whole(help, { max: MOST_PEOPLE }), 0));

/** The column of Events that lists each part of an estate. */
export const STRUCK = {
  hexes: "Hexes struck",
  settlements: "Settlements struck",
  holdings: "Holdings struck",
  projects: "Buildings struck",
} as const;

/** The columns of Events that say where it strikes, and what it does to people, buildings, costs and land. */
export const STRIKE_COLUMNS = {
  [STRUCK.hexes]: struck("Hexes", "The hexes whose farms it strikes, as a comma list. All four blank: everywhere."),
  [STRUCK.settlements]: struck("Settlements", "The settlements that it strikes, as a comma list."),
  [STRUCK.holdings]: struck("Holdings", "The holdings that it strikes, as a comma list."),
  [STRUCK.projects]: struck("Projects", "The projects that it strikes, as a comma list."),
  "Share of people lost": onDemand(optional(field.rate("The share who die or leave in its first month."), 0)),
  "People taken": heads("How many die or leave in its first month, in place of a share."),
  "People arriving": heads("How many come from outside the ledger in its first month."),
  "People move to": onDemand(
    reference(["Hexes", "Settlements"], "Where those who leave settle. Blank: they are lost."),
  ),
  "Passes to domain": onDemand(reference(["Domains"], "The domain that takes the people who leave, or ceded land.")),
  "Building damage": onDemand(optional(field.rate("The share of each building that must be built again."), 0)),
  "Costs raised": onDemand(field.list(COSTS, "The costs that it raises, as a comma list. Blank: all of them.")),
  "Rise in costs": onDemand(optional(field.rate("By how much, while it lasts.", { min: -1, max: 10 }), 0)),
  "Change to land": onDemand(optional(field.name(LAND_CHANGES, "What becomes of the land at the month's end."))),
  "Hexes changed": onDemand(
    optional(field.whole("How many of the hexes that one row stands for. Blank: all.", { max: 100_000 })),
  ),
  "Effects as typed": onDemand(field.flag("Whether your stored figures for its Kind are passed over.")),
};
