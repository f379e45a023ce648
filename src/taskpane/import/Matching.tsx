import { Field, makeStyles, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { type Answers, KEEP, type Layout, LEAVE_OUT } from "../../ledger/import/incoming";
import type { Question } from "../../ledger/import/questions";
import { capitalised, counted } from "../../core/words";
import { Disclosure, Hint, Section } from "../kit";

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
  readonly answers: Partial<Answers>;
  answer(more: Partial<Answers>): void;
}

const LONGEST_LINE = 60;

export function HeaderRow({ layout: { topLines, headerLine }, answer }: MatchingProps & { layout: Layout }): ReactNode {
  const options = topLines.map(({ line, text }) => `${line}: ${text.slice(0, LONGEST_LINE)}`);
  return (
    <Match
      label="Header row"
      options={options}
      value={options.find((option) => parseInt(option) === headerLine)}
      onMatch={(option) => answer({ headerLine: parseInt(option), columns: {} })}
    />
  );
}

export function Columns({
  layout: { spec, headers, columns },
  answers,
  answer,
}: MatchingProps & { layout: Layout }): ReactNode {
  const options = [KEEP, LEAVE_OUT, ...headers];
  const unknown = columns.filter(({ isKnown }) => !isKnown).length;
  return (
    <Disclosure
      key={spec.name}
      title="Columns"
      note={unknown > 0 ? `${unknown} to check` : "all known"}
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

const MOST_WORDS = 100;

/** What the material leaves open, and then what its unknown words mean. */
export function Questions({
  questions,
  answers,
  answer,
}: MatchingProps & { questions: readonly Question[] }): ReactNode {
  const ask = ({ id, label, options, answer: value }: Question): ReactNode => (
    <Match
      key={id}
      {...{ label, options, value }}
      onMatch={(to) => answer({ replies: { ...answers.replies, [id]: to } })}
    />
  );
  const [facts, words] = [questions.filter(({ isWord }) => !isWord), questions.filter(({ isWord }) => isWord)];
  const open = words.filter((word) => word.answer === undefined);
  const shown =
    words.length > MOST_WORDS ? [...open, ...words.filter((word) => word.answer)].slice(0, MOST_WORDS) : words;
  return (
    <>
      {facts.length > 0 && <Section title="Missing from the import">{facts.map(ask)}</Section>}
      {words.length > 0 && (
        <Disclosure
          title="Words"
          note={open.length > 0 ? `${open.length} to match` : `${words.length} matched`}
          startOpen={words.length <= 5}
          mustOpen={open.length > 0}
        >
          {shown.map(ask)}
          {shown.length < words.length && <Hint>And {counted(words.length - shown.length, "more word")}.</Hint>}
        </Disclosure>
      )}
    </>
  );
}
