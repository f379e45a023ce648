import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { openPlayersCopy } from "../../workbook/sharing/players-copy";
import { Footer, Hint, useAction, useCampaign, usePane } from "../kit";
import { useTickedDomains } from "./useTickedDomains";

export default function PlayersCopy(): ReactNode {
  const { workbook } = usePane();
  const { run, busy } = useAction();
  const { chosen, ticks } = useTickedDomains(useCampaign().campaign.domains);
  const make = (): void =>
    run(async (report) => {
      const name = await openPlayersCopy(workbook, chosen, (done) => report({ label: "Making the copy", done }));
      return workbook.host === "excel"
        ? "The copy is open as a new workbook. Save it and send it."
        : `Downloaded ${name}.`;
    });
  return (
    <>
      <div>A separate workbook of values: closed months, land, holdings, forces, projects and house rules.</div>
      {ticks}
      <Hint>
        A secret sum appears under its Shown as label, and Confidence as a word, with no score. Secret rows, coming
        events, how sums were worked out, other domains and your own columns and sheets stay out.
      </Hint>
      <Footer>
        <Button appearance="primary" disabledFocusable={busy || chosen.length === 0} onClick={make}>
          Make the copy
        </Button>
      </Footer>
    </>
  );
}
