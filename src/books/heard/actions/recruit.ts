import { RuleError } from "../../../core/errors";
import { field, optional, orNone } from "../../../core/fields";
import { inCoins, type Money } from "../../../core/money";
import { showMoney, showNumber } from "../../../core/words";
import { enlisting, fiefAction, isTroopType, recruitFields, RECRUITING } from "../../dominion/actions/recruit";
import { HEADS, recruitPrices } from "../../dominion/actions/recruit-prices";
import { withOfficers } from "../rules/troops";
import { levyOf, typesOf } from "../muster/levies";
import { expectedBonus, REGION_DICE, REGIONS } from "../rules/levy";

/** Those raised from a place are natives: they expect a bonus, and only so many come. */
export const LEVY = fiefAction({
  ...RECRUITING,
  fields: (scene) => ({
    ...recruitFields(scene),
    Bounty: optional(orNone(field.money("Paid to each, once. Blank: what natives expect. Less shrinks a levy fast."))),
    Region: optional(
      field.name(REGIONS, "Natives expect less where it is threatened, and more in a comfortable town."),
      "ordinary",
    ),
  }),
  prices(scene) {
    const { budget } = scene;
    const { rules } = budget;
    const paid = (pay: Money, isTroop: boolean): Money => (isTroop ? withOfficers(pay, rules) : pay);
    const note = "Troops' pay includes their officers'. Overhead may cover that of staff.";
    const bonuses = typesOf(budget, "human").map((type) => {
      return [type, inCoins(expectedBonus(levyOf(budget, type, "human").pay, "ordinary", undefined, rules))];
    });
    const [levied, hired] = recruitPrices(scene, { paid, levied: { Native: "yes" }, note });
    const bonus = [HEADS, { cell: "What", rates: Object.fromEntries(bonuses) } as const];
    return [{ ...levied, given: ["Raised from", "Amount"] }, { ...levied, once: bonus }, hired];
  },
  plan(answers, doing) {
    const { Troops: type, Number, Race, Region } = answers;
    if (!answers["Raised from"] || !isTroopType(type, doing)) return enlisting(answers, doing);
    const { budget, month } = doing;
    const roll =
      Region === "ordinary" ? undefined : doing.roll("Mood of the region", REGION_DICE[Region](budget.rules));
    const expected = expectedBonus(levyOf(budget, type, Race).pay, Region, roll, budget.rules);
    const Bounty = answers.Bounty ?? expected;
    const { available } = levyOf(budget, type, Race, expected > 0 ? Bounty / expected - 1 : 0, month);
    if (Number > available) {
      const most = available > 0 ? `only ${showNumber(available)}` : "none";
      throw new RuleError(`${most} can be levied. Offer a larger bounty, or hire mercenaries.`, "Number");
    }
    return {
      ...enlisting({ ...answers, Bounty }, doing, { Native: "yes" }),
      notes: [Bounty !== expected && `They expect ${showMoney(expected, budget.domain.coin)} each.`],
    };
  },
});
