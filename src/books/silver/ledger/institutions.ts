import type { ValuesOf } from "../../../core/fields";
import { counted } from "../../../core/words";
import type { Holding } from "../../../ledger/campaign/campaign";
import { RowError } from "../../../ledger/tables/rows";
import { TOLL_ROAD } from "../../dominion/holdings/commerce";
import { type Trait, TRAITS } from "../../dominion/rules/traits";
import { CONFRATERNITY, COURIER_NETWORK, FAIR, HERALDS_COLLEGE, MILITARY_ORDER, PILGRIMAGE_ROUTE } from "../holdings";
import type { CHOSEN_BONUS } from "../holdings/bonus";
import { demesneOf } from "../holdings/demesne";
import { DEMESNE_SIZES } from "../rules/demesne";
import { INSTITUTION_TRAITS, ORGANIZATION_TRAITS } from "../rules/institution-traits";
import type { Tier } from "../rules/tiers";
import type { SilverBudget } from "./columns";

type Institution = Holding &
  Partial<ValuesOf<typeof CHOSEN_BONUS> & { Tier: Tier; Relic: string; Station: boolean; Fairgrounds: boolean }>;

/** Each kind's rows of the table of bonuses. */
const BONUS_ROWS: Readonly<Record<string, (holding: Institution) => string[]>> = {
  [MILITARY_ORDER.name]: ({ Tier }) => [`military order ${Tier}`],
  [CONFRATERNITY.name]: ({ Tier }) => [`confraternity ${Tier}`],
  [PILGRIMAGE_ROUTE.name]: ({ Relic }) => [`${Relic} relic`, "pilgrimage route"],
  [HERALDS_COLLEGE.name]: () => ["heralds' college"],
};

const institutionsOf = ({ holdings }: SilverBudget): Institution[] =>
  (holdings as Institution[]).filter((holding) => holding["Bonus typed in"] === false);

/** What the month's institutions add to each trait. */
export function institutionBonuses(budget: SilverBudget): [Trait, number][] {
  const { rules } = budget;
  return institutionsOf(budget).flatMap((holding): [Trait, number][] => {
    const { raw, Kind, Tier, "Traits raised": chosen } = holding;
    if (!chosen || !Tier) {
      return (BONUS_ROWS[Kind]?.(holding) ?? []).flatMap((row) =>
        TRAITS.names(rules).all.map((trait): [Trait, number] => [trait, INSTITUTION_TRAITS.at(rules, row, trait)]),
      );
    }
    const [{ traits, points }, raised] = [ORGANIZATION_TRAITS.row(rules, Tier), [...new Set(chosen)]];
    if (raised.length <= traits) return raised.map((trait) => [trait, points]);
    throw new RowError({
      raw,
      column: "Traits raised",
      reason: `tier ${Tier} raises only ${counted(traits, "trait")}.`,
    });
  });
}

/** What the book calls an upgrade. The port's works take no slot. */
const IS_UPGRADE: Readonly<Record<string, (holding: Institution) => boolean | undefined>> = {
  [TOLL_ROAD.name]: ({ Station }) => Station,
  [FAIR.name]: ({ Fairgrounds }) => Fairgrounds,
  [COURIER_NETWORK.name]: () => true,
  [PILGRIMAGE_ROUTE.name]: () => true,
};

/** The upgrades that stand or are on their way, and the most that the demesne's size allows. */
export function slotsOf(budget: SilverBudget): { used: number; slots: number } {
  const { domain, month, rules } = budget;
  const upgrades = [
    ...domain.holdings.filter((each) => (each.Until ?? month) >= month && IS_UPGRADE[each.Kind]?.(each)),
    ...domain.projects.filter((project) => project.Trait && project["Trait change"] > 0),
  ];
  return { used: upgrades.length, slots: DEMESNE_SIZES.row(rules, String(demesneOf(budget))).slots };
}

export function warnOfInstitutions(budget: SilverBudget): void {
  for (const holding of institutionsOf(budget)) {
    const { Tier, "Traits raised": chosen } = holding;
    const left = chosen && Tier ? ORGANIZATION_TRAITS.row(budget.rules, Tier).traits - new Set(chosen).size : 0;
    if (left > 0) budget.warn(`it can raise ${counted(left, "more trait")}. Choose which.`, holding, "Traits raised");
  }
  const { used, slots } = slotsOf(budget);
  if (used > slots) budget.warn(`${used} upgrades are more than the ${slots} slots of a demesne of this size.`);
}
