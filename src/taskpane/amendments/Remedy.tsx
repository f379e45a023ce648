import { Button, Select } from "@fluentui/react-components";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { correctionOf } from "../../ledger/campaign/correction-rows";
import { nameOf, type Problem } from "../../ledger/tables/rows";
import { givingBlankRows } from "../../ledger/campaign/second-domain";
import { rowsInScope } from "../../ledger/amendments/rename";
import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { DOMAINS } from "../../ledger/tables/domains";
import { counted } from "../../core/words";
import { likelyName, renameEverywhere } from "../../workbook/amendments/rename";
import type { SlotProps } from "../context/feature";
import { Hint, Row, Stack, useAction, useCampaign, useLoaded, usePane } from "../kit";
import { useWrite } from "../kit/useWrite";
import { causeOf } from "../month/causes";
import { Withdraw } from "./Withdraw";

interface ChooserProps {
  readonly question: string;
  readonly names: readonly string[];
  readonly likely?: string;
  readonly action: string;
  mend(name: string): Promise<string>;
}

function Chooser({ question, names, likely = "", action, mend }: ChooserProps): ReactNode {
  const { run, busy } = useAction();
  const [picked, pick] = useState<string>();
  const name = picked ?? likely;
  return (
    <>
      <span>{question}</span>
      <Select
        size="small"
        aria-label={question}
        select={{ style: { maxWidth: 160 } }}
        value={name}
        onChange={(_, { value }) => pick(value)}
      >
        {!name && <option value="">Choose…</option>}
        {names.map((each, at) => (
          <option key={at}>{each}</option>
        ))}
      </Select>
      <Button size="small" disabledFocusable={busy || !name} onClick={() => run(() => mend(name))}>
        {action}
      </Button>
    </>
  );
}

function Renamed({ problem: { unmatched, domain } }: { problem: Problem }): ReactNode {
  const { workbook } = usePane();
  const { campaign } = useCampaign();
  const write = useWrite();
  const from = unmatched?.name ?? "";
  const scopes = useMemo(
    () =>
      TABLE_LIST.filter(({ name }) => unmatched?.tables.includes(name)).map((table) => ({
        table,
        from,
        domain: table === DOMAINS ? undefined : domain,
      })),
    [unmatched, domain, from],
  );
  const guesses = useLoaded(
    useCallback(
      () => Promise.all(scopes.map((scope) => likelyName(workbook, campaign, scope))),
      [workbook, campaign, scopes],
    ),
  );
  const offered = new Map(
    scopes.flatMap((scope) => rowsInScope(campaign, scope).map((raw) => [nameOf(raw), scope] as const)),
  );
  async function mend(to: string): Promise<string> {
    const scope = offered.get(to);
    if (scope) await write((options) => renameEverywhere(workbook, { ...scope, to }, options));
    return `Every row that referred to ${from} now refers to ${to}.`;
  }
  if (offered.size === 0) return null;
  return (
    <Chooser
      question="It is now"
      names={[...offered.keys()]}
      likely={guesses.value?.find(Boolean)}
      action="Use it everywhere"
      mend={mend}
    />
  );
}

function Ownerless(): ReactNode {
  const { campaign, apply } = useCampaign();
  const names = campaign.domains.map(({ name }) => name);
  const eldest = campaign.domains.find(({ lastMonth }) => lastMonth)?.name ?? names[0];
  const mend = (name: string): Promise<string> =>
    apply((now) => givingBlankRows(now, name)).then(() => `Those rows now belong to ${name}.`);
  return <Chooser question="Give all such rows to" names={names} likely={eldest} action="Fill them in" mend={mend} />;
}

/** The button that mends a problem, and every other with its cause. */
export default function Remedy({ finding: { problem } }: SlotProps["remedy"]): ReactNode {
  const { openMonth, ledger } = useCampaign();
  const cause = problem && causeOf(problem);
  if (!cause || ledger.trouble) return null;
  if (problem.raw && correctionOf({ raw: problem.raw }) === cause) return <Withdraw title={cause} />;
  const others = openMonth.problems.filter((other) => causeOf(other) === cause).length - 1;
  return (
    <Stack>
      {others > 0 && <Hint>The same goes for {counted(others, "more cell")}.</Hint>}
      <Row>{problem.unmatched ? <Renamed key={cause} problem={problem} /> : <Ownerless />}</Row>
    </Stack>
  );
}
