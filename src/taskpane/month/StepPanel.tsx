import { Switch } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { workingOf } from "../../ledger/budget/summary";
import type { StepOutcome } from "../../ledger/close/year-steps";
import { FigureTable, Hint, Panel, Section } from "../kit";
import { StoredRolls } from "./Dice";
import { type StepChoices, waitsOnDice } from "./steps";

interface StepPanelProps {
  readonly outcome: StepOutcome;
  readonly title: string;
  readonly choose: StepChoices["choose"];
}

/** One step for one domain: whether it is taken, its dice, and what it comes to. */
export function StepPanel({ outcome, title, choose }: StepPanelProps): ReactNode {
  const { step, budget, accepted, rolls, lines } = outcome;
  const toggle = (
    <Switch
      style={{ margin: "-8px", flexShrink: 0 }}
      aria-label={`Accept: ${step.title}`}
      label={accepted ? "Accepted" : "Skipped"}
      labelPosition="before"
      checked={accepted}
      onChange={(_, { checked }) => choose(step.id, [budget.domain.name], checked)}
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
