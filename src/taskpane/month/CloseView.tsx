import { Button, Spinner } from "@fluentui/react-components";
import { type ReactNode, useCallback, useState } from "react";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { endsYear, showMonth } from "../../core/calendar";
import { type Close, postedLines } from "../../ledger/close/close";
import { counted, listed, showMoney } from "../../core/words";
import { type ClosePreview, postClose, previewClose } from "../../workbook";
import {
  Amount,
  Callout,
  Disclosure,
  Failure,
  FigureTable,
  Findings,
  Footer,
  Hint,
  Lines,
  showPlace,
  useAction,
  useCampaign,
  useDomain,
  useLoaded,
  usePane,
} from "../kit";
import { Slot } from "../kit/Slot";
import { PageBalance, shownLine } from "./BudgetLines";
import { Changes } from "./Changes";
import { isUnrolled, rollTheRest, unrolledMeans } from "./Dice";
import { StepPanel } from "./StepPanel";
import { hasWork, rollSteps, waitsOnDice } from "./steps";
import { isShort, Shortfalls } from "./Shortfall";
import type { Progress } from "../context/pane";

const MOST_NAMED = 5;

function Unrolled({ close }: { close: Close }): ReactNode {
  const { apply } = useCampaign();
  const { run } = useAction();
  const budgets = close.budgets.filter((budget) => budget.rolls.some(isUnrolled));
  const rolls = budgets.flatMap((budget) => budget.rolls).filter(isUnrolled);
  const steps = close.steps.filter(waitsOnDice);
  if (rolls.length + steps.length === 0) return null;
  const roll = (): Promise<void> => apply((now) => rollTheRest(now)).then(() => apply((now) => rollSteps(now)));
  const button = (
    <Button size="small" onClick={() => run(roll)}>
      Roll now
    </Button>
  );
  const of = ({ domain }: DomainBudget): string => (close.budgets.length > 1 ? ` in ${domain.name}` : "");
  const named = budgets.slice(0, MOST_NAMED).map((budget) => {
    const labels = budget.rolls.filter(isUnrolled).map(({ label }) => label);
    return (rolls.length > MOST_NAMED ? counted(labels.length, "roll") : listed(labels)) + of(budget);
  });
  const rest = budgets.length > MOST_NAMED ? [`more in ${counted(budgets.length - MOST_NAMED, "other domain")}`] : [];
  const which = [...named, ...rest].join("; ");
  const waiting = steps.map(({ step, budget }) => step.title + of(budget));
  const more = waiting.length > MOST_NAMED ? [`${waiting.length - MOST_NAMED} more`] : [];
  return (
    <Callout intent="info" actions={button}>
      {rolls.length > 0 && `Not rolled: ${which}. ${[...new Set(budgets.map(unrolledMeans))].join(" ")} `}
      {steps.length > 0 && `Still waiting for dice: ${listed([...waiting.slice(0, MOST_NAMED), ...more])}.`}
    </Callout>
  );
}

function AllDomains({ close }: { close: Close }): ReactNode {
  const rows = close.budgets.map(({ domain: { name, coin }, balance, closingTreasury }) => ({
    label: name,
    figures: [<Amount of={balance} coin={coin} signed />, <Amount of={closingTreasury} coin={coin} />],
  }));
  return (
    <Disclosure title="All domains close together" note={rows.length} startOpen={rows.length <= 10}>
      <FigureTable label="All domains" headings={["Domain", "Change", "Treasury"]} rows={rows} />
    </Disclosure>
  );
}

function Posting({ close, budget }: { close: Close; budget: DomainBudget }): ReactNode {
  const lines = postedLines(close, budget).map(shownLine);
  // The year's steps have a view of their own.
  const steps = endsYear(close.campaign.calendar, close.month)
    ? []
    : close.steps.filter((step) => step.budget === budget);
  return (
    <>
      <PageBalance budget={budget} />
      {steps.filter(hasWork).map((outcome) => (
        <StepPanel key={outcome.step.id} outcome={outcome} title={outcome.step.title} />
      ))}
      <Changes close={close} budget={budget} />
      <Disclosure id="posted" title="What will be posted" note={counted(lines.length, "line")} startOpen>
        <Lines lines={lines} coin={budget.domain.coin} />
      </Disclosure>
    </>
  );
}

