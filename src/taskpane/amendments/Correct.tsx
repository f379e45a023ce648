import { Spinner } from "@fluentui/react-components";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { type Correction, correction } from "../../ledger/amendments/correction";
import { openCorrections } from "../../ledger/campaign/correction-rows";
import { type Closed, missingSum, type Sum, sumsOf } from "../../ledger/amendments/sums";
import { successorOf } from "../../ledger/amendments/succession";
import { namer } from "../../core/namer";
import { showMonth } from "../../core/calendar";
import { type Field, field, optional } from "../../core/fields";
import { nameOf } from "../../ledger/tables/rows";
import { type MistakeKind, MISTAKES } from "../../ledger/tables/dated";
import { attempt, RuleError } from "../../core/errors";
import { inCoins, type Money } from "../../core/money";
import { quoted, showMoney, showSigned } from "../../core/words";
import { pastFrom, postCorrection } from "../../workbook/amendments/correct";
import type { ViewProps } from "../context/feature";
import { EmptyState, Failure, Form, Hint, Inputs, Row, Section } from "../kit";
import { useCampaign, useDomain, useForm, useLoaded, usePane } from "../kit";
import { closedMonths, offering } from "../kit/offering";
import { useWrite } from "../kit/useWrite";
import { Adjustments } from "./Adjustments";
import { Withdraw } from "./Withdraw";

const LEFT_OUT = "A sum that was left out";

const KINDS: Readonly<Record<string, string>> = {
  income: "Income: dues are paid on it",
  windfall: "A windfall: dues are paid on it",
  "vassal dues": "Dues from vassals outside this ledger",
  receipt: "A receipt, free of dues",
  cost: "A cost",
};

const SUM = field.signedMoney("Give money out without a sign, and 0 for a sum that should not be there.");
/** A blank would read as 0, and so strike the line out. */
const RIGHT: Field<Money> = {
  ...SUM,
  read(cell, reading) {
    if (cell === "") throw new RuleError("give the sum, or 0.");
    return SUM.read(cell, reading);
  },
};

const LABELS = {
  line: "What was wrong",
  label: "Name",
  to: "Paid to",
  shownAs: "Shown as",
  right: "It should have been",
};

interface Answers {
  readonly line: string;
  readonly right: Money;
  readonly label?: string;
  readonly kind: MistakeKind;
  readonly to?: string;
  readonly shownAs?: string;
}

/** The sums by what the form calls them. Two of one name are told apart by a number. */
function offered(closed: Closed): Map<string, Sum> {
  const freeName = namer([LEFT_OUT]);
  return new Map(sumsOf(closed).map((sum) => [freeName(sum.label), sum]));
}

function correctionFor(closed: Closed, { line, right, label, kind, to, shownAs }: Answers): Correction {
  if (line === LEFT_OUT && !label) throw new RuleError("give it a name.", "label");
  const wrong =
    line === LEFT_OUT
      ? missingSum(closed, { label: label ?? "", kind, payee: to, shownAs })
      : offered(closed).get(line);
  if (!wrong) throw new RuleError(`that month has no line called ${quoted(line)}.`, "line");
  return correction(closed, wrong, wrong.kind === "confidence" ? inCoins(right) : right);
}

