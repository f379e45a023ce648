import { type Census, peopleMeasure } from "./census";
import { roundDown, sum } from "../../../core/rounding";
import type { RuleValue } from "../../../core/tables";
import type { Measure } from "../../../ledger/campaign/domain-budget";
import type { LandFacts } from "./facts";
import { counted, showNumber } from "../../../core/words";
import { CATEGORIES } from "../../../core/land";
import { downToWhole } from "../../../ledger/page/slots";

type Kind = [name: string, aliases: string[], count: (census: Census) => number];

const KINDS: readonly Kind[] = [
  ["people", ["population", "inhabitants", "heads"], ({ people }) => people],
  ["rural", ["settled"], ({ farmers }) => farmers.rural],
  ["borderland", ["border"], ({ farmers }) => farmers.borderland],
  ["wilderness", [], ({ farmers, townsfolk }) => farmers.wilderness + townsfolk.wilderness],
  ["suburban", ["suburb"], ({ farmers }) => farmers.suburban],
  ...(["village", "small town", "large town", "city"] as const).map((size): Kind => [
    size,
    [],
    ({ townsfolk }) => townsfolk[size],
  ]),
  ["farmers", [], ({ farmers }) => sum(Object.values(farmers), (heads) => heads)],
  ["townsfolk", ["urban"], ({ townsfolk }) => sum(Object.values(townsfolk), (heads) => heads)],
  ["fishers", ["fishermen"], ({ fishers }) => sum(Object.values(fishers), (heads) => heads)],
  ["miners", [], ({ miners }) => miners],
];

/** Each kind of people, by the head and by the family, and each category of land, for a GM's own lines to count. */
export function landMeasures(familySize: RuleValue<number>): Measure<LandFacts>[] {
  const heads = KINDS.map(([name, aliases, count]) => ({
    ...peopleMeasure(name, name, count),
    aliases: [...aliases, ...(name === "people" ? [] : [`${name} people`, `${name} population`])],
  }));
  const families = heads.map((measure): Measure<LandFacts> => {
    const name = measure.name === "people" ? "families" : `${measure.name} families`;
    const of: typeof measure.of = (budget) => roundDown(measure.of(budget) / familySize(budget.rules));
    const native: typeof measure.native = (page) => downToWhole(`${measure.native?.(page)}/${page.rate(familySize)}`);
    return { name, of, native, show: (size) => `${showNumber(size)} ${name}` };
  });
  const land = CATEGORIES.all.map((category): Measure<LandFacts> => {
    const name = `${category} hexes`;
    const of: Measure<LandFacts>["of"] = ({ domain }) =>
      sum(domain.hexes, (hex) => ((hex.Category ?? "rural") === category ? hex.Count : 0));
    const native: Measure<LandFacts>["native"] = (page) => page.counts.get(name)?.() ?? String(of(page.budget));
    return { name, of, native, show: (size) => counted(size, `${category} hex`, name) };
  });
  return [...heads.slice(0, 1), ...families.slice(0, 1), ...heads.slice(1), ...families.slice(1), ...land];
}
