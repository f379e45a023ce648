import { Button } from "@fluentui/react-components";
import { type ReactNode, useRef } from "react";
import { counted, quoted } from "../../core/words";
import { copyOldYears, type OldYears as Copied, removeOldYears } from "../../workbook/history/old-years";
import { Callout, drawn, Hint, Section, stoppable, useAction, useCampaign, usePane, useRemembered } from "../kit";

const ABOUT = "Earlier years' lines can go to a workbook of their own. Their totals stay here.";

/** Asks for the file that the GM saved, and removes the years that it holds. */
function SavedFile({ copied, onEnd }: { copied: Copied; onEnd(): void }): ReactNode {
  const { workbook } = usePane();
  const { refresh } = useCampaign();
  const { run, busy } = useAction();
  const input = useRef<HTMLInputElement>(null);
  const lines = counted(copied.lines, "line");

  const remove = (file: File): void =>
    run(async (report) => {
      await drawn(() => report({ label: "Checking the file and removing its years" }));
      (await import("../../workbook/files/parts")).checkFileSize(file.size);
      await removeOldYears(workbook, copied, new Uint8Array(await file.arrayBuffer())).finally(refresh);
      onEnd();
      return `Moved ${lines} out of the Journal, to ${quoted(file.name)}.`;
    });

  const actions = (
    <>
      <Button size="small" appearance="primary" disabledFocusable={busy} onClick={() => input.current?.click()}>
        Pick the file and remove
      </Button>
      <Button size="small" disabledFocusable={busy} onClick={onEnd}>
        Keep them
      </Button>
    </>
  );
  return (
    <Callout intent="info" title="Nothing is removed yet" actions={actions}>
      {workbook.host === "excel"
        ? `A copy of ${lines} is open as a new workbook. Save it as an .xlsx file (on the web, download a copy).`
        : `A copy of ${lines} is downloaded as ${quoted(copied.fileName)}. Keep it somewhere safe.`}{" "}
      Then pick that file. If it holds every line, they are removed here, and those months can no longer be reopened.
      <input
        ref={input}
        type="file"
        hidden
        accept=".xlsx"
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = "";
          if (file) remove(file);
        }}
      />
    </Callout>
  );
}

/** Moves old years out of the Journal: first into a file, and only once that is saved out of this workbook. */
export function OldYears({ isUrgent }: { isUrgent?: boolean }): ReactNode {
  const { workbook } = usePane();
  const { run, busy } = useAction();
  const [copied, setCopied] = useRemembered<Copied | undefined>("old years", undefined);
  if (copied) return <SavedFile copied={copied} onEnd={() => setCopied(undefined)} />;

  const move = (): void =>
    run(async (report) => {
      const show = stoppable(report, "Copying the old years");
      await drawn(show);
      setCopied(await copyOldYears(workbook, show));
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
