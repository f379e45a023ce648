import { PERCENTILE, rollOrAverage } from "../../../core/dice";
import { roundDown, roundUp } from "../../../core/rounding";
import { counted, showNumber } from "../../../core/words";
import { COLLAPSE, mineAfterYear } from "../rules/mines";
import { isHamlet, settlementSize } from "../../dominion/rules/settlements";
import { coverOf, partOf } from "../../../ledger/budget/holdings";
import { showMonth, writeMonth } from "../../../core/calendar";
import { setCell } from "../../../ledger/tables/changes";
import type { HoldingOf } from "../../../ledger/campaign/holding-kind";
import { rowNamed } from "../../../ledger/tables/references";
import { isHeard, isLastMonth } from "./people";
import type { YearEnd, YearStep } from "../../../ledger/campaign/year-step";
import { MINE } from "../holdings";
import type { FiefBudget, FiefFacts } from "../../dominion/ledger/facts";

type Mine = HoldingOf<typeof MINE.ratings>;

const minesOf = (budget: FiefBudget): Mine[] =>
  (budget.holdings.filter(({ Kind }) => Kind === MINE.name) as Mine[]).filter(({ Mineral }) => Mineral !== "depleted");

/** Part of the hex's people leave, and the rest farm. A village left too small is abandoned. */
function emptyHex(year: YearEnd<FiefFacts>, mine: Mine): void {
  const { domain, rules } = year.budget;
  const hex = rowNamed(domain.hexes, mine.Hex);
  if (!hex) return;
  const label = partOf(mine, "people leaving");
  const share = rollOrAverage(PERCENTILE, year.roll(label, PERCENTILE)) / 100;
  let leaving = roundDown((year.people(hex) / hex.Count) * share);
  year.setPeople(hex, year.people(hex) - leaving);
  // In a row of several hexes, nothing says that a village shares the mine's.
  for (const village of hex.Count === 1 ? domain.settlements : []) {
    const people = year.people(village);
    if (rowNamed(domain.hexes, village.Hex) !== hex || !people || settlementSize(people, rules) !== "village") continue;
    const staying = people - roundDown(people * share);
    leaving += people - staying;
    year.setPeople(village, isHamlet(staying, rules) ? 0 : staying);
    if (!isHamlet(staying, rules)) continue;
    year.setPeople(hex, year.people(hex) + staying);
    year.say(village.Settlement, `A ghost town: its last ${showNumber(staying)} take to farming`, {
      about: village,
      causes: [mine.raw],
    });
  }
  year.say(label, `${showNumber(leaving)} leave the domain, and the rest of hex ${hex.Hex} farms`, {
    secret: !!coverOf(mine, year.budget.domain),
    about: mine,
  });
}

function work(year: YearEnd<FiefFacts>, mine: Mine): void {
  const { campaign, month, rules } = year.budget;
  const label = partOf(mine, "depletion");
  const roll = year.roll(label, PERCENTILE);
  const say = (text: string): void =>
    year.say(label, roll === undefined ? text : `${roll} on d%: ${text}`, {
      secret: !!coverOf(mine, year.budget.domain),
      about: mine,
    });
  if (roll === undefined) return say("Not rolled, so it stays as it is");
  const { result, size } = mineAfterYear(mine.Size, roll, rules);
  if (result === "depleted") {
    year.change(setCell(mine, "Until", writeMonth(campaign.calendar, month)));
    say("it is worked out and abandoned");
    if (isHeard(year.budget)) emptyHex(year, mine);
  } else if (result === "collapses") {
    const months = roundUp(rollOrAverage(COLLAPSE(rules), year.roll(partOf(mine, "collapse"), COLLAPSE(rules))));
    const reopens = month + months + 1;
    if (reopens <= (mine.Until ?? Infinity)) year.change(setCell(mine, "From", writeMonth(campaign.calendar, reopens)));
    else year.change(setCell(mine, "Until", writeMonth(campaign.calendar, month)));
    say(`it collapses, and is shut for ${counted(months, "month")}, until ${showMonth(campaign.calendar, reopens)}`);
  } else {
    if (size !== mine.Size) year.change(setCell(mine, "Size", size));
    say(result === "holds" ? `it stays ${size}` : `it ${result} from ${mine.Size} to ${size}`);
  }
}

export const DEPLETION: YearStep<FiefFacts> = {
  id: "mines",
  title: "Mines",
  about: "Each mine may run out, shrink, strike new ore or collapse.",
  applies: (budget) => isLastMonth(budget) && minesOf(budget).length > 0,
  run: (year) => minesOf(year.budget).forEach((mine) => work(year, mine)),
};
