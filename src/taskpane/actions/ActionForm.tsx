import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import type { Dice } from "../../core/dice";
import { attempt, RuleError } from "../../core/errors";
import { capitalised } from "../../core/words";
import { type Planned, planOf, questionsOf, type Request, sceneOf } from "../../ledger/actions/perform";
import { type Preview, previewOf } from "../../ledger/actions/preview";
import type { Action, Scene } from "../../ledger/campaign/action";
import type { Cells } from "../../ledger/tables/changes";
import { Callout, DiceInput, Form, useCampaign, useDraft, useForm } from "../kit";
import { Outcome } from "./Outcome";
import type { Fields } from "../../core/fields";
import type { Picking } from "../../ledger/actions/sites";
import type { FormField } from "../kit/FieldInput";
import { SitePicker } from "./SitePicker";

interface ActionFormProps {
  readonly action: Action;
  readonly scene: Scene;
  readonly initial?: Cells;
  readonly compact?: boolean;
  readonly sticky?: boolean;
  /** In place of writing to the ledger: its button, and what takes the request. */
  readonly instead?: { readonly submit: string; take(request: Request, plan: Planned): void };
  /** Drawn below the preview. */
  children?(typed: Readonly<Record<string, string>>, preview: Preview | undefined): ReactNode;
  onDone?(): void;
  onCancel?(): void;
}

type Rolls = NonNullable<Request["rolls"]>;

function tried(request: Request, scene: Scene): { dice: Map<string, Dice>; result: [Planned, Preview] | RuleError } {
  const dice = new Map<string, Dice>();
  const result = attempt((): [Planned, Preview] => {
    const plan = planOf(request, scene, (label, each) => dice.set(label, each));
    return [plan, previewOf(scene.campaign, scene.domain.name, plan)];
  });
  return { dice, result };
}

/** A question about hexes, or what stands on them, can be answered on the map. */
function withMaps(questions: Fields): Fields {
  const drawn = Object.entries(questions).map(([label, question]): [string, FormField] => {
    const { picks } = question as Partial<Picking<unknown>>;
    return [label, picks ? { ...question, control: (input) => <SitePicker picks={picks} {...input} /> } : question];
  });
  return Object.fromEntries(drawn);
}

/** Any action's questions and dice, with what it would do. */
export function ActionForm(props: ActionFormProps): ReactNode {
  const { action, scene, initial, compact, sticky, instead, children, onDone, onCancel } = props;
  const { apply } = useCampaign();
  const { name, reading } = scene.domain;
  // What is asked and proposed follows what has been answered.
  const [soFar, setSoFar] = useState(JSON.stringify(initial ?? {}));
  const questions = useMemo(() => withMaps(questionsOf(action, scene, JSON.parse(soFar))), [action, scene, soFar]);
  const proposed = useMemo(() => action.initial?.(scene, JSON.parse(soFar)), [action, scene, soFar]);
  const form = useForm(questions, reading, { ...proposed, ...initial });
  if (JSON.stringify(form.typed) !== soFar) setSoFar(JSON.stringify(form.typed));
  const [rolls, setRolls] = useDraft<Rolls>(`Dice to ${action.name}`, name, {});
  const asked = useDeferredValue(form.cells && JSON.stringify({ answers: form.cells, rolls }));
  const trial = useMemo(
    () => (asked ? tried({ ...JSON.parse(asked), action }, scene) : undefined),
    [asked, action, scene],
  );
  const refusal = trial?.result instanceof RuleError ? trial.result : undefined;
  const [plan, preview] = trial?.result instanceof RuleError ? [] : (trial?.result ?? []);

  async function perform(answers: Request["answers"]): Promise<string | undefined> {
    const request = { action, answers, rolls };
    const checked = (now: Scene): Planned => {
      const { result } = tried(request, now);
      if (result instanceof RuleError) throw result;
      return result[0];
    };
    let done = checked(scene);
    if (instead) return void instead.take(request, done);
    await apply((campaign) => (done = checked(sceneOf(campaign, name))).changes);
    form.reset();
    if (Object.keys(rolls).length > 0) setRolls(() => ({}));
    onDone?.();
    return `Entered: ${done.words}.`;
  }

  return (
    <Form
      {...{ form, compact, sticky, onCancel }}
      more={action.more}
      submit={instead?.submit ?? action.title}
      onSubmit={(_, cells) => perform(cells)}
    >
      {[...(trial?.dice ?? [])].map(([label, dice]) => (
        <DiceInput
          key={label}
          {...{ label, dice, value: rolls[label] }}
          onChange={(roll) => setRolls((before) => ({ ...before, [label]: roll }))}
        />
      ))}
      {refusal && !form.messages[refusal.argument ?? ""] && (
        <Callout intent={form.changed.length > 0 ? "error" : "info"}>{capitalised(refusal.reason)}</Callout>
      )}
      {plan && preview && <Outcome {...{ plan, preview }} />}
      {children?.(form.typed, preview)}
    </Form>
  );
}
