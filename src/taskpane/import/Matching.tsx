import { Field, makeStyles, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { type Answers, type Incoming, KEEP, LEAVE_OUT, type Word } from "../../ledger/import/incoming";
import { capitalised, counted } from "../../core/words";
import { Disclosure, Hint } from "../kit";
import { columnsOf } from "../../edition";

const useStyles = makeStyles({
  field: { gridTemplateColumns: "38% minmax(0, 1fr)", overflowWrap: "anywhere", "& select": { width: "100%" } },
});

interface MatchProps {
  readonly label: string;
  readonly options: readonly string[];
  readonly value: string | undefined;
  onMatch(option: string): void;
}

/** One thing of the GM's, and what it is to become. */
export function Match({ label, options, value, onMatch }: MatchProps): ReactNode {
  return (
    <Field className={useStyles().field} size="small" orientation="horizontal" label={label}>
      <Select value={value ?? ""} onChange={(_, data) => onMatch(data.value)}>
        {value === undefined && <option value="">Choose…</option>}
        {options.map((option) => (
          <option key={option} value={option}>
            {capitalised(option)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

interface MatchingProps {
  readonly answers: Answers;
  answer(more: Partial<Answers>): void;
}

export function Columns({
  incoming: { table, columns = [] },
  answers,
  answer,
}: MatchingProps & { incoming: Incoming }): ReactNode {
  if (!table) return null;
  const options = [KEEP, LEAVE_OUT, ...Object.keys(columnsOf(table))];
  const unknown = columns.filter(({ isKnown }) => !isKnown).length;
  return (
    <Disclosure
      key={table.name}
      title="Columns"
      note={unknown > 0 ? `${unknown} not known` : "all known"}
      startOpen={unknown > 0}
    >
      {columns.map(({ at, heading, becomes }) => (
        <Match
          key={at}
          label={heading}
          options={options}
          value={becomes}
          onMatch={(to) => answer({ columns: { ...answers.columns, [at]: to } })}
        />
      ))}
    </Disclosure>
  );
}

const MOST_WORDS = 60;

export function Words({ words, answers, answer }: MatchingProps & { words: readonly Word[] }): ReactNode {
  if (words.length === 0) return null;
  const open = words.filter((word) => word.answer === undefined);
  const shown =
    words.length > MOST_WORDS ? [...open, ...words.filter((word) => word.answer)].slice(0, MOST_WORDS) : words;
  return (
    <Disclosure title="Words" note={open.length > 0 ? `${open.length} to match` : "all matched"} startOpen>
      {shown.map(({ id, word, where, options, answer: value }) => (
        <Match
          key={id}
          label={`“${word}” in ${where}`}
          {...{ options, value }}
          onMatch={(to) => answer({ words: { ...answers.words, [id]: to } })}
        />
      ))}
      {shown.length < words.length && <Hint>And {counted(words.length - shown.length, "more word")}.</Hint>}
    </Disclosure>
  );
}
