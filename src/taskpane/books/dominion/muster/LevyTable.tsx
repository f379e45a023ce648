import type { ReactNode } from "react";
import { capitalised, showNumber, showRate } from "../../../../core/words";
import { FREE_SERVICE, peasantsMustered, pressGang } from "../../../../books/heard/rules/peasants";
import type { Race } from "../../../../books/dominion/rules/troops";
import { Amount, FigureTable, Hint } from "../../../kit";
import { administration, levyOf, typesOf } from "../../../../books/heard/muster/levies";
import type { FiefBudget } from "../../../../books/dominion/ledger/facts";
import { censusOf } from "../../../../books/dominion/ledger/census";

/** Who can be levied in a Heard domain, at the usual bonus. */
export function LevyTable({ budget, race }: { budget: FiefBudget; race: Race }): ReactNode {
  const [{ rules, domain }, census] = [budget, censusOf(budget)];
  const { suburban, rural, borderland } = census.farmers;
  const peasants = peasantsMustered(suburban + rural + borderland, rules);
  const rows = typesOf(budget, race).map((type) => {
    const { pay, rate, available } = levyOf(budget, type, race);
    const figures = [<Amount of={pay} coin={domain.coin} />, showRate(rate), showNumber(available)];
    return { label: capitalised(type), figures };
  });
  return (
    <>
      <Hint>
        From {showNumber(census.people)} civilians, at an overhead of {showRate(administration(budget))}, less those who
        already serve.
      </Hint>
      <FigureTable label="Levies" headings={["Natives", "Pay", "Rate", "Can levy"]} rows={rows} />
      <Hint>
        Besides these, {showNumber(peasants.least)} to {showNumber(peasants.most)} peasants would serve at home for{" "}
        {FREE_SERVICE(rules)} days unpaid, and press gangs could take {showNumber(pressGang(census.people, rules))} a
        month.
      </Hint>
    </>
  );
}
