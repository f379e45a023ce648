import { Button } from "@fluentui/react-components";
import { type ReactNode, useCallback } from "react";
import { previewTakeBack, takeBackUpgrade } from "../../workbook/upgrade/take-back";
import { EmptyState, Failure, Footer, useAction, useCampaign, useLoaded, usePane } from "../kit";
import { UpgradeChanges } from "./UpgradeChanges";

export default function UndoUpgrade(): ReactNode {
  const { workbook, back } = usePane();
  const { ledger, refresh } = useCampaign();
  const { run, busy } = useAction();
  const { value, error, isFresh } = useLoaded(
    useCallback(async () => ledger && previewTakeBack(workbook), [workbook, ledger]),
  );
  const undo = (): void =>
    run(async (report) => {
      report({ label: "Undoing the upgrade" });
      await takeBackUpgrade(workbook).finally(refresh);
      back();
      return "The upgrade is undone. Reeve 1.0 can use this workbook again.";
    });

  if (error) return <Failure error={error} />;
  if (!value) return isFresh && <EmptyState title="Nothing to undo">This workbook has never been upgraded.</EmptyState>;
  return (
    <>
      <div>
        This takes back what the upgrade did, so that Reeve 1.0 can use the workbook again. Your own edits stay.
      </div>
      <UpgradeChanges upgrade={value} />
      <Footer>
        <Button appearance="primary" disabledFocusable={busy} onClick={undo}>
          Undo the upgrade
        </Button>
      </Footer>
    </>
  );
}
