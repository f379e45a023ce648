import { field, optional } from "../../campaign/cells/fields";
import { RuleError } from "../../rules/common/errors";
import { inCoins } from "../../rules/common/money";
import { basePriceOf, GOODS } from "../../rules/silver/trade/goods";
import { marketPrice, priceModifier, SIDES } from "../../rules/silver/trade/prices";
import { houseRules } from "../arguments";
import { scalar } from "../declare";
import { brokerPoints, city } from "./arguments";

const markets = { book: "silver", topic: "Markets" } as const;

export const TRADEPRICE = scalar({
  ...markets,
  name: "TRADEPRICE",
  summary: "The market price of one load of goods in a city, in SP, before any bargaining.",
  args: {
    goods: field.name(GOODS, "A trade good, such as silk, grain or horses."),
    city,
    roll: field.roll("The total on 3d6, before modifiers. Leave it out for the average price."),
    side: optional(field.name(SIDES, "Buy or sell. Needed only with Broker Points.")),
    brokerPoints,
    basePrice: optional(field.money("The base price of a load, for goods whose price varies.")),
    houseRules,
  },
  examples: [
    { args: ["silk", "Darokin", 10, "sell", 2], gives: 1800 },
    { args: ["weapons", "C", 12, null, null, 500], gives: 600, note: "Any class C town, at your own base price" },
  ],
  run(a) {
    if (a.brokerPoints && !a.side) throw new RuleError("Broker Points need a side. Use buy or sell.", "side");
    const modifier = priceModifier({ ...a, market: a.city, side: a.side ?? "buy" }, a.houseRules);
    return inCoins(marketPrice(basePriceOf(a.goods, a.basePrice, a.houseRules), modifier, a.roll, a.houseRules));
  },
});
