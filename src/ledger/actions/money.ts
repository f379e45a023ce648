import { RuleError } from "../../core/errors";
import { type Field, field, optional } from "../../core/fields";
import { inCoins } from "../../core/money";
import { nearest } from "../../core/names";
import { capitalised, quoted, showMoney } from "../../core/words";
import { action } from "../campaign/action";
import type { Campaign } from "../campaign/campaign";
import { setCell } from "../tables/changes";
import { PAYMENTS } from "../tables/dated";
import { PROJECTS } from "../tables/projects";
import { oneOf, onePlace, placesOf } from "./questions";

/** A sum that must be given. */
export function sumOf(help: string): Field<number> {
  const sum = optional(field.money(help));
  return {
    ...field.money(help),
    read(cell, reading) {
      const amount = sum.read(cell, reading);
      if (amount === undefined) throw new RuleError("this is blank. Give the sum.");
      return amount;
    },
  };
}

/** The domain that a name means, if any. One that is nearly a domain's is taken for a slip. */
export function payeeOf(to: string | undefined, campaign: Campaign, question = "To"): string | undefined {
  if (to === undefined) return undefined;
  const payee = campaign.domainNamed(to)?.name;
  const names = campaign.domains.map(({ name }) => name);
  const meant = payee ? undefined : nearest(to, names);
  if (meant) throw new RuleError(`${quoted(to)} is not a known domain. Did you mean ${meant}?`, question);
  return payee;
}

const { Project, Days, Upkeep, Income, "Monthly payment": PAYMENT } = PROJECTS.fields;

export const BUILD = action({
  ...{ name: "build", title: "Start a project", topic: "Money", dated: true },
  about: "Build something, paid for at once or by the month.",
  order: { What: "Project", Amount: "Cost", "Each month": "Monthly payment", Where: "Built at" },
  prices: () => [{ once: [{ cell: "Amount" }], instalment: [{ cell: "Each month" }] }],
  more: ["Built at", "Days", "Upkeep", "Income"],
  fields: ({ domain }) => ({
    Project,
    Cost: sumOf("What it costs in all."),
    "Monthly payment": optional(field.money("Paid into it each month. Blank: all of it at once.")),
    "Built at": optional(onePlace(placesOf(domain), "Its hex or settlement, whose fate it shares.")),
    ...{ Days, Upkeep, Income },
  }),
  plan({ Project: what, Cost, "Monthly payment": payment = Cost }, { domain, cells, add }) {
    const monthly = Math.min(Cost, payment);
    return {
      words: `Build ${what} for ${showMoney(Cost, domain.coin)}${monthly < Cost ? `, at ${showMoney(monthly)} a month` : ""}`,
      changes: [add(PROJECTS, capitalised(what), { ...cells, "Monthly payment": inCoins(monthly) })],
    };
  },
});

export const PACE = action({
  ...{ name: "change payment", title: "Change a project's payment", topic: "Money" },
  about: "Hurry, slow or halt building work.",
  order: { What: "Project", "Each month": "Monthly payment" },
  lacks: ({ domain }) => domain.projects.every(({ Finished }) => Finished !== undefined) && "Nothing is being built.",
  fields({ domain }) {
    const building = domain.projects.filter(({ Finished }) => Finished === undefined);
    return { Project: oneOf("project", building, "The work to change."), "Monthly payment": PAYMENT };
  },
  plan: ({ Project: project, "Monthly payment": payment }) => ({
    words: `Pay ${showMoney(payment)} a month into ${project.Project}`,
    changes: [setCell(project, "Monthly payment", payment ? inCoins(payment) : "")],
  }),
});

export const SPEND = action({
  ...{ name: "spend", aliases: ["buy", "pay"], title: "Spend", topic: "Money", dated: true },
  about: "Pay for something once.",
  order: { What: "On", Amount: "Amount", To: "To" },
  prices: () => [{ once: [{ cell: "Amount" }] }],
  fields: () => ({
    On: field.text("Say what it is for."),
    Amount: sumOf("The whole sum."),
    To: optional(field.text("Who is paid. A domain has it on its own books too.")),
  }),
  plan({ On, Amount, To }, { campaign, domain, add }) {
    const payee = payeeOf(To, campaign);
    return {
      words: `Spend ${showMoney(Amount, domain.coin)} on ${On}${To ? `, paid to ${payee ?? To}` : ""}`,
      changes: [add(PAYMENTS, capitalised(On), { Kind: "cost", Amount: inCoins(Amount), To: payee })],
    };
  },
});

export const GIVE = action({
  ...{ name: "give", aliases: ["gift", "send"], title: "Give", topic: "Money", dated: true },
  about: "Send a gift to a domain, or to anyone outside the ledger.",
  order: { To: "To", Amount: "Amount", What: "As" },
  prices: () => [{ once: [{ cell: "Amount" }] }],
  fields: () => ({
    To: field.text("Say who gets it."),
    Amount: sumOf("The whole sum."),
    As: optional(field.text("What to call it. Blank: a gift."), "gift"),
  }),
  plan({ To, Amount, As }, { campaign, domain, add }) {
    const payee = payeeOf(To, campaign);
    const name = `${capitalised(As)}${payee ? "" : ` to ${To}`}`;
    return {
      words: `Give ${showMoney(Amount, domain.coin)} to ${payee ?? `${To}, outside this ledger`}`,
      changes: [add(PAYMENTS, name, { Kind: "cost", Amount: inCoins(Amount), To: payee })],
    };
  },
});
