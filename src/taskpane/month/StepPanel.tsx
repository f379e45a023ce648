import { Switch } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { workingOf } from "../../ledger/budget/summary";
import { type StepOutcome, storeDecision } from "../../ledger/close/year-steps";
import { FigureTable, Hint, Panel, Section, useAction, useCampaign } from "../kit";
import { StoredRolls } from "./Dice";
import { waitsOnDice } from "./steps";

interface StepPanelProps {
  readonly outcome: StepOutcome;
  readonly title: string;
}

/** One step for one domain: whether it is taken, its dice, and what it comes to. */
export function StepPanel({ outcome, title }: StepPanelProps): ReactNode {
  const { step, budget, accepted, rolls, lines } = outcome;
  const { apply } = useCampaign();
  const { queue, busy } = useAction();
  // The switch moves at once, while the choice is on its way to the workbook.
  const [asked, setAsked] = useState(accepted);
  const checked = busy ? asked : accepted;
  function choose(accept: boolean): void {
    setAsked(accept);
    queue(() =>
      apply((now) => [storeDecision(now, now.domainNamed(budget.domain.name) ?? budget.domain, step, accept)]),
    );
  }
  const toggle = (
    <Switch
      style={{ margin: "-8px", flexShrink: 0 }}
      aria-label={`Accept: ${step.title}`}
      label={checked ? "Accepted" : "Skipped"}
      labelPosition="before"
      checked={checked}
      onChange={(_, data) => choose(data.checked)}
    />
  );
  const rows = lines.map((line) => ({ label: line.name, note: workingOf(line), figures: [] }));
  return (
    <Panel>
      <Section title={title} action={toggle}>
        <Hint>{step.about}</Hint>
        {accepted && <StoredRolls budget={budget} rolls={rolls} />}
        {accepted && rows.length > 0 && <FigureTable label={step.title} rows={rows} />}
        {accepted && rows.length === 0 && !waitsOnDice(outcome) && <Hint>Nothing comes of it.</Hint>}
      </Section>
    </Panel>
  );
}
