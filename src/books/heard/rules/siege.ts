import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { roundDown, roundUp } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";

export const STRUCTURES = ruleTable({
  book: "heard",
  name: "breach",
  about: "The damage that opens a 10-foot breach, against a structure's hit points for each foot of frontage.",
  each: "kind of structure",
  columns: { times: holds.number("times") },
  rows: { building: { times: 1 }, wall: { times: 4 } },
  aliases: { building: ["keep", "tower", "gatehouse"], wall: ["palisade"] },
});

export const THICKNESS = ruleFigure({
  book: "heard",
  name: "breach thickness",
  about: "The thickness that the breach figures are for. Thicker structures take more in proportion.",
  holds: holds.number("feet", { min: 1 }),
  value: 5,
});

export interface Structure {
  readonly kind: RowName<typeof STRUCTURES>;
  readonly hitPoints: number;
  /** Of the face attacked, in feet. */
  readonly frontage: number;
  readonly thickness: number;
}

export function breachDamage({ kind, hitPoints, frontage, thickness }: Structure, rules: HouseRules): number {
  const usual = roundUp((hitPoints / frontage) * STRUCTURES.row(rules, kind).times);
  return roundUp(usual * Math.max(1, thickness / THICKNESS(rules)));
}

export const REPAIR_RATE = ruleFigure({
  book: "heard",
  name: "repair rate",
  about: "What one defender patches in a day.",
  holds: holds.number("hit points"),
  value: 1,
});

export const REPAIR_CREW = ruleFigure({
  book: "heard",
  name: "repair crew",
  about: "The most who can work on one breach.",
  holds: holds.whole("people"),
  value: 30,
});

export const REPAIR_LIMIT = ruleFigure({
  book: "heard",
  name: "repair limit",
  about: "The most that can be patched during a siege.",
  holds: holds.rate("of the damage"),
  value: 0.75,
});

/** Hit points patched. It is free, but the breach must be rebuilt at full cost afterwards. */
export const fieldRepair = (damage: number, workers: number, days: number, rules: HouseRules): number =>
  roundDown(Math.min(Math.min(workers, REPAIR_CREW(rules)) * days * REPAIR_RATE(rules), damage * REPAIR_LIMIT(rules)));
