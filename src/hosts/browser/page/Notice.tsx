import { Button, makeStyles, Subtitle1 } from "@fluentui/react-components";
import { type ReactElement, type ReactNode, useState } from "react";

const useStyles = makeStyles({
  notice: {
    display: "grid",
    placeContent: "center",
    justifyItems: "center",
    gap: "16px",
    height: "calc(100dvh - var(--bar))",
    padding: "0 24px",
    textAlign: "center",
    "& p": { maxWidth: "34em", margin: 0 },
  },
});

/** Fills the page in place of the workbook. */
export function Notice({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  return (
    <main className={useStyles().notice}>
      {title && <Subtitle1 as="h2">{title}</Subtitle1>}
      {children}
    </main>
  );
}

export function Elsewhere({ takeOver }: { takeOver(force: boolean): Promise<boolean> }): ReactElement {
  const [asking, setAsking] = useState(false);
  const [refused, setRefused] = useState(false);
  const ask = async (): Promise<void> => {
    setAsking(true);
    setRefused(!(await takeOver(refused)));
    setAsking(false);
  };
  return (
    <Notice title="This campaign is open in another tab">
      <p role="status">
        {refused
          ? "The other tab could not save, or did not answer. If you go on, any change that it has not saved is lost."
          : "One tab works on a campaign at a time, so that neither overwrites the other. The other tab saves before it lets go."}
      </p>
      <Button appearance="primary" disabledFocusable={asking} onClick={() => void ask()}>
        {asking ? "Waiting for the other tab…" : refused ? "Use it here anyway" : "Use it here"}
      </Button>
    </Notice>
  );
}
