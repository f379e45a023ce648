import { useMemo } from "react";
import type { Campaign } from "../../ledger/campaign/campaign";
import type { Change } from "../../ledger/tables/changes";
import { closeMonth } from "../../ledger/close/close";
import type { StepChoice, StepOutcome } from "../../ledger/close/year-steps";
import { useCampaign } from "../context/campaign";
import { rollDice } from "../kit/DiceInput";
import { useRemembered } from "../kit/useRemembered";
import { isUnrolled, storeThrown } from "./Dice";

export const hasWork = ({ lines, rolls, changes }: StepOutcome): boolean =>
  lines.length + rolls.length + changes.length > 0;

export const waitsOnDice = ({ accepted, rolls }: StepOutcome): boolean => accepted && rolls.some(isUnrolled);

/** Throws the dice of the accepted steps, and leaves the month's own as the GM has them. */
export function rollSteps(campaign: Campaign, choice: StepChoice): Change[] {
  return closeMonth(campaign, { choice, dice: rollDice })
    .steps.filter(({ accepted }) => accepted)
    .flatMap(({ budget, rolls }) => storeThrown(budget, rolls));
}

export interface StepChoices {
  readonly choice: StepChoice;
  choose(step: string, domains: readonly string[], accepted: boolean): void;
}

const UNDECIDED: ReadonlyMap<string, boolean> = new Map();

/** Which steps the GM has accepted or skipped for the open month. */
export function useStepChoices(): StepChoices {
  const { month } = useCampaign().campaign;
  const [chosen, setChosen] = useRemembered(`steps ${month}`, UNDECIDED);
  return {
    choice: useMemo(() => (step, domain) => chosen.get(`${step}\n${domain}`), [chosen]),
    choose: (step, domains, accepted) =>
      setChosen(new Map([...chosen, ...domains.map((domain) => [`${step}\n${domain}`, accepted] as const)])),
  };
}
