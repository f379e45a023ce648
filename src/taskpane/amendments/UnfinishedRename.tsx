import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { finishRename } from "../../workbook/amendments/rename";
import { Callout, useAction, usePane } from "../kit";
import { useWrite } from "../kit/useWrite";

export default function UnfinishedRename({ message }: { message: string }): ReactNode {
  const { workbook } = usePane();
  const { run, busy } = useAction();
  const write = useWrite();

  async function finish(): Promise<string | undefined> {
    const rename = await write((options) => finishRename(workbook, options));
    return rename && `${rename.from} is now ${rename.to}.`;
  }

  const button = (
    <Button size="small" appearance="primary" disabledFocusable={busy} onClick={() => run(finish)}>
      Finish
    </Button>
  );
  return (
    <Callout intent="error" title="A rename was not finished" actions={button}>
      {message}
    </Callout>
  );
}
