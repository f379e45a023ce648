import { Button, Field, Textarea } from "@fluentui/react-components";
import { type ReactNode, useRef, useState } from "react";
import { drawn, Choices, Hint, Row, useAction, usePane } from "../kit";
import { fromFile, fromSelection, type Source } from "./sources";

/** Asks where the rows come from. */
export function Pick({ onPick }: { onPick(sources: Source[]): void }): ReactNode {
  const { workbook } = usePane();
  const { run } = useAction();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const take = (load: () => Promise<Source[]>): void =>
    run(async (report) => {
      await drawn(() => report({ label: "Reading…" }));
      onPick(await load());
    });
  return (
    <>
      <Hint>
        You see a preview first. An import adds rows and updates those that the ledger has, and you can undo it.
      </Hint>
      <Choices
        label="Import from"
        choices={[
          {
            title: "A file",
            about: "CSV, TSV, Markdown or .xlsx; Azgaar's States, Provinces or Burgs; a Text Mapper map.",
            onChoose: () => input.current?.click(),
          },
          {
            title: "The selected cells",
            about: "A table with its header row. One cell stands for its whole sheet.",
            onChoose: () => take(() => fromSelection(workbook)),
          },
        ]}
      />
      <input
        ref={input}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,.md,.xlsx,.xlsm"
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = "";
          if (file) take(() => fromFile(file));
        }}
      />
      <Field label="Or paste it here">
        <Textarea
          rows={6}
          resize="vertical"
          spellCheck={false}
          value={text}
          onChange={(_, { value }) => setText(value)}
        />
      </Field>
      <Row>
        <Button
          appearance="primary"
          disabled={!text.trim()}
          onClick={() => take(async () => [{ name: "Pasted text", content: { text } }])}
        >
          Preview
        </Button>
      </Row>
    </>
  );
}
