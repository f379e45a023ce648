import { Button, makeStyles, MessageBar, MessageBarActions, MessageBarBody } from "@fluentui/react-components";
import { Dismiss20Regular } from "@fluentui/react-icons";
import { type ReactNode, useState } from "react";
import { quoted } from "../../../core/words";
import { showPlace } from "../../../workbook/sheets/sheet";
import { updateCampaign } from "../storage/campaigns";
import { type Arrival, CAN_KEEP_FILE, chooseFile, saveNow, type Session } from "./session";
import type { Updates } from "./updates";
import { useWatched } from "./useWatched";

const useStyles = makeStyles({ body: { overflowWrap: "anywhere" }, actions: { flexWrap: "wrap" } });

interface BarProps {
  readonly intent: "info" | "warning" | "error";
  /** By the words on their buttons. */
  readonly actions: Readonly<Record<string, (() => unknown) | false>>;
  readonly onDismiss?: () => void;
  readonly children: ReactNode;
}

/** A message across the page, under the top bar. */
function Bar({ intent, actions, onDismiss, children }: BarProps): ReactNode {
  const styles = useStyles();
  const dismiss = onDismiss && (
    <Button
      appearance="transparent"
      size="small"
      icon={<Dismiss20Regular />}
      aria-label="Dismiss"
      onClick={onDismiss}
    />
  );
  return (
    <MessageBar intent={intent} shape="square" role={intent === "error" ? "alert" : "status"}>
      <MessageBarBody className={styles.body}>{children}</MessageBarBody>
      <MessageBarActions className={styles.actions} containerAction={dismiss}>
        {Object.entries(actions).map(
          ([label, act]) =>
            act && (
              <Button key={label} size="small" onClick={() => void act()}>
                {label}
              </Button>
            ),
        )}
      </MessageBarActions>
    </MessageBar>
  );
}

function SaveFailure({ session: { autosave, backups } }: { session: Session }): ReactNode {
  const state = useWatched(autosave);
  return (
    state.is === "failed" && (
      <Bar
        intent="error"
        actions={{ "Try again": () => autosave.flush(), "Download a backup": () => backups.backUp() }}
      >
        <strong>Your latest changes are not saved.</strong> Keep this tab open. {state.reason}
      </Bar>
    )
  );
}

function Recovered({ session: { typing } }: { session: Session }): ReactNode {
  const { recovered } = useWatched(typing);
  return (
    recovered && (
      <Bar intent="info" actions={{ "Take it back": () => typing.undo() }} onDismiss={() => typing.dismiss()}>
        You were typing {quoted(recovered.text)} when the page closed. It is now in {showPlace(recovered.place)}.
      </Bar>
    )
  );
}

function FileTrouble({ session }: { session: Session }): ReactNode {
  const { file } = session;
  const state = useWatched(file);
  const others = { "Choose another file…": () => chooseFile(session), "Stop using a file": () => file.forget() };
  switch (state.is) {
    case "locked":
      return (
        <Bar intent="warning" actions={{ Allow: () => file.retry(), "Stop using a file": () => file.forget() }}>
          The browser needs your permission again to keep {state.name} up to date.
        </Bar>
      );
    case "changed":
      return (
        <Bar intent="warning" actions={others}>
          {state.name} was changed outside this browser, so Reeve has stopped writing to it. To go on from that version,
          open it from the campaign's menu.
        </Bar>
      );
    case "failed":
      return (
        <Bar intent="error" actions={{ "Try again": () => file.retry(), ...others }}>
          Could not update {state.name}. {state.reason}
        </Bar>
      );
    default:
      return null;
  }
}

interface BarsProps extends Arrival {
  readonly session: Session;
  readonly updates: Updates;
  openBackup(): void;
}

/** One bar at most on where the campaign is kept: the last backup, or a campaign not found, or the offer of a file. */
function Keeping({ campaign, session, missed, openBackup }: BarsProps): ReactNode {
  const { backups } = session;
  const { last, closes } = useWatched(backups);
  const hasFile = useWatched(session.file).is !== "none";
  const [declined, setDeclined] = useState(campaign.declinedFile);
  const [told, setTold] = useState(false);
  const keep = { "Keep it in a file…": CAN_KEEP_FILE && !hasFile && (() => chooseFile(session)) };
  function decline(): void {
    setDeclined(true);
    void updateCampaign(campaign.id, { declinedFile: true });
  }

  if (last && "failure" in last) {
    return (
      <Bar intent="error" actions={{ "Try again": () => backups.backUp() }}>
        Could not make a backup. {last.failure}
      </Bar>
    );
  }
  if (last) {
    const dismiss = (): void => {
      setDeclined(true);
      backups.dismiss();
    };
    return (
      <Bar intent="info" actions={{ ...keep, "Download again": () => backups.backUp() }} onDismiss={dismiss}>
        This browser may clear its storage, so a backup is in your downloads
        <span className="wide-only">: {last.fileName}</span>.
      </Bar>
    );
  }
  if (missed && !told && closes === 0) {
    return (
      <Bar intent="info" actions={{ "Open a backup…": openBackup }} onDismiss={() => setTold(true)}>
        {missed === "nothing stored"
          ? "This browser holds no campaign of yours, so here is the sample."
          : "The campaign at that address is not in this browser, so here is the last one that you opened."}
      </Bar>
    );
  }
  if (!CAN_KEEP_FILE || hasFile || declined || (campaign.isSample && closes === 0)) return null;
  return (
    <Bar intent="info" actions={keep} onDismiss={decline}>
      This campaign is only in this browser. Choose a file, and Reeve keeps it up to date.
    </Bar>
  );
}

function Update({ session, updates }: BarsProps): ReactNode {
  const state = useWatched(updates);
  const update = async (): Promise<unknown> => (await saveNow(session)) && updates.take();
  return (
    state !== "none" && (
      <Bar intent="info" actions={{ "Save and update": update }} onDismiss={() => updates.dismiss()}>
        {state === "ready" ? "A new version of Reeve is ready." : "Close Reeve's other tabs, then update."}
      </Bar>
    )
  );
}

export function Bars(props: BarsProps): ReactNode {
  return (
    <>
      <SaveFailure {...props} />
      <FileTrouble {...props} />
      <Recovered {...props} />
      <Keeping {...props} />
      <Update {...props} />
    </>
  );
}
