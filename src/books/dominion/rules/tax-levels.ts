import { type RowName, ruleTable } from "../../../core/tables";
import { holds } from "../../../core/figures";

export const TAX_LEVELS = ruleTable({
  book: "silver",
  name: "tax level",
  about: "What low and high taxation do to both head taxes, and to Confidence each month.",
  each: "tax level",
  columns: { factor: holds.number("times the tax"), confidence: holds.whole("a month", { min: -500, max: 500 }) },
  rows: {
    low: { factor: 0.5, confidence: 0 },
    medium: { factor: 1, confidence: 0 },
    high: { factor: 1.5, confidence: -1 },
  },
  aliases: { medium: ["normal", "average"] },
});
export type TaxLevel = RowName<typeof TAX_LEVELS>;
