import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { budgetOf } from "../../ledger/budget/budget";
import type { NeededRoll, Page } from "../../ledger/campaign/domain-budget";
import type { Campaign } from "../../ledger/campaign/campaign";
import type { Change } from "../../ledger/tables/changes";
import { storeRoll } from "../../ledger/close/close";
import { rowNamed } from "../../ledger/tables/references";
import { useCampaign } from "../context/campaign";
import { DiceInput, rollDice } from "../kit/DiceInput";
import { Hint, Section } from "../kit/layout";
import { useAction } from "../kit/useAction";

export const isUnrolled = ({ result }: NeededRoll): boolean => result === undefined;

export const unrolledMeans = ({ domain }: Page): string =>
  domain.book === "kingdom" ? "An unrolled check has no effect." : "Unrolled dice count as their average.";

/** The changes that store those of a page's rolls that were just thrown. */
export const storeThrown = (page: Page, rolls: readonly NeededRoll[]): Change[] =>
  rolls.flatMap((roll) => (roll.row?.Result === undefined ? storeRoll(page, roll, roll.result ?? "") : []));

/** Throws the open month's dice that are not stored yet, for one domain or for all. */
export const rollTheRest = (campaign: Campaign, only?: string): Change[] =>
  budgetOf(campaign, { dice: rollDice })
    .pages.filter(({ domain }) => (only ?? domain.name) === domain.name)
    .flatMap((page) => storeThrown(page, page.rolls));

function StoredRoll({ page, roll }: { page: Page; roll: NeededRoll }): ReactNode {
  const { apply } = useCampaign();
  const { queue } = useAction();
  // Its row may have been added since this was drawn, by the press before.
  const store = (now: Campaign, total: number | undefined): Change[] => {
    const rolls = now.domainNamed(page.domain.name)?.rolls.filter(({ Month }) => Month === page.month) ?? [];
    const row = rowNamed(rolls, roll.label);
    if (total !== undefined || row) return [storeRoll(page, { ...roll, row }, total ?? "")];
    return [];
  };
  return (
    <DiceInput {...roll} value={roll.result} onChange={(total) => queue(() => apply((now) => store(now, total)))} />
  );
}

/** Rolls whose totals are kept in the Rolls table. */
export function StoredRolls({ page, rolls }: { page: Page; rolls: readonly NeededRoll[] }): ReactNode {
  return rolls.map((roll) => <StoredRoll key={`${page.month} ${roll.label}`} page={page} roll={roll} />);
}

export function Dice({ page }: { page: Page }): ReactNode {
  const { apply } = useCampaign();
  const { run } = useAction();
  if (page.rolls.length === 0) return null;
  const left = page.rolls.filter(isUnrolled).length;
  const rollAll = left > 1 && (
    <Button size="small" onClick={() => run(() => apply((now) => rollTheRest(now, page.domain.name)))}>
      {left < page.rolls.length ? "Roll the rest" : "Roll all"}
    </Button>
  );
  return (
    <Section title="Dice" action={rollAll}>
      <StoredRolls page={page} rolls={page.rolls} />
      {left > 0 && <Hint>Type what real dice show, or press Roll. {unrolledMeans(page)}</Hint>}
    </Section>
  );
}
