import type { Unsubscribe } from "../../workbook/sheets/workbook";

/** Excel on the web refuses a request or a response of 5 MB. This leaves room for what office.js wraps round ours. */
export const BATCH_BYTES = 3_800_000;

/** How long a batch may go unanswered. Excel is reported to leave some so for ever. */
const PATIENCE_MS = 30_000;
const POLL_MS = 250;

export const bytesOf = (data: unknown): number => new TextEncoder().encode(JSON.stringify(data)).length;

export const codeOf = (error: unknown): string | undefined => (error as Partial<OfficeExtension.Error> | null)?.code;

export class Listeners<Args extends unknown[] = []> {
  private readonly all = new Set<(...args: Args) => void>();

  add(listener: (...args: Args) => void): Unsubscribe {
    this.all.add(listener);
    return () => void this.all.delete(listener);
  }

  tell(...args: Args): void {
    for (const listener of [...this.all]) listener(...args);
  }
}

export class NoAnswer extends Error {
  constructor() {
    super("Excel does not answer. Close any dialog that it has open and try again, or save and reopen the workbook.");
  }
}

/** How often each kind of failure has been met, for the report of "Check this Excel". */
export const MISHAPS = new Map<string, number>();

function counted(error: unknown): never {
  const kind = error instanceof NoAnswer ? "No answer" : codeOf(error);
  if (kind) MISHAPS.set(kind, (MISHAPS.get(kind) ?? 0) + 1);
  throw error;
}

/** Whether a batch that ended so may have been carried out all the same. */
export const isFateUnknown = (error: unknown): boolean =>
  error instanceof NoAnswer || ["ConnectionFailure", "ServiceNotAvailable", "Timeout"].includes(codeOf(error) ?? "");

export function inTime<T>(answer: Promise<T>, milliseconds = PATIENCE_MS): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoAnswer()), milliseconds);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

interface BatchOptions {
  /** How many of its syncs change the workbook. Work that changes nothing is sent again if it gets no answer. */
  readonly writes?: number;
  readonly mergeUndoGroup?: boolean;
}

/** Runs work that syncs. The work may be started twice, so it must change nothing of ours before its sync. */
export type RunBatch = <T>(work: (context: Excel.RequestContext) => Promise<T>, options?: BatchOptions) => Promise<T>;

const FOCUS = "If another workbook has the focus, click in this one and try again.";

const ADVICE: Readonly<Record<string, string>> = {
  AccessDenied: "The sheet or workbook may be protected or read-only. Unprotect it on the Review tab and try again.",
  FilteredRangeConflict: "Clear the filter on that table and try again.",
  GeneralException: FOCUS,
  InactiveWorkbook: FOCUS,
  InvalidSelection: FOCUS,
  ItemNotFound: "A sheet or table may just have been renamed or deleted. Try again.",
};

function explained(error: unknown): unknown {
  const code = codeOf(error);
  if (code === undefined) return error;
  const { message, debugInfo } = error as OfficeExtension.Error;
  const where = debugInfo?.errorLocation ? ` in ${debugInfo.errorLocation}` : "";
  const words = [`Excel refused (${code}${where}): ${message}`, ADVICE[code]].filter(Boolean).join(" ");
  return Object.assign(new Error(words, { cause: error }), { code });
}

export function plainestRequest(context: Excel.RequestContext): Promise<void> {
  context.workbook.worksheets.load("items/name");
  return context.sync();
}

/**
 * Excel turns a whole batch away while a cell is being edited, so the batch is sent again when the edit ends. What the
 * user asked for tells `waiting` meanwhile. A reading in the background waits without a sign.
 */
export function batchRunners(
  excel: Pick<typeof Excel, "run">,
  waiting: Listeners<[boolean]>,
): { asked: RunBatch; background: RunBatch } {
  let [held, hasAnswered] = [0, false];

  /** Microsoft's pages give two codes. The second has other causes too, but none that would stop the plainest request. */
  async function isCellEdit(error: unknown): Promise<boolean> {
    if (codeOf(error) !== "InvalidOperation") return codeOf(error) === "InvalidOperationInCellEditMode";
    return (await inTime(excel.run(plainestRequest)).catch(codeOf)) === "InvalidOperation";
  }

  const send: RunBatch = (work, { writes = 0, mergeUndoGroup } = {}) => {
    const once = (patience: number): ReturnType<typeof work> =>
      inTime(mergeUndoGroup ? excel.run({ mergeUndoGroup }, work) : excel.run(work), patience).catch(counted);
    if (writes > 0) return once(2 * PATIENCE_MS * writes);
    return once(PATIENCE_MS).catch((error: unknown) =>
      isFateUnknown(error) ? once(2 * PATIENCE_MS) : Promise.reject(error),
    );
  };

  // The work itself is never delayed: a write that Excel held for long could not be told from one that it lost.
  const endOfEdit = (): Promise<unknown> =>
    inTime(excel.run({ delayForCellEdit: true }, plainestRequest)).catch(() => undefined);
  const aMoment = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, POLL_MS));

  const runner =
    (isAsked: () => boolean): RunBatch =>
    async (work, options) => {
      let isHeld = false;
      try {
        for (;;) {
          try {
            const result = await send(work, options);
            hasAnswered = true;
            return result;
          } catch (error) {
            if (!(await isCellEdit(error))) throw explained(error);
          }
          if (!isHeld && isAsked()) {
            isHeld = true;
            if (held++ === 0) waiting.tell(true);
          }
          await Promise.all([aMoment(), isHeld && endOfEdit()]);
        }
      } finally {
        if (isHeld && --held === 0) waiting.tell(false);
      }
    };
  // The first reading is asked for too, by opening the pane.
  return { asked: runner(() => true), background: runner(() => !hasAnswered) };
}
