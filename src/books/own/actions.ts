import { field, optional } from "../../core/fields";
import { inCoins } from "../../core/money";
import { capitalised, showMoney, showNumber } from "../../core/words";
import { onePlace, placesOf } from "../../ledger/actions/questions";
import { rollActions } from "../../ledger/actions/rolls";
import { type Action, action } from "../../ledger/campaign/action";
import { FORCES } from "../../ledger/tables/forces";
import { nameOf } from "../../ledger/tables/rows";
import { siteName } from "../../ledger/campaign/sites";

const RECRUIT = action({
  ...{ name: "recruit", aliases: ["hire"], title: "Recruit", topic: "Troops", dated: true },
  about: "Hire troops at a pay that you set, or levy your own people.",
  order: { What: "Troops", Number: "Number", "Each month": "Pay", "Raised from": "Raised from" },
  prices: () => [{ given: ["Each month"], monthly: [{ cell: "Number", blank: 1 }, { cell: "Each month" }] }],
  fields: ({ domain }) => ({
    Troops: field.text("The type of soldier."),
    Number: optional(field.whole("How many. Blank: 1.", { max: 1e7 }), 1),
    Pay: optional(field.money("For each, a month. Blank: none, or what an own line gives.")),
    "Raised from": optional(onePlace(placesOf(domain), "The place that loses these people. Blank: they are hired.")),
  }),
  plan: ({ Troops, Number, Pay, "Raised from": place }, { domain, cells, add }) => ({
    words: `Recruit ${showNumber(Number)} × ${Troops}${place ? ` from ${siteName(place)}` : ""}${Pay ? `, at ${showMoney(Pay, domain.coin)} each a month` : ""}`,
    changes: [add(FORCES, capitalised(Troops), { ...cells, Number, "Raised from": place && nameOf(place.raw) })],
  }),
});

export const OWN_ACTIONS: readonly Action[] = [
  RECRUIT,
  ...rollActions({ payEach: (_, force) => inCoins("Pay" in force ? Number(force.Pay) : 0) }),
];
