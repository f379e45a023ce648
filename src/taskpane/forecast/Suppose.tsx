import { Field, Select } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { whatIfsFor } from "../../ledger/forecast/what-if";
import { Form, Panel, useCampaign, useDomain, useForm } from "../kit";
import type { Supposition, WhatIf } from "../../ledger/campaign/proposals";

interface SupposeProps {
  onAdd(supposition: Supposition): void;
  onCancel(): void;
}

function Questions({ whatIf, onAdd, onCancel }: SupposeProps & { whatIf: WhatIf }): ReactNode {
  const form = useForm(whatIf.fields, useDomain().reading);
  return (
    <Form
      {...{ form, onCancel }}
      submit="Compare"
      onSubmit={async (values, cells) => onAdd(whatIf.suppose(values, cells))}
    />
  );
}

/** Asks for one supposed change. */
export function Suppose(props: SupposeProps): ReactNode {
  const whatIfs = whatIfsFor(useCampaign().campaign, useDomain());
  const [title, setTitle] = useState<string>();
  const whatIf = whatIfs.find((each) => each.title === title) ?? whatIfs[0];
  return (
    <Panel>
      <Field label="What if we">
        <Select value={whatIf?.title} onChange={(_, { value }) => setTitle(value)}>
          {whatIfs.map((each) => (
            <option key={each.title}>{each.title}</option>
          ))}
        </Select>
      </Field>
      {whatIf && <Questions key={whatIf.title} whatIf={whatIf} {...props} />}
    </Panel>
  );
}
