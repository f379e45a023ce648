import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { tidy } from "../../../core/rounding";
import { ruleFigure } from "../../../core/tables";

export const INERTIA = ruleFigure({
  book: "silver",
  name: "escheat months",
  about: "How long a domain with no lord keeps its full income.",
  holds: holds.whole("months"),
  value: 3,
});

export const DECLINE = ruleFigure({
  book: "silver",
  name: "escheat decline",
  about: "What it loses each month after that. The loss does not compound.",
  holds: holds.rate("of its first income"),
  value: 0.1,
});

export const GUARDIAN_SHARE = ruleFigure({
  book: "silver",
  name: "guardian share",
  about: "What the guardian of an heir under 16 may lawfully keep.",
  holds: holds.rate("of the ward's income"),
  value: 0.3,
});

/** The part of its income that a domain still yields in its `month`th month without a lord. */
export const escheatShare = (month: number, rules: HouseRules): number =>
  Math.max(0, tidy(1 - DECLINE(rules) * Math.max(0, month - INERTIA(rules))));
