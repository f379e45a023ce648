import type { Unsubscribe } from "../../workbook/sheets/workbook";

/** Excel on the web refuses a request or a response of 5 MB. This leaves room for what office.js wraps round ours. */
export const BATCH_BYTES = 3_800_000;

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

/** Runs work that syncs once. The work may be started twice, so it must change nothing of ours before its sync. */
export type RunBatch = <T>(work: (context: Excel.RequestContext) => Promise<T>) => Promise<T>;

const ADVICE: Readonly<Record<string, string>> = {
  AccessDenied: "The sheet or workbook may be protected or read-only. Unprotect it on the Review tab and try again.",
  FilteredRangeConflict: "Clear the filter on that table and try again.",
  InactiveWorkbook: "Another workbook took the focus. Click in this one and try again.",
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

/**
 * Excel turns a whole batch away while a cell is being edited. A batch sent with `delayForCellEdit` waits instead, but
 * without a sign, so it is sent that way only after a refusal has shown that there is something to wait for.
 */
export function batchRunner(excel: Pick<typeof Excel, "run">, waiting: Listeners<[boolean]>): RunBatch {
  /** Microsoft's pages give two codes. The second has other causes too, but none that would stop the plainest request. */
  async function isCellEdit(error: unknown): Promise<boolean> {
    if (codeOf(error) !== "InvalidOperation") return codeOf(error) === "InvalidOperationInCellEditMode";
    const plainest = excel.run((context) => {
      context.workbook.worksheets.load("items/name");
      return context.sync();
    });
    return (await plainest.catch(codeOf)) === "InvalidOperation";
  }

  let held = 0;
  const patiently: RunBatch = async (work) => {
    if (held++ === 0) waiting.tell(true);
    try {
      return await excel.run({ delayForCellEdit: true }, work);
    } finally {
      if (--held === 0) waiting.tell(false);
    }
  };
  return (work) =>
    excel
      .run(work)
      .catch(async (error: unknown) => ((await isCellEdit(error)) ? patiently(work) : Promise.reject(error)))
      .catch((error: unknown) => Promise.reject(explained(error)));
}
