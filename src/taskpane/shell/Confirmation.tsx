import { Button, makeStyles, tokens } from "@fluentui/react-components";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import type { Question } from "../context/pane";

const useStyles = makeStyles({
  dialog: {
    boxSizing: "border-box",
    margin: "auto 0",
    padding: "16px",
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusXLarge,
    boxShadow: tokens.shadow64,
    backgroundColor: tokens.colorNeutralBackground1,
    color: "inherit",
    overflowWrap: "anywhere",
    "::backdrop": { backgroundColor: "rgb(0 0 0 / 30%)" },
  },
  title: { margin: "0 0 8px", fontSize: tokens.fontSizeBase400, fontWeight: tokens.fontWeightSemibold },
  buttons: { display: "flex", justifyContent: "flex-end", flexWrap: "wrap", gap: "8px", paddingTop: "16px" },
});

const MARGIN = 12;

export interface Asked {
  readonly question: Question;
  answer(yes: boolean): void;
}

/** A question over the pane. Nothing else can be pressed until it is answered, and Esc says no. */
export function Confirmation({ question, answer }: Asked): ReactNode {
  const styles = useStyles();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element?.parentElement) return;
    // The pane may share its page with a grid.
    const { left, width } = element.parentElement.getBoundingClientRect();
    Object.assign(element.style, { left: `${left + MARGIN}px`, width: `${width - 2 * MARGIN}px` });
    element.showModal();
    cancel.current?.focus();
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      role="alertdialog"
      aria-labelledby={id}
      className={styles.dialog}
      onCancel={() => answer(false)}
    >
      <h2 id={id} className={styles.title}>
        {question.title}
      </h2>
      {question.body}
      <div className={styles.buttons}>
        <Button appearance="primary" onClick={() => answer(true)}>
          {question.action}
        </Button>
        <Button ref={cancel} onClick={() => answer(false)}>
          Cancel
        </Button>
      </div>
    </dialog>
  );
}
