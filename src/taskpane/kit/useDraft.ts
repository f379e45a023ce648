import { useCallback, useReducer } from "react";
import type { Workbook } from "../../workbook/sheets/workbook";
import { usePane } from "../context/pane";
import { messageOf } from "./useAction";
import type * as Drafts from "../../workbook/tables/drafts";
import { useLoaded } from "./useLoaded";

/** Drafts share a table, so their writes take turns. */
const lastWrite = new WeakMap<Workbook, Promise<unknown>>();

const drafts = (): Promise<typeof Drafts> => import("../../workbook/tables/drafts");

/** Work that is not yet acted on. It is kept in the workbook as JSON, so it outlasts a reload in either host. */
export function useDraft<T extends object>(
  name: string,
  domain: string,
  empty: T,
): [T, (change: (before: T) => T) => void] {
  const { workbook, memory, notify } = usePane();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const key = `draft\n${name}\n${domain}`;
  const stored = useLoaded(
    useCallback(async () => (await drafts()).readDraftContents(workbook, [name, domain]), [workbook, name, domain]),
  );
  const recall = (): T => (memory.get(key) ?? (stored.isFresh ? stored.value : undefined) ?? empty) as T;

  function change(next: (before: T) => T): void {
    const contents = next(recall());
    memory.set(key, contents);
    redraw();
    const write = async (): Promise<void> => {
      // Of several quick changes only the last is written.
      if (memory.get(key) === contents) await (await drafts()).keepDraft(workbook, [name, domain], contents);
    };
    const failed = (error: unknown): void =>
      notify({ intent: "error", text: `This could not be kept. ${messageOf(error)}` });
    lastWrite.set(workbook, Promise.resolve(lastWrite.get(workbook)).then(write).catch(failed));
  }
  return [recall(), change];
}
