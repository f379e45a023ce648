import { type ReactNode, useMemo } from "react";
import { attempt, RuleError } from "../../core/errors";
import { capitalised } from "../../core/words";
import { sceneOf } from "../../ledger/actions/perform";
import type { Scene } from "../../ledger/campaign/action";
import { EmptyState, useCampaign, useDomain } from "../kit";

/** Holds its children back until the chosen domain has a sound month to act on. */
export function WithScene({ children }: { children(scene: Scene): ReactNode }): ReactNode {
  const { campaign, openMonth } = useCampaign();
  const { name } = useDomain();
  const scene = useMemo(() => attempt(() => sceneOf(campaign, name, openMonth)), [campaign, name, openMonth]);
  if (!(scene instanceof RuleError)) return children(scene);
  return openMonth.problems.length > 0 ? (
    <EmptyState title="The budget has a problem">Mend what the Month tab lists, then come back.</EmptyState>
  ) : (
    <EmptyState title="Choose another domain">{capitalised(scene.reason)}</EmptyState>
  );
}
