import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { listed, showMoney } from "../../core/words";
import { recover, type Remedy, type Trouble } from "../../workbook";
import UnfinishedRename from "../amendments/UnfinishedRename";
import { Callout, Findings, Stack, useAction, useCampaign, usePane } from "../kit";

const TITLES = {
  unfinished: "A month was only partly closed",
  clash: "Two people closed the same month",
  edited: "A closed month has changed",
};

const REMEDIES = {
  finish: {
    verb: "Finish",
    does: "closes the month the rest of the way. You can reopen the month afterwards.",
    done: "The month is now fully closed.",
  },
  undo: { verb: "Undo", does: "takes back all that was posted and changed.", done: "The month is open again." },
  restore: {
    verb: "Put back",
    does: "restores the Months and Journal sheets to how they were when closed.",
    done: "History is as it was closed.",
  },
  accept: {
    verb: "Accept the edit",
    does: "puts the closed month back as it was, and adds the difference to the open month:",
    done: "The difference is in the open month's budget.",
  },
  keep: {
    verb: "Keep",
    does: "leaves the lines as they are, since this workbook has no copy of them. The treasury stays as it was closed, and the month can no longer be corrected or copied for chat.",
    done: "The lines are kept.",
  },
};

/** Work that blocks the next close. Nothing is done about it until a person chooses. */
export default function TroubleNotice({ trouble }: { trouble: Trouble }): ReactNode {
  const { workbook, confirm } = usePane();
  const { refresh } = useCampaign();
  const { run, busy } = useAction();

  async function take(remedy: Remedy): Promise<string | undefined> {
    const { verb, does, done } = REMEDIES[remedy];
    const lost = trouble.editedSince;
    const body = (
      <Stack>
        This {does} {lost.length > 0 && "It overwrites these later edits:"}
        {remedy === "accept" &&
          trouble.differences?.map(({ domain, amount, coin }) => (
            <div key={domain}>
              {domain}: {amount > 0 ? "a receipt" : "a cost"} of {showMoney(Math.abs(amount), coin)}
            </div>
          ))}
        <Findings intent="warning" findings={lost} />
      </Stack>
    );
    if (
      !(await confirm({
        title: `${verb}${remedy === "accept" ? " to" : ""} ${listed(trouble.months)}?`,
        body,
        action: verb,
      }))
    )
      return undefined;
    await recover(workbook, trouble, remedy).finally(refresh);
    return done;
  }

  if (trouble.kind === "rename") return <UnfinishedRename message={trouble.message} />;
  const buttons = trouble.remedies.map((remedy, at) => (
    <Button
      key={remedy}
      size="small"
      appearance={at === 0 ? "primary" : "secondary"}
      disabledFocusable={busy}
      onClick={() => run(() => take(remedy))}
    >
      {REMEDIES[remedy].verb}
    </Button>
  ));
  return (
    <Callout intent="error" title={TITLES[trouble.kind]} actions={buttons}>
      {trouble.message}
    </Callout>
  );
}
