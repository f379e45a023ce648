import { type ReactNode, useEffect, useState } from "react";
import type { Difference } from "../../workbook/domain-sheets/compare";
import { keeperOf } from "../../workbook/domain-sheets/keeper";
import { inBackground, type Workbook } from "../../workbook/sheets/workbook";
import { Callout, CellLink, messageOf, useCampaign, usePane } from "../kit";
import type { Month } from "../../core/calendar";

/** How long the workbook must be left alone. A refresh takes a while, and in Excel is a step of Undo, or ends it. */
const QUIET_MILLISECONDS = { afterEdit: 10_000, afterClose: 2000, inSight: 400 };

async function delayOf(workbook: Workbook, open: Month): Promise<number> {
  const keeper = keeperOf(workbook);
  if (keeper.month === undefined) return 0;
  // In Excel the look would cost a round trip after every edit.
  if (workbook.host === "browser" && keeper.keeps((await workbook.selection()).sheet))
    return QUIET_MILLISECONDS.inSight;
  return QUIET_MILLISECONDS[keeper.month === open ? "afterEdit" : "afterClose"];
}

/** Refreshes the domains' sheets after each reading of the ledger, and at once when one is looked at. */
export default function SheetKeeper(): ReactNode {
  const pane = usePane();
  const { ledger, openMonth } = useCampaign();
  const [outcome, setOutcome] = useState<{ differences?: readonly Difference[]; failure?: string }>({});

  useEffect(() => {
    const workbook = inBackground(pane.workbook);
    const keeper = keeperOf(workbook);
    let [isCurrent, isLookedAt] = [true, false];
    const refresh = (isThorough: boolean): void =>
      void keeper.refresh(ledger, openMonth, { isThorough }).then(
        (differences) => isCurrent && setOutcome({ differences }),
        (error: unknown) => isCurrent && setOutcome({ failure: messageOf(error) }),
      );
    const look = async (): Promise<void> => {
      if (isLookedAt || !keeper.keeps((await workbook.selection()).sheet) || !isCurrent) return;
      isLookedAt = true;
      refresh(true);
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    void delayOf(workbook, ledger.campaign.month).then((delay) => {
      if (isCurrent) timer = setTimeout(() => refresh(false), delay);
    });
    const unsubscribe = workbook.onSelect(() => void look().catch(() => undefined));
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      unsubscribe();
    };
  }, [pane.workbook, ledger, openMonth]);

  const [first] = outcome.differences ?? [];
  if (outcome.failure) {
    return (
      <Callout intent="warning" title="The domain sheets were not refreshed" onDismiss={() => setOutcome({})}>
        {outcome.failure} The ledger is unharmed, and Reeve tries again after the next edit.
      </Callout>
    );
  }
  return (
    first && (
      <Callout
        intent="warning"
        title="A domain sheet differed from the ledger"
        actions={<CellLink place={first.place} />}
      >
        {first.message} The ledger is what counts, so Reeve has stored its figures there in place of the formulas.
      </Callout>
    )
  );
}
