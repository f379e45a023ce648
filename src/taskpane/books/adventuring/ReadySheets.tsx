import { Button, Checkbox } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { BY_THE_BOOK } from "../../../core/house-rules";
import { addReadySheet, type ReadySheet } from "../../../workbook/books/adventuring/add";
import { Hint, Row, Section, useAction, useCampaignIfAny, usePane } from "../../kit";

const SHEETS: readonly { kind: ReadySheet; about: string }[] = [
  {
    kind: "Party",
    about: "The purse, who carries what and how fast they move, hirelings, weekly keep and the split of the loot.",
  },
  { kind: "Workshop", about: "Crafting jobs and scrolls, with their materials and the day on which each is done." },
];

export default function ReadySheets(): ReactNode {
  const { workbook } = usePane();
  const rules = useCampaignIfAny()?.campaign.rules ?? BY_THE_BOOK;
  const { run, busy } = useAction();
  const [example, setExample] = useState(true);
  const add = (kind: ReadySheet): void =>
    run(async () => `Added the sheet ${await addReadySheet(workbook, kind, example, rules)}.`);
  return (
    <>
      {SHEETS.map(({ kind, about }) => (
        <Section key={kind} title={kind}>
          <Hint>{about}</Hint>
          <Row>
            <Button disabledFocusable={busy} onClick={() => add(kind)}>
              Add a {kind} sheet
            </Button>
          </Row>
        </Section>
      ))}
      <Checkbox
        label="Start with an example to type over"
        checked={example}
        onChange={(_, { checked }) => setExample(checked === true)}
      />
      <Hint>Each is a new sheet. Nothing that is already in the workbook changes.</Hint>
    </>
  );
}
