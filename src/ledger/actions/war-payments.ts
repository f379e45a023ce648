import { RuleError } from "../../core/errors";
import { field, optional, type ValuesOf } from "../../core/fields";
import { inCoins, type Money, portion } from "../../core/money";
import { counted, showMoney } from "../../core/words";
import { coinRate } from "../budget/transfers";
import { action, type Doing, type Plan, type Price } from "../campaign/action";
import type { Domain } from "../campaign/campaign";
import { liegeOf, warsOf } from "../campaign/war";
import type { Change } from "../tables/changes";
import { PAYMENTS } from "../tables/dated";
import { payeeOf, sumOf } from "./money";
import { oneDomain } from "./questions";
import { buysOutOf, checkExists, during, fightsIn, monthsLong, vassalsOf } from "./war";

const SCUTAGE = {
  Knights: field.whole("The knights whose service is owed.", { min: 1, max: 1e6 }),
  Months: monthsLong("Blank: as long as the liege's war, or else one month."),
  "Each knight": optional(field.money("A month's price, in the vassal's coin. Blank: its book's.")),
};

const priceUnder = ({ book, rules }: Domain): Money | undefined => book.scutagePrice?.(rules);

const askedOf = (vassals: readonly Domain[]): typeof SCUTAGE =>
  vassals.some((vassal) => priceUnder(vassal) !== undefined)
    ? SCUTAGE
    : { ...SCUTAGE, "Each knight": sumOf("A month's price, in the vassal's coin.") };

function scutage(vassal: Domain, liege: Domain | undefined, answers: ValuesOf<typeof SCUTAGE>, doing: Doing): Plan {
  const { Knights, Months, "Each knight": each = priceUnder(vassal) } = answers;
  if (each === undefined) throw new RuleError(`${vassal.book.title} has no price for it. Give one.`, "Each knight");
  const wars = liege ? warsOf(liege, doing.month) : [];
  const war = wars.find(({ "Part of war": name }) =>
    [fightsIn, buysOutOf].every((hasAnswered) => !hasAnswered(vassal, name, doing.month)),
  );
  if (wars.length > 0 && !war)
    throw new RuleError(`${vassal.name} already serves in its liege's war, or pays scutage for it.`);
  const [span, lasting] = during(war, Months, doing);
  const amount = each * Knights;
  const Note = `${counted(Knights, "knight")} × ${showMoney(each)}`;
  const cells = { Domain: vassal.name, Kind: "cost", Amount: inCoins(amount), To: liege?.name, Note };
  return {
    words: `${vassal.name} pays ${liege?.name ?? "its liege"} ${showMoney(amount, vassal.coin)} a month in scutage, ${lasting}`,
    changes: [doing.add(PAYMENTS, "Scutage", { ...cells, ...span, "Paid as scutage": "yes" })],
    notes: [vassal.book.scutageCosts?.(vassal.rules)],
  };
}

const scutagePrices = (each: number | undefined, sign: number): Price[] => [
  { given: ["Amount"], monthly: [{ cell: "Number" }, { cell: "Amount" }, { blank: sign }] },
  ...(each === undefined ? [] : [{ monthly: [{ cell: "Number" }, { blank: sign * inCoins(each) }] } satisfies Price]),
];

export const PAY_SCUTAGE = action({
  ...{ name: "pay scutage", aliases: ["scutage"], title: "Pay scutage", topic: "War", dated: true },
  about: "Send your liege coin in place of knights.",
  order: { Number: "Knights", Amount: "Each knight" },
  prices: ({ domain }) => scutagePrices(priceUnder(domain), 1),
  lacks: ({ domain }) => domain.facts.Liege === undefined && "It has no liege.",
  fields: ({ domain }) => askedOf([domain]),
  plan: (answers, doing) => scutage(doing.domain, liegeOf(doing.campaign, doing.domain), answers, doing),
});

export const TAKE_SCUTAGE = action({
  ...{ name: "take scutage", title: "Take scutage", topic: "War", dated: true },
  about: "Take a vassal's coin in place of its knights.",
  order: { To: "Vassal", Number: "Knights", Amount: "Each knight" },
  prices(scene) {
    const vassals = vassalsOf(scene);
    const [each, ...others] = new Set(vassals.map(priceUnder));
    if (vassals.some(({ coin }) => coin !== scene.domain.coin)) return [];
    return scutagePrices(others.length === 0 ? each : undefined, -1);
  },
  lacks: (scene) => vassalsOf(scene).length === 0 && "It has no vassals.",
  fields: (scene) => ({ Vassal: oneDomain(vassalsOf(scene), "Who pays."), ...askedOf(vassalsOf(scene)) }),
  plan(answers, doing) {
    checkExists(answers.Vassal, doing, "Vassal");
    return scutage(answers.Vassal, doing.domain, answers, doing);
  },
});

/** A sum in the acting domain's coin that it takes from another, which has it on its books too, or from an outsider. */
export function taking(name: string, amount: Money, from: Domain | undefined, doing: Doing): Change {
  const { campaign, domain, add } = doing;
  if (!from) return add(PAYMENTS, name, { Kind: "receipt", Amount: inCoins(amount) });
  const theirs = portion(amount, coinRate(campaign, domain, from));
  return add(PAYMENTS, name, { Domain: from.name, Kind: "cost", Amount: inCoins(theirs), To: domain.name });
}

/** The other domain that an answer names, or undefined for an outsider. */
export function otherParty(name: string | undefined, doing: Doing, question: string): Domain | undefined {
  const other = doing.campaign.domainNamed(payeeOf(name, doing.campaign, question) ?? "");
  if (other === doing.domain) throw new RuleError("this names the domain itself.", question);
  if (other) checkExists(other, doing, question);
  return other;
}

const RANSOM = { Captive: field.text("Who is set free."), Amount: sumOf("The whole ransom.") };

export const PAY_RANSOM = action({
  ...{ name: "pay ransom", aliases: ["ransom"], title: "Pay a ransom", topic: "War", dated: true },
  about: "Buy back a captive from another domain, or from an outsider.",
  order: { What: "Captive", Amount: "Amount", To: "To" },
  prices: () => [{ once: [{ cell: "Amount" }] }],
  fields: () => ({ ...RANSOM, To: optional(field.text("The captor. A domain has it on its own books too.")) }),
  plan({ Captive, Amount, To }, doing) {
    const captor = otherParty(To, doing, "To")?.name;
    const cells = { Kind: "cost", Amount: inCoins(Amount), To: captor, Note: !captor && To ? `to ${To}` : undefined };
    return {
      words: `Pay ${showMoney(Amount, doing.domain.coin)} for ${Captive}${To ? ` to ${captor ?? To}` : ""}`,
      changes: [doing.add(PAYMENTS, `Ransom of ${Captive}`, cells)],
    };
  },
});

export const TAKE_RANSOM = action({
  ...{ name: "take ransom", title: "Take a ransom", topic: "War", dated: true },
  about: "Free a captive for a price. No dues fall on it.",
  order: { What: "Captive", Amount: "Amount", To: "From" },
  prices: () => [{ once: [{ cell: "Amount" }, { blank: -1 }], note: "That is if they agree to pay." }],
  fields: () => ({ ...RANSOM, From: optional(field.text("Who pays. A domain has it on its own books too.")) }),
  plan({ Captive, Amount, From }, doing) {
    const payer = otherParty(From, doing, "From");
    return {
      words: `Take ${showMoney(Amount, doing.domain.coin)} for ${Captive}${From ? ` from ${payer?.name ?? From}` : ""}`,
      changes: [taking(`Ransom of ${Captive}`, Amount, payer, doing)],
    };
  },
});
