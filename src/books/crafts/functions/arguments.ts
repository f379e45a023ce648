import { field, optional } from "../../../core/fields";
import { ATTRIBUTE_TIERS, MASTERY } from "../rules/mastery";

export const mastery = field.name(MASTERY, "Unskilled, untrained, basic, skilled, expert, master or grand master.");

export const attribute = field.name(ATTRIBUTE_TIERS, "The tier of Intelligence, or of a scribe's attribute: 1 to 7.");

/** Where the attribute only says which rolls are possible, a blank allows them all. */
export const anyAttribute = optional({ ...attribute, help: "The Intelligence tier, 1 to 7, to check the roll." }, "T7");

export const productionRoll = field.roll("The mastery die and the Intelligence die together. Blank is the floor rate.");

export const magan = field.whole("The spell's magan cost.", { min: 1, max: 1000 });
