import { Button } from "@fluentui/react-components";
import { type ReactNode, useRef, useState } from "react";
import { Amount, Choices, Hint, Row, Section, useAction, useCampaign, useDomain, usePane } from "../kit";
import { inWords, postedBy } from "./words";
import type { RuleSet } from "../../ledger/campaign/rulebook";
import { RuleSetPreview } from "./RuleSetPreview";
import { isMoneySection } from "../../ledger/campaign/lines";
import { rowKey } from "../rows/links";
import { MAX_RULE_FILE_BYTES, readRuleSet, ruleSetOf, ruleSetText } from "../../ledger/sharing/rule-sets";
import { RuleError } from "../../core/errors";
import { useSaveFile } from "../kit/useSaveFile";

export default function OwnLinesView(): ReactNode {
  const { open } = usePane();
  const { campaign, openMonth } = useCampaign();
  const domain = useDomain();
  const { run } = useAction();
  const save = useSaveFile();
  const picker = useRef<HTMLInputElement>(null);
  const [arriving, setArriving] = useState<RuleSet>();
  if (arriving) return <RuleSetPreview set={arriving} onDone={() => setArriving(undefined)} />;

  const budget = openMonth.budgets.find((each) => each.domain === domain && each.problems.length === 0);
  const lines = domain.ownLines.map((line) => {
    const posted = postedBy(budget, line);
    return {
      title: line["Own line"],
      about: inWords(line),
      figure: posted && isMoneySection(posted.section) && <Amount of={posted.amount} coin={domain.coin} />,
      onChoose: () => open("own-line", { row: rowKey(line.raw), title: line["Own line"] }),
    };
  });
  const sets = (domain.book.ruleSets ?? []).map((set) => ({
    title: set.name,
    about: set.about,
    onChoose: () => setArriving(set),
  }));
  const mine = ruleSetOf(campaign, domain);

  async function read(file: File): Promise<void> {
    if (file.size > MAX_RULE_FILE_BYTES) throw new RuleError("That file is past the limit of 1 MB for a set of rules.");
    setArriving(readRuleSet(await file.text()));
  }

  return (
    <>
      {lines.length > 0 ? (
        <Choices label="Own lines" choices={lines} />
      ) : (
        <Hint>A line is a rate times something counted, such as 2 {domain.coin} a family or 5% of the gross.</Hint>
      )}
      <Button appearance="primary" onClick={() => open("own-line")}>
        Add a line
      </Button>
      <Section title="Sets of rules">
        <Choices label="Ready-made sets" choices={sets} />
        <Hint>A file carries this domain's own lines and house rules to another campaign.</Hint>
        <Row>
          <Button onClick={() => picker.current?.click()}>Open a file</Button>
          <Button
            disabled={mine.ownLines.length + mine.houseRules.length === 0}
            onClick={() => run(() => save(`${mine.name}.json`, ruleSetText(mine), "application/json"))}
          >
            Save to a file
          </Button>
        </Row>
      </Section>
      <input
        ref={picker}
        type="file"
        hidden
        accept=".json"
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = "";
          if (file) run(() => read(file));
        }}
      />
    </>
  );
}
