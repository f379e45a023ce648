import { type ReactNode, useState } from "react";
import type { Cells } from "../../ledger/tables/changes";
import { readDraft } from "../../ledger/reader/draft";
import { messageOf, nameOf } from "../../ledger/tables/rows";
import { DOMAINS } from "../../ledger/tables/domains";
import type { RulingBookName } from "../../ledger/tables/spec";
import { RuleError } from "../../core/errors";
import { BY_THE_BOOK } from "../../core/house-rules";
import { Disclosure, FieldInput, Form, Hint, Inputs, Section, useForm } from "../kit";
import { draftFrom, type Part, questionsFor, usualAnswers } from "./questions";
import { useCreate } from "./useCreate";

const ABOUT_BOOKS = {
  silver: "Counts in SP: seven streams of income, staff, events and Confidence.",
  heard: "Counts in gp: head taxes, overhead, food and growth.",
  kingdom: "Counts in Build Points: edicts, unrest and three checks a turn.",
};

export default function NewCampaign(): ReactNode {
  const create = useCreate();
  const [book, setBook] = useState<RulingBookName>("silver");
  const reading = { book, rules: BY_THE_BOOK };
  const parts = questionsFor(book);
  const form = useForm(Object.assign({}, ...Object.values(parts)), reading, usualAnswers(book));
  const { Rulebook } = DOMAINS.columns;
  const inputs = (part: Part, compact = false): ReactNode => (
    <Inputs form={form} only={Object.keys(parts[part])} compact={compact} />
  );
  const isWrong = (part: Part): boolean => Object.keys(parts[part]).some((key) => form.messages[key]);

  async function start(answers: Cells): Promise<string> {
    const draft = draftFrom(book, answers);
    const [problem] = readDraft(draft).problems;
    if (problem?.raw && nameOf(problem.raw) === "First month") throw new RuleError(problem.reason, "Month");
    if (problem) throw new RuleError(messageOf(problem));
    await create(draft);
    return "Your campaign is ready. Fill it in under Realm, where each list also leads to its sheet.";
  }

  return (
    <Form sticky form={form} only={[]} submit="Create campaign" onSubmit={(_, cells) => start(cells)}>
      <FieldInput
        label="Rulebook"
        field={{ ...Rulebook, help: ABOUT_BOOKS[book] }}
        reading={reading}
        typed={book}
        onType={(typed) => setBook(Rulebook.read(typed, reading))}
      />
      {inputs("domain")}
      <Section title="Land, in hexes">
        <Hint>A rough count will do. You can list each hex later, or import a map.</Hint>
        {inputs("land", true)}
      </Section>
      <Section title="Towns">{inputs("towns", true)}</Section>
      <Section title="Your group">{inputs("group")}</Section>
      <Disclosure title="A campaign under way" note="its date and standing" mustOpen={isWrong("underWay")}>
        {inputs("underWay")}
      </Disclosure>
      <Disclosure title="Rulings" note="where the book is unclear" mustOpen={isWrong("rulings")}>
        {inputs("rulings")}
      </Disclosure>
    </Form>
  );
}
