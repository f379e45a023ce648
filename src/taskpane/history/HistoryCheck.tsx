import { Button } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { counted } from "../../core/words";
import { checkHistory, type HistoryCheck as Checked } from "../../workbook";
import { Callout, Findings, Hint, Section, stoppable, useAction, usePane } from "../kit";

export function HistoryCheck(): ReactNode {
  const { workbook } = usePane();
  const { run, busy } = useAction();
  const [checked, setChecked] = useState<Checked>();
  const check = (): void =>
    run(async (report) => {
      setChecked(undefined);
      const show = stoppable(report, "Checking the Journal");
      show(0);
      setChecked(await checkHistory(workbook, show));
    });
  const button = (
    <Button size="small" disabledFocusable={busy} onClick={check}>
      Check history
    </Button>
  );
  return (
    <Section title="History check" action={button}>
      <div role="status">
        {!checked && <Hint>Finds any closed month that was edited or deleted, and offers to put it back.</Hint>}
        {checked?.findings.length === 0 && (
          <Callout intent="success">
            No closed month has been changed: {counted(checked.lines, "line")} in {counted(checked.months, "month")}.
          </Callout>
        )}
        {checked && <Findings intent="error" findings={checked.findings} onMended={check} />}
      </div>
    </Section>
  );
}
