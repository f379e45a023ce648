import { ruleText } from "../../core/tables";
import type { Coin } from "../../core/books";
import type { HouseRules } from "../../core/house-rules";

export const COIN_NAME = ruleText({
  book: "own",
  name: "coin",
  about: "House: what the domain's coin is called. A coin that another book has is the same coin.",
  value: "gp",
});

export const GOLD: Coin = { label: "gp", worth: { gp: 1, sp: 0.1, cp: 0.01 } };

export function ownCoin(rules: HouseRules): Coin {
  const label = COIN_NAME(rules);
  return label.toLowerCase() === GOLD.label ? GOLD : { label, worth: { [label.toLowerCase()]: 1 } };
}
