import type { Campaign } from "../../ledger/campaign/campaign";
import type { Change } from "../../ledger/tables/changes";
import { storeThrown, closeMonth } from "../../ledger/close/close";
import type { StepOutcome } from "../../ledger/close/year-steps";
import { rollDice } from "../kit/DiceInput";
import { isUnrolled } from "./Dice";

export const hasWork = ({ lines, rolls, changes }: StepOutcome): boolean =>
  lines.length + rolls.length + changes.length > 0;

export const waitsOnDice = ({ accepted, rolls }: StepOutcome): boolean => accepted && rolls.some(isUnrolled);

/** Throws the dice of the accepted steps, and leaves the month's own as the GM has them. */
export function rollSteps(campaign: Campaign): Change[] {
  return closeMonth(campaign, { dice: rollDice })
    .steps.filter(({ accepted }) => accepted)
    .flatMap(({ budget, rolls }) => storeThrown(budget, rolls));
}
