import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { counted, quoted } from "../../core/words";
import { copyOldYears, removeOldYears } from "../../workbook";
import { Callout, Hint, Section, useAction, useCampaign, usePane } from "../kit";

const ABOUT = "Earlier years' lines can go to a workbook of their own. Their totals stay here.";

/** Moves old years out of the Journal: first into a file, and only once that is saved out of this workbook. */
export function OldYears({ isUrgent }: { isUrgent?: boolean }): ReactNode {
  const { workbook, confirm } = usePane();
  const { refresh } = useCampaign();
  const { run, busy } = useAction();

  const move = (): void =>
    run(async (report) => {
      report({ label: "Copying the old years" });
      const copied = await copyOldYears(workbook);
      const lines = counted(copied.lines, "line");
      const body = `${quoted(copied.fileName)} holds ${lines}. Make sure that it is saved somewhere safe: they will now be removed from this workbook, and those months can no longer be reopened.`;
      if (!(await confirm({ title: "Is the file saved?", body, action: "It is saved: remove them" }))) return undefined;
      report({ label: "Removing the old years" });
      await removeOldYears(workbook, copied).finally(refresh);
      return `Moved ${lines} out of the Journal.`;
    });

  const button = (
    <Button size="small" disabledFocusable={busy} onClick={move}>
      Move old years
    </Button>
  );
  return isUrgent ? (
    <Callout intent="warning" title="The Journal is nearly full" actions={button}>
      {ABOUT}
    </Callout>
  ) : (
    <Section title="Old years" action={button}>
      <Hint>{ABOUT}</Hint>
    </Section>
  );
}
