import { Button, Field, Textarea } from "@fluentui/react-components";
import { type ReactNode, useCallback, useRef } from "react";
import { LONGEST_MESSAGE } from "../../ledger/sharing/chat";
import { showNumber } from "../../core/words";
import { chatFor } from "../../workbook/sharing/chat";
import type { ViewProps } from "../context/feature";
import {
  EmptyState,
  Failure,
  Footer,
  Inputs,
  useAction,
  useCampaign,
  useDomain,
  useForm,
  useLoaded,
  usePane,
} from "../kit";
import { closedMonths } from "../kit/offering";

export default function Chat({ params }: ViewProps): ReactNode {
  const { workbook, notify } = usePane();
  const { campaign } = useCampaign();
  const domain = useDomain();
  const { run } = useAction();
  const box = useRef<HTMLTextAreaElement>(null);
  const { month, first } = closedMonths(campaign, domain, params);
  const form = useForm({ month }, domain.reading, { month: first });
  const chosen = form.values?.month;
  const {
    value = "",
    error,
    isFresh,
  } = useLoaded(
    useCallback(
      async () => (chosen === undefined ? "" : chatFor(workbook, campaign, domain, chosen)),
      [workbook, campaign, domain, chosen],
    ),
  );
  if (!first) return <EmptyState title="No month is closed yet">Close one, and it can be copied from here.</EmptyState>;

  async function copy(): Promise<string | undefined> {
    try {
      await navigator.clipboard.writeText(value);
      return "Copied. Paste it into your chat.";
    } catch {
      // Some hosts keep an add-in from the clipboard.
      box.current?.select();
      notify({ intent: "info", text: "The message is selected. Press Ctrl+C, or ⌘C on a Mac, to copy it." });
      return undefined;
    }
  }

  const hint = `${showNumber(value.length)} of ${showNumber(LONGEST_MESSAGE)} characters. It holds no secret and pings no one.`;
  return (
    <>
      <Inputs form={form} />
      {error ? (
        <Failure error={error} />
      ) : (
        <Field label="Message" hint={hint}>
          <Textarea ref={box} readOnly value={value} rows={22} textarea={{ style: { maxHeight: "none" } }} />
        </Field>
      )}
      <Footer>
        <Button appearance="primary" disabledFocusable={!value || !isFresh} onClick={() => run(copy)}>
          Copy
        </Button>
      </Footer>
    </>
  );
}
