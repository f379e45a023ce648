import { counted, showNumber } from "../../../core/words";
import { CONFRATERNITIES, confraternityIncome } from "../rules/confraternity";
import {
  PILGRIM_RATES,
  PILGRIM_SEASONS,
  pilgrimageIncome,
  RELICS,
  sanctityOf,
  waystationsNeeded,
} from "../rules/pilgrimage";
import { TIER, TIER_DIE, tierNumber } from "../rules/tiers";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { seasonOf, yearOf } from "../../../core/calendar";
import { field, optional } from "../../../core/fields";
import { notePrestige } from "./prestige";
import { rolled } from "../../dominion/holdings/ratings";
import { fiefKind } from "../../dominion/ledger/facts";
import { BONUS } from "./bonus";

export const CONFRATERNITY = fiefKind({
  name: "confraternity",
  about: "A lay brotherhood, which pays once a year.",
  ratings: { Tier: TIER, ...BONUS },
  month: ({ Tier }, month) => notePrestige("confraternity", tierNumber(Tier), month),
  year({ Tier }, { rules, roll }) {
    const total = roll(TIER_DIE(rules));
    const working = `${rolled(TIER_DIE(rules), total)} × ${showNumber(CONFRATERNITIES.row(rules, Tier).income)} at tier ${Tier}`;
    return { amount: confraternityIncome(Tier, total, rules), working };
  },
});

/** House: early autumn, the end of the high season, is autumn's first month. */
function pilgrimSeason(
  { season, month, campaign: { calendar } }: DomainBudget,
  holyYear: number | undefined,
): "high" | "low" | "holy year" | undefined {
  if (!season) return undefined;
  if (yearOf(calendar, month) === holyYear) return "holy year";
  return season === "winter" || (season === "autumn" && seasonOf(calendar, month - 1) === "autumn") ? "low" : "high";
}

export const PILGRIMAGE_ROUTE = fiefKind({
  name: "pilgrimage route",
  aliases: ["pilgrimage", "relic", "shrine"],
  about: "A road to a shrine or relic, which earns by its length, the relic and the season.",
  ratings: {
    Length: field.whole("In hexes.", { min: 1, max: 1e4 }),
    Relic: field.name(RELICS, "What pilgrims come to see: its kind, or its Sanctity Rating."),
    Waystations: optional(field.whole("Its inns and hospices.", { max: 1e4 }), 0),
    Sanctity: optional(field.number("A multiplier in place of the relic's. A living relic needs one.", { max: 1e3 })),
    "Holy year": optional(field.whole("The year of a jubilee, if one is called.")),
    ...BONUS,
  },
  month({ Length, Relic, Waystations, Sanctity, "Holy year": holyYear }, month) {
    const { budget, rules, earn, warn } = month;
    const route = { hexes: Length, relic: Relic, waystations: Waystations, sanctity: Sanctity };
    const season = pilgrimSeason(budget, holyYear);
    const sanctity = sanctityOf(route, rules, "Sanctity");
    const rate = (part: "hex" | "waystation"): string => showNumber(PILGRIM_RATES.row(rules, part).income);
    const working = (): string =>
      `${counted(Length, "hex", "hexes")} × ${rate("hex")} × sanctity ${showNumber(sanctity)}` +
      (season
        ? ` × ${showNumber(PILGRIM_SEASONS.row(rules, season).factor)} for the ${season === "holy year" ? season : `${season} season`}`
        : "") +
      (Waystations ? ` + ${counted(Waystations, "waystation")} × ${rate("waystation")}` : "");
    earn(pilgrimageIncome(route, season, rules), working);
    notePrestige("pilgrimage route", 1, month);
    const needed = waystationsNeeded(Length, rules);
    if (Waystations < needed) warn(`a route this long needs ${needed}.`, "Waystations");
  },
});
