import type { Campaign, Domain } from "../../ledger/campaign/campaign";
import type { Change } from "../../ledger/tables/changes";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { attempt, type RuleError } from "../../core/errors";
import { budgetOf } from "../../ledger/budget/budget";
import { withChanges } from "../../ledger/reader/read";
import { vetted } from "../kit/vet";

/** The domain's month as it would be after some changes, or why they cannot be made. */
export const triedOn = (
  campaign: Campaign,
  { name }: Domain,
  changes: readonly Change[],
): DomainBudget | undefined | RuleError =>
  attempt(() =>
    budgetOf(withChanges(campaign, vetted(campaign, changes))).budgets.find(({ domain }) => domain.name === name),
  );
