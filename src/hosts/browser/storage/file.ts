import type { FileLink } from "./campaigns";
import { Watched } from "./watched";

export type FileState =
  | { readonly is: "none" }
  /** Locked: the browser wants the GM's leave again. Changed: another program has written to it. */
  | { readonly is: "current" | "behind" | "locked" | "changed"; readonly name: string }
  | { readonly is: "failed"; readonly name: string; readonly reason: string };

export interface FileSource {
  /** The whole campaign as an .xlsx. */
  contents(): Promise<Uint8Array>;
  remember(link: FileLink | undefined): Promise<void>;
}

const QUIET_MS = 3000;
/** The page waits while a file is built, so a large campaign rests this many times as long as that took. */
const REST = 20;

/** Keeps a file of the GM's choosing up to date, and never writes over what anything else has put there. */
export class CampaignFile extends Watched<FileState> {
  private link: FileLink | undefined;
  private edits = 0;
  private written = 0;
  private delay = QUIET_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve();

  constructor(private readonly source: FileSource) {
    super({ is: "none" });
  }

  /** Takes up the file of an earlier visit. */
  async resume(link: FileLink, savedAt: number): Promise<void> {
    this.link = link;
    if (savedAt > link.writtenAt) this.edits++;
    await this.flush();
  }

  async keepIn(handle: FileSystemFileHandle): Promise<void> {
    await this.queue;
    this.link = { handle, modifiedAt: (await handle.getFile()).lastModified, writtenAt: 0 };
    this.edits++;
    await this.flush();
  }

  /** Call it from a click, since the browser may ask the GM. */
  async retry(): Promise<void> {
    await this.link?.handle.requestPermission({ mode: "readwrite" });
    await this.flush();
  }

  /** Writes no more on this visit. */
  async stop(): Promise<void> {
    this.link = undefined;
    await this.flush();
    this.become({ is: "none" });
  }

  async forget(): Promise<void> {
    await this.stop();
    await this.source.remember(undefined);
  }

  noteEdit(): void {
    this.edits++;
    if (this.state.is === "current") this.become({ ...this.state, is: "behind" });
    clearTimeout(this.timer);
    if (this.link) this.timer = setTimeout(() => void this.flush(), this.delay);
  }

  /** Writes what is waiting now, and tells whether the file holds it. */
  async flush(): Promise<boolean> {
    clearTimeout(this.timer);
    const wanted = this.edits;
    await (this.queue = this.queue.then(() => this.update()));
    return this.link !== undefined && this.written >= wanted;
  }

  private async update(): Promise<void> {
    if (!this.link) return;
    const { name } = this.link.handle;
    try {
      this.become({ is: await this.write(this.link), name });
    } catch (error) {
      const { name: kind, message } = error as Error;
      this.become({ is: "failed", name, reason: kind === "NotFoundError" ? "It has been moved or deleted." : message });
    }
  }

  private async write({ handle, modifiedAt }: FileLink): Promise<"current" | "behind" | "locked" | "changed"> {
    if ((await handle.queryPermission({ mode: "readwrite" })) !== "granted") return "locked";
    if ((await handle.getFile()).lastModified !== modifiedAt) return "changed";
    const edits = this.edits;
    if (this.written === edits) return "current";
    const writtenAt = Date.now();
    const contents = await this.source.contents();
    this.delay = Math.max(QUIET_MS, (Date.now() - writtenAt) * REST);
    // The browser writes to a copy, which takes the file's place only once it is whole.
    const writer = await handle.createWritable();
    await writer.write(contents as BufferSource);
    await writer.close();
    const link = { handle, modifiedAt: (await handle.getFile()).lastModified, writtenAt };
    this.link &&= link;
    this.written = edits;
    await this.source.remember(link);
    return this.edits === edits ? "current" : "behind";
  }
}
