import { Button, Checkbox, Textarea, tokens } from "@fluentui/react-components";
import { type ReactNode, useRef, useState } from "react";
import type { Result } from "../../workbook/check/examples";
import { checkHost, faultsOf, type Report, reportText, scoreOf } from "../../workbook/check/run";
import { Callout, Footer, Hint, Section, useAction, usePane } from "../kit";
import { TRIALS } from "./trials";

const FAULTS_SHOWN = 3;

function Score({ title, results }: { title: string; results: readonly Result[] }): ReactNode {
  const faults = faultsOf(results);
  return (
    <Callout intent={faults.length ? "error" : "success"} title={`${title}: ${scoreOf(results)}`}>
      {faults.slice(0, FAULTS_SHOWN).map(({ name, fault }, at) => (
        <div key={at}>
          {name}: {fault?.slice(0, 200)}
        </div>
      ))}
      {faults.length > FAULTS_SHOWN && "The rest are in the report."}
    </Callout>
  );
}

export default function Check(): ReactNode {
  const { workbook, notify } = usePane();
  const { run, busy } = useAction();
  const [report, setReport] = useState<Report>();
  const [byHand, setByHand] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const text = report ? reportText(report, navigator.userAgent) : "";

  const check = (): void =>
    run(async (show) => {
      setReport(undefined);
      show({ label: "Checking" });
      const onProgress = (done: number, total: number, asks = "Checking"): void =>
        show({ label: asks, done: done / total });
      setReport(await checkHost(workbook, TRIALS, onProgress, { byHand }));
    });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      notify({ intent: "success", text: "The report is copied." });
    } catch {
      // Excel on the web may deny its panes the clipboard.
      box.current?.select();
      notify({ intent: "info", text: "The report is selected. Press Ctrl+C, or ⌘C on a Mac, to copy it." });
    }
  }

  return (
    <>
      <div>
        Reeve tries each way that it reads and writes cells, then enters all {TRIALS.length} of its worked examples as
        formulas.
      </div>
      <Hint>
        It works on sheets named “Reeve check”, which it adds and removes. Your own sheets are not changed, but Undo may
        be cleared. Keep the pane open until it ends.
      </Hint>
      {workbook.host === "excel" && (
        <Checkbox
          label="Also ask me to try Undo, a cell edit and another workbook, for 20 seconds each"
          checked={byHand}
          onChange={(_, { checked }) => setByHand(checked === true)}
        />
      )}
      {report && (
        <>
          <Score title="Reading and writing" results={report.contract} />
          <Score title="Worked examples" results={report.examples} />
          {report.leftBehind.length > 0 && (
            <Callout intent="warning">Delete what could not be removed: {report.leftBehind.join(", ")}.</Callout>
          )}
          <Section title="Report">
            <Textarea
              ref={box}
              aria-label="Report"
              readOnly
              resize="vertical"
              value={text}
              textarea={{ style: { height: 280, maxHeight: "none", fontSize: tokens.fontSizeBase200 } }}
            />
            <Hint>It holds nothing from your campaign.</Hint>
          </Section>
        </>
      )}
      <Footer>
        {report && (
          <Button appearance="primary" onClick={copy}>
            Copy report
          </Button>
        )}
        <Button appearance={report ? "secondary" : "primary"} disabledFocusable={busy} onClick={check}>
          {report ? "Check again" : "Run the check"}
        </Button>
      </Footer>
    </>
  );
}
