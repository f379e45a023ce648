import { Spinner } from "@fluentui/react-components";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { type Correction, correction } from "../../ledger/amendments/correction";
import { openCorrections } from "../../ledger/campaign/correction-rows";
import { type Closed, missingSum, mistakesIn, type Sum, sumsOf } from "../../ledger/amendments/mistakes";
import { showMonth } from "../../core/calendar";
import { isActive } from "../../ledger/campaign/campaign";
import { type Field, field, optional } from "../../core/fields";
import { nameOf } from "../../ledger/tables/rows";
import { type MistakeKind, MISTAKES } from "../../ledger/tables/dated";
import { attempt, RuleError } from "../../core/errors";
import type { Money } from "../../core/money";
import { quoted, showMoney } from "../../core/words";
import { linesForCorrecting, postCorrection } from "../../workbook/amendments/correct";
import type { ViewProps } from "../context/feature";
import { EmptyState, Failure, Form, Hint, Inputs, Row, Section } from "../kit";
import { useCampaign, useDomain, useForm, useLoaded, usePane } from "../kit";
import { closedMonths, offering } from "../kit/offering";
import { useWrite } from "../kit/useWrite";
import { Adjustments } from "./Adjustments";
import { Withdraw } from "./Withdraw";

const LEFT_OUT = "A sum that was left out";

const KINDS: Readonly<Record<string, string>> = {
  income: "Income, which bears dues",
  windfall: "A windfall, which bears dues",
  "vassal dues": "Dues from vassals not kept here",
  receipt: "A receipt, which bears no dues",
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

const LABELS = { line: "What was wrong", label: "Name", to: "Paid to", right: "It should have been" };

interface Answers {
  readonly line: string;
  readonly right: Money;
  readonly label?: string;
  readonly kind: MistakeKind;
  readonly to?: string;
}

function correctionFor(closed: Closed, { line, right, label, kind, to = "" }: Answers): Correction {
  if (line === LEFT_OUT && !label) throw new RuleError("give it a name.", "label");
  const wrong =
    line === LEFT_OUT
      ? missingSum(closed, label ?? "", kind, closed.campaign.domainNamed(to))
      : sumsOf(closed).find((sum) => sum.label === line);
  if (!wrong) throw new RuleError(`that month has no line called ${quoted(line)}.`, "line");
  return correction(closed, mistakesIn(closed, wrong, right));
}

function CorrectionForm({ closed }: { closed: Closed }): ReactNode {
  const { campaign, domain, month } = closed;
  const { workbook, open } = usePane();
  const write = useWrite();
  const [resetsPeak, setResetsPeak] = useState(true);
  const sums = useMemo(() => new Map(sumsOf(closed).map((sum) => [sum.label, sum])), [closed]);
  const sizeOf = ({ posted, isOutgoing }: Sum): string =>
    showMoney(isOutgoing ? Math.abs(posted) : posted, domain.coin);
  const showLine = (label: string): string => [label, ...[sums.get(label) ?? []].flat().map(sizeOf)].join(": ");
  const others = campaign.domains.flatMap((other) => (other === domain ? [] : other.name));
  const fields = {
    line: offering(field.text("Dues and overhead follow by themselves."), [...sums.keys(), LEFT_OUT], showLine),
    label: optional(field.text("Players see this.")),
    kind: offering(field.name(MISTAKES, ""), Object.keys(KINDS), (kind) => KINDS[kind] ?? kind),
    to: offering(optional(field.text("Blank: no domain kept here.")), others),
    right: RIGHT,
  };
  const form = useForm(fields, domain.reading, { kind: "income" });
  const answers = form.values && JSON.stringify(form.values);
  const outcome = useMemo(
    () => (answers ? attempt(() => correctionFor(closed, JSON.parse(answers))) : undefined),
    [closed, answers],
  );

  async function post(given: Answers): Promise<string> {
    const decide = (now: Closed["campaign"], linesOf: Closed["linesOf"]): Correction => {
      const own = now.domainNamed(domain.name);
      if (!own) throw new RuleError(`${domain.name} has just been renamed or removed.`);
      return correctionFor({ campaign: now, domain: own, month, linesOf }, given);
    };
    await write((options) => postCorrection(workbook, { month, resetsPeak, decide }, options));
    open("month");
    return `The correction to ${showMonth(campaign.calendar, month)} is in this month's budget, under Other receipts.`;
  }

  const paidTo = form.typed.kind === "cost" && others.length > 0 ? (["to"] as const) : [];
  const described = form.typed.line === LEFT_OUT ? (["label", "kind", ...paidTo] as const) : [];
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
        : outcome && <Adjustments adjustments={outcome.adjustments} {...{ resetsPeak, setResetsPeak }} />}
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
  const { value: closed, error } = useLoaded(
    useCallback(
      async () =>
        month === undefined
          ? undefined
          : { campaign, domain, month, linesOf: await linesForCorrecting(workbook, campaign, month) },
      [workbook, campaign, domain, month],
    ),
  );
  if (!first)
    return <EmptyState title="No month is closed yet">The open month is changed on the Month tab.</EmptyState>;
  if (!isActive(domain.facts, campaign.month))
    return <EmptyState title={`${domain.name} has ended`}>It has no open month to post in.</EmptyState>;
  return (
    <>
      <OpenCorrections />
      <Inputs form={form} />
      {error !== undefined && <Failure error={error} />}
      {closed && closed.month === month ? (
        <CorrectionForm key={month} closed={closed} />
      ) : (
        error === undefined && <Spinner size="small" delay={300} label="Reading the Journal" />
      )}
    </>
  );
}
