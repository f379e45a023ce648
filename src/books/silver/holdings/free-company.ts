import { RuleError } from "../../../core/errors";
import { field, optional } from "../../../core/fields";
import { type Money, portion } from "../../../core/money";
import { counted, showNumber, showRate } from "../../../core/words";
import { charge } from "../../../ledger/budget/costs";
import type { HoldingOf } from "../../../ledger/campaign/holding-kind";
import { setCell } from "../../../ledger/tables/changes";
import { rating, SHARE } from "../../dominion/holdings/ratings";
import { fiefKind, type FiefMonth } from "../../dominion/ledger/facts";
import { fiefAtWar } from "../../dominion/ledger/payroll";
import { ADVANCE, CONTRACT_RATE, contractValue, FIRST_DISCIPLINE, SEASON } from "../rules/free-company";

const ratings = {
  Strength: rating("Its training, gear and command"),
  Reputation: rating("Its name among employers"),
  Hired: field.flag("Whether the domain pays for it rather than earns from it."),
  Share: SHARE,
  "Half in advance": field.flag("Whether half is paid in the From month and half in the Until month, not monthly."),
  Discipline: optional(field.whole("How well it holds together, from 1 to 5. Blank: 2.", { max: 5 })),
  "In garrison": field.flag("Whether the domain's own company sees no fighting. A hired one sees none in peace."),
  "Idle months": optional(field.whole("Months in garrison since its Discipline last fell. Each close counts this."), 0),
};

type Company = HoldingOf<typeof ratings>;

/** What falls due this month, and how that is told after the monthly rate. */
function due(company: Company, { budget: { month }, rules }: FiefMonth): [Money, string] {
  const { Strength, Reputation, From, Until = Infinity } = company;
  const monthly = contractValue(Strength, Reputation, rules);
  if (!company["Half in advance"]) return [monthly, ""];
  if (From === undefined || Until === Infinity)
    throw new RuleError("a contract that is paid in two parts needs a From and an Until.", "Half in advance");
  const [months, share] = [Until - From + 1, ADVANCE(rules)];
  const advance = portion(monthly * months, share);
  const part = From === Until ? "" : month === From ? `, ${showRate(share)} in advance` : ", the rest on completion";
  const amount = (month === From ? advance : 0) + (month === Until ? monthly * months - advance : 0);
  return [amount, ` × ${counted(months, "month")}${part}`];
}

function drill(company: Company, { budget, rules, note }: FiefMonth): void {
  const { Hired, Discipline = FIRST_DISCIPLINE(rules), "Idle months": before } = company;
  const isIdle = company["In garrison"] || (Hired && fiefAtWar(budget.domain, budget.month) === 0);
  const idle = isIdle && Discipline > 1 ? before + 1 : 0;
  const slackens = idle >= SEASON(rules);
  if (idle > 0 || before > 0) budget.changes.push(setCell(company, "Idle months", slackens ? "" : idle || ""));
  if (!slackens) return;
  budget.changes.push(setCell(company, "Discipline", Discipline - 1));
  note(() => `Falls to ${Discipline - 1} after a season in garrison`, "Discipline");
}

export const FREE_COMPANY = fiefKind({
  name: "free company",
  about: "A mercenary company under contract: the domain's own, or one that it hires.",
  ratings,
  month(company, month) {
    const [{ Strength, Reputation, Hired, Share = 1 }, { budget, line, rules, earn }] = [company, month];
    const [value, terms] = due(company, month);
    const working = (): string =>
      `Strength ${Strength} × Reputation ${Reputation} × ${showNumber(CONTRACT_RATE(rules))}${terms}`;
    if (Hired) charge(budget, line(), value, working, { share: "military" });
    else earn(value * Share, () => (Share === 1 ? working() : `${showRate(Share)} of ${working()}`));
    drill(company, month);
  },
});
