import {
  Button,
  Dialog,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  makeStyles,
} from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Question } from "./pane";

const useStyles = makeStyles({
  surface: { width: "calc(100% - 24px)", maxHeight: "calc(100% - 24px)", padding: "16px" },
  content: { overflowWrap: "anywhere" },
  buttons: {
    paddingTop: "8px",
    gridColumn: "1 / -1",
    display: "flex",
    justifyContent: "flex-end",
    flexWrap: "wrap",
    gap: "8px",
  },
});

interface ConfirmationProps {
  readonly question: Question;
  readonly frame: HTMLElement | null;
  answer(yes: boolean): void;
}

export default function Confirmation({ question, frame, answer }: ConfirmationProps): ReactNode {
  const styles = useStyles();
  return (
    <Dialog open modalType="alert" onOpenChange={() => answer(false)} surfaceMotion={null}>
      <DialogSurface mountNode={frame} className={styles.surface}>
        <DialogBody>
          <DialogTitle>{question.title}</DialogTitle>
          <DialogContent className={styles.content}>{question.body}</DialogContent>
          <div className={styles.buttons}>
            <Button appearance="primary" onClick={() => answer(true)}>
              {question.action}
            </Button>
            <Button onClick={() => answer(false)}>Cancel</Button>
          </div>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}
