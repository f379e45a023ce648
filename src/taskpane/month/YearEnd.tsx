import { Button } from "@fluentui/react-components";
import { type ReactNode, useMemo } from "react";
import { yearOf } from "../../core/calendar";
import { closeMonth } from "../../ledger/close/close";
import type { Change } from "../../ledger/tables/changes";
import { attempt, RuleError } from "../../core/errors";
import { Callout, EmptyState, Footer, Hint, useAction, useCampaign, useDomain, usePane } from "../kit";
import { StepPanel } from "./StepPanel";
import { hasWork, rollSteps, waitsOnDice } from "./steps";

export default function YearEnd(): ReactNode {
  const { open } = usePane();
  const { campaign, apply } = useCampaign();
  const domain = useDomain();
  const { run, busy } = useAction();
  const close = useMemo(() => attempt(() => closeMonth(campaign)), [campaign]);
  if (close instanceof RuleError) return <Callout intent="error">{close.message}</Callout>;

  const steps = close.steps.filter((outcome) => outcome.budget.domain === domain && hasWork(outcome));
  const isWaiting = close.steps.some(waitsOnDice);
  async function roll(): Promise<void> {
    let rolled: readonly Change[] = [];
    await apply((now) => (rolled = rollSteps(now)));
    // The last die was typed just before this press.
    if (rolled.length === 0) open("close");
  }
  return (
    <>
      <Hint>
        Year {yearOf(campaign.calendar, campaign.month)} is over. Accept or skip each step, and roll its dice or type
        real ones. Nothing changes until you close the month.
        {close.budgets.length > 1 && " Each domain has its own steps: pick it above."}
      </Hint>
      {steps.map((outcome, at) => (
        <StepPanel key={outcome.step.id} outcome={outcome} title={`${at + 1}. ${outcome.step.title}`} />
      ))}
      {steps.length === 0 && <EmptyState title="No steps are due">{domain.name} has nothing to settle.</EmptyState>}
      <Footer>
        <Button appearance="primary" disabledFocusable={busy} onClick={() => (isWaiting ? run(roll) : open("close"))}>
          {isWaiting ? "Roll the remaining dice" : "Preview the close"}
        </Button>
      </Footer>
    </>
  );
}
