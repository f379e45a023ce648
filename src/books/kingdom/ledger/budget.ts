import { showMoney, showNumber, showRate, showSigned } from "../../../core/words";
import { CHECKS } from "../rules/checks";
import { consumption, upkeep } from "../rules/edicts";
import { TRIBUTE } from "../rules/expansion";
import { ECONOMY_PER_BP, taxes } from "../rules/taxes";
import { payDue } from "../../../ledger/budget/dues";
import { postEvents } from "../../../ledger/budget/events";
import { postHoldings } from "../../../ledger/budget/holdings";
import { shownAsOf, bookLine, rowLine, SECRET } from "../../../ledger/campaign/lines";
import { postProjectCosts, postProjectIncome } from "../../../ledger/budget/projects";
import { earn } from "../../../ledger/budget/streams";
import { postTypedIncome } from "../../../ledger/budget/transfers";
import { isActive } from "../../../ledger/campaign/campaign";
import { postOrders } from "./lands";
import { TAXES, treasuryAfter, UPKEEP } from "./phases";
import { turnOf } from "./turn";
import { type Rated, reckon } from "../../../ledger/budget/rated";
import { linesMeasure } from "../../../ledger/budget/measures";
import type { KingdomBudget } from "./columns";
import type { Payees } from "../../../ledger/campaign/rulebook";

const TRIBUTE_LINE: Rated = {
  ...bookLine("liege share", "Tribute"),
  terms: [{ measure: linesMeasure("taxes", ({ rule }) => rule === TAXES.rule), rate: ({ rules }) => TRIBUTE(rules) }],
  rounding: "down to whole coins",
  aside: () => " in taxes, rounded down",
};

function postTaxes(budget: KingdomBudget): void {
  const { scores, checks } = turnOf(budget);
  const change = checks.accounting.result?.taxChange ?? 0;
  const working = (): string => {
    const accounting = change ? `, ${change < 0 ? "less" : "plus"} ${showRate(Math.abs(change))}` : "";
    return `Economy ${showNumber(scores.economy)} ÷ ${showNumber(ECONOMY_PER_BP(budget.rules))}${accounting}, rounded down (ruling)`;
  };
  earn(budget, "rural tax", TAXES, taxes(scores.economy, change, budget.rules), working);
}

function postUpkeep(budget: KingdomBudget): void {
  const { edicts, opening } = turnOf(budget);
  const { Overhead } = budget.domain.facts;
  const working = (): string =>
    [
      `Edicts consume ${showMoney(consumption(edicts, budget.rules))}`,
      Overhead > 0 && `plus ${showMoney(Overhead)} overhead`,
      opening.rebate > 0 && `less ${showRate(opening.rebate)} from generous citizens`,
    ]
      .filter(Boolean)
      .join(", ");
  budget.pay("Costs", UPKEEP, upkeep(edicts, Overhead, opening.rebate, budget.rules), working);
}

function postEventGains(budget: KingdomBudget): void {
  for (const event of budget.events.filter(({ Month }) => Month === budget.month)) {
    const shownAs = shownAsOf(event);
    const gain = {
      ...rowLine(event, "event", "gain"),
      ...((event.Cost ?? event.Loss) === undefined && { name: event.Event }),
    };
    if (event.Gain > 0) budget.take("Receipts", gain, event.Gain, () => "as typed", { shownAs });
    if (event.Unrest) budget.note(rowLine(event, "event", "unrest"), () => showSigned(event.Unrest), shownAs && SECRET);
  }
}

/** Writes the checks and scores into the Journal, and into Months what the next turn needs. */
function record(budget: KingdomBudget): void {
  const { scores, checks, unrest } = turnOf(budget);
  for (const check of CHECKS) budget.note(bookLine(`${check} check`), () => checks[check].working);
  const standing = {
    Economy: scores.economy,
    Loyalty: scores.loyalty,
    Stability: scores.stability,
    "Control DC": scores.controlDC,
    Unrest: unrest,
  };
  budget.note(bookLine("scores"), () =>
    Object.entries(standing)
      .map(([name, score]) => `${name} ${showNumber(score)}`)
      .join(", "),
  );
  Object.assign(budget.monthCells, standing, { Rebate: checks.loyalty.result?.rebate ?? 0 });
}

export function income(budget: KingdomBudget): void {
  postTaxes(budget);
  postHoldings(budget);
  postProjectIncome(budget);
  postEvents(budget);
  postTypedIncome(budget);
}

export function settle(budget: KingdomBudget, payees: Payees): void {
  postUpkeep(budget);
  postOrders(budget, turnOf(budget).lands);
  postProjectCosts(budget);
  postEventGains(budget);
  if (budget.domain.facts.Liege !== undefined)
    payDue(budget, payees, "Liege", TRIBUTE_LINE, reckon(budget, TRIBUTE_LINE));
  record(budget);
}

export function warn(budget: KingdomBudget): void {
  const left = treasuryAfter(budget, "Edicts");
  if (left < 0 && budget.closingTreasury >= 0) {
    budget.warn(
      `Upkeep and orders are paid before taxes come in, and the treasury is ${showMoney(-left, "BP")} short.`,
    );
  }
  const force = budget.domain.forces.find((each) => isActive(each, budget.month));
  if (force) budget.warn("Kingdom prices no troops or staff. Put their cost in the domain's Overhead.", force);
}
