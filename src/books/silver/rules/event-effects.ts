import { holds } from "../../../core/figures";
import { Names } from "../../../core/names";
import { ruleGrid } from "../../../core/tables";
import { AFFECTED } from "../../../ledger/tables/dated";
import { EVENTS } from "../../dominion/rules/events";

const EFFECTS = new Names("effect", [...AFFECTED.all, "people", "buildings", "costs"]);
const SUMS = new Names("sum", ["loss", "cost"]);

export const EVENT_EFFECTS = ruleGrid({
  book: "silver",
  name: "event effect",
  about:
    "House: what an event does to a stream of income, to the people, to buildings or to costs, such as -50%. The book gives none.",
  rows: EVENTS,
  columns: { names: () => EFFECTS },
  holds: holds.rate("change", { min: -1, max: 10 }),
  cells: {},
});

export const EVENT_SUMS = ruleGrid({
  book: "silver",
  name: "event sum",
  about: "House: an event's loss or cost, in place of any that the book has dice for.",
  rows: EVENTS,
  columns: { names: () => SUMS },
  holds: holds.coins("SP"),
  cells: {},
});
