import { Button, makeStyles, ProgressBar } from "@fluentui/react-components";
import { type ReactNode, useEffect, useState } from "react";
import type { RefusedLooks } from "../../workbook/sheets/workbook";
import { Callout } from "../kit/Callout";
import { CellLink } from "../kit/CellLink";
import { Row } from "../kit/layout";
import { type Notice, type Progress, usePane } from "../context/pane";
import { SelectedError } from "./SelectedError";

const useStyles = makeStyles({
  notices: { display: "grid", gap: "6px", ":not(:empty)": { padding: "8px 12px 0" } },
  progress: { display: "grid", gap: "4px" },
});

function RefusedLooksNotice(): ReactNode {
  const { workbook } = usePane();
  const [refused, setRefused] = useState<RefusedLooks>();
  useEffect(() => workbook.onRefusedLooks?.(setRefused), [workbook]);
  if (!refused) return null;
  const { message, tryAgain } = refused;
  const dismiss = (): void => setRefused(undefined);
  const again = tryAgain && (
    <Button size="small" onClick={() => (dismiss(), void tryAgain())}>
      Set them now
    </Button>
  );
  return (
    <Callout intent="warning" actions={again} onDismiss={dismiss}>
      {message}
    </Callout>
  );
}

/** The one place for errors, results, progress and waiting. It stays in sight while the view scrolls. */
export function Notices({ notice, progress }: { notice?: Notice; progress?: Progress }): ReactNode {
  const styles = useStyles();
  const { workbook, notify } = usePane();
  const [waiting, setWaiting] = useState(false);
  useEffect(() => workbook.onWaiting(setWaiting), [workbook]);
  return (
    <div className={styles.notices} role="status">
      {waiting && <Callout intent="info">Waiting for you to finish editing a cell. Press Enter or Esc there.</Callout>}
      <SelectedError />
      <RefusedLooksNotice />
      {notice && (
        <Callout intent={notice.intent} onDismiss={() => notify(undefined)}>
          {notice.text} {notice.place && <CellLink place={notice.place} />}
        </Callout>
      )}
      {progress && (
        <div className={styles.progress}>
          <Row spread>
            {progress.label}
            {progress.cancel && (
              <Button size="small" onClick={progress.cancel}>
                Stop
              </Button>
            )}
          </Row>
          <ProgressBar value={progress.done} aria-label={progress.label} />
        </div>
      )}
    </div>
  );
}
