import { budgetOf } from "../../ledger/budget/budget";
import type { Change } from "../../ledger/tables/changes";
import { type Ledger, readLedger } from "../../workbook/reading/read";
import { inBackground, type Workbook } from "../../workbook/sheets/workbook";
import { messageOf } from "../kit/useAction";
import type { Pane } from "../context/pane";
import { watch } from "./watch";
import type { Opened } from "../context/campaign";
import { askingAboutFormulas } from "../kit/formulas";

export interface Snapshot {
  readonly ledger?: Ledger;
  readonly opened?: Opened;
}

export interface CampaignStore {
  /** Reads the workbook, and again after each edit, until the function that it returns is called. */
  subscribe(listener: () => void): () => void;
  snapshot(): Snapshot;
  refresh(): Promise<void>;
}

/** Holds the one reading of a workbook that all views share. */
export function campaignStore(workbook: Workbook, confirm: Pane["confirm"]): CampaignStore {
  let snapshot: Snapshot = {};
  let changed: (() => void) | undefined;
  let lastWrite: Promise<unknown> = Promise.resolve();

  async function read(): Promise<Snapshot> {
    try {
      const ledger = await readLedger(inBackground(workbook));
      if (ledger.state !== "open") return { ledger };
      const { campaign } = ledger;
      return { ledger, opened: { ledger, campaign, openMonth: budgetOf(campaign), apply, refresh: watcher.now } };
    } catch (error) {
      return { ledger: { state: "unreadable", message: messageOf(error) } };
    }
  }

  const watcher = watch(read, (next) => {
    snapshot = next;
    changed?.();
  });

  async function write(changes: readonly Change[]): Promise<void> {
    const { applyChanges } = await import("../../workbook/tables/apply");
    await askingAboutFormulas(confirm, (options) => applyChanges(workbook, changes, options));
  }

  const apply: Opened["apply"] = (changes) => {
    const turn = lastWrite.then(async () => {
      if (!snapshot.opened) throw new Error("The campaign can no longer be read. Nothing was changed.");
      const wanted = typeof changes === "function" ? changes(snapshot.opened.campaign) : changes;
      if (wanted.length === 0) return;
      await write(wanted);
      await watcher.now();
    });
    lastWrite = turn.catch(() => undefined);
    return turn;
  };

  return {
    snapshot: () => snapshot,
    refresh: watcher.now,
    subscribe(listener) {
      changed = listener;
      const unsubscribe = workbook.onChange(watcher.soon);
      void watcher.now();
      return () => {
        unsubscribe();
        watcher.stop();
      };
    },
  };
}
