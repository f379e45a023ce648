import { Button, Checkbox } from "@fluentui/react-components";
import { type ReactNode, useMemo, useState } from "react";
import { attempt, RuleError } from "../../core/errors";
import type { Answers } from "../../ledger/import/incoming";
import { FORMATS, planImport } from "../../ledger/import/plan";
import { Callout, Footer, Hint, Row, Section, useCampaign, useDomain } from "../kit";
import { Columns, HeaderRow, Match, Questions } from "./Matching";
import { Outcome, Refusals } from "./Outcome";
import { Pick } from "./Pick";
import { ENCODINGS, materialOf, type Source } from "./sources";
import { type Importing, useImport } from "./useImport";

interface PreviewProps {
  readonly source: Source;
  /** The choice of sheet, where there are sheets. */
  readonly sheets: ReactNode;
  readonly importing: Importing;
  onDone(): void;
}

function Preview({ source, sheets, importing: { busy, write }, onDone }: PreviewProps): ReactNode {
  const { campaign: latest } = useCampaign();
  const { name: domain } = useDomain();
  // The campaign changes with each part that is written, and the preview should not.
  const [campaign, setCampaign] = useState(latest);
  if (!busy && campaign !== latest) setCampaign(latest);
  const [answers, setAnswers] = useState<Partial<Answers>>({});
  const [encoding, setEncoding] = useState("UTF-8");
  const answer = (more: Partial<Answers>): void => setAnswers({ ...answers, ...more });
  const outcome = useMemo(
    () => attempt(() => planImport(campaign, materialOf(source, encoding), { domain, ...answers })),
    [campaign, source, encoding, domain, answers],
  );
  const plan = outcome instanceof RuleError ? undefined : outcome;
  const layout = plan?.incoming.layout;
  const unit = "grid" in source.content ? "Row" : "Line";
  const canReplace = answers.onlyFillBlanks ?? plan?.changes.some(({ kind }) => kind === "set");

  return (
    <>
      <Section title={source.name}>
        {sheets}
        {"bytes" in source.content && (
          <Match label="Encoding" options={Object.keys(ENCODINGS)} value={encoding} onMatch={setEncoding} />
        )}
        {(plan ?? answers.format) && (
          <Match
            label="Read as"
            options={FORMATS}
            value={plan?.incoming.format ?? answers.format}
            onMatch={(format) => answer({ format, columns: {} })}
          />
        )}
        {layout && <HeaderRow {...{ layout, answers, answer }} />}
        {plan?.incoming.notes.map((note) => (
          <Hint key={note}>{note}</Hint>
        ))}
      </Section>
      {outcome instanceof RuleError && <Callout intent="error">{outcome.message}</Callout>}
      {layout && <Columns {...{ layout, answers, answer }} />}
      {plan && (
        <>
          <Questions questions={plan.questions} {...{ answers, answer }} />
          <Refusals
            {...{ plan, unit }}
            skip={answers.skipRefused ?? false}
            onSkip={(skipRefused) => answer({ skipRefused })}
          />
          {(canReplace || "onlyFillBlanks" in answers) && (
            <Checkbox
              label="Keep my values, and fill only blanks"
              checked={answers.onlyFillBlanks ?? false}
              onChange={() => answer({ onlyFillBlanks: !answers.onlyFillBlanks })}
            />
          )}
          <Outcome {...{ plan, unit }} />
        </>
      )}
      <Footer>
        <Button
          appearance="primary"
          disabledFocusable={busy || !plan?.isReady}
          onClick={() => plan && write(source.name, plan, onDone)}
        >
          Import
        </Button>
        <Button disabled={busy} onClick={onDone}>
          Cancel
        </Button>
      </Footer>
    </>
  );
}

export default function ImportView(): ReactNode {
  const importing = useImport();
  const [sources, setSources] = useState<readonly Source[]>([]);
  const [name, setName] = useState<string>();
  const source = sources.find((each) => each.name === name) ?? sources[0];
  if (!source) {
    return (
      <>
        {importing.undoable && (
          <Row>
            <Button disabledFocusable={importing.busy} onClick={importing.undo}>
              Undo the import from {importing.undoable}
            </Button>
          </Row>
        )}
        <Pick onPick={setSources} />
      </>
    );
  }
  const sheets = "grid" in source.content && (
    <Match label="Sheet" options={sources.map((each) => each.name)} value={source.name} onMatch={setName} />
  );
  const onDone = (): void => {
    setSources([]);
    setName(undefined);
  };
  return <Preview key={source.name} {...{ source, sheets, importing, onDone }} />;
}
