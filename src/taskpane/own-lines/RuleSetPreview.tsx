import { Button, Checkbox } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { Amount, Callout, FigureTable, Footer, Heading, useAction, useCampaign, useDomain, vetted } from "../kit";
import type { RuleSet } from "../../ledger/campaign/rulebook";
import type { Campaign } from "../../ledger/campaign/campaign";
import type { Change } from "../../ledger/tables/changes";
import { arrivalsOf } from "../../ledger/sharing/rule-sets";
import { triedOn } from "./tried";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import type { FigureRow } from "../kit/FigureTable";
import { quoted } from "../../core/words";
import { RuleError } from "../../core/errors";

/** What bringing in a set of rules would add and replace, and what it would do to the month. */
export function RuleSetPreview({ set, onDone }: { set: RuleSet; onDone(): void }): ReactNode {
  const { campaign, openMonth, apply } = useCampaign();
  const domain = useDomain();
  const { run, busy } = useAction();
  const [isForAll, setForAll] = useState(true);
  const changesIn = (now: Campaign): Change[] =>
    arrivalsOf(now, set, now.domainNamed(domain.name) ?? domain, isForAll).flatMap(({ changes }) => changes);
  const rows = arrivalsOf(campaign, set, domain, isForAll).map(({ table, name, outcome }) => ({
    label: name,
    note: table,
    figures: outcome,
  }));
  const before = openMonth.budgets.find((each) => each.domain === domain);
  const after = triedOn(campaign, domain, changesIn(campaign));
  const balance = (label: string, budget: DomainBudget | undefined): FigureRow[] =>
    budget?.problems.length === 0 ? [{ label, figures: <Amount of={budget.balance} coin={domain.coin} signed /> }] : [];
  const bringIn = (): void =>
    run(async () => {
      await apply((now) => vetted(now, changesIn(now)));
      onDone();
      return `Brought in ${quoted(set.name)}.`;
    });
  return (
    <>
      <Heading title={set.name}>{set.about}</Heading>
      {campaign.domains.length > 1 && (
        <Checkbox
          label={`For every domain, not only ${domain.name}`}
          checked={isForAll}
          onChange={() => setForAll(!isForAll)}
        />
      )}
      <FigureTable label="What it brings" rows={rows} />
      {after instanceof RuleError ? (
        <Callout intent="error">These rules do not fit this campaign. {after.message}</Callout>
      ) : (
        <FigureTable
          label="The month"
          rows={[...balance("This month as it stands", before), ...balance("With these rules", after)]}
        />
      )}
      <Footer>
        <Button appearance="primary" disabledFocusable={busy || after instanceof RuleError} onClick={bringIn}>
          Bring in
        </Button>
        <Button onClick={onDone}>Cancel</Button>
      </Footer>
    </>
  );
}