function CorrectionForm({ closed, sums }: { closed: Closed; sums: ReadonlyMap<string, Sum> }): ReactNode {
  const { domain, month } = closed;
  const campaign = closed.past.today;
  const { workbook, open } = usePane();
  const write = useWrite();
  const [kept, setKept] = useState<string[]>([]);
  const sizeOf = ({ posted, isOutgoing, kind }: Sum): string =>
    kind === "confidence" ? showSigned(posted) : showMoney(isOutgoing ? Math.abs(posted) : posted, domain.coin);
  const showLine = (label: string): string => [label, ...[sums.get(label) ?? []].flat().map(sizeOf)].join(": ");
  const others = campaign.domains.flatMap((other) => (other === domain ? [] : other.name));
  const fields = {
    line: offering(field.text("Dues and overhead follow by themselves."), [...sums.keys(), LEFT_OUT], showLine),
    label: optional(field.text("What it was for.")),
    shownAs: optional(field.text("To keep it secret: what players see in place of its name.")),
    kind: offering(field.name(MISTAKES, ""), Object.keys(KINDS), (kind) => KINDS[kind] ?? kind),
    to: offering(optional(field.text("Blank: someone outside this ledger.")), others),
    right: RIGHT,
  };
  const form = useForm(fields, domain.reading, { kind: "income" });
  const answers = form.values && JSON.stringify(form.values);
  const outcome = useMemo(
    () => (answers ? attempt(() => correctionFor(closed, JSON.parse(answers))) : undefined),
    [closed, answers],
  );

  async function post(given: Answers): Promise<string> {
    const decide = (past: Closed["past"]): Correction => {
      const own = past.today.domainNamed(domain.name);
      if (!own) throw new RuleError(`${domain.name} has just been renamed or removed.`);
      return correctionFor({ past, domain: own, month }, given);
    };
    await write((options) => postCorrection(workbook, { month, kept, decide }, options));
    open("month");
    return `The correction to ${showMonth(campaign.calendar, month)} is in this month's budget, under Other receipts.`;
  }

  const paidTo = form.typed.kind === "cost" && others.length > 0 ? (["to"] as const) : [];
  const secret = campaign.settings["Players can open"] ? [] : (["shownAs"] as const);
  const described = form.typed.line === LEFT_OUT ? (["label", "kind", ...paidTo, ...secret] as const) : [];
  return (
    <Form
      sticky
      form={form}
      only={["line", ...described, "right"]}
      labels={LABELS}
      submit="Post the correction"
      onSubmit={post}
    >
      {outcome instanceof RuleError
        ? !outcome.argument && <Failure error={outcome} />
        : outcome && <Adjustments adjustments={outcome.adjustments} {...{ kept, setKept }} />}
      <Hint>
        The closed month stays as it is. The difference is posted in {showMonth(campaign.calendar, campaign.month)}.
      </Hint>
    </Form>
  );
}

function OpenCorrections(): ReactNode {
  const { campaign } = useCampaign();
  const corrections = [...openCorrections(campaign)];
  return (
    corrections.length > 0 && (
      <Section title="Already in the open month">
        {corrections.map(([title, [first]], at) => (
          <Row key={title} spread>
            <span>{first && nameOf(first).startsWith(title) ? nameOf(first) : title}</span>
            {/* A later correction starts from where the earlier ones left the books. */}
            {at === corrections.length - 1 && <Withdraw title={title} />}
          </Row>
        ))}
      </Section>
    )
  );
}

export default function Correct({ params }: ViewProps): ReactNode {
  const { workbook } = usePane();
  const { campaign } = useCampaign();
  const domain = useDomain();
  const { month: monthField, first } = closedMonths(campaign, domain, params);
  const form = useForm({ month: monthField }, domain.reading, { month: first });
  const month = form.values?.month;
  const { value: read, error } = useLoaded(
    useCallback(async () => {
      if (month === undefined) return undefined;
      const closed = { domain, month, past: await pastFrom(workbook, campaign, month) };
      return { closed, sums: offered(closed) };
    }, [workbook, campaign, domain, month]),
  );
  if (!first)
    return <EmptyState title="No month is closed yet">The open month is changed on the Month tab.</EmptyState>;
  if (!successorOf(campaign, domain))
    return (
      <EmptyState title={`${domain.name} has ended`}>
        No heir or liege has taken its place, so there is no open month to post in.
      </EmptyState>
    );
  return (
    <>
      <OpenCorrections />
      <Inputs form={form} />
      {error !== undefined && <Failure error={error} />}
      {read && read.closed.month === month ? (
        <CorrectionForm key={month} {...read} />
      ) : (
        error === undefined && <Spinner size="small" delay={300} label="Reading the Journal" />
      )}
    </>
  );
}
