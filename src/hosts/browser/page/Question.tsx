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

/** A dialog that stays open, with the reason, if its action fails. */
export function Question(props: QuestionProps & { onConfirm(): Promise<void>; children: ReactNode }): ReactElement {
  const [failure, setFailure] = useState<string>();
  const [busy, setBusy] = useState(false);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    props.onConfirm().then(props.onClose, (error: Error) => {
      setFailure(error.message);
      setBusy(false);
    });
  };
  return (
    <Dialog open onOpenChange={props.onClose}>
      <DialogSurface style={{ maxWidth: 460 }}>
        <form onSubmit={submit}>
          <DialogBody>
            <DialogTitle>{props.title}</DialogTitle>
            <DialogContent>
              {props.children}
              {failure && <Field validationMessage={failure} />}
            </DialogContent>
            <DialogActions>
              <Button onClick={props.onClose}>Cancel</Button>
              <Button appearance="primary" type="submit" disabledFocusable={busy}>
                {props.action}
              </Button>
            </DialogActions>
          </DialogBody>
        </form>
      </DialogSurface>
    </Dialog>
  );
}

/** A dialog with nothing to decide. */
export function MessageDialog(props: QuestionProps & { children: ReactNode }): ReactElement {
  return (
    <Dialog open onOpenChange={props.onClose}>
      <DialogSurface style={{ maxWidth: 460 }}>
        <DialogBody>
          <DialogTitle>{props.title}</DialogTitle>
          <DialogContent>{props.children}</DialogContent>
          <DialogActions>
            <Button onClick={props.onClose}>{props.action}</Button>
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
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
