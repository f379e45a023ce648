export interface Holder {
  /** Another tab asks for the campaign. Store what is waiting, and answer whether it may have it. */
  handOver(): Promise<boolean>;
  /** This tab may no longer write. */
  lost(): void;
  /** Another tab has deleted the campaign. */
  deleted(): void;
}

/** A page that is being reloaded holds on for a moment. */
const RELOAD_MS = 1000;
const HANDOVER_MS = 10_000;

const DELETIONS = "reeve deletions";

export const announceDeletion = (id: string): void => new BroadcastChannel(DELETIONS).postMessage(id);

/** The right to write one campaign, which one tab has at a time. */
export class CampaignLock {
  private readonly name: string;
  private readonly channel: BroadcastChannel;

  constructor(
    id: string,
    private readonly holder: Holder,
  ) {
    this.name = `reeve campaign ${id}`;
    this.channel = new BroadcastChannel(this.name);
    new BroadcastChannel(DELETIONS).onmessage = ({ data }) => data === id && holder.deleted();
  }

  /** False if another tab has it. */
  take(): Promise<boolean> {
    return this.request({ signal: AbortSignal.timeout(RELOAD_MS) });
  }

  /** Asks the other tab to save and let go. False if it cannot save, or does not answer. */
  askFor(): Promise<boolean> {
    const granted = this.request({ signal: AbortSignal.timeout(HANDOVER_MS) });
    this.channel.postMessage("hand over");
    return granted;
  }

  /** Whatever the other tab has not stored stays unstored. */
  seize(): Promise<boolean> {
    return this.request({ steal: true });
  }

  private request(options: LockOptions): Promise<boolean> {
    return new Promise((answer) => {
      let held = false;
      const hold = (): Promise<void> =>
        new Promise((release) => {
          answer((held = true));
          this.channel.onmessage = async () => (await this.holder.handOver()) && release();
        });
      const end = (): void => {
        if (!held) return answer(false);
        this.channel.onmessage = null;
        this.holder.lost();
      };
      navigator.locks.request(this.name, options, hold).then(end, end);
    });
  }
}
