import { showMoney, showNumber, showRate, showSigned } from "../../../core/words";
import { CHECKS } from "../rules/checks";
import { consumption, upkeep } from "../rules/edicts";
import { TRIBUTE, tribute } from "../rules/expansion";
import { ECONOMY_PER_BP, taxes } from "../rules/taxes";
import type { Rulebook } from "../../../ledger/campaign/rulebook";
import { owesLiege, payDue } from "../../../ledger/budget/dues";
import { postEvents } from "../../../ledger/budget/events";
import { postHoldings } from "../../../ledger/budget/holdings";
import { SECRET } from "../../../ledger/campaign/lines";
import type { Page } from "../../../ledger/campaign/domain-budget";
import { postProjectCosts, postProjectIncome } from "../../../ledger/budget/projects";
import { earn, shownAsOf } from "../../../ledger/budget/streams";
import { postTypedIncome } from "../../../ledger/budget/transfers";
import { isActive } from "../../../ledger/campaign/campaign";
import { postOrders } from "./lands";
import { TAXES, treasuryAfter, UPKEEP } from "./phases";
import { checkName, turnOf } from "./turn";

function postTaxes(page: Page): void {
  const { scores, checks } = turnOf(page);
  const change = checks.accounting.result?.taxChange ?? 0;
  const working = (): string => {
    const accounting = change ? `, ${change < 0 ? "less" : "plus"} ${showRate(Math.abs(change))}` : "";
    return `Economy ${showNumber(scores.economy)} ÷ ${showNumber(ECONOMY_PER_BP(page.rules))}${accounting}, rounded down (ruling)`;
  };
  earn(page, "rural tax", TAXES, taxes(scores.economy, change, page.rules), working);
}

function postUpkeep(page: Page): void {
  const { edicts, opening } = turnOf(page);
  const { Overhead } = page.domain.facts;
  const working = (): string =>
    [
      `Edicts consume ${showMoney(consumption(edicts, page.rules))}`,
      Overhead > 0 && `plus ${showMoney(Overhead)} overhead`,
      opening.rebate > 0 && `less ${showRate(opening.rebate)} from generous citizens`,
    ]
      .filter(Boolean)
      .join(", ");
  page.pay("Costs", UPKEEP, upkeep(edicts, Overhead, opening.rebate, page.rules), working);
}

function postEventGains(page: Page): void {
  for (const event of page.events.filter(({ Month }) => Month === page.month)) {
    const shownAs = shownAsOf(event);
    const name = (event.Cost ?? event.Loss) === undefined ? event.Event : `${event.Event}: gain`;
    if (event.Gain > 0) page.take("Receipts", name, event.Gain, () => "as typed", { shownAs });
    if (event.Unrest) page.note(`${event.Event}: unrest`, () => showSigned(event.Unrest), shownAs && SECRET);
  }
}

/** Writes the checks and scores into the Journal, and into Months what the next turn needs. */
function record(page: Page): void {
  const { scores, checks, unrest } = turnOf(page);
  for (const check of CHECKS) page.note(checkName(check), () => checks[check].working);
  const standing = {
    Economy: scores.economy,
    Loyalty: scores.loyalty,
    Stability: scores.stability,
    "Control DC": scores.controlDC,
    Unrest: unrest,
  };
  page.note("Scores", () =>
    Object.entries(standing)
      .map(([name, score]) => `${name} ${showNumber(score)}`)
      .join(", "),
  );
  Object.assign(page.monthCells, standing, { Rebate: checks.loyalty.result?.rebate ?? 0 });
}

export const KINGDOM: Rulebook = {
  income(page) {
    postTaxes(page);
    postHoldings(page);
    postProjectIncome(page);
    postEvents(page);
    postTypedIncome(page);
  },

  settle(page, { liege }) {
    postUpkeep(page);
    postOrders(page, turnOf(page).lands);
    postProjectCosts(page);
    postEventGains(page);
    if (owesLiege(page.domain)) {
      const [collected, rate] = [page.lines.find(({ name }) => name === TAXES)?.amount ?? 0, TRIBUTE(page.rules)];
      const working = (): string => `${showRate(rate)} of ${showMoney(collected)} in taxes, rounded down`;
      payDue(page, "Liege", liege, { name: "Tribute", amount: tribute(collected, rate), working });
    }
    record(page);
  },

  warn(page) {
    const left = treasuryAfter(page, "Edicts");
    if (left < 0 && page.closingTreasury >= 0) {
      page.warn(
        `Upkeep and orders are paid before taxes come in, and the treasury is ${showMoney(-left, "BP")} short.`,
      );
    }
    const force = page.domain.forces.find((each) => isActive(each, page.month));
    if (force) page.warn("Kingdom prices no troops or staff. Put their cost in the domain's Overhead.", force);
  },
};
