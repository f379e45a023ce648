import type { ReactNode } from "react";
import { budgetOf } from "../../../../ledger/budget/budget";
import { showMonth } from "../../../../core/calendar";
import { field } from "../../../../core/fields";
import { namer } from "../../../../core/namer";
import { withChanges } from "../../../../ledger/reader/read";
import { counted, showMoney } from "../../../../core/words";
import type { Part } from "../../../../books/dominion/rules/stronghold";
import { Callout, Form, useCampaign, useDraftForm, vetted } from "../../../kit";
import {
  type Estimate,
  lastMonthOf,
  shortfallsOf,
  type Start,
  startChanges,
} from "../../../../books/dominion/ledger/castle";
import type { FiefBudget } from "../../../../books/dominion/ledger/facts";

const FIELDS = {
  project: field.text("Its name in the budget."),
  payment: field.money("What is paid into it each month.", { min: 0.01 }),
  hireEngineers: field.flag("They are paid for the months in which the work would lack them."),
};

interface StartProps {
  readonly budget: FiefBudget;
  readonly parts: readonly Part[];
  readonly estimate: Estimate;
}

/** When the work would end, and what this month would leave in the treasury, by the budget's own sums. */
function Outlook({ budget, parts, estimate, start }: StartProps & { start: Start }): ReactNode {
  const { campaign, domain } = budget;
  const last = lastMonthOf(budget, estimate, start.payment);
  const { budgets } = budgetOf(withChanges(campaign, startChanges(budget, parts, estimate, start)));
  const after = budgets.find((each) => each.domain.name === domain.name);
  if (last === undefined || !after || after.problems.length > 0) return null;
  const left = after.closingTreasury;
  return (
    <Callout intent={left < 0 ? "warning" : "info"}>
      It takes {counted(last - budget.month + 1, "month")}, and is finished in {showMonth(campaign.calendar, last)}.
      This month would end{" "}
      {left < 0 ? `${showMoney(-left, domain.coin)} short` : `with ${showMoney(left, domain.coin)} in the treasury`}.
    </Callout>
  );
}

export function StartForm({ onStarted, ...plan }: StartProps & { onStarted(): void }): ReactNode {
  const { budget, parts, estimate } = plan;
  const { apply } = useCampaign();
  const project = namer(budget.domain.projects.map(({ Project }) => Project))("Castle");
  const form = useDraftForm("Castle project", budget.domain.name, FIELDS, budget.domain.reading, {
    project,
    hireEngineers: "yes",
  });
  const shortfalls = shortfallsOf(budget, estimate, form.values?.payment);
  return (
    <Form
      form={form}
      compact
      only={shortfalls.length > 0 ? undefined : ["project", "payment"]}
      labels={{ project: "Name", payment: "Monthly payment" }}
      submit="Start as a project"
      onSubmit={async (start) => {
        await apply((campaign) => vetted(campaign, startChanges(budget, parts, estimate, start)));
        form.reset();
        onStarted();
        return `${start.project} is now in Projects, and is paid for from this month.`;
      }}
    >
      {form.values && shortfalls[0] && (
        <Callout intent={form.values.hireEngineers ? "info" : "warning"}>
          From {showMonth(budget.campaign.calendar, shortfalls[0].from)} the work needs{" "}
          {counted(shortfalls[0].lacking, "more engineer")}.
        </Callout>
      )}
      {form.values && <Outlook {...plan} start={form.values} />}
    </Form>
  );
}
