import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { isActive } from "../../ledger/campaign/campaign";
import { Footer, Hint, useCampaign } from "../kit";
import { useTickedDomains } from "../sharing/useTickedDomains";
import { useMakePage } from "./useMakePage";

export default function PageView(): ReactNode {
  const { domains, month } = useCampaign().campaign;
  const { make, busy } = useMakePage();
  const { chosen, ticks } = useTickedDomains(domains.filter(({ facts }) => isActive(facts, month)));
  return (
    <>
      <div>
        One web page for their phones, which needs no network: the accounts, charts, the map, forces, projects, debts
        and the chronicle.
      </div>
      {ticks}
      <Hint>
        It holds no secret. Players can put orders together on it and send you a message, which you paste under
        Players&apos; orders.
      </Hint>
      <Footer>
        <Button appearance="primary" disabledFocusable={busy || chosen.length === 0} onClick={() => make(chosen)}>
          Make the page
        </Button>
      </Footer>
    </>
  );
}
