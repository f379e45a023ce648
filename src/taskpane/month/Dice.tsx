import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { budgetOf } from "../../ledger/budget/budget";
import type { NeededRoll, DomainBudget } from "../../ledger/campaign/domain-budget";
import type { Campaign } from "../../ledger/campaign/campaign";
import type { Change } from "../../ledger/tables/changes";
import { storeThrown, storeRoll } from "../../ledger/close/close";
import { rowNamed } from "../../ledger/tables/references";
import { useCampaign } from "../context/campaign";
import { DiceInput, rollDice } from "../kit/DiceInput";
import { Hint, Section } from "../kit/layout";
import { useAction } from "../kit/useAction";

export const isUnrolled = ({ result }: NeededRoll): boolean => result === undefined;

export const unrolledMeans = ({ domain }: DomainBudget): string =>
  domain.book.unrolled ?? "Unrolled dice count as their average.";

/** Throws the open month's dice that are not stored yet, for one domain or for all. */
export const rollTheRest = (campaign: Campaign, only?: string): Change[] =>
  budgetOf(campaign, { dice: rollDice })
    .budgets.filter(({ domain }) => (only ?? domain.name) === domain.name)
    .flatMap((budget) => storeThrown(budget, budget.rolls));

function StoredRoll({ budget, roll }: { budget: DomainBudget; roll: NeededRoll }): ReactNode {
  const { apply } = useCampaign();
  const { queue } = useAction();
  // Its row may have been added since this was drawn, by the press before.
  const store = (now: Campaign, total: number | undefined): Change[] => {
    const rolls = now.domainNamed(budget.domain.name)?.rolls.filter(({ Month }) => Month === budget.month) ?? [];
    const row = rowNamed(rolls, roll.label);
    if (total !== undefined || row) return [storeRoll(budget, { ...roll, row }, total ?? "")];
    return [];
  };
  return (
    <DiceInput {...roll} value={roll.result} onChange={(total) => queue(() => apply((now) => store(now, total)))} />
  );
}

/** Rolls whose totals are kept in the Rolls table. */
export function StoredRolls({ budget, rolls }: { budget: DomainBudget; rolls: readonly NeededRoll[] }): ReactNode {
  return rolls.map((roll) => <StoredRoll key={`${budget.month} ${roll.label}`} budget={budget} roll={roll} />);
}

export function Dice({ budget }: { budget: DomainBudget }): ReactNode {
  const { apply } = useCampaign();
  const { run } = useAction();
  if (budget.rolls.length === 0) return null;
  const left = budget.rolls.filter(isUnrolled).length;
  const rollAll = left > 1 && (
    <Button size="small" onClick={() => run(() => apply((now) => rollTheRest(now, budget.domain.name)))}>
      {left < budget.rolls.length ? "Roll the rest" : "Roll all"}
    </Button>
  );
  return (
    <Section title="Dice" action={rollAll}>
      <StoredRolls budget={budget} rolls={budget.rolls} />
      {left > 0 && <Hint>Type what real dice show, or press Roll. {unrolledMeans(budget)}</Hint>}
    </Section>
  );
}
