import type { BrowserWorkbook } from "../univer/workbook";
import type { Revision } from "./campaigns";
import { Revisions } from "./revisions";
import { Watched } from "./watched";

export type SaveState = { readonly is: "saved" | "saving" } | { readonly is: "failed"; readonly reason: string };

const DELAY_MS = 300;

function reasonFor(error: unknown): string {
  if (error instanceof DOMException && error.name === "QuotaExceededError") return "This browser's storage is full.";
  return `The browser refused to store it: ${error instanceof Error ? error.message : String(error)}`;
}

/** Stores a workbook shortly after each change. What fails to be stored is tried again with the next. */
export class Autosave extends Watched<SaveState> {
  private readonly revisions: Revisions;
  private unsaved = false;
  private stopped = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve();

  constructor(
    workbook: BrowserWorkbook,
    private readonly store: (revision: Revision) => Promise<void>,
    { isNew }: { readonly isNew: boolean },
  ) {
    super({ is: "saved" });
    this.revisions = new Revisions(workbook, () => this.schedule());
    if (!isNew) return;
    this.revisions.markAll();
    this.schedule();
  }

  /** Stores what is waiting now, and tells whether everything is stored. */
  async flush(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    await (this.queue = this.queue.then(() => this.save()));
    return this.state.is !== "failed";
  }

  /** Whether closing the page now would lose something. */
  get atRisk(): boolean {
    return !this.stopped && this.state.is !== "saved";
  }

  /** For a campaign that was deleted, or that another tab has taken. */
  stop(): Promise<void> {
    this.stopped = true;
    return this.queue;
  }

  private schedule(): void {
    this.unsaved = true;
    if (this.state.is === "saved") this.become({ is: "saving" });
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
  }

  private async save(): Promise<void> {
    if (!this.unsaved || this.stopped) return;
    this.unsaved = false;
    const revision = await this.revisions.next();
    if (this.stopped) return;
    try {
      await this.store(revision);
      this.become({ is: this.unsaved ? "saving" : "saved" });
    } catch (error) {
      this.revisions.putBack(revision);
      this.unsaved = true;
      this.become({ is: "failed", reason: reasonFor(error) });
    }
  }
}
