import { textOf, type Value } from "../../core/cell";
import { type Field, field, optional } from "../../core/fields";
import { keyOf } from "../../core/names";
import { type Action, action } from "../campaign/action";
import { addRow, type Change, setCell } from "../tables/changes";
import { EVENTS } from "../tables/dated";
import { cellOf, nameOf, type RawRow } from "../tables/rows";
import { HOUSE_RULES } from "../tables/settings";
import { type Campaign, type Domain, soleDomainOf } from "../campaign/campaign";

export const NOTE = action({
  ...{ name: "note", aliases: ["other"], title: "Make a note", topic: "Rule", dated: true },
  about: "Put a few words in the month's Journal.",
  order: { What: "Note" },
  prices: () => [{}],
  fields: () => ({
    Note: field.text("Write the note here."),
    Title: optional(field.text("Its heading in the Journal and the chronicle. Blank: Note."), "Note"),
  }),
  plan: ({ Note, Title }, { add }) => ({ words: `${Title}: ${Note}`, changes: [add(EVENTS, Title, { Note })] }),
});

/** The changes that give a house rule its value, for one domain or else for all. */
export function settingRule(campaign: Campaign, Rule: string, value: Value, domain?: Domain): Change[] {
  const scope = domain && campaign.domains.length > 1 ? domain.name : "";
  const scopes = [scope, domain?.name ?? soleDomainOf(campaign)].map(keyOf);
  const isSame = (raw: RawRow): boolean =>
    keyOf(nameOf(raw)) === keyOf(Rule) && scopes.includes(keyOf(textOf(cellOf(raw, "Domain"))));
  const sets = (campaign.tables.get(HOUSE_RULES) ?? []).filter(isSame).map((raw) => setCell({ raw }, "Value", value));
  return sets.length > 0 ? sets : [addRow(HOUSE_RULES, { Rule, Value: value, Domain: scope })];
}

export const HOUSE_RULE = action({
  ...{ name: "house rule", title: "Try a house rule", topic: "Rule" },
  about: "See what one figure of your own does to this domain.",
  fields: () => ({
    Rule: field.text("Its key, such as silver.urban rates. The House rules view lists them all."),
    Value: field.text("Your figure, such as x10."),
  }),
  plan({ Rule, Value }, { campaign, domain }) {
    const value = Number.isFinite(Number(Value)) ? Number(Value) : Value;
    return { words: `Rule that ${Rule} is ${Value}`, changes: settingRule(campaign, Rule, value, domain) };
  },
});

/** Changes taxes by setting one of a book's columns of Domains. */
export const changingTaxes = (header: string, levels: Field<string>): Action =>
  action({
    ...{ name: "change taxes", aliases: ["taxes", "tax level"], title: "Change the tax level", topic: "Rule" },
    about: "Raise or lower taxes, from this month.",
    order: { What: "Tax level" },
    fields: () => ({ "Tax level": levels }),
    plan: ({ "Tax level": level }, { domain }) => ({
      words: `Set taxes to ${level}`,
      changes: [setCell(domain.facts, header, level)],
    }),
  });
