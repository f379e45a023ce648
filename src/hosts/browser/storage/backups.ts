import type { CampaignFile } from "./file";
import { Watched } from "./watched";

export interface BackupState {
  /** Whether the browser has promised not to clear this site's data by itself. */
  readonly isAssured: boolean;
  readonly closes: number;
  /** What came of the backup at the last close, if one was needed. */
  readonly last?: { readonly fileName: string } | { readonly failure: string };
}

export interface Keeping {
  readonly storage: Pick<StorageManager, "persist" | "persisted">;
  readonly file: Pick<CampaignFile, "flush">;
  /** Stores what is waiting in the browser, and tells whether it could. */
  store(): Promise<boolean>;
  /** Gives the GM the campaign as a file, and tells its name. */
  handOver(): Promise<string>;
}

/** Sees that each closed month is somewhere that lasts: in assured storage, in the campaign's file, or in a backup. */
export class Backups extends Watched<BackupState> {
  constructor(private readonly keeping: Keeping) {
    super({ isAssured: false, closes: 0 });
    void this.hear(keeping.storage.persisted());
  }

  /** Some browsers ask the GM in turn, and answer only then. */
  askToPersist(): void {
    void this.hear(this.keeping.storage.persist());
  }

  async monthClosed(): Promise<void> {
    this.askToPersist();
    const isStored = await this.keeping.store();
    const isInFile = await this.keeping.file.flush();
    this.become({ ...this.state, closes: this.state.closes + 1, last: undefined });
    if (!isInFile && !(isStored && this.state.isAssured)) await this.backUp();
  }

  async backUp(): Promise<void> {
    const last = await this.keeping.handOver().then(
      (fileName) => ({ fileName }),
      (error: Error) => ({ failure: error.message }),
    );
    this.become({ ...this.state, last });
  }

  dismiss(): void {
    this.become({ ...this.state, last: undefined });
  }

  private async hear(answer: Promise<boolean>): Promise<void> {
    if (await answer.catch(() => false)) this.become({ ...this.state, isAssured: true });
  }
}
