import { field, optional } from "../../core/fields";
import { DOMAIN_COLUMN, FROM, MADE_FOR, onDemand, reference, table } from "./spec";

export const PROJECTS = table({
  name: "Projects",
  about: "Building work. It finishes once it is paid for and its days are worked; its effects start the month after.",
  columns: {
    Project: field.text("What is being built."),
    Domain: DOMAIN_COLUMN,
    Cost: field.money("What it costs in all."),
    Paid: optional(field.money("Paid so far. Each close adds to this."), 0),
    "Monthly payment": optional(field.money("Paid into it each month. Blank: nothing, so the work waits."), 0),
    Days: optional(field.whole("The fewest days that the work takes."), 0),
    From: { ...FROM, help: "The month in which work begins, such as Y1 M10. Blank: with its first payment." },
    Finished: optional(field.month("The month in which it was finished. The close fills this in.")),
    Upkeep: optional(field.money("What it costs each month once finished."), 0),
    Income: onDemand(optional(field.money("What it earns each month once finished."), 0)),
    Components: onDemand(optional(field.text("What it is made of, for the record."))),
    "Built at": onDemand(reference(["Hexes", "Settlements"], "Where it stands, so that it shares that place's fate.")),
    ...MADE_FOR,
  },
});
