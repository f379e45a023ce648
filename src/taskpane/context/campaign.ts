import { createContext, useContext } from "react";
import type { OpenMonth } from "../../ledger/budget/budget";
import type { Campaign, Domain } from "../../ledger/campaign/campaign";
import type { Change } from "../../ledger/tables/changes";
import type { Ledger, OpenLedger } from "../../workbook/reading/read";

/** The campaign as it was last read. Each reading is a new object. */
export interface Opened {
  readonly ledger: OpenLedger;
  readonly campaign: Campaign;
  readonly openMonth: OpenMonth;
  /**
   * Writes changes and reads the campaign again. It asks before it overwrites a formula. Calls take turns, and a
   * function is given the campaign as the call before left it.
   */
  apply(changes: readonly Change[] | ((campaign: Campaign) => readonly Change[])): Promise<void>;
  /** Reads again at once, after a write that did not go through `apply`. */
  refresh(): Promise<void>;
}

export interface CampaignState {
  /** Undefined until the first reading. */
  readonly ledger?: Ledger;
  readonly opened?: Opened;
  /** The one in the domain picker. */
  readonly domain?: Domain;
  choose(domain: string): void;
  refresh(): Promise<void>;
}

export const CampaignContext = createContext<CampaignState | undefined>(undefined);

export function useCampaignState(): CampaignState {
  const state = useContext(CampaignContext);
  if (!state) throw new Error("A view was drawn outside the pane.");
  return state;
}

export const useCampaignIfAny = (): Opened | undefined => useCampaignState().opened;

/** For a slot, or a view that `needs` a campaign. */
export function useCampaign(): Opened {
  const { opened } = useCampaignState();
  if (!opened) throw new Error("This needs a campaign.");
  return opened;
}

/** For a view that `needs` a domain, and the slots in it. */
export function useDomain(): Domain {
  const { domain } = useCampaignState();
  if (!domain) throw new Error("This needs a domain.");
  return domain;
}
