import { Button } from "@fluentui/react-components";
import { Delete16Regular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import { removeRow } from "../../../../ledger/tables/changes";
import type { Entry } from "../../../../books/silver/ventures/book";
import { useAction } from "../../../kit";
import type { VentureProps } from "./useTrade";

/** Takes a row out of the log, with any money that it moved. */
export function RemoveButton({ entry, change }: { entry: Entry; change: VentureProps["change"] }): ReactNode {
  const { run, busy } = useAction();
  return (
    <Button
      size="small"
      appearance="subtle"
      icon={<Delete16Regular />}
      aria-label={`Remove ${entry.What}`}
      disabledFocusable={busy}
      onClick={() => run(() => change(() => [removeRow(entry)]))}
    />
  );
}
