import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { Choices, Heading, Hint, Section, useAction, usePane } from "../kit";
import { useCreate } from "./useCreate";
import { RULEBOOKS } from "../../edition";

const SAMPLES = RULEBOOKS.flatMap(({ title, setup }) => (setup?.sample ? { title, ...setup.sample } : []));

export default function Welcome(): ReactNode {
  const { open, workbook, showProgress } = usePane();
  const { run } = useAction();
  const create = useCreate();
  const choices = SAMPLES.map(({ title, about, draft }) => ({
    title: `${draft.settings.Name} under ${title}`,
    about,
    onChoose: () => run(() => create(draft)),
  }));
  async function openDuchy(): Promise<string> {
    await create(async () => (await import("../../workbook/samples/story")).playDuchy(workbook, showProgress));
    return "Two years are played. Read them under History, on the Year sheet, or in the players' page under Tools.";
  }
  const duchy = {
    title: "The Duchy of Wendmere",
    about: "Four domains under Heard, after two years of war, debt and plague.",
    onChoose: () => run(openDuchy),
  };
  return (
    <>
      <Heading title="Welcome to Reeve">
        It keeps a feudal domain's ledger in this workbook. It adds sheets of its own, and never touches yours.
      </Heading>
      <Button appearance="primary" onClick={() => open("new-campaign")}>
        New campaign
      </Button>
      <Section title="Sample campaign">
        <Hint>A coastal barony with a month ready to close, under the rulebook that you pick.</Hint>
        <Choices label="Sample campaign" choices={choices} />
      </Section>
      <Section title="Sample with a past">
        <Choices label="Sample with a past" choices={[duchy]} />
      </Section>
      <Section title="Only want the formulas?">
        <Choices
          label="Functions"
          choices={[
            {
              title: "Browse the functions",
              about: "They work in any sheet, with no campaign.",
              onChoose: () => open("functions"),
            },
          ]}
        />
      </Section>
    </>
  );
}
