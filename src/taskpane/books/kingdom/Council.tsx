import type { ReactNode } from "react";
import { setCell } from "../../../ledger/tables/changes";
import { KINGDOM_DOMAIN_COLUMNS, type KingdomBudget } from "../../../books/kingdom/ledger/columns";
import { inCoins } from "../../../core/money";
import { Disclosure, Form, useForm } from "../../kit";
import { useChange } from "./useTurn";

const { Leadership, Overhead } = KINGDOM_DOMAIN_COLUMNS;

/** The two figures that the book asks for and never gives. */
export function Council({ budget }: { budget: KingdomBudget }): ReactNode {
  const change = useChange();
  const { facts, reading } = budget.domain;
  const form = useForm({ Leadership, Overhead }, reading, {
    Leadership: facts.Leadership || "",
    Overhead: inCoins(facts.Overhead) || "",
  });
  return (
    <Disclosure title="Leadership and overhead">
      <Form
        form={form}
        compact
        submit="Save"
        onSubmit={(_, cells) =>
          change(({ domain }) =>
            Object.entries(cells).map(([column, cell]) => setCell(domain.facts, column, cell)),
          ).then(form.reset)
        }
      />
    </Disclosure>
  );
}
