import { Field, Radio, RadioGroup } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Page } from "../../campaign/budget/page";
import { setCell } from "../../campaign/changes";
import { storeRoll } from "../../campaign/close";
import { checkName, rollName, turnOf } from "../../campaign/kingdom/turn";
import { type Check, CHECK_DIE } from "../../rules/kingdom/checks";
import { Callout, DiceInput, Hint, Section, useAction } from "../kit";
import { useChange } from "./useTurn";

function Die({ page, label }: { page: Page; label: string }): ReactNode {
  const { run } = useAction();
  const change = useChange();
  const rollIn = ({ rolls }: Page): Page["rolls"] => rolls.filter((roll) => roll.label === label);
  return (
    <DiceInput
      label={label}
      dice={CHECK_DIE}
      value={rollIn(page)[0]?.result}
      onChange={(face) => run(() => change((now) => rollIn(now).map((roll) => storeRoll(now, roll, face ?? ""))))}
    />
  );
}

function Hampered({ page }: { page: Page }): ReactNode {
  const { run } = useAction();
  const change = useChange();
  return (
    <Field label="Which check is at disadvantage?">
      <RadioGroup
        layout="horizontal"
        value={page.domain.facts["Disadvantage on"]}
        onChange={(_, { value }) => run(() => change(({ domain }) => setCell(domain.facts, "Disadvantage on", value)))}
      >
        <Radio value="accounting" label="Accounting" />
        <Radio value="loyalty" label="Loyalty" />
      </RadioGroup>
    </Field>
  );
}

const HEADINGS: Readonly<Record<Check, string>> = {
  stability: "Is the realm stable?",
  accounting: "Do the books add up?",
  loyalty: "Are the factions content?",
};

/** One of the three checks: its dice, what adds to them, and what comes of it. */
export function CheckRoll({ page, check }: { page: Page; check: Check }): ReactNode {
  const { checks, opening } = turnOf(page);
  const { disadvantage, modifiers, result, working } = checks[check];
  const unrestBefore = checks.accounting.result?.unrest ?? checks.stability.result?.unrest ?? opening.unrest;
  const isBad =
    result && (result.hampers || result.taxChange < 0 || (check === "loyalty" && result.unrest > unrestBefore));
  return (
    <Section title={HEADINGS[check]}>
      <Die page={page} label={checkName(check)} />
      {disadvantage && <Die page={page} label={rollName(check, 2)} />}
      <Hint>
        {modifiers ? `Adds ${modifiers}.` : "Nothing adds to the die."}
        {disadvantage && ` The lower of two dice counts, since ${disadvantage}.`}
      </Hint>
      <div role="status">{result && <Callout intent={isBad ? "warning" : "success"}>{working}.</Callout>}</div>
      {result?.hampers && <Hampered page={page} />}
    </Section>
  );
}
