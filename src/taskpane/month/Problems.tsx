import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { TableSpec } from "../../campaign/tables/spec";
import type { Finding } from "../../workbook/finding";
import { useCampaign } from "../campaign/context";
import { Findings } from "../kit/Findings";
import { useAction } from "../kit/useAction";
import { usePane } from "../shell/pane";
import { Slot } from "../shell/Slot";

/** All that blocks the close, in any domain. */
export function useProblems(): Finding[] {
  const { ledger, budget, campaign } = useCampaign();
  const fromReading = new Set(campaign.problems);
  return [...ledger.problems, ...budget.problems.filter((each) => !fromReading.has(each)).map(ledger.findingOf)];
}

/** Findings with the buttons that mend them. */
export function Problems(props: { intent: "error" | "warning"; findings: readonly Finding[] }): ReactNode {
  const { workbook } = usePane();
  const { refresh } = useCampaign();
  const { run } = useAction();

  async function takeIn(spec: TableSpec): Promise<void> {
    const { takeInRows } = await import("../../workbook/apply");
    await takeInRows(workbook, spec);
    await refresh();
  }

  function remedy(finding: Finding): ReactNode {
    const { strandedBelow } = finding;
    if (!strandedBelow) return <Slot name="remedy" props={{ finding }} />;
    return (
      <Button size="small" onClick={() => run(() => takeIn(strandedBelow))}>
        Add to the table
      </Button>
    );
  }

  return <Findings {...props} remedy={remedy} />;
}
