import { useState } from "react";
import type { Value } from "../../core/cell";
import type { Fields, Reading, ValuesOf } from "../../core/fields";
import { RuleError } from "../../core/errors";
import { capitalised } from "../../core/words";
import { readEntry, typedFor } from "./entry";
import { useDraft } from "./useDraft";

/** A form's answers as they are written to cells: coins, fractions, `none` for a real zero, empty text for a blank. */
export type CellsOf<F extends Fields> = { readonly [Key in keyof F]: Value };

export interface FormState<F extends Fields> {
  readonly fields: F;
  readonly reading: Reading;
  readonly typed: Readonly<Record<string, string>>;
  /** Undefined while any input is wrong. They follow each keystroke, for a view that shows a live result. */
  readonly values: ValuesOf<F> | undefined;
  readonly cells: CellsOf<F> | undefined;
  /** The inputs that no longer hold what they began with. */
  readonly changed: readonly string[];
  /** What is wrong with each input that the GM has left, or with all of them after `check`. */
  readonly messages: Readonly<Record<string, string>>;
  set(key: keyof F & string, typed: string): void;
  leave(key: string): void;
  /** Shows every message. */
  check(): void;
  /** Shows a rule's refusal at the input that it blames, and says whether there is such an input. */
  blame(error: unknown): boolean;
  reset(): void;
}

type Typed = Readonly<Record<string, string>>;

/** The state of a form. `fields` may change as it is filled in. `initial` holds cells, as `cells` does. */
export function useForm<F extends Fields>(
  fields: F,
  reading: Reading,
  initial: Partial<CellsOf<F>> = {},
): FormState<F> {
  return useFormOver(useState<Typed>({}), fields, reading, initial);
}

/** A form whose answers are kept in the workbook, as a draft. */
export function useDraftForm<F extends Fields>(
  name: string,
  domain: string,
  fields: F,
  reading: Reading,
  initial: Partial<CellsOf<F>> = {},
): FormState<F> {
  return useFormOver(useDraft<Typed>(name, domain, {}), fields, reading, initial);
}

function useFormOver<F extends Fields>(
  [edits, setEdits]: [Typed, (next: (before: Typed) => Typed) => void],
  fields: F,
  reading: Reading,
  initial: Partial<CellsOf<F>>,
): FormState<F> {
  const [left, setLeft] = useState<readonly string[]>([]);
  const [refusal, setRefusal] = useState<Readonly<Record<string, string>>>({});

  const typed: Record<string, string> = {};
  const values: Record<string, unknown> = {};
  const cells: Record<string, Value> = {};
  const messages = { ...refusal };
  let sound = true;
  for (const [key, field] of Object.entries(fields)) {
    const entry = readEntry(field, (typed[key] = edits[key] ?? typedFor(field, initial[key])), reading);
    if (entry instanceof RuleError) {
      sound = false;
      if (left.includes(key)) messages[key] = capitalised(entry.reason);
    } else [values[key], cells[key]] = [entry.value, entry.cell];
  }

  return {
    ...{ fields, reading, typed, messages },
    changed: Object.entries(fields).flatMap(([key, field]) =>
      typed[key] === typedFor(field, initial[key]) ? [] : key,
    ),
    values: sound ? (values as ValuesOf<F>) : undefined,
    cells: sound ? (cells as CellsOf<F>) : undefined,
    set(key, text) {
      setEdits((before) => ({ ...before, [key]: text }));
      setRefusal({});
    },
    leave: (key) => typed[key] && setLeft((before) => [...before, key]),
    check: () => setLeft(Object.keys(fields)),
    blame(error) {
      if (!(error instanceof RuleError)) return false;
      const key = Object.keys(fields).find((each) => each.toLowerCase() === error.argument?.toLowerCase());
      if (key) setRefusal({ [key]: capitalised(error.reason) });
      return key !== undefined;
    },
    reset() {
      setEdits(() => ({}));
      setLeft([]);
      setRefusal({});
    },
  };
}