function closedNotice({ campaign, month, budgets }: Close): string {
  const [only] = budgets.length === 1 ? budgets : [];
  const closed = `${showMonth(campaign.calendar, month)} is closed`;
  if (only) return `${closed}, with ${showMoney(only.closingTreasury, only.domain.coin)} in the treasury.`;
  return `${closed} for ${counted(budgets.length, "domain")}.`;
}

export default function CloseView(): ReactNode {
  const { workbook, open, confirm, host } = usePane();
  const { campaign, apply, refresh } = useCampaign();
  const domain = useDomain();
  const { run, busy } = useAction();
  const [month] = useState(campaign.month);
  const hasMovedOn = campaign.month !== month;
  const loaded = useLoaded(
    // Each new reading of the campaign calls for a new preview, until the month is closed.
    useCallback(
      async () => (campaign.month === month ? previewClose(workbook) : undefined),
      [workbook, campaign, month],
    ),
  );
  const preview = loaded.value;

  /** A die or a choice entered just before the press counts. Any other new input must be looked over first. */
  async function withLastEntry(drawn: ClosePreview): Promise<ClosePreview> {
    let latest = campaign;
    await apply((now) => ((latest = now), []));
    if (latest === campaign && loaded.isFresh) return drawn;
    const fresh = await previewClose(workbook);
    const inputsOf = ({ close, inputsChanged }: ClosePreview): string => JSON.stringify([close.month, inputsChanged]);
    return inputsOf(fresh) === inputsOf(drawn) ? fresh : drawn;
  }

  async function post(drawn: ClosePreview, report: (progress: Progress) => void): Promise<string | undefined> {
    const shown = await withLastEntry(drawn);
    const overwriteFormulas = shown.formulas.length > 0;
    const body = `Closing puts plain figures in ${listed(shown.formulas.slice(0, MOST_NAMED).map(showPlace))}${shown.formulas.length > MOST_NAMED ? " and more" : ""}. Reopening the month puts your formulas back.`;
    if (
      overwriteFormulas &&
      !(await confirm({ title: "Overwrite your formulas?", body, action: "Overwrite and close" }))
    )
      return undefined;
    report({ label: "Closing the month" });
    await postClose(workbook, shown, { overwriteFormulas }).finally(refresh);
    host.monthClosed?.();
    open("month");
    return closedNotice(shown.close);
  }

  if (hasMovedOn && !busy) {
    const name = showMonth(campaign.calendar, month);
    return (
      <Callout intent="warning">{name} is no longer the open month: someone has just closed or reopened one.</Callout>
    );
  }
  if (loaded.error && !busy) return <Failure error={loaded.error} />;
  if (!preview || hasMovedOn) return <Spinner size="small" delay={300} label="Working out the month" />;

  const { close, formulas } = preview;
  const budget = close.budgets.find((each) => each.domain.name === domain.name);
  const { GM } = campaign.settings;
  return (
    <>
      <Hint>{showMonth(campaign.calendar, month)}. Nothing is posted until you confirm below.</Hint>
      <Unrolled close={close} />
      <Findings
        intent="warning"
        findings={formulas.map((place) => ({ place, message: "Closing overwrites your formula in" }))}
      />
      <Shortfalls close={close} />
      <Slot name="closePreview" props={{ preview }} />
      {close.budgets.length > 1 && <AllDomains close={close} />}
      {budget && <Posting close={close} budget={budget} />}
      <Footer>
        {/* It stands where Close month stood, so the second half of a double click must not count. */}
        <Button
          appearance="primary"
          disabledFocusable={busy}
          onClick={({ detail }) => detail < 2 && run((report) => post(preview, report))}
        >
          {GM ? `Confirm as ${GM}` : "Confirm and close"}
          {close.budgets.some(isShort) && " with an overdraft"}
        </Button>
      </Footer>
    </>
  );
}
