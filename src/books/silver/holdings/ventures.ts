import { showMoney, showNumber, showRate, showSigned } from "../../../core/words";
import { CHECK_DIE } from "../rules/checks";
import { commendaOutcome, RANGE_DIE, VENTURE_DICE } from "../rules/commenda";
import {
  commissaryPower,
  deniabilityTarget,
  monthsPaid,
  PROTECTION,
  protectionRating,
  routeIncome,
} from "../rules/routes";
import { escheatShare, GUARDIAN_SHARE } from "../rules/succession";
import { SECRET } from "../../../ledger/campaign/lines";
import { field, optional } from "../../../core/fields";
import { rolled, SHARE } from "../../dominion/holdings/ratings";
import { fiefKind, traitOf } from "../../dominion/ledger/facts";

export const COMMENDA = fiefKind({
  name: "commenda",
  aliases: ["partnership"],
  about:
    "Money staked on a partner's venture. It is paid in the From month, and what is left of it returns in the Until month.",
  ratings: {
    Stake: field.money("The sum invested."),
    Modifier: optional(
      field.whole("The partner's Broker Points, +1 each for Appraisal and a regional skill, less Vulnerability.", {
        min: -20,
        max: 20,
      }),
      0,
    ),
    Insured: field.flag("Whether it is registered at an insurance market."),
  },
  month({ Stake, Modifier, Insured, From, Until = Infinity }, { budget, line, rules, roll, earn, note, warn }) {
    if (From === budget.month) budget.pay("Costs", line("stake"), Stake, () => "as typed");
    if (Until === Infinity) warn("give the month in which the venture returns.", "Until");
    if (Until !== budget.month) return;

    const [total, place] = [roll(VENTURE_DICE(rules)), roll(RANGE_DIE, "return")];
    const { result, investor } = commendaOutcome(
      { stake: Stake, modifier: Modifier, insured: Insured },
      total,
      place,
      rules,
    );
    const working = (): string =>
      `${rolled(VENTURE_DICE(rules), total)}${Modifier ? ` ${showSigned(Modifier)}` : ""}${result ? `, ${result}` : ""}: ${showMoney(investor)} back of ${showMoney(Stake)}`;
    // The stake coming home is not income, so dues fall on the profit alone.
    budget.take("Receipts", line("stake returned"), Math.min(Stake, investor), working);
    earn(Math.max(0, investor - Stake), working, "profit");
    if (investor === 0) note(working);
  },
});

export const SUPPLY_ROUTE = fiefKind({
  name: "supply route",
  aliases: ["route", "trade route", "commissary", "stop"],
  about: "A chain of suppliers' stops under protection, alone or as part of a commissary.",
  ratings: {
    "Stop value": field.money("The monthly value of all its stops."),
    Protection: optional(field.name(PROTECTION, "Who stands behind it. Blank: unprotected."), "unprotected"),
    "Supply control": optional(field.rate("The share of the market's supply that its commissary controls."), 0),
  },
  month({ "Stop value": value, Protection, "Supply control": supplyControl }, { rules, earn }) {
    const route = { value, protection: Protection, supplyControl };
    const [power, months] = [commissaryPower(supplyControl, rules), monthsPaid(rules)];
    const working = (): string =>
      `stops worth ${showMoney(value)} × protection ${showNumber(protectionRating(route, rules))}` +
      (months === 1 ? " (ruling)" : ` × ${showNumber(months)}`) +
      (power === "none" ? "" : `, with ${power}`);
    earn(routeIncome(route, rules), working);
  },
});

export const SHADOW_COMMISSARY = fiefKind({
  name: "shadow commissary",
  about: "Preying on rivals' routes, with a monthly check that it is not traced.",
  ratings: { Predation: field.rate("Its Predation Index, from 0 to 1.") },
  month({ Predation }, { budget, line, rules, roll }) {
    const [check, target] = [
      roll(CHECK_DIE(rules)),
      deniabilityTarget(Predation, traitOf(budget, "criminal"), traitOf(budget, "governance"), rules),
    ];
    if (check !== undefined && check < target)
      budget.note(line(), () => `Traced: ${rolled(CHECK_DIE(rules), check)} is under ${target}`, SECRET);
  },
});

export const WARDSHIP = fiefKind({
  name: "wardship",
  about: "The guardian's fee from a child heir's domain.",
  ratings: { Income: field.money("The ward's whole income each month."), Share: SHARE },
  month({ Income, Share }, { rules, earn, warn }) {
    const share = Share ?? GUARDIAN_SHARE(rules);
    earn(Income * share, () => `${showRate(share)} of the ward's ${showMoney(Income)}`);
    if (share > GUARDIAN_SHARE(rules)) warn(`the law allows a guardian ${showRate(GUARDIAN_SHARE(rules))}.`, "Share");
  },
});

export const ESCHEAT = fiefKind({
  name: "escheat",
  about:
    "A dead vassal's domain, which yields less and less without a lord. Give its former income, and the From month.",
  ratings: { Income: field.money("What it earns in a full month.") },
  month({ Income, From }, { budget, rules, earn, warn }) {
    const month = budget.month - (From ?? budget.campaign.calendar.start) + 1;
    const share = escheatShare(month, rules);
    earn(Income * share, () => `${showRate(share)} of ${showMoney(Income)} in month ${month} without a lord`);
    if (share === 0) warn("with no lord for so long, it yields nothing.");
  },
});
