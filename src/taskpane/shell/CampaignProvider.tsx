import { type ReactNode, useMemo, useState, useSyncExternalStore } from "react";
import { isActive } from "../../ledger/campaign/campaign";
import { usePane } from "../context/pane";
import { CampaignContext, type CampaignState } from "../context/campaign";
import { campaignStore } from "./store";

export function CampaignProvider({ children }: { children: ReactNode }): ReactNode {
  const { workbook, confirm } = usePane();
  const [store] = useState(() => campaignStore(workbook, confirm));
  const snapshot = useSyncExternalStore(store.subscribe, store.snapshot);
  const [chosen, choose] = useState("");
  const state = useMemo<CampaignState>(() => {
    const campaign = snapshot.opened?.campaign;
    const domain =
      campaign?.domainNamed(chosen) ??
      campaign?.domains.find(({ facts }) => isActive(facts, campaign.month)) ??
      campaign?.domains[0];
    return { ...snapshot, domain, choose, refresh: store.refresh };
  }, [snapshot, chosen, store]);
  return <CampaignContext value={state}>{children}</CampaignContext>;
}
