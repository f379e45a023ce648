import { Button, Checkbox } from "@fluentui/react-components";
import { ArrowUndo16Regular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import { readMonth, showMonth } from "../../core/calendar";
import { previewReopen, reopenMonth } from "../../workbook";
import { Refusal } from "../../workbook/sheets/refusal";
import { Findings, Stack, useAction, useCampaign, usePane } from "../kit";

const MOST_LISTED = 8;

/** Takes back the last close, after saying what that would overwrite. */
export function ReopenButton(): ReactNode {
  const { workbook, confirm, open } = usePane();
  const { campaign, refresh } = useCampaign();
  const { run, busy } = useAction();
  const { calendar, settings } = campaign;

  async function reopen(): Promise<string | undefined> {
    const preview = await previewReopen(workbook).catch(async (error: unknown) => {
      if (!(error instanceof Refusal) || !error.mend) throw error;
      if (!(await confirm({ title: "Before you reopen", body: error.message, action: error.mend.label }))) return;
      await error.mend.run(workbook).finally(refresh);
      return previewReopen(workbook);
    });
    if (!preview) return undefined;
    const month = showMonth(calendar, readMonth(calendar, preview.month));
    const { laterEdits } = preview;
    const choice = { keepsEdits: false };
    const body = (
      <Stack>
        Its lines leave the Journal and all that it changed is put back, in every domain. Its dice, events and sums are
        kept for closing again.
        {laterEdits.length > 0 && (
          <>
            <strong>These later edits wait until it is closed again:</strong>
            <ul>
              {laterEdits.slice(0, MOST_LISTED).map((words, at) => (
                <li key={at}>{words}</li>
              ))}
              {laterEdits.length > MOST_LISTED && <li>And {laterEdits.length - MOST_LISTED} more</li>}
            </ul>
            <Checkbox
              label={`No, count them in ${month} too`}
              onChange={(_, { checked }) => (choice.keepsEdits = checked === true)}
            />
          </>
        )}
        {preview.editedSince.length > 0 && <strong>Reopening overwrites these:</strong>}
        <Findings intent="warning" findings={preview.editedSince} />
      </Stack>
    );
    const action = settings.GM ? `Reopen as ${settings.GM}` : "Reopen";
    if (!(await confirm({ title: `Reopen ${month}?`, body, action }))) return undefined;
    await reopenMonth(workbook, preview, choice).finally(refresh);
    open("month");
    return `${month} is open again.`;
  }

  return (
    <Button size="small" icon={<ArrowUndo16Regular />} disabledFocusable={busy} onClick={() => run(reopen)}>
      Reopen month
    </Button>
  );
}
