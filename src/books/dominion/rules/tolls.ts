import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { type RowName, ruleTable } from "../../../core/tables";

const toll = holds.coins("SP a month");

export const TOLLS = ruleTable({
  book: "silver",
  name: "toll",
  about: "A road's tolls by what it links. It earns the middle of the range, and nothing without a toll station.",
  each: "toll band",
  columns: { least: toll, most: toll },
  rows: {
    "village trail": { least: 10, most: 30 },
    "town trail": { least: 30, most: 80 },
    "small town road": { least: 80, most: 200 },
    "large town road": { least: 200, most: 500 },
    "city road": { least: 500, most: 1_500 },
    "border crossing": { least: 1_000, most: 5_000 },
  },
  aliases: {
    "village trail": ["two villages"],
    "town trail": ["village to small town"],
    "small town road": ["two small towns"],
    "large town road": ["small town to large town"],
    "city road": ["two cities"],
    "border crossing": ["major road", "domain border crossing"],
  },
});
export type TollBand = RowName<typeof TOLLS>;

export function tollIncome(band: TollBand, rules: HouseRules): Money {
  const { least, most } = TOLLS.row(rules, band);
  return money((least + most) / 2);
}
