import { Field, Select } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { actionsFor } from "../../ledger/actions/catalogue";
import { type Scene, TOPICS } from "../../ledger/campaign/action";
import type { Supposition } from "../../ledger/forecast/what-if";
import { ActionForm } from "../actions/ActionForm";
import { WithScene } from "../actions/WithScene";
import { Panel } from "../kit";

interface SupposeProps {
  onAdd(supposition: Supposition): void;
  onCancel(): void;
}

function Questions({ scene, onAdd, onCancel }: SupposeProps & { scene: Scene }): ReactNode {
  const actions = actionsFor(scene);
  const [title, setTitle] = useState<string>();
  const action = actions.find((each) => each.title === title) ?? actions[0];
  return (
    <Panel>
      <Field label="What if we">
        <Select value={action?.title} onChange={(_, { value }) => setTitle(value)}>
          {TOPICS.filter((topic) => actions.some((each) => each.topic === topic)).map((topic) => (
            <optgroup key={topic} label={topic}>
              {actions.map((each) => each.topic === topic && <option key={each.name}>{each.title}</option>)}
            </optgroup>
          ))}
        </Select>
      </Field>
      {action && (
        <ActionForm
          key={action.name}
          {...{ action, scene, onCancel }}
          instead={{ submit: "Compare", take: (request, { words }) => onAdd({ ...request, words }) }}
        />
      )}
    </Panel>
  );
}

/** Asks for one supposed action. */
export function Suppose(props: SupposeProps): ReactNode {
  return <WithScene>{(scene) => <Questions scene={scene} {...props} />}</WithScene>;
}
