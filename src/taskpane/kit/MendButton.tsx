import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Mend } from "../../workbook/sheets/finding";
import { useCampaignState } from "../context/campaign";
import { usePane } from "../context/pane";
import { useAction } from "./useAction";

interface MendButtonProps {
  readonly mend: Mend;
  readonly isSecondary?: boolean;
  onMended?(): void;
}

export function MendButton({ mend, isSecondary, onMended }: MendButtonProps): ReactNode {
  const { workbook } = usePane();
  const { refresh } = useCampaignState();
  const { run, busy } = useAction();
  const press = (): void => run(() => mend.run(workbook).finally(refresh).then(onMended));
  return (
    <Button size="small" appearance={isSecondary ? "secondary" : "primary"} disabledFocusable={busy} onClick={press}>
      {mend.label}
    </Button>
  );
}
