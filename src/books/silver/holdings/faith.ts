import { counted, showMoney, showNumber } from "../../../core/words";
import { donations } from "../../heard/rules/clergy";
import { CONFRATERNITIES, confraternityIncome } from "../rules/confraternity";
import {
  PILGRIM_RATES,
  PILGRIM_SEASONS,
  pilgrimageIncome,
  RELICS,
  sanctityOf,
  waystationsNeeded,
} from "../rules/pilgrimage";
import { TIER_DIE, tierNumber } from "../rules/tiers";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { seasonOf, yearOf } from "../../../core/calendar";
import { fallsIn, isActive } from "../../../ledger/campaign/campaign";
import { field, optional } from "../../../core/fields";
import { holdingKind } from "../../../ledger/campaign/holding-kind";
import { notePrestige } from "./prestige";
import { headCount, KNIGHTS, rolled, TIER } from "../../dominion/holdings/ratings";

export const CONFRATERNITY = holdingKind({
  name: "confraternity",
  about: "A lay brotherhood, which pays once a year.",
  books: ["silver"],
  ratings: { Tier: TIER },
  month: ({ Tier }, month) => notePrestige("confraternity", tierNumber(Tier), month),
  year({ Tier }, { rules, roll }) {
    const total = roll(TIER_DIE);
    const working = `${rolled(TIER_DIE, total)} × ${showNumber(CONFRATERNITIES.row(rules, Tier).income)} at tier ${Tier}`;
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

export const PILGRIMAGE_ROUTE = holdingKind({
  name: "pilgrimage route",
  aliases: ["pilgrimage", "relic", "shrine"],
  about: "A road to a shrine or relic, which earns by its length, the relic and the season.",
  books: ["silver"],
  ratings: {
    Length: field.whole("In hexes.", { min: 1, max: 1e4 }),
    Relic: field.name(RELICS, "What pilgrims come to see: its kind, or its Sanctity Rating."),
    Waystations: optional(field.whole("Its inns and hospices.", { max: 1e4 }), 0),
    Sanctity: optional(field.number("A multiplier in place of the relic's. A living relic needs one.", { max: 1e3 })),
    "Holy year": optional(field.whole("The year of a jubilee, if one is called.")),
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

const isTithed = ({ campaign, domain, month }: DomainBudget): boolean =>
  domain.payments.some((payment) => payment.Kind === "vassal dues" && fallsIn(payment, month)) ||
  campaign.domains.some(
    ({ facts }) =>
      facts.Church !== undefined && isActive(facts, month) && campaign.domainNamed(facts.Church) === domain,
  );

export const CLERICS = holdingKind({
  name: "clerics",
  aliases: ["clergy"],
  about: "A theocracy's clerics, who bring in alms, clear of overhead, while it gets no tithes.",
  books: ["heard"],
  ratings: { Clerics: headCount("How many there are.") },
  month({ Holding, Clerics }, { budget, rules, note }) {
    const working = (): string =>
      `${counted(Clerics, "cleric")} × ${showMoney(donations("cleric", 1, rules))}, clear of overhead`;
    if (isTithed(budget)) note(() => "No alms are counted while tithes come in");
    else budget.take("Receipts", Holding, donations("cleric", Clerics, rules), working);
  },
});

export const SWORN_KNIGHTS = holdingKind({
  name: "knights",
  about: "A military order's knights, each of whom draws donations to it.",
  books: ["heard"],
  ratings: { Knights: KNIGHTS },
  month({ Knights }, { rules, earn }) {
    earn(
      donations("knight", Knights, rules),
      () => `${counted(Knights, "knight")} × ${showMoney(donations("knight", 1, rules))}`,
    );
  },
});
