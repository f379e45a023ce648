import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { withdrawCorrection } from "../../workbook/amendments/correct";
import { useAction, usePane } from "../kit";
import { useWrite } from "../kit/useWrite";

/** The button that takes one of the open month's corrections off every book. */
export function Withdraw({ title }: { title: string }): ReactNode {
  const { workbook, confirm } = usePane();
  const { run, busy } = useAction();
  const write = useWrite();

  async function withdraw(): Promise<string | undefined> {
    const body = "Its rows are cleared from every domain's payments, and whatever it changed is put back.";
    if (!(await confirm({ title: `Withdraw ${title}?`, body, action: "Withdraw" }))) return undefined;
    await write((options) => withdrawCorrection(workbook, title, options));
    return `${title} is withdrawn.`;
  }

  return (
    <Button size="small" aria-label={`Withdraw ${title}`} disabledFocusable={busy} onClick={() => run(withdraw)}>
      Withdraw
    </Button>
  );
}
