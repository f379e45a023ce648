import { Field, MessageBar, MessageBarBody, MessageBarTitle, ProgressBar } from "@fluentui/react-components";
import { type ReactElement, useEffect, useState } from "react";
import type { Progress } from "../../../workbook/sheets/pace";
import { MessageDialog } from "./Question";

interface PreparedProps<T> {
  /** Runs once, and must change no input. Cancel stops it when it next reports progress. */
  readonly prepare: (progress: Progress) => Promise<T>;
  readonly title: string;
  readonly waiting: string;
  readonly failed: string;
  readonly onClose: () => void;
  readonly children: (prepared: T) => ReactElement;
}

/** A dialog that waits for a file to be read or written, and then gives way to the next or tells why it cannot. */
export function Prepared<T>({ prepare, title, waiting, failed, onClose, children }: PreparedProps<T>): ReactElement {
  const [outcome, setOutcome] = useState<{ prepared: T } | { reason: string }>();
  const [first] = useState(() => prepare);
  const [done, setDone] = useState<number>();
  useEffect(() => {
    const stopper = new AbortController();
    first((share) => {
      stopper.signal.throwIfAborted();
      setDone(share);
    }).then(
      (prepared) => setOutcome({ prepared }),
      (error: Error) => stopper.signal.aborted || setOutcome({ reason: error.message }),
    );
    return () => stopper.abort();
  }, [first]);

  if (outcome && "prepared" in outcome) return children(outcome.prepared);
  return (
    <MessageDialog title={outcome ? failed : title} action={outcome ? "Close" : "Cancel"} onClose={onClose}>
      {outcome ? (
        <p role="alert">{outcome.reason} Nothing of yours has been changed.</p>
      ) : (
        <Field hint={waiting} style={{ padding: "16px 0" }}>
          <ProgressBar value={done} thickness="large" aria-label={waiting} />
        </Field>
      )}
    </MessageDialog>
  );
}

/** What will not survive the move to or from a file. */
export function LeftBehind({ title, losses }: { title: string; losses: readonly string[] }): ReactElement | null {
  if (losses.length === 0) return null;
  return (
    <MessageBar intent="warning" layout="multiline" style={{ margin: "12px 0" }}>
      <MessageBarBody>
        <MessageBarTitle>{title}</MessageBarTitle>
        <ul style={{ margin: "4px 0 0", paddingLeft: 18, overflowWrap: "anywhere" }}>
          {losses.map((loss) => (
            <li key={loss}>{loss}</li>
          ))}
        </ul>
      </MessageBarBody>
    </MessageBar>
  );
}
