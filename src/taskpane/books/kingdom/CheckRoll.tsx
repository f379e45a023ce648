import { Field, Radio, RadioGroup } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { setCell } from "../../../ledger/tables/changes";
import { rollName, turnOf } from "../../../books/kingdom/ledger/turn";
import type { Check } from "../../../books/kingdom/rules/checks";
import { Callout, Hint, Section, useAction } from "../../kit";
import { StoredRolls } from "../../month/Dice";
import { useChange } from "./useTurn";
import type { KingdomBudget } from "../../../books/kingdom/ledger/columns";

function Hampered({ budget }: { budget: KingdomBudget }): ReactNode {
  const { queue } = useAction();
  const change = useChange();
  return (
    <Field label="Which check is at disadvantage?">
      <RadioGroup
        layout="horizontal"
        value={budget.domain.facts["Disadvantage on"]}
        onChange={(_, { value }) =>
          queue(() => change(({ domain }) => setCell(domain.facts, "Disadvantage on", value)))
        }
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
export function CheckRoll({ budget, check }: { budget: KingdomBudget; check: Check }): ReactNode {
  const { checks, opening } = turnOf(budget);
  const { disadvantage, modifiers, result, working } = checks[check];
  const dice = [rollName(check, 1), rollName(check, 2)];
  const unrestBefore = checks.accounting.result?.unrest ?? checks.stability.result?.unrest ?? opening.unrest;
  const isBad =
    result && (result.hampers || result.taxChange < 0 || (check === "loyalty" && result.unrest > unrestBefore));
  return (
    <Section title={HEADINGS[check]}>
      <StoredRolls budget={budget} rolls={budget.rolls.filter(({ label }) => dice.includes(label))} />
      <Hint>
        {modifiers ? `Adds ${modifiers}.` : "Nothing adds to the die."}
        {disadvantage && ` The lower of two dice counts, since ${disadvantage}.`}
      </Hint>
      <div role="status">{result && <Callout intent={isBad ? "warning" : "success"}>{working}.</Callout>}</div>
      {result?.hampers && <Hampered budget={budget} />}
    </Section>
  );
}
