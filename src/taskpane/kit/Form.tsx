import { Button, makeStyles } from "@fluentui/react-components";
import { type ReactNode, type SyntheticEvent, useRef } from "react";
import { flushSync } from "react-dom";
import type { Fields, ValuesOf } from "../../core/fields";
import { capitalised } from "../../core/words";
import { FieldInput } from "./FieldInput";
import { Disclosure, Footer, Row } from "./layout";
import { useAction } from "./useAction";
import { useAfterPress } from "./useAfterPress";
import type { CellsOf, FormState } from "./useForm";

const useStyles = makeStyles({
  one: { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: "10px" },
  whole: { display: "flex", flexDirection: "column", gap: "14px", flexGrow: 1 },
  two: { display: "grid", gridTemplateColumns: "repeat(2, minmax(0, 1fr))", gap: "8px 10px" },
});

/** "brokerPoints" is labelled "Broker points". */
const labelFor = (key: string): string =>
  capitalised(key.replace(/([a-z])([A-Z])/g, (_, lower, upper) => `${lower} ${upper.toLowerCase()}`));

interface InputsProps<F extends Fields> {
  readonly form: FormState<F>;
  /** Which of the form's fields to draw, in order. All of them by default. */
  readonly only?: readonly (keyof F & string)[];
  readonly labels?: Partial<Record<keyof F, string>>;
  /** Two to a row, with their help as tooltips. */
  readonly compact?: boolean;
}

/** A form's inputs with no button, for a calculator or for a form in several sections. */
export function Inputs<F extends Fields>({ form, only, labels, compact }: InputsProps<F>): ReactNode {
  const styles = useStyles();
  const afterPress = useAfterPress();
  return (
    <div className={compact ? styles.two : styles.one}>
      {(only ?? Object.keys(form.fields)).map((key) => {
        const field = form.fields[key];
        return (
          field && (
            <FieldInput
              key={key}
              {...{ field, compact, reading: form.reading, typed: form.typed[key] ?? "", message: form.messages[key] }}
              label={labels?.[key] ?? labelFor(key)}
              onType={(typed) => form.set(key, typed)}
              onLeave={() => afterPress(() => form.leave(key))}
            />
          )
        );
      })}
    </div>
  );
}

interface FormProps<F extends Fields> extends InputsProps<F> {
  /** The main button, as a verb. */
  readonly submit: string;
  /** Fields that are seldom needed, folded away under "More". */
  readonly more?: readonly (keyof F & string)[];
  /** What the inputs come to, drawn above "More" so that it stays in sight. */
  readonly result?: ReactNode;
  /** Drawn between the inputs and the buttons. */
  readonly children?: ReactNode;
  /** Keeps the buttons at the foot of the pane, for a form that ends its view. */
  readonly sticky?: boolean;
  /** Drawn beside the main button. */
  readonly buttons?: ReactNode;
  /** Runs as an action. A RuleError that blames one of the fields is shown at its input. */
  onSubmit(values: ValuesOf<F>, cells: CellsOf<F>): Promise<unknown>;
  onCancel?(): void;
}

export function Form<F extends Fields>(props: FormProps<F>): ReactNode {
  const { form, submit, more = [], children, buttons, sticky, onSubmit, onCancel } = props;
  const styles = useStyles();
  const { run, busy } = useAction();
  const element = useRef<HTMLFormElement>(null);
  const Buttons = sticky ? Footer : Row;
  const only = (props.only ?? Object.keys(form.fields)).filter((key) => !more.includes(key));
  const wrongInMore = more.some((key) => form.messages[key]);
  const showFirstWrong = (): void => element.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    const { values, cells } = form;
    if (!values || !cells) {
      flushSync(form.check);
      return showFirstWrong();
    }
    run(async () => {
      try {
        return await onSubmit(values, cells);
      } catch (error) {
        if (!flushSync(() => form.blame(error))) throw error;
        return showFirstWrong();
      }
    });
  }

  return (
    <form
      ref={element}
      className={sticky ? styles.whole : styles.one}
      data-footer={sticky}
      data-unsaved={form.changed.length > 0 || undefined}
      onSubmit={send}
      noValidate
    >
      {only.length > 0 && <Inputs {...props} only={only} />}
      {props.result}
      {more.length > 0 && (
        <Disclosure title="More" mustOpen={wrongInMore}>
          <Inputs {...props} only={more} />
        </Disclosure>
      )}
      {children}
      <Buttons>
        <Button type="submit" appearance="primary" disabledFocusable={busy}>
          {submit}
        </Button>
        {buttons}
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
      </Buttons>
    </form>
  );
}
