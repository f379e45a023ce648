import { type Line, oneOffIn } from "../campaign/lines";
import { sum } from "../../core/rounding";
import { isHeadTax } from "./streams";
import type { DomainBudget, Measure } from "../campaign/domain-budget";
import { added } from "../page/slots";

/** The sum of the month's lines that pass a test, as they are posted. */
export const linesMeasure = (name: string, test: (line: Pick<Line, "rule" | "stream">) => boolean): Measure => ({
  name,
  of: ({ lines }) => sum(lines, (line) => (test(line) ? line.amount : 0)),
  native: ({ lines }) => added(lines.filter(test).map(({ amount }) => amount)),
});

export const HEAD_TAXES = linesMeasure("head taxes", ({ stream }) => stream !== undefined && isHeadTax(stream));

/** What land, holdings and projects earn: all income but typed sums, losses and the shares worked out from this. */
export const STREAMS = linesMeasure(
  "income from land and holdings",
  ({ stream }) => stream !== undefined && stream !== "other revenue",
);

const oneOffsIn = ({ lines }: DomainBudget, ...sections: string[]): number =>
  sum(lines, (line) => (sections.includes(line.section) ? oneOffIn(line) : 0));

/** The income of the domain's own lands. A month's loss owes nothing. */
export const GROSS: Measure = {
  name: "gross",
  aliases: ["gross income"],
  of: ({ totals }) => Math.max(0, totals.Income),
  native: ({ totals }) => `MAX(0,${totals.Income})`,
  once: (budget) => oneOffsIn(budget, "Income"),
};

export const GROSS_WITH_VASSALS: Measure = {
  name: "gross with vassals",
  of: (budget) => GROSS.of(budget) + budget.totals.Vassals,
  native: (page) => `(${GROSS.native?.(page)}+${page.totals.Vassals})`,
  once: (budget) => oneOffsIn(budget, "Income", "Vassals"),
};
