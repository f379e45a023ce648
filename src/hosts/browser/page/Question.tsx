import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  Field,
  Input,
} from "@fluentui/react-components";
import { type FormEvent, type ReactElement, type ReactNode, useState } from "react";

interface QuestionProps {
  readonly title: string;
  /** The main button's label. */
  readonly action: string;
  readonly onClose: () => void;
}

/** A dialog whose one button closes it or, given `onSubmit`, stands beside Cancel and does that. */
export function MessageDialog(
  props: QuestionProps & { children: ReactNode; busy?: boolean; onSubmit?(): void },
): ReactElement {
  const { onClose, onSubmit } = props;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    (onSubmit ?? onClose)();
  };
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogSurface style={{ maxWidth: 460 }}>
        <form onSubmit={submit}>
          <DialogBody>
            <DialogTitle>{props.title}</DialogTitle>
            <DialogContent>{props.children}</DialogContent>
            <DialogActions>
              {onSubmit && <Button onClick={onClose}>Cancel</Button>}
              <Button appearance={onSubmit && "primary"} type="submit" disabledFocusable={props.busy}>
                {props.action}
              </Button>
            </DialogActions>
          </DialogBody>
        </form>
      </DialogSurface>
    </Dialog>
  );
}

/** A dialog that stays open, with the reason, if its action fails. */
export function Question(props: QuestionProps & { onConfirm(): Promise<void>; children: ReactNode }): ReactElement {
  const [failure, setFailure] = useState<string>();
  const [busy, setBusy] = useState(false);
  const submit = (): void => {
    if (busy) return;
    setBusy(true);
    props.onConfirm().then(props.onClose, (error: Error) => {
      setFailure(error.message);
      setBusy(false);
    });
  };
  return (
    <MessageDialog {...props} busy={busy} onSubmit={submit}>
      {props.children}
      {failure && <Field validationMessage={failure} />}
    </MessageDialog>
  );
}

export const LONGEST_NAME = 80;

export function NameQuestion(
  props: QuestionProps & {
    initial: string;
    taken: readonly string[];
    onName(name: string): Promise<void>;
    children?: ReactNode;
  },
): ReactElement {
  const [typed, setTyped] = useState(props.initial);
  const confirm = async (): Promise<void> => {
    const name = typed.trim();
    if (!name) throw new Error("Give the campaign a name.");
    if (props.taken.some((other) => other.toLowerCase() === name.toLowerCase())) {
      throw new Error(`There is already a campaign named ${name}.`);
    }
    await props.onName(name);
  };
  return (
    <Question {...props} onConfirm={confirm}>
      <Field label="Campaign name">
        <Input value={typed} maxLength={LONGEST_NAME} onChange={(_, { value }) => setTyped(value)} />
      </Field>
      {props.children}
    </Question>
  );
}
