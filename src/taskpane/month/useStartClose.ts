import { endsYear } from "../../core/calendar";
import { useCampaign } from "../context/campaign";
import { useAction } from "../kit/useAction";
import { usePane } from "../context/pane";
import { rollSteps } from "./steps";

/** Leads from the open month to the year end if it is due, or else straight to the preview. */
export function useStartClose(): { start(): void; busy: boolean } {
  const { open } = usePane();
  const { campaign, openMonth, apply } = useCampaign();
  const { run, busy } = useAction();
  const hasYearEnd =
    endsYear(campaign.calendar, campaign.month) && openMonth.budgets.some(({ domain }) => domain.book.steps);

  async function start(): Promise<void> {
    // Next month's event has no average to fall back on, so its dice are thrown now, where the preview can show them.
    await apply((now) => (hasYearEnd ? [] : rollSteps(now)));
    open(hasYearEnd ? "year-end" : "close");
  }

  return { start: () => run(start), busy };
}
