import { Button } from "@fluentui/react-components";
import { Delete16Regular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import type { Entry } from "../../../../books/silver/ventures/book";
import { partWith } from "../../../../books/silver/ventures/outfit";
import { useAction } from "../../../kit";
import type { VentureProps } from "./useTrade";

/** Lets all of a kind go from today, as a step that Undo takes back. */
export function RemoveButton({ entry, take }: { entry: Entry; take: VentureProps["take"] }): ReactNode {
  const { run, busy } = useAction();
  return (
    <Button
      size="small"
      appearance="subtle"
      icon={<Delete16Regular />}
      aria-label={`Remove ${entry.What}`}
      disabledFocusable={busy}
      onClick={() => run(() => take((now) => partWith(now, entry)))}
    />
  );
}
