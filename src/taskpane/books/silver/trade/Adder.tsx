import { Button } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import type { Fields, Reading, ValuesOf } from "../../../../core/fields";
import { type CellsOf, Form, Panel, Row, useForm } from "../../../kit";

interface ShortForm<F extends Fields> {
  /** The button that opens it. */
  readonly title: string;
  readonly submit: string;
  readonly fields: F;
  readonly labels?: Partial<Record<keyof F, string>>;
  readonly initial?: Partial<CellsOf<F>>;
  onSubmit(values: ValuesOf<F>): Promise<unknown>;
}

export const shortForm = <F extends Fields>(form: ShortForm<F>): ShortForm<Fields> => form as ShortForm<Fields>;

function Opened({ of, reading, close }: { of: ShortForm<Fields>; reading: Reading; close(): void }): ReactNode {
  const form = useForm(of.fields, reading, of.initial);
  return (
    <Panel>
      <strong>{of.title}</strong>
      <Form
        form={form}
        labels={of.labels}
        submit={of.submit}
        onCancel={close}
        onSubmit={(values) => of.onSubmit(values).then(close)}
      />
    </Panel>
  );
}

/** A row of small buttons, each of which gives way to its form. */
export function Adder({ forms, reading }: { forms: readonly ShortForm<Fields>[]; reading: Reading }): ReactNode {
  const [title, setTitle] = useState<string>();
  const opened = forms.find((form) => form.title === title);
  if (opened) return <Opened of={opened} reading={reading} close={() => setTitle(undefined)} />;
  return (
    <Row>
      {forms.map((form) => (
        <Button key={form.title} size="small" onClick={() => setTitle(form.title)}>
          {form.title}
        </Button>
      ))}
    </Row>
  );
}
