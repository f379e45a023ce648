import { type ReactNode, useState } from "react";
import type { Cells } from "../../ledger/tables/changes";
import { messageOf, nameOf } from "../../ledger/tables/rows";
import { RuleError } from "../../core/errors";
import { Disclosure, Form, Hint, Inputs, Section, useForm } from "../kit";
import { draftFrom, type Part, questionsFor, usualAnswers } from "./questions";
import { useCreate } from "./useCreate";
import { readDraft } from "../../edition/drafts";
import { PRINTED, RULEBOOKS } from "../../edition";
import { BookInput } from "../rows/BookInput";

export default function NewCampaign(): ReactNode {
  const create = useCreate();
  const [book, setBook] = useState(RULEBOOKS[0]);
  const reading = { book, rules: PRINTED };
  const parts = questionsFor(book);
  const form = useForm(Object.assign({}, ...Object.values(parts)), reading, usualAnswers(book));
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
      <BookInput book={book} onChoose={setBook} />
      {inputs("domain")}
      <Section title="Land, in hexes">
        <Hint>A rough count will do. You can list each hex later, or import a map.</Hint>
        {inputs("land", true)}
      </Section>
      <Section title="Towns">{inputs("towns", true)}</Section>
      <Section title="Your group">{inputs("group")}</Section>
      <Disclosure title="A campaign under way" note="its date and how it stands" mustOpen={isWrong("underWay")}>
        {inputs("underWay")}
      </Disclosure>
      <Disclosure title="Rulings" note="where the book is unclear" mustOpen={isWrong("rulings")}>
        {inputs("rulings")}
      </Disclosure>
    </Form>
  );
}
