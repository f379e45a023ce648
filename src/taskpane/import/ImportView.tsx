import { Button } from "@fluentui/react-components";
import { type ReactNode, useMemo, useState } from "react";
import type { Answers } from "../../ledger/import/incoming";
import { type ImportPlan, planImport, readMaterial } from "../../ledger/import/plan";
import { IMPORTABLE } from "../../ledger/import/table";
import { attempt, RuleError } from "../../core/errors";
import { CATEGORIES } from "../../core/land";
import { counted } from "../../core/words";
import { takeBack } from "../../workbook/import/take-back";
import {
  Callout,
  Cancelled,
  Footer,
  Hint,
  messageOf,
  Section,
  useAction,
  useCampaign,
  useDomain,
  usePane,
} from "../kit";
import { Columns, Match, Words } from "./Matching";
import { Outcome, Refusals } from "./Outcome";
import { Pick } from "./Pick";
import type { Source } from "./sources";
import { RULEBOOKS } from "../../edition";

function Preview({ source, onDone }: { source: Source; onDone(): void }): ReactNode {
  const { workbook } = usePane();
  const { campaign, apply, refresh } = useCampaign();
  const home = useDomain();
  const { run, busy } = useAction();
  const [given, setGiven] = useState<Partial<Answers>>({});
  const answers = useMemo((): Answers => ({ ...given, domain: home.name }), [given, home.name]);
  const answer = (more: Partial<Answers>): void => setGiven({ ...given, ...more });
  const plan = useMemo(
    () => attempt(() => planImport(campaign, readMaterial(source.material, answers), answers)),
    [campaign, source, answers],
  );

  async function write({ changes, lines }: ImportPlan): Promise<string> {
    try {
      await apply(changes);
    } catch (error) {
      // A refusal comes before any write. Anything else may have stopped one half-way.
      if (error instanceof RuleError || error instanceof Cancelled) throw error;
      const outcome = await takeBack(workbook, campaign, changes).then(
        () => "Nothing was imported.",
        () => "Part of it may be in. Import it again to finish: no row will be added twice.",
      );
      await refresh();
      throw new RuleError(`${messageOf(error)} ${outcome}`);
    }
    onDone();
    return `Imported ${counted(lines.size, "row")} from ${source.name}.`;
  }

  const cancel = <Button onClick={onDone}>Cancel</Button>;
  if (plan instanceof RuleError) {
    return (
      <>
        <Callout intent="error">{plan.message}</Callout>
        <Footer>{cancel}</Footer>
      </>
    );
  }
  const { incoming, words, newDomains, isReady } = plan;
  const pickTable = (name: string): void => setGiven({ table: IMPORTABLE.find((table) => table.name === name) });
  return (
    <>
      <Section title={source.name}>
        {incoming.table ? (
          <Match
            label="Rows of"
            options={IMPORTABLE.map(({ name }) => name)}
            value={incoming.table.name}
            onMatch={pickTable}
          />
        ) : (
          <Hint>
            Read as {incoming.format === "Text Mapper map" ? "a Text Mapper map" : `${incoming.format} file`}.
          </Hint>
        )}
        {incoming.format === "Text Mapper map" && (
          <Match
            label="New hexes are"
            options={CATEGORIES.all}
            value={answers.category ?? "rural"}
            onMatch={(to) => answer({ category: CATEGORIES.find(to) })}
          />
        )}
        {newDomains.length > 0 && (
          <Match
            label="New domains use"
            options={RULEBOOKS.map(({ name }) => name)}
            value={answers.book ?? home.book.name}
            onMatch={(book) => answer({ book })}
          />
        )}
        {incoming.notes.map((note) => (
          <Hint key={note}>{note}</Hint>
        ))}
      </Section>
      <Columns {...{ incoming, answers, answer }} />
      <Words {...{ words, answers, answer }} />
      <Refusals
        plan={plan}
        unit={"text" in source.material ? "Line" : "Row"}
        skip={answers.skipRefused ?? false}
        onSkip={(skipRefused) => answer({ skipRefused })}
      />
      <Outcome plan={plan} />
      <Footer>
        <Button appearance="primary" disabledFocusable={busy || !isReady} onClick={() => run(() => write(plan))}>
          Import
        </Button>
        {cancel}
      </Footer>
    </>
  );
}

export default function ImportView(): ReactNode {
  const [sources, setSources] = useState<readonly Source[]>([]);
  const [name, setName] = useState<string>();
  const source = sources.find((each) => each.name === name) ?? sources[0];
  if (!source) return <Pick onPick={setSources} />;
  return (
    <>
      {sources.length > 1 && (
        <Match label="Sheet" options={sources.map((each) => each.name)} value={source.name} onMatch={setName} />
      )}
      <Preview key={source.name} source={source} onDone={() => setSources([])} />
    </>
  );
}
