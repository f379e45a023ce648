import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { HOLDINGS } from "../../ledger/campaign/holdings";
import type { TableSpec } from "../../ledger/tables/spec";
import type { Finding } from "../../workbook/sheets/finding";
import { oneForEachCause } from "./causes";
import { useCampaign, useCampaignState } from "../context/campaign";
import { Findings } from "../kit/Findings";
import { useAction } from "../kit/useAction";
import { useRowLinks } from "../rows/links";
import { usePane } from "../context/pane";
import { Slot } from "../kit/Slot";

/** All that blocks the close, in any domain. */
export function useProblems(): Finding[] {
  const { ledger, openMonth, campaign } = useCampaign();
  const fromReading = new Set(campaign.problems);
  return [...ledger.problems, ...openMonth.problems.filter((each) => !fromReading.has(each)).map(ledger.findingOf)];
}

/** Findings with the buttons that mend them. */
export function Problems(props: { intent: "error" | "warning"; findings: readonly Finding[] }): ReactNode {
  const { workbook } = usePane();
  const { refresh } = useCampaign();
  const { choose } = useCampaignState();
  const { edit } = useRowLinks();
  const { run } = useAction();

  async function takeIn(spec: TableSpec): Promise<void> {
    const { takeInRows } = await import("../../workbook/tables/apply");
    await takeInRows(workbook, spec);
    await refresh();
  }

  const button = (label: string, mend: () => Promise<void>): ReactNode => (
    <Button size="small" onClick={() => run(mend)}>
      {label}
    </Button>
  );

  function remedy(finding: Finding): ReactNode {
    const { strandedBelow } = finding;
    if (strandedBelow) return button("Add to the table", () => takeIn(strandedBelow));
    const { raw, column, domain } = finding.problem ?? {};
    // A holding typed in the sheet may have no column for its kind's ratings. Its form adds them.
    if (raw?.spec === HOLDINGS && !column && domain) {
      return button("Open its form", async () => {
        choose(domain);
        edit("holding", { raw });
      });
    }
    return <Slot name="remedy" props={{ finding }} />;
  }

  return <Findings {...props} findings={oneForEachCause(props.findings)} remedy={remedy} />;
}
