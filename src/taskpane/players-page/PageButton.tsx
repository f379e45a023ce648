import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { isActive } from "../../ledger/campaign/campaign";
import { useCampaign, useDomain } from "../kit";
import { useMakePage } from "./useMakePage";

/** The shown domain's page in one press, once there is a month to tell of. */
export default function PageButton(): ReactNode {
  const { ledger, campaign } = useCampaign();
  const { name, facts } = useDomain();
  const { make, busy } = useMakePage();
  if (!ledger.lastClosed || !isActive(facts, campaign.month)) return null;
  return (
    <Button size="small" disabledFocusable={busy} onClick={() => make([name])}>
      Make the players&apos; page
    </Button>
  );
}
