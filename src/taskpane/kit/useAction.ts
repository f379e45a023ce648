import { useCallback, useRef, useState } from "react";
import { Refusal } from "../../workbook/sheets/refusal";
import { type Progress, usePane } from "../context/pane";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Ends an action without a message, because the GM said no. */
export class Cancelled extends Error {}

/** Work that a button starts. The text that it returns, if any, is shown as its result. */
export type Work = (report: (progress: Progress) => void) => Promise<unknown>;

export interface Action {
  /** Ignores a second press while the first is under way. What the work throws is shown above the view. */
  run(work: Work): void;
  /** The same, for work of which every call counts, such as storing what was just typed. */
  queue(work: Work): void;
  readonly busy: boolean;
}

export function useAction(): Action {
  const { notify, showProgress } = usePane();
  const [busy, setBusy] = useState(false);
  const running = useRef(0);
  const queue = useCallback(
    async (work: Work) => {
      running.current++;
      setBusy(true);
      try {
        const result = await work(showProgress);
        if (typeof result === "string") notify({ intent: "success", text: result });
      } catch (error) {
        const place = error instanceof Refusal ? error.place : undefined;
        if (!(error instanceof Cancelled)) notify({ intent: "error", text: messageOf(error), place });
      } finally {
        setBusy(--running.current > 0);
        showProgress(undefined);
      }
    },
    [notify, showProgress],
  );
  const run = useCallback(
    (work: Work) => {
      if (running.current > 0) return;
      notify(undefined);
      void queue(work);
    },
    [notify, queue],
  );
  return { run, queue, busy };
}
