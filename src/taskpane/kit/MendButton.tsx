import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Mend } from "../../workbook/sheets/finding";
import { useCampaignState } from "../context/campaign";
import { usePane } from "../context/pane";
import { useAction } from "./useAction";

export function MendButton({ mend, onMended }: { mend: Mend; onMended?(): void }): ReactNode {
  const { workbook } = usePane();
  const { refresh } = useCampaignState();
  const { run, busy } = useAction();
  const press = (): void => run(() => mend.run(workbook).finally(refresh).then(onMended));
  return (
    <Button size="small" appearance="primary" disabledFocusable={busy} onClick={press}>
      {mend.label}
    </Button>
  );
}
