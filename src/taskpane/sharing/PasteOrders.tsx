import { Button, Field, Textarea } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { counted } from "../../core/words";
import { pasteOrders } from "../../workbook/sharing/orders";
import { Row, useAction, usePane } from "../kit";
import { useWrite } from "../kit/useWrite";

/** Takes in the messages that players copy from their page. */
export function PasteOrders(): ReactNode {
  const { workbook } = usePane();
  const { run, busy } = useAction();
  const write = useWrite();
  const [text, setText] = useState("");
  const [refused, setRefused] = useState("");
  async function add(): Promise<string | undefined> {
    const { rows, repeats, refusals } = await write(() => pasteOrders(workbook, text));
    setRefused(refusals.join(" "));
    if (refusals.length === 0) setText("");
    const said = [
      rows.length > 0 && `Added ${counted(rows.length, "order")}.`,
      repeats > 0 && `${counted(repeats, "order was", "orders were")} pasted before, and not added again.`,
    ];
    return said.filter(Boolean).join(" ") || undefined;
  }
  return (
    <>
      <Field
        label="Paste orders from chat"
        hint={refused ? undefined : "As copied from the players' page. Several messages may go in at once."}
        validationMessage={refused || undefined}
      >
        <Textarea
          value={text}
          rows={4}
          onChange={(_, { value }) => {
            setText(value);
            setRefused("");
          }}
        />
      </Field>
      <Row>
        <Button disabledFocusable={busy || !text.trim()} onClick={() => run(add)}>
          Add to Orders
        </Button>
      </Row>
    </>
  );
}
