import { field, optional } from "../../core/fields";
import { type Column, onDemand, reference } from "./spec";

const heads = (help: string): Column<number> => onDemand(optional(field.whole(help, { max: 1e7 }), 0));

const PART_OF_WAR = onDemand(optional(field.text("The war that it belongs to. Ending that war ends it.")));

/** The columns of Events that put a domain at war, or take people off its rolls. */
export const WAR_EVENT_COLUMNS = {
  "Part of war": { ...PART_OF_WAR, help: "The war that the domain fights for as long as the event lasts." },
  "Share at war": onDemand(optional(field.rate("The share of each force that fights in it. Blank: all."), 1)),
  "Force affected": onDemand(reference(["Forces"], "The force that loses people in the event's first month.")),
  "Troops fallen": heads("How many of that force are dead, taken or fled."),
  "Troops disbanded": heads("How many of that force are let go."),
  "Sent home to": onDemand(
    reference(["Hexes", "Settlements"], "Where those who are let go settle. Blank: they leave."),
  ),
};

export const WAR_PAYMENT_COLUMNS = {
  "Part of war": PART_OF_WAR,
  "Paid as scutage": onDemand(field.flag("Whether it is paid to the liege in place of service.")),
};
