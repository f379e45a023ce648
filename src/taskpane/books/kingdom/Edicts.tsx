import { Field, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { setCell } from "../../../ledger/tables/changes";
import { capitalised, showSigned } from "../../../core/words";
import { HOLIDAYS, PUBLICITY, TAXATION } from "../../../books/kingdom/rules/edicts";
import { Section, useAction } from "../../kit";
import { useChange } from "./useTurn";
import type { KingdomBudget } from "../../../books/kingdom/ledger/columns";

const EDICTS = { Holidays: HOLIDAYS, Publicity: PUBLICITY, Taxation: TAXATION };

/** "6 a year: Loyalty +2, 2 BP". */
function optionFor({ name, ...effects }: { name: string }): string {
  const shown = Object.entries<number>(effects).flatMap(([effect, figure]) =>
    figure === 0 ? [] : effect === "consumption" ? `${figure} BP` : `${capitalised(effect)} ${showSigned(figure)}`,
  );
  return [capitalised(name), shown.join(", ")].filter(Boolean).join(": ");
}

function Edict({ budget, column }: { budget: KingdomBudget; column: keyof typeof EDICTS }): ReactNode {
  const { queue } = useAction();
  const change = useChange();
  return (
    <Field label={column} orientation="horizontal" size="small" style={{ gridTemplateColumns: "64px minmax(0, 1fr)" }}>
      <Select
        select={{ style: { width: "100%" } }}
        value={budget.domain.facts[column]}
        onChange={(_, { value }) => queue(() => change(({ domain }) => setCell(domain.facts, column, value)))}
      >
        {EDICTS[column].rows(budget.rules).map((row) => (
          <option key={row.name} value={row.name}>
            {optionFor(row)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function Edicts({ budget }: { budget: KingdomBudget }): ReactNode {
  return (
    <Section title="Standing edicts">
      <Edict budget={budget} column="Holidays" />
      <Edict budget={budget} column="Publicity" />
      <Edict budget={budget} column="Taxation" />
    </Section>
  );
}
