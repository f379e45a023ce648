import { Button, Spinner } from "@fluentui/react-components";
import { type ReactNode, useCallback } from "react";
import { takeBackUpgrade } from "../../workbook/upgrade/take-back";
import { previewUpgrade, upgradeWorkbook } from "../../workbook/upgrade/upgrade";
import { Callout, Failure, Footer, Heading, Hint, useAction, useCampaignState, useLoaded, usePane } from "../kit";
import { UpgradeChanges } from "./UpgradeChanges";

/** Stands in for every view of a campaign until its workbook is in today's format. */
export default function UpgradeOffer(): ReactNode {
  const { workbook } = usePane();
  const { ledger, refresh } = useCampaignState();
  const { run, busy } = useAction();
  const { value, error } = useLoaded(useCallback(async () => ledger && previewUpgrade(workbook), [workbook, ledger]));

  const start = (work: typeof upgradeWorkbook, label: string, done: string) => (): void =>
    run(async (report) => {
      report({ label });
      await work(workbook).finally(refresh);
      return done;
    });

  return (
    <>
      <Heading title="Upgrade this workbook">It was made by an earlier Reeve.</Heading>
      <div>
        Its formulas still calculate. To close a month or use the rest of the pane, upgrade it. Closed months stay
        exactly as they were posted.
      </div>
      {busy ? null : error ? (
        <Failure error={error} />
      ) : !value ? (
        <Spinner size="small" delay={300} label="Reading the workbook" />
      ) : (
        <>
          {value.isBegun && (
            <Callout intent="warning" title="An upgrade was not finished">
              Nothing is lost. If someone else is at it now, wait for them.
            </Callout>
          )}
          <UpgradeChanges upgrade={value.upgrade} />
          <Hint>
            Everyone who uses this workbook then needs this Reeve or a later one. Until you close a month, Tools › Undo
            the upgrade takes it back.
          </Hint>
          <Footer>
            <Button appearance="primary" onClick={start(upgradeWorkbook, "Upgrading", "The workbook is upgraded.")}>
              {value.isBegun ? "Finish" : "Upgrade"}
            </Button>
            {value.isBegun && (
              <Button onClick={start(takeBackUpgrade, "Undoing the upgrade", "The upgrade is undone.")}>Undo</Button>
            )}
          </Footer>
        </>
      )}
    </>
  );
}
