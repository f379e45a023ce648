import { Checkbox } from "@fluentui/react-components";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { showMonth } from "../../campaign/calendar";
import { type Campaign, isActive } from "../../campaign/campaign";
import { field, optional } from "../../campaign/cells/fields";
import { type Adjustment, correction } from "../../campaign/amendments/correction";
import type { LinesOf } from "../../campaign/amendments/replay";
import { MISTAKES } from "../../campaign/tables/dated";
import { attempt, RuleError } from "../../rules/common/errors";
import { showMoney } from "../../rules/common/words";
import { linesForCorrecting } from "../../workbook/amendments/correct";
import type { ViewProps } from "../feature";
import { Amount, EmptyState, Failure, FigureTable, Form, Hint, Inputs, Section } from "../kit";
import { useCampaign, useDomain, useForm, useLoaded, usePane, vetted } from "../kit";
import { closedMonths, offering } from "../sharing/fields";

const KINDS: Readonly<Record<string, string>> = {
  income: "Income",
  windfall: "Windfall",
  taxes: "Taxes, which bear tribute",
  receipt: "Receipt, which bears no dues",
  cost: "Cost",
};

function Adjusted({ domain, lines, total, changes }: Adjustment): ReactNode {
  const column = { coin: domain.coin, signed: true, among: lines.map(({ amount }) => amount) };
  const rows = lines.map(({ name, amount }) => ({ label: name, figures: <Amount of={amount} {...column} /> }));
  const sum = { label: "In all", figures: <Amount of={total} {...column} />, total: true };
  return (
    <Section title={domain.name}>
      <FigureTable label={domain.name} rows={[...rows, sum]} />
      {changes.length === 0 && <Hint>It has ended, so this is not posted.</Hint>}
    </Section>
  );
}

export default function Correct({ params }: ViewProps): ReactNode {
  const { workbook, open } = usePane();
  const { campaign, apply } = useCampaign();
  const domain = useDomain();
  const [resetsPeak, setResetsPeak] = useState(true);
  const { month, first } = closedMonths(campaign, domain, params);
  const kinds = MISTAKES.all.filter((kind) => kind !== (domain.book === "kingdom" ? "windfall" : "taxes"));
  const fields = {
    month,
    label: field.text("Name the sum. Players see this."),
    kind: offering(field.name(MISTAKES, ""), kinds, (kind) => KINDS[kind] ?? kind),
    posted: optional(field.signedMoney("What the month has. Blank: it was left out."), 0),
    right: optional(field.signedMoney("What it should have."), 0),
  };
  const form = useForm(fields, domain.reading, { month: first, kind: "income" });
  const { month: wrong, label = "", kind = "income", posted = 0, right = 0 } = form.values ?? {};
  const adjust = useCallback(
    (now: Campaign, month: number, linesOf: LinesOf) => {
      const amount = kind === "cost" ? Math.abs(posted) - Math.abs(right) : right - posted;
      return correction(now, { domain: now.domainNamed(domain.name) ?? domain, month, kind, amount }, label, linesOf);
    },
    [domain, kind, label, posted, right],
  );
  const journal = useLoaded(
    useCallback(
      async () => (wrong === undefined ? undefined : linesForCorrecting(workbook, campaign, wrong)),
      [workbook, campaign, wrong],
    ),
  );
  const linesOf = journal.isFresh ? journal.value : undefined;
  const outcome = useMemo(
    () => (linesOf && wrong !== undefined && posted !== right ? attempt(() => adjust(campaign, wrong, linesOf)) : []),
    [adjust, campaign, linesOf, wrong, posted, right],
  );
  if (!first)
    return <EmptyState title="No month is closed yet">The open month is changed on the Month tab.</EmptyState>;
  if (!isActive(domain.facts, campaign.month))
    return <EmptyState title={`${domain.name} has ended`}>It has no open month to post in.</EmptyState>;

  async function post(month: number): Promise<string> {
    const lines = await linesForCorrecting(workbook, campaign, month);
    await apply((now) =>
      vetted(
        now,
        adjust(now, month, lines).flatMap(({ changes, peak }) => [
          ...changes,
          ...(resetsPeak && peak ? peak.changes : []),
        ]),
      ),
    );
    open("month");
    return `The correction to ${showMonth(campaign.calendar, month)} is in this month's budget, under Other receipts.`;
  }

  const adjustments = outcome instanceof RuleError ? [] : outcome;
  const peaks = adjustments.flatMap(({ domain: { name, coin }, peak }) =>
    peak ? `${name} from ${showMoney(peak.was)} to ${showMoney(peak.right, coin)}` : [],
  );
  const labels = { label: "What was wrong", posted: "It was", right: "It should have been" };
  const error = outcome instanceof RuleError ? outcome : journal.error;
  return (
    <Form
      sticky
      form={form}
      only={["month", "label", "kind"]}
      labels={labels}
      submit="Post the correction"
      onSubmit={({ month }) => post(month)}
    >
      <Inputs form={form} only={["posted", "right"]} labels={labels} compact />
      {error !== undefined && <Failure error={error} />}
      {adjustments.map((each) => (
        <Adjusted key={each.domain.name} {...each} />
      ))}
      {peaks.length > 0 && (
        <Checkbox
          label={`Reset the overhead peak: ${peaks.join("; ")}`}
          checked={resetsPeak}
          onChange={() => setResetsPeak(!resetsPeak)}
        />
      )}
      <Hint>
        The closed month stays as it is. The difference is posted in {showMonth(campaign.calendar, campaign.month)}.
      </Hint>
    </Form>
  );
}
