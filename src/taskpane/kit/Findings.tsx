import type { ReactNode } from "react";
import { nameOf } from "../../ledger/tables/rows";
import { capitalised, quoted, showNumber } from "../../core/words";
import type { Finding } from "../../workbook/sheets/finding";
import { Refusal } from "../../workbook/sheets/refusal";
import { Callout } from "./Callout";
import { CellLink } from "./CellLink";
import { Hint, Stack } from "./layout";
import { MendButton } from "./MendButton";
import { messageOf } from "./useAction";

const MOST_SHOWN = 20;

/** Beside a link to its cell, a row's number would say the same thing twice. */
function wordsOf({ message, place, problem }: Finding): string {
  if (!place || !problem?.raw) return message;
  const { raw, column, reason } = problem;
  const row = nameOf(raw) && column !== raw.spec.key ? `${raw.spec.key} ${quoted(nameOf(raw))}` : raw.spec.name;
  return `${row}${column ? `, ${column}` : ""}: ${reason}`;
}

interface FindingsProps<F extends Finding> {
  readonly intent: "error" | "warning";
  readonly findings: readonly F[];
  /** A button that mends one. */
  remedy?(finding: F): ReactNode;
  onMended?(): void;
}

/** Problems or warnings, each with a link to its cell. */
export function Findings<F extends Finding>({ intent, findings, remedy, onMended }: FindingsProps<F>): ReactNode {
  if (findings.length === 0) return null;
  return (
    <Stack>
      {findings.slice(0, MOST_SHOWN).map((finding, at) => (
        <Callout
          key={at}
          intent={intent}
          actions={finding.mend ? <MendButton mend={finding.mend} onMended={onMended} /> : remedy?.(finding)}
        >
          {capitalised(wordsOf(finding))} {finding.place && <CellLink place={finding.place} />}
        </Callout>
      ))}
      {findings.length > MOST_SHOWN && <Hint>And {showNumber(findings.length - MOST_SHOWN)} more.</Hint>}
    </Stack>
  );
}

/** Why something could not be read, with a link to the cell at fault if there is one. */
export function Failure({ error }: { error: unknown }): ReactNode {
  const { place, mend } = error instanceof Refusal ? error : ({} as Partial<Finding>);
  return <Findings intent="error" findings={[{ message: messageOf(error), place, mend }]} />;
}
