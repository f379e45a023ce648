import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { sum } from "../../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../../core/tables";

export const MILESTONES = ruleTable({
  book: "silver",
  name: "broker points",
  about: "The milestones that each earn Broker Points, and the level or years at which they are reached.",
  each: "milestone",
  columns: { at: holds.whole("levels or years", { min: 1 }), points: holds.whole("Broker Points", { max: 99 }) },
  rows: {
    "first merchant level": { at: 4, points: 1 },
    "second merchant level": { at: 9, points: 1 },
    "further merchant levels": { at: 4, points: 1 },
    "first character level": { at: 10, points: 1 },
    "second character level": { at: 21, points: 1 },
    "first years": { at: 5, points: 1 },
    "second years": { at: 16, points: 1 },
    "both skills": { at: null, points: 1 },
    minrothad: { at: null, points: 1 },
    "guild hall": { at: null, points: 1 },
  } as Record<string, { at: number | null; points: number }>,
});

export const MOST_BROKER_POINTS = ruleFigure({
  book: "silver",
  name: "most broker points",
  about: "The most Broker Points that anyone has, a guild hall's point included.",
  holds: holds.whole("Broker Points", { max: 99 }),
  value: 5,
});

export interface Career {
  readonly merchantLevel: number;
  readonly characterLevel: number;
  readonly yearsTrading: number;
  /** Appraisal and Bargaining, each raised above its base. */
  readonly bothSkills: boolean;
  /** A Minrothad Guild Agent or Merchant-Prince. */
  readonly minrothad: boolean;
  /** Trades from a port with a Merchant Guild Hall. */
  readonly guildHall: boolean;
}

export function brokerPointsOf(career: Career, rules: HouseRules): number {
  const at = (name: string): number => MILESTONES.row(rules, name).at ?? 1;
  const earned = (times: Record<string, number | boolean>): number =>
    sum(Object.entries(times), ([name, count]) => Number(count) * MILESTONES.row(rules, name).points);
  const pastSecond = Math.max(0, career.merchantLevel - at("second merchant level"));
  const own = earned({
    "first merchant level": career.merchantLevel >= at("first merchant level"),
    "second merchant level": career.merchantLevel >= at("second merchant level"),
    "further merchant levels": Math.floor(pastSecond / at("further merchant levels")),
    "first character level": career.characterLevel >= at("first character level"),
    "second character level": career.characterLevel >= at("second character level"),
    "first years": career.yearsTrading >= at("first years"),
    "second years": career.yearsTrading >= at("second years"),
    "both skills": career.bothSkills,
  });
  // Minrothad doubles the first milestone, so it gives nothing to a trader who has reached none.
  const extra = earned({ minrothad: career.minrothad && own > 0, "guild hall": career.guildHall });
  return Math.min(MOST_BROKER_POINTS(rules), own + extra);
}
