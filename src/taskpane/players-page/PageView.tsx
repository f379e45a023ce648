import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { isActive } from "../../ledger/campaign/campaign";
import { Footer, Hint, useAction, useCampaign, usePane } from "../kit";
import { download } from "../kit/download";
import { useTickedDomains } from "../sharing/useTickedDomains";
import { makePlayersPage } from "./make";

export default function PageView(): ReactNode {
  const { workbook } = usePane();
  const { domains, month } = useCampaign().campaign;
  const { run, busy } = useAction();
  const { chosen, ticks } = useTickedDomains(domains.filter(({ facts }) => isActive(facts, month)));
  const make = (): void =>
    run(async (report) => {
      const { name, html } = await makePlayersPage(workbook, chosen, (done) =>
        report({ label: "Making the page", done }),
      );
      download(name, new Blob([html], { type: "text/html" }));
      return `Downloaded ${name}. Drop it in your chat, or put it on any site.`;
    });
  return (
    <>
      <div>
        One file that opens on any phone, with no network: the accounts, charts, the map, forces, projects, debts and
        the chronicle.
      </div>
      {ticks}
      <Hint>
        It holds no secret. Players can put orders together on it and send you a message, which you paste under
        Players&apos; orders.
      </Hint>
      <Footer>
        <Button appearance="primary" disabledFocusable={busy || chosen.length === 0} onClick={make}>
          Make the page
        </Button>
      </Footer>
    </>
  );
}
